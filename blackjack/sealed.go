package blackjack

import "slices"

// This file is the fair Simple game, whose cards are sealed: see fair.go.

// longestHand is the most cards that make 21 or less: four aces, four twos and three threes. One
// more finishes a sealed hand, or a player could draw on and read the others' by elimination.
const longestHand = 11

// sealed reports whether every card of the game is FaceDown.
func (g *state) sealed() bool { return g.Fair && g.Rules.Variant == Simple && g.Phase != Over }

// AtShowdown reports whether a fair Simple game waits only for [Croupier.Reveal].
func (c *Croupier) AtShowdown() bool { return c.game.sealed() && !c.game.anyUnfinished() }

// DeclareBust finishes the holder's sealed hand, which then loses whatever its cards are.
func (c *Croupier) DeclareBust() error {
	if err := c.check(Stand); err != nil {
		return err
	}
	g := &c.game
	h := &g.Seats[g.Holder].Hands[0]
	if !g.sealed() || len(h.Cards) == 0 {
		return ErrIllegal
	}
	h.Done, h.Bust = true, true
	g.advance()
	return nil
}

// Look returns a copy of a sealed game in which a seat has its cards, to be given to
// [Croupier.View] for that seat. It cannot be played on.
func (c *Croupier) Look(seat int, cards []Card) *Croupier {
	seen := c.Clone()
	h := &seen.game.Seats[seat].Hands[0]
	h.Cards = slices.Clone(cards)
	h.Done = h.Done || seen.game.points(cards) > Target
	return seen
}

// Reveal ends a game that is at its showdown, given each seat's cards. A hand
// that is bust loses, whether or not its player had said so.
func (c *Croupier) Reveal(hands [][]Card) {
	g := &c.game
	for i := range g.Seats {
		g.Seats[i].Hands[0].Cards = slices.Clone(hands[i])
	}
	dealt := countCards(g.onTable())
	g.Deck, g.Phase = nil, Over
	for card := Card(1); card <= deckSize; card++ {
		if dealt[card] == 0 {
			g.Deck = append(g.Deck, card)
		}
	}
}

// unseenIfSealed counts a whole deck, less the cards that a table shows.
func (t *Table) unseenIfSealed() [10]int {
	unseen := [10]int{4, 4, 4, 4, 4, 4, 4, 4, 4, 16}
	for _, p := range t.Players {
		for _, c := range p.Hands[0].Cards {
			if c != FaceDown {
				unseen[c.Value()-1]--
			}
		}
	}
	return unseen
}
