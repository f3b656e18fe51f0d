package strategy

import (
	"context"
	"errors"
	"math"
	"testing"

	"github.com/games/games/blackjack"
)

var spread = []int{1, 2, 4, 8, 12}

func compiled(t *testing.T, s Simulation) *automaton {
	t.Helper()
	s.Rounds = 1
	player, err := s.compile()
	if err != nil {
		t.Fatal(err)
	}
	return player
}

func TestASeedGivesOneResultForAnyJobs(t *testing.T) {
	s := Simulation{Rules: blackjack.CasinoRules(), Rounds: 3*blockRounds + 5, Seed: 9, Jobs: 1}
	s.Count, s.Bets, s.Indices = HiLo, spread, Illustrious18()
	want, err := s.Run(t.Context())
	if err != nil || want.Rounds() != s.Rounds {
		t.Fatalf("got %+v, %v", want, err)
	}
	for _, s.Jobs = range []int{0, 2, math.MaxInt} {
		if got, err := s.Run(t.Context()); err != nil || got != want {
			t.Errorf("%d jobs: got %+v, %v; want %+v", s.Jobs, got, err, want)
		}
	}
	s.Seed++
	if got, _ := s.Run(t.Context()); got == want {
		t.Error("another seed gave the same result")
	}
}

func TestBlocksAreDealtDifferentCards(t *testing.T) {
	s := Simulation{Rules: blackjack.CasinoRules(), Rounds: 2 * blockRounds}
	tables := newTables(compiled(t, s), s.Rules, s.Count)
	if first := *tables.play(1000, s.generator(0)); first == *tables.play(1000, s.generator(1)) {
		t.Error("two blocks gave the same result")
	}
}

func TestAStoppedSimulationKeepsItsResult(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var reported Result
	s := Simulation{Rules: blackjack.CasinoRules(), Rounds: math.MaxInt64, Progress: func(r Result) {
		reported = r
		stop()
	}}
	if got, err := s.Run(ctx); !errors.Is(err, context.Canceled) || got != reported || got.Rounds() == 0 {
		t.Errorf("got %+v, %v; last reported %+v", got, err, reported)
	}
}

func TestImpossibleSimulationsAreRefused(t *testing.T) {
	casino := blackjack.CasinoRules()
	for want, s := range map[error]Simulation{
		ErrRounds:          {Rules: casino},
		ErrJobs:            {Rules: casino, Rounds: 1, Jobs: -1},
		ErrCount:           {Rules: casino, Rounds: 1, Bets: spread},
		ErrBets:            {Rules: casino, Rounds: 1, Count: Zen, Bets: []int{0, 0}},
		ErrIndex:           {Rules: casino, Rounds: 1, Count: Zen, Indices: []Index{{}}},
		blackjack.ErrRules: {Rules: blackjack.SimpleRules(), Rounds: 1},
	} {
		if _, err := s.Run(t.Context()); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestExactlyTheRoundsAskedForArePlayedWithoutAllocating(t *testing.T) {
	s := Simulation{Rules: blackjack.CasinoRules(), Count: HiLo, Indices: Illustrious18()}
	player := compiled(t, s)
	for _, s.Rules.Penetration = range []float64{0, 0.08, 0.75, 1} {
		tables, random := newTables(player, s.Rules, s.Count), s.generator(0)
		for _, rounds := range []int64{1, 28, 236, 237, 10_000} {
			var r Result
			if allocs := testing.AllocsPerRun(2, func() { r.ledger = *tables.play(rounds, random) }); allocs != 0 || r.Rounds() != rounds {
				t.Errorf("%s: %d of %d rounds, with %v allocations", describe(s.Rules), r.Rounds(), rounds, allocs)
			}
		}
	}
}

func TestTheAutomatonRefusesToOutgrowItsTable(t *testing.T) {
	rules := blackjack.CasinoRules()
	rules.Surrender = true
	// An index for every question of every hand is the most that a playbook can ask.
	indices := []Index{Illustrious18()[0]}
	for kind, rows := range map[Kind][]Row{Hard: newChart().Hard, Soft: newChart().Soft, Pair: newChart().Pairs} {
		for _, row := range rows {
			for up := range 10 {
				for i, m := range questions {
					if x := (Index{kind, row.Value, up + 1, m, 5 - i, blackjack.Hit}); x.check() == nil {
						indices = append(indices, x)
					}
				}
			}
		}
	}
	book, err := NewPlaybook(rules, indices)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := compile(script{rules, book}, maxRows); err != nil {
		t.Errorf("the largest playbook: %v", err)
	}
	if _, err := compile(script{rules, book}, maxRows/4); !errors.Is(err, errTooManySituations) {
		t.Errorf("in a quarter of the room: got %v", err)
	}
}

func TestResultStatistics(t *testing.T) {
	// With these bets the rounds win +1, -1, -2 and +8: a mean of 1.5 and a sample variance of 61/3.
	r := newResult([]int{1, 2, 4})
	for trueCount, net := range map[int]blackjack.Money{-50: 10, 0: -10, 1: -10, 50: 20} {
		r.ledger[bucket(trueCount)].add(net, 1)
	}
	sd := math.Sqrt(61.0 / 3)
	rounds, advantage := r.Between(1, math.MaxInt)
	for name, c := range map[string][2]float64{
		"win": {r.Win(), 1.5}, "deviation": {r.Deviation(), sd}, "average bet": {r.AverageBet(), 2},
		"edge": {r.HouseEdge(), -0.75}, "error": {r.StandardError(), sd / 2 / 2},
		"ruin":                {r.RiskOfRuin(61), math.Exp(-9)},
		"rounds at 1 or more": {float64(rounds), 2}, "their advantage": {advantage, 0.5},
	} {
		if !(math.Abs(c[0]-c[1]) < noise) {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
	if r := (Result{}); r.HouseEdge() != 0 || r.StandardError() != 0 || r.Win() != 0 || r.RiskOfRuin(1) != 1 {
		t.Errorf("no rounds: got %v ± %v", r.HouseEdge(), r.StandardError())
	}
}
