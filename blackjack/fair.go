package blackjack

import (
	"math/rand/v2"
	"reflect"
	"slices"
)

// A fair croupier holds nothing that the table has not seen, so that every seat may have a
// copy. Chance comes from outside, and package fair supplies it.
//
// In the Casino game the unseen cards are kept sorted, and the hole card is a stand-in.
// [Croupier.Redeal] shuffles them just before a change that depends on them. In the Simple game
// every card is FaceDown until [Croupier.Reveal], and a player declares their own bust.

// Fair reports whether the game was set up with [Setup.Fair].
func (c *Croupier) Fair() bool { return c.game.Fair }

// Rules returns those of the game.
func (c *Croupier) Rules() Rules { return c.game.Rules }

// Seats returns the number of players.
func (c *Croupier) Seats() int { return len(c.game.Seats) }

// Clone returns a copy that shares no memory with c.
func (c *Croupier) Clone() *Croupier { return &Croupier{game: c.game.clone()} }

// Unplayed reports whether a fair game is just as [Croupier.NextGame] would have set it up.
func (c *Croupier) Unplayed() bool {
	g := &c.game
	want := newState(Setup{Rules: g.Rules, First: g.First, Fair: true})
	want.seatPlayers(c.Snapshot().Players(), g.broughtAccounts())
	want.Bench = g.Bench
	if g.Shuffled {
		want.newFairShoe()
	} else if !g.sealed() {
		want.Deck, want.Discards = g.Deck, g.Discards // for KeepsShoeOf to judge
	}
	return reflect.DeepEqual(*g, want)
}

func (g *state) broughtAccounts() []Account {
	var all []Account
	for _, s := range g.Seats {
		all = append(all, s.Account)
	}
	return all
}

// KeepsShoeOf reports whether an unplayed fair game has a new shoe, or else the cards that an
// earlier game left in its own. Earlier may be nil.
func (c *Croupier) KeepsShoeOf(earlier *Croupier) bool {
	g := &c.game
	return g.Shuffled || earlier != nil && earlier.game.leavesFairShoeFor(g.Rules) && countCards(earlier.game.Deck) == countCards(g.Deck)
}

// leavesFairShoeFor leaves out a shoe whose cards somebody may have chosen.
func (g *state) leavesFairShoeFor(next Rules) bool {
	return g.leavesShoeFor(next) && !g.Stacked && !g.Seeded
}

// NewShoe gives an unplayed fair game a full shoe.
func (c *Croupier) NewShoe() { c.game.newFairShoe() }

func (g *state) newFairShoe() {
	g.Deck, g.Discards, g.Shuffled = make([]Card, deckSize*g.Rules.Decks), nil, true
	if !g.sealed() {
		for i := range g.Deck {
			g.Deck[i] = Card(1 + i/g.Rules.Decks)
		}
	}
}

// DependedOnChance reports whether the change from before to c drew a card, or may have peeked
// at the hole card or turned it up. If so, it must be made again after [Croupier.Redeal].
func (c *Croupier) DependedOnChance(before *Croupier) bool {
	is, was := &c.game, &before.game
	return is.Phase != was.Phase || len(is.Deck)+len(is.Discards) != len(was.Deck)+len(was.Discards)
}

// Redeal puts the unseen cards of a fair Casino game, the hole card among them, in an order
// that is uniform among those that agree with all that has been shown. Make one change
// after it, and then call [Croupier.Forget].
func (c *Croupier) Redeal(rng *rand.Rand) { c.game.redeal(rng.IntN) }

func (g *state) redeal(intN func(int) int) {
	if unseen, allowed := g.holeChoices(); allowed != nil {
		g.setHole(unseen, allowed[intN(len(allowed))])
	}
	for _, cards := range [][]Card{g.Deck, g.Discards} {
		for i := len(cards) - 1; i > 0; i-- {
			j := intN(i + 1)
			cards[i], cards[j] = cards[j], cards[i]
		}
	}
}

// Forget sorts the unseen cards of a fair Casino game, so that their order says nothing.
func (c *Croupier) Forget() {
	g := &c.game
	if unseen, allowed := g.holeChoices(); allowed != nil {
		g.setHole(unseen, allowed[0])
	}
	slices.Sort(g.Deck)
	slices.Sort(g.Discards)
}

// holeChoices returns the unseen cards, sorted, and which of them could be the hole card:
// after the peek, none that makes a blackjack. There are none if the hole card is not in doubt.
func (g *state) holeChoices() (unseen []Card, allowed []int) {
	if len(g.Dealer) != 2 || g.Phase == Over || g.HoleAlone {
		return nil, nil
	}
	unseen = append(slices.Clone(g.Deck), g.Dealer[1])
	slices.Sort(unseen)
	for i, card := range unseen {
		if g.Phase == Insuring || !g.twoCard21([]Card{g.Dealer[0], card}) {
			allowed = append(allowed, i)
		}
	}
	return unseen, allowed
}

func (g *state) setHole(unseen []Card, i int) {
	g.Dealer[1] = unseen[i]
	g.Deck = slices.Delete(unseen, i, i+1)
}
