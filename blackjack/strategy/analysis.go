package strategy

import (
	"slices"
	"sync"

	"github.com/games/games/blackjack"
)

// An Analysis describes a set of Casino rules, for one player and a fresh shoe.
type Analysis struct {
	Chart Chart
	// HouseEdge is the share of the initial bet that the house expects to win
	// from a player who makes the best move for the exact cards held and never insures.
	HouseEdge float64
}

// Analyze computes the chart and the house edge of a set of Casino rules.
func Analyze(rules blackjack.Rules) (Analysis, error) {
	if err := checkCasino(rules); err != nil {
		return Analysis{}, err
	}
	return analyze(rules), nil
}

func analyze(rules blackjack.Rules) Analysis {
	fresh := freshPile(rules.Decks)
	var deals [ranks][]deal
	var solvers sync.WaitGroup
	for up := range ranks {
		solvers.Go(func() { deals[up] = newSolver(rules, up).deals(fresh.without(up)) })
	}
	solvers.Wait()

	a := Analysis{Chart: newChart()}
	for up, chance := range fresh.draws() {
		a.Chart.fillColumn(up, deals[up])
		for _, d := range deals[up] {
			a.HouseEdge -= chance * d.chance * d.value
		}
	}
	return a
}

// A deal is the player's first two cards against one up-card.
type deal struct {
	hand   hand
	pair   bool
	chance float64
	odds   Odds    // once the dealer has peeked
	value  float64 // of best play, before the peek
}

// deals values every two cards that can come from p.
func (s *solver) deals(p pile) []deal {
	var deals []deal
	for first, second := range twoCards {
		choice := unsplitDecision(s.rules, shoe{unseen: p.without(first).without(second)}, first, second)
		if first == second && s.splitIsClearlyWorse(first, choice.shoe) {
			choice.moves = slices.DeleteFunc(choice.moves, func(m blackjack.Move) bool { return m == blackjack.Split })
		}
		d := deal{hand: handOf(first, second), pair: first == second, chance: p.chanceOfTwo(first, second), odds: s.odds(choice)}
		passes := s.passesPeek(choice.shoe)
		d.value = passes * d.odds[0].Value
		if !choice.natural() {
			d.value -= 1 - passes
		}
		deals = append(deals, d)
	}
	return deals
}

// splitIsClearlyWorse reports a pair that is so much worse split once than played whole
// that splitting again, which trades one for the other, can only lose more. An
// analysis needs only the best move, and resplits are half of its work.
func (s *solver) splitIsClearlyWorse(pair rank, sh shoe) bool {
	const margin = 0.05 // a full shoe's values shift by less as a few cards leave it
	return s.split(pair, sh, 0) < s.playOn(position{handOf(pair, pair), sh})-margin
}

func (c Chart) fillColumn(up rank, deals []deal) {
	for _, d := range deals {
		if d.pair {
			c.Pairs[d.hand.pairRank()].Plays[up] = playOf(d.odds)
		}
		if !d.hand.finished() {
			c.row(d.hand).Plays[up] = playOf(oddsOfTotal(d.hand, deals))
		}
	}
}

// oddsOfTotal ranks the moves of a total by their worth over all the deals that
// make it. Pairs have rows of their own, so they count only where nothing else does.
func oddsOfTotal(total hand, deals []deal) Odds {
	var pairs, others []deal
	for _, d := range deals {
		switch {
		case d.hand != total:
		case d.pair:
			pairs = append(pairs, d)
		default:
			others = append(others, d)
		}
	}
	if others == nil {
		others = pairs
	}
	var odds Odds
	for _, option := range others[0].odds {
		if option.Move == blackjack.Split {
			continue
		}
		sum := Option{Move: option.Move}
		for _, d := range others {
			sum.Value -= d.chance * d.odds.Cost(option.Move)
		}
		odds = append(odds, sum)
	}
	return odds.sorted()
}
