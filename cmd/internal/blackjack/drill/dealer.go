package drill

import (
	"math/rand/v2"
	"slices"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/blackjack/advice"
)

// String names the cell in stored ids.
func (c cell) String() string {
	return advice.RowCode(c.kind, c.value) + " v " + advice.ValueCode(c.up)
}

// A dealer makes hands of so many cards that belong in one cell of the chart.
type dealer struct {
	cell  cell
	cards int
	moves []blackjack.Move
}

// openingMoves returns those of a hand just dealt.
func openingMoves(rules blackjack.Rules, kind strategy.Kind) []blackjack.Move {
	if kind == strategy.Insurance {
		return insuranceMoves
	}
	moves := []blackjack.Move{blackjack.Hit, blackjack.Stand, blackjack.Double}
	if kind == strategy.Pair {
		moves = append(moves, blackjack.Split)
	}
	if rules.Surrender {
		moves = append(moves, blackjack.Surrender)
	}
	return moves
}

// hands lists every hand that fits, in spades and with no faces.
func (d dealer) hands() [][]blackjack.Card {
	hands := [][]blackjack.Card{nil}
	for range d.cards {
		var longer [][]blackjack.Card
		for _, hand := range hands {
			for rank := blackjack.Ace; rank <= 10; rank++ {
				longer = append(longer, append(slices.Clip(hand), blackjack.NewCard(rank, blackjack.Spades)))
			}
		}
		hands = longer
	}
	return slices.DeleteFunc(hands, func(hand []blackjack.Card) bool { return !d.fits(hand) })
}

func (d dealer) fits(hand []blackjack.Card) bool {
	rules := blackjack.CasinoRules()
	points, soft := rules.Points(hand)
	pair := hand[0] == hand[1]
	switch d.cell.kind {
	case strategy.Insurance:
		return true
	case strategy.Pair:
		return pair && hand[0].Value() == d.cell.value
	}
	// A card goes only to a hand that a sensible player might have hit.
	for n := 2; n < len(hand); n++ {
		if before, _ := rules.Points(hand[:n]); before >= 17 {
			return false
		}
	}
	return !pair && points == d.cell.value && soft == (d.cell.kind == strategy.Soft)
}

// sample returns one spot of those that the dealer makes. All have the same answer.
func (d dealer) sample() advice.Spot {
	return advice.Spot{Cards: d.hands()[0], Up: blackjack.NewCard(blackjack.Rank(d.cell.up), blackjack.Spades), Moves: d.moves}
}

// spot deals one at random, with suits and faces, and no card twice.
func (d dealer) spot(random *rand.Rand) advice.Spot {
	hands := d.hands()
	suits := map[int][]int{} // those left, of each value; no hand has more than three of one
	withSuit := func(value int) blackjack.Card {
		if suits[value] == nil {
			suits[value] = random.Perm(4)
		}
		rank, suit := blackjack.Rank(value), blackjack.Suit(suits[value][0])
		suits[value] = suits[value][1:]
		if value == 10 {
			rank += blackjack.Rank(random.IntN(4))
		}
		return blackjack.NewCard(rank, suit)
	}
	s := advice.Spot{Up: withSuit(d.cell.up), Moves: d.moves}
	for _, c := range hands[random.IntN(len(hands))] {
		s.Cards = append(s.Cards, withSuit(c.Value()))
	}
	return s
}
