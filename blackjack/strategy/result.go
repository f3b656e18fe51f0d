package strategy

import (
	"math"

	"github.com/games/games/blackjack"
)

// The simulator tells apart the true counts in this range, which holds every index and bet.
const (
	lowestCount  = -32
	highestCount = 31
	buckets      = highestCount - lowestCount + 1
)

// bucket returns the place of a true count in that range.
func bucket(trueCount int) int { return min(max(trueCount, lowestCount), highestCount) - lowestCount }

// sums describe some rounds, each for a bet of one chip. They are whole
// numbers, so the order in which rounds are added cannot change them.
type sums struct {
	rounds  int64
	net     blackjack.Money
	squares int64
}

// add enters some rounds that each paid net.
func (s *sums) add(net blackjack.Money, rounds int64) {
	s.rounds += rounds
	s.net += net * blackjack.Money(rounds)
	s.squares += int64(net*net) * rounds
}

func (s *sums) merge(other sums) {
	s.rounds += other.rounds
	s.net += other.net
	s.squares += other.squares
}

// A ledger sums up rounds by the [bucket] of the true count at their bet. A bet
// changes no card and no move, so the real bets can be applied at the end.
type ledger [buckets]sums

func (l *ledger) merge(other *ledger) {
	for i := range l {
		l[i].merge(other[i])
	}
}

// A Result sums up simulated rounds. Amounts are in the units of the [Simulation]'s Bets.
type Result struct {
	ledger ledger
	bets   [buckets]uint16
}

func newResult(bets Spread) Result {
	var r Result
	for b := range r.bets {
		r.bets[b] = uint16(bets.At(b + lowestCount))
	}
	return r
}

// totals returns what was bet, what was won, and the sum of the squares of what each round won.
func (r *Result) totals() (bet, won, squares float64) {
	for b, s := range r.ledger {
		units := float64(r.bets[b])
		bet += units * float64(s.rounds)
		won += units * float64(s.net)
		squares += units * units * float64(s.squares)
	}
	const chip = float64(blackjack.Chip)
	return bet, won / chip, squares / chip / chip
}

// SatOut returns how many of the Rounds had a bet of 0.
func (r Result) SatOut() (rounds int64) {
	for b, s := range r.ledger {
		if r.bets[b] == 0 {
			rounds += s.rounds
		}
	}
	return rounds
}

// Rounds returns how many rounds were dealt.
func (r Result) Rounds() int64 {
	rounds, _ := r.Between(lowestCount, highestCount)
	return rounds
}

// HouseEdge returns the share of the initial bets that the house won, or 0 before the first round.
func (r Result) HouseEdge() float64 {
	bet, won, _ := r.totals()
	return (0 - won) / max(bet, 1)
}

// StandardError returns the standard error of HouseEdge. It takes two rounds to
// estimate, and is 0 with fewer.
func (r Result) StandardError() float64 {
	bet, _, _ := r.totals()
	return r.Deviation() * math.Sqrt(float64(r.Rounds())) / max(bet, 1)
}

// AverageBet returns the mean of the initial bets, over the rounds that had one.
func (r Result) AverageBet() float64 {
	bet, _, _ := r.totals()
	return bet / float64(max(r.Rounds()-r.SatOut(), 1))
}

// Win returns the mean of what a round won.
func (r Result) Win() float64 {
	_, won, _ := r.totals()
	return won / float64(max(r.Rounds(), 1))
}

// WinError returns the standard error of Win.
func (r Result) WinError() float64 { return r.Deviation() / math.Sqrt(float64(max(r.Rounds(), 1))) }

// Deviation returns the standard deviation of what a round won, or 0 with fewer than two rounds.
func (r Result) Deviation() float64 {
	n := float64(r.Rounds())
	if n < 2 {
		return 0
	}
	_, won, squares := r.totals()
	return math.Sqrt(max(squares-won*won/n, 0) / (n - 1))
}

// RiskOfRuin returns the chance of ever losing a bankroll, playing on without
// end at the same bets. It takes the winnings for a Brownian motion, and is 1 unless they rise.
func (r Result) RiskOfRuin(bankroll float64) float64 {
	return riskOfRuin(r.Win(), r.Deviation(), bankroll)
}

// RiskOfRuinError returns the standard error of RiskOfRuin, which it inherits from
// the measured win: half the gap between the risks at one error below that win and
// at one above. Unlike a slope, that is not 0 for a win that may only seem a loss.
func (r Result) RiskOfRuinError(bankroll float64) float64 {
	win, margin, deviation := r.Win(), r.WinError(), r.Deviation()
	return (riskOfRuin(win-margin, deviation, bankroll) - riskOfRuin(win+margin, deviation, bankroll)) / 2
}

func riskOfRuin(win, deviation, bankroll float64) float64 {
	if win <= 0 || bankroll <= 0 {
		return 1
	}
	return math.Exp(-2 * win * bankroll / (deviation * deviation))
}

// Between returns how many rounds were bet at true counts from low to high, and
// their mean gain for each unit bet. Counts beyond -32 and 31 are taken for those.
func (r Result) Between(low, high int) (rounds int64, advantage float64) {
	var all sums
	for b := bucket(low); b <= bucket(high); b++ {
		all.merge(r.ledger[b])
	}
	return all.rounds, inBets(all.net) / float64(max(all.rounds, 1))
}
