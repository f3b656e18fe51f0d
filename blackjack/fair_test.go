package blackjack

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
)

// everyChoice runs try once for each sequence of answers that intN can give. Try returns
// a function that is told the chance of that sequence.
func everyChoice(try func(intN func(int) int) func(chance *big.Rat)) {
	var path, limits []int
	for {
		at, ways := 0, int64(1)
		use := try(func(n int) int {
			if at == len(path) {
				path, limits = append(path, 0), append(limits, n)
			}
			at, ways = at+1, ways*int64(n)
			return path[at-1]
		})
		use(big.NewRat(1, ways))
		for len(path) > 0 && path[len(path)-1] == limits[len(path)-1]-1 {
			path, limits = path[:len(path)-1], limits[:len(path)-1]
		}
		if len(path) == 0 {
			return
		}
		path[len(path)-1]++
	}
}

// odds has the chance of each thing that can happen.
type odds map[string]*big.Rat

func (o odds) add(what string, chance *big.Rat) {
	if o[what] == nil {
		o[what] = new(big.Rat)
	}
	o[what].Add(o[what], chance)
}

func (o odds) equal(other odds) bool {
	for what, chance := range o {
		if other[what] == nil || other[what].Cmp(chance) != 0 {
			return false
		}
	}
	return len(o) == len(other)
}

// retire stands, in these tests, for running out of time.
const retire = Decline + 1

func choices(c *Croupier) []Move {
	if c.game.Phase == Playing {
		return append(c.Moves(), retire)
	}
	return c.Moves()
}

// after returns a copy of the game after a legal choice, and what the table then sees.
func after(c *Croupier, m Move) (*Croupier, string) {
	c = c.Clone()
	if m == retire {
		c.Retire(c.Holder())
	} else if err := attempt(c, m); err != nil {
		panic(err)
	}
	seen := fmt.Append(nil, byte(m), byte(c.game.Phase), c.game.Holder, c.game.Refilled, c.game.RanOut)
	table := c.View(-1)
	for _, p := range table.Players {
		for _, h := range p.Hands {
			seen = append(append(seen, cardBytes(h.Cards)...), ',', byte(h.Status), byte(h.Outcome))
		}
	}
	return c, string(append(append(seen, cardBytes(table.Dealer.Cards)...), '\n'))
}

func cardBytes(cards []Card) (all []byte) {
	for _, c := range cards {
		all = append(all, byte(c)+'0')
	}
	return all
}

// openOdds follows every choice from every order of the shoe.
func openOdds(g state) odds {
	rounds, orders, games := odds{}, odds{}, map[string]*Croupier{}
	everyChoice(func(intN func(int) int) func(*big.Rat) {
		c := &Croupier{game: g.clone()}
		for _, cards := range []*[]Card{&c.game.Deck, &c.game.Discards} { // not by the code under test
			var order []Card
			for len(*cards) > 0 {
				i := intN(len(*cards))
				order, *cards = append(order, (*cards)[i]), slices.Delete(*cards, i, i+1)
			}
			*cards = order
		}
		order := string(cardBytes(slices.Concat(c.game.Deck, c.game.Discards)))
		games[order] = c
		return func(chance *big.Rat) { orders.add(order, chance) }
	})
	var follow func(c *Croupier, seen string, chance *big.Rat)
	follow = func(c *Croupier, seen string, chance *big.Rat) {
		if c.Over() {
			rounds.add(seen, chance)
		}
		for _, m := range choices(c) {
			next, screen := after(c, m)
			follow(next, seen+screen, chance)
		}
	}
	for order, chance := range orders {
		follow(games[order], "", chance)
	}
	return rounds
}

// fairOdds follows every choice through every result of every coin. It also reports whether
// two games that had shown the same were ever different.
func fairOdds(g state, redeal func(*state, func(int) int)) (rounds odds, leaks bool) {
	rounds = odds{}
	var follow func(c *Croupier, seen string, chance *big.Rat)
	follow = func(c *Croupier, seen string, chance *big.Rat) {
		if c.Over() {
			rounds.add(seen, chance)
		}
		for _, m := range choices(c) {
			trial, _ := after(c, m)
			screens, games := odds{}, map[string]*Croupier{}
			everyChoice(func(intN func(int) int) func(*big.Rat) {
				shuffled := c.Clone()
				if trial.DependedOnChance(c) {
					redeal(&shuffled.game, intN)
				}
				next, screen := after(shuffled, m)
				next.Forget()
				if twin := games[screen]; twin != nil {
					leaks = leaks || !slices.Equal(slices.Concat(twin.game.Deck, twin.game.Discards, twin.game.Dealer), slices.Concat(next.game.Deck, next.game.Discards, next.game.Dealer))
				}
				games[screen] = next
				return func(p *big.Rat) { screens.add(screen, p) }
			})
			for screen, p := range screens {
				follow(games[screen], seen+screen, new(big.Rat).Mul(chance, p))
			}
		}
	}
	follow(&Croupier{game: g.clone()}, "", big.NewRat(1, 1))
	return rounds, leaks
}

func smallShoe(t *testing.T, players int, deck, discards string) state {
	t.Helper()
	g := state{Rules: casino(func(r *Rules) { r.Surrender = true }), Deck: parseCards(t, deck), Discards: parseCards(t, discards)}
	g.seatPlayers(names(players), nil)
	return g
}

// TestFairOddsAreExact samples nothing. It works out the chance of every round as a fraction:
// once over all orders of the shoe, and once over all results of all coins.
func TestFairOddsAreExact(t *testing.T) {
	for name, g := range map[string]state{
		"refilled in the deal":   smallShoe(t, 1, "AS KH 5D", "10C 6S AH"),
		"refilled after it":      smallShoe(t, 1, "AS KH 5D 6S 2C", "10C AH"),
		"splits and running out": smallShoe(t, 1, "AS AH KH 10C 8S 8D 5D", ""),
		"two players, and twins": smallShoe(t, 2, "AS KH KH 9C 9C 6D 6D 5D", ""),
	} {
		want := openOdds(g)
		got, leaks := fairOdds(g, (*state).redeal)
		if !got.equal(want) || leaks {
			t.Errorf("%s: %d rounds against %d, or their odds differ; it leaks: %v", name, len(got), len(want), leaks)
		}
		t.Logf("%s: %d rounds", name, len(want))
	}
}

func TestTheOddsCatchAWrongRedeal(t *testing.T) {
	g := smallShoe(t, 1, "AS KH 5D 6S 2C", "10C AH")
	want := openOdds(g)
	// pretend redeals as if the game were changed so.
	pretend := func(change func(*state)) func(*state, func(int) int) {
		return func(g *state, intN func(int) int) {
			phase, alone := g.Phase, g.HoleAlone
			change(g)
			g.redeal(intN)
			g.Phase, g.HoleAlone = phase, alone
		}
	}
	for bug, redeal := range map[string]func(*state, func(int) int){
		"the hole card is not dealt again": pretend(func(g *state) { g.HoleAlone = true }),
		"a refill mixes the hole card in":  pretend(func(g *state) { g.HoleAlone = false }),
		"the peek is forgotten":            pretend(func(g *state) { g.Phase = Insuring }),
		"the peek is taken as made":        pretend(func(g *state) { g.Phase = Playing }),
	} {
		if got, _ := fairOdds(g, redeal); got.equal(want) {
			t.Errorf("not caught: %s", bug)
		}
	}
}

func fairGame(t *testing.T, last *Croupier, rules Rules) *Croupier {
	t.Helper()
	c, err := last.NextGame(Setup{Rules: rules, Players: names(2), Fair: true}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestTheShoeCarriesIntoAndOutOfFairGames(t *testing.T) {
	stacked := play(t, round(t, CasinoRules(), 2, "K K K Q Q Q"), Stand, Stand)
	earlier := stacked.Clone()
	earlier.game.Stacked = false // as an earlier release dealt it
	c := fairGame(t, earlier, CasinoRules())
	if got, want := c.View(-1), earlier.View(-1); got.Unseen != want.Unseen || got.Shuffled || !slices.IsSorted(c.game.Deck) {
		t.Errorf("the fair game has %+v after %+v", got, want)
	}
	other := play(t, round(t, CasinoRules(), 2, "9 9 K Q Q Q"), Stand, Stand)
	other.game.Stacked = false
	if !c.Unplayed() || !c.KeepsShoeOf(earlier) || c.KeepsShoeOf(nil) || c.KeepsShoeOf(other) || c.KeepsShoeOf(stacked) {
		t.Error("the shoe is judged wrongly")
	}
	if c := fairGame(t, stacked, CasinoRules()); !c.Unplayed() || !c.KeepsShoeOf(nil) || len(c.game.Deck) != 6*deckSize {
		t.Error("a stacked shoe was carried into a fair game")
	}
	bet(t, c, 1)
	if c.Unplayed() {
		t.Error("a game with a bet is unplayed")
	}
	c.game.end()
	if open := next(t, c, CasinoRules(), "P0"); open.game.Shuffled || slices.IsSorted(open.game.Deck) {
		t.Error("an open game did not shuffle the cards that a fair one left")
	}
}

func TestSealedHands(t *testing.T) {
	c := play(t, fairGame(t, new(Croupier), SimpleRules()), Hit, Hit, Hit, Hit, Stand, Next)
	if c.DeclareBust() == nil {
		t.Error("an empty hand is bust")
	}
	concealed := cards(t, "K Q J 2")
	if mine := c.Look(0, concealed).View(0); mine.Players[0].Status != Bust || mine.Unseen != [10]int{4, 3, 4, 4, 4, 4, 4, 4, 4, 13} {
		t.Errorf("its player sees %+v", mine)
	}
	play(t, c, Hit)
	for declared, want := range map[bool]string{false: "P1", true: ""} {
		c := c.Clone()
		if !declared {
			play(t, c, Stand)
		} else if err := c.DeclareBust(); err != nil {
			t.Fatal(err)
		}
		if !c.AtShowdown() || c.Over() || len(c.Moves()) > 0 {
			t.Fatalf("no showdown: %+v", c.game)
		}
		c.Reveal([][]Card{concealed, cards(t, "3")})
		if _, err := Restore(c.Snapshot(), names(2)); err != nil || !c.Over() || winners(c) != want {
			t.Errorf("%q won, not %q: %v", winners(c), want, err)
		}
	}
}

func parseCards(t *testing.T, text string) (all []Card) {
	t.Helper()
	for name := range strings.FieldsSeq(text) {
		c, err := ParseCard(name)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, c)
	}
	return all
}
