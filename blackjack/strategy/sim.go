package strategy

import (
	"context"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/games/games/blackjack"
)

// A Simulation has one player follow the [Chart] of its rules. Without a Count
// the bets are flat and insurance is declined.
type Simulation struct {
	Rules  blackjack.Rules
	Rounds int64
	// Seed decides the result, whatever the number of Jobs.
	Seed uint64
	// Jobs is the most cores to use. Zero means all.
	Jobs int
	// Progress, if set, is told the result so far every few milliseconds.
	// Calls come from other goroutines, one at a time, and hold up the work.
	Progress func(Result)

	// Count is the one that Bets and Indices go by.
	Count Count
	// Bets is the spread. A round that it sits out is played by a neighbour with the same
	// strategy, so its cards are seen, and it counts among the Rounds.
	Bets Spread
	// Indices are the player's departures from the chart.
	Indices []Index
}

// The settings that [Simulation.Run] refuses.
var (
	ErrRounds = errors.New("a simulation needs at least one round")
	ErrJobs   = errors.New("the number of jobs must not be negative")
)

// blockRounds is the size of the pieces that the jobs share out. Each starts
// with a fresh shoe, so it must span enough shoes for that not to matter.
const blockRounds = 1 << 17

// Run plays the rounds. If ctx ends first, it returns the result so far with ctx's error.
func (s Simulation) Run(ctx context.Context) (Result, error) {
	player, err := s.compile()
	if err != nil {
		return Result{}, err
	}
	blocks := (s.Rounds-1)/blockRounds + 1
	var (
		workers sync.WaitGroup
		taken   atomic.Int64
		mu      sync.Mutex
		total   = newResult(s.Bets)
	)
	for range s.workers() {
		workers.Go(func() {
			t := newTables(player, s.Rules, s.Count)
			for block := taken.Add(1) - 1; block < blocks && ctx.Err() == nil; block = taken.Add(1) - 1 {
				sums := t.play(min(blockRounds, s.Rounds-block*blockRounds), s.generator(block))
				mu.Lock()
				total.ledger.merge(sums)
				if s.Progress != nil {
					s.Progress(total)
				}
				mu.Unlock()
			}
		})
	}
	workers.Wait()
	if total.Rounds() < s.Rounds {
		return total, ctx.Err()
	}
	return total, nil
}

// compile checks the settings, and returns the automaton that plays by them.
func (s Simulation) compile() (*automaton, error) {
	switch {
	case s.Rounds < 1:
		return nil, ErrRounds
	case s.Jobs < 0:
		return nil, ErrJobs
	case s.Count > HiOptII, s.Count == NoCount && (len(s.Bets) > 1 || len(s.Indices) > 0):
		return nil, ErrCount
	case !s.Bets.Valid():
		return nil, ErrBets
	}
	book, err := NewPlaybook(s.Rules, s.Indices)
	if err != nil {
		return nil, err
	}
	return compile(script{s.Rules, book}, maxRows)
}

func (s Simulation) workers() int {
	if cores := runtime.GOMAXPROCS(0); s.Jobs == 0 || s.Jobs > cores {
		return cores
	}
	return s.Jobs
}

// generator returns the source of a block's shuffles.
func (s Simulation) generator(block int64) generator {
	// ChaCha8 is slow, but sure to give unrelated states for seeds that differ by a bit.
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], s.Seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(block))
	seeds := rand.NewChaCha8(key)
	return generator{seeds.Uint64(), seeds.Uint64(), seeds.Uint64(), seeds.Uint64()}
}
