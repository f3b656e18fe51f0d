package strategy

import "github.com/games/games/blackjack"

// A Chart is a total-dependent strategy: it looks only at the hand's total,
// whether that is soft or a pair, and the up-card.
type Chart struct {
	// Hard has the totals 4 to 20 and Soft the totals 12 to 20.
	Hard, Soft []Row
	// Pairs has a row for each card value, aces first. It is read before the others.
	Pairs []Row
}

// A Row of a [Chart] says how to play one kind of hand.
type Row struct {
	// Value is the hand's total or, for a pair, the value of each card, with aces as 1.
	Value int
	// Plays is indexed by the up-card's value less one: aces first, tens last.
	Plays [10]Play
}

// A Play is one cell of a [Chart].
type Play struct {
	Move blackjack.Move
	// Else replaces a Double or Surrender that is not allowed, and is otherwise zero.
	// A pair that may not be split is played by its total.
	Else blackjack.Move
}

// The lowest totals of two cards: a pair of twos and a pair of aces.
const (
	lowestHard = 4
	lowestSoft = 12
)

func newChart() Chart {
	rows := func(first, last int) []Row {
		var rows []Row
		for value := first; value <= last; value++ {
			rows = append(rows, Row{Value: value})
		}
		return rows
	}
	return Chart{
		Hard:  rows(lowestHard, blackjack.Target-1),
		Soft:  rows(lowestSoft, blackjack.Target-1),
		Pairs: rows(1, int(ranks)),
	}
}

// row returns the row for the total of an unfinished hand.
func (c Chart) row(h hand) *Row {
	if h.soft {
		return &c.Soft[h.points()-lowestSoft]
	}
	return &c.Hard[h.points()-lowestHard]
}

// playOf turns odds into a cell of the chart.
func playOf(odds Odds) Play {
	play := Play{Move: odds.Best()}
	switch play.Move {
	case blackjack.Surrender:
		play.Else = odds[1].Move
	case blackjack.Double:
		play.Else = blackjack.Hit
		if odds.Cost(blackjack.Stand) < odds.Cost(blackjack.Hit) {
			play.Else = blackjack.Stand
		}
	}
	return play
}
