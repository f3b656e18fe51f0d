package blackjack

import "slices"

// state is everything about one game. Its fields are capitalised for gob, so
// renaming one changes the snapshot format.
//
// It holds no result: winners and pay-outs are worked out from the cards when
// they are asked for, so they cannot disagree with them.
type state struct {
	Rules Rules
	Phase Phase
	// First is the seat at which each lap begins.
	First, Holder int
	Seats         []seat
	// Bench keeps the accounts of earlier players who are not in this game, newest first.
	Bench []Account
	// Deck is dealt from the front. Discards are kept shuffled, so that they can
	// replace it in mid-round without a source of randomness.
	Deck, Discards, Dealer []Card

	Stacked, Seeded, Shuffled, Refilled, RanOut bool
	// Fair marks a game that holds no secret: see fair.go. HoleAlone is set when the shoe runs
	// out under the hole card, which then cannot be any card of the new one.
	Fair, HoleAlone bool
}

type seat struct {
	Account Account
	Away    bool
	// Answered is set once the seat has had its say in the lap of bets or of insurance.
	Answered bool
	Insured  bool
	// Retired is set once a hand has been played for the seat.
	Retired bool
	Hands   []hand
}

type hand struct {
	Cards []Card
	// Bet leaves out a double.
	Bet                        Money
	Done, Doubled, Surrendered bool
	// Bust is the word of the player of a sealed hand.
	Bust bool
}

func (g *state) clone() state {
	c := *g
	c.Bench = slices.Clone(g.Bench)
	c.Deck, c.Discards, c.Dealer = slices.Clone(g.Deck), slices.Clone(g.Discards), slices.Clone(g.Dealer)
	c.Seats = slices.Clone(g.Seats)
	for i := range c.Seats {
		hands := slices.Clone(c.Seats[i].Hands)
		for j := range hands {
			hands[j].Cards = slices.Clone(hands[j].Cards)
		}
		c.Seats[i].Hands = hands
	}
	return c
}

func (g *state) points(cards []Card) int {
	points, _ := g.Rules.Points(cards)
	return points
}

// find returns the first seat that matches, going round the table from a seat.
func (g *state) find(from int, match func(*seat) bool) (int, bool) {
	for i := range g.Seats {
		if at := (from + i) % len(g.Seats); match(&g.Seats[at]) {
			return at, true
		}
	}
	return 0, false
}

// passFrom gives the croupier to the first seat present, if there is one.
func (g *state) passFrom(from int) {
	if at, ok := g.find(from, func(s *seat) bool { return !s.Away }); ok {
		g.Holder = at
	}
}

// draw moves the top card to a hand. With no card left anywhere it ends the
// game and returns false.
func (g *state) draw(to *[]Card) bool {
	if len(g.Deck) == 0 && len(g.Discards) > 0 {
		g.Deck, g.Discards, g.Refilled = g.Discards, nil, true
		g.HoleAlone = len(g.Dealer) >= 2
	}
	if len(g.Deck) == 0 {
		g.RanOut = true
		g.end()
		return false
	}
	*to = append(*to, g.Deck[0])
	g.Deck = g.Deck[1:]
	return true
}

// end finishes everyone as they are. A sealed game is then at its showdown.
func (g *state) end() {
	if !g.sealed() {
		g.Phase = Over
	}
	for _, s := range g.Seats {
		for i := range s.Hands {
			s.Hands[i].Done = true
		}
	}
}

// onTable returns the cards in all hands, the dealer's included.
func (g *state) onTable() []Card {
	cards := slices.Clone(g.Dealer)
	for _, s := range g.Seats {
		for _, h := range s.Hands {
			cards = append(cards, h.Cards...)
		}
	}
	return cards
}

// active returns the index of the first unfinished hand, or -1.
func (s *seat) active() int {
	return slices.IndexFunc(s.Hands, func(h hand) bool { return !h.Done })
}

func (s *seat) unfinished() bool { return s.active() >= 0 }

func (s *seat) split() bool { return len(s.Hands) > 1 }

// splitAces reports whether the seat's hands get only one card each.
func (s *seat) splitAces() bool { return s.split() && s.Hands[0].Cards[0].Rank() == Ace }

// premium is the price of insurance.
func (s *seat) premium() Money { return s.Hands[0].Bet / 2 }

func (s *seat) insurance() Money {
	if !s.Insured {
		return 0
	}
	return s.premium()
}

// free returns the chips that are not at stake.
func (s *seat) free() Money {
	chips := s.Account.Chips - s.insurance()
	for _, h := range s.Hands {
		chips -= h.stake()
	}
	return chips
}

func (h hand) stake() Money {
	if h.Doubled {
		return 2 * h.Bet
	}
	return h.Bet
}
