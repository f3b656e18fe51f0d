package strategy

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"

	"github.com/games/games/blackjack"
)

// reachPerLevel is how far from 0 indices are sought, for each level of the
// count. Farther ones are almost never met.
const reachPerLevel = 10

// ComputeIndices works out the indices of a count under some Casino rules, in
// the order of a printed chart, with insurance first.
//
// Every hand of two or three cards is valued exactly in a few shoes of known true count, and
// by interpolation between them. An index is the first true count, as rounded
// down, at which the better move has changed. Indices are sought from -10 to
// 10, or from -20 to 20 for a count with tags of 2.
//
// If progress is not nil it is told the share of the work done, by other
// goroutines, one at a time.
func ComputeIndices(ctx context.Context, rules blackjack.Rules, count Count, progress func(done float64)) ([]Index, error) {
	if err := checkCasino(rules); err != nil {
		return nil, err
	}
	if !slices.Contains(Counts(), count) {
		return nil, ErrCount
	}
	tags, chart := count.tags(), chartFor(rules)
	shoes, reach := tiltedShoes(rules.Decks, tags), reachPerLevel*tags.level()
	var (
		columns [ranks][]Index
		solvers sync.WaitGroup
		mu      sync.Mutex
		solved  int
	)
	cores := make(chan struct{}, runtime.GOMAXPROCS(0)) // a solver at work holds megabytes
	for up := range ranks {
		cores <- struct{}{}
		solvers.Go(func() {
			defer func() { <-cores }()
			c := column{solver: newSolver(rules, up), chart: chart, tags: tags}
			for _, p := range shoes {
				if ctx.Err() != nil {
					return
				}
				c.sample(p)
				mu.Lock()
				solved++
				if progress != nil {
					progress(float64(solved) / float64(len(shoes)*int(ranks)))
				}
				mu.Unlock()
			}
			columns[up] = c.indices(reach)
		})
	}
	solvers.Wait()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	indices := append(insuranceTrend(shoes, tags).indices(insuranceCell, reach), slices.Concat(columns[:]...)...)
	slices.SortStableFunc(indices, inChartOrder)
	return indices, nil
}

func inChartOrder(a, b Index) int {
	acesLast := func(value int) int {
		if value == 1 {
			return 11
		}
		return value
	}
	return cmp.Or(cmp.Compare(a.Kind%Insurance, b.Kind%Insurance),
		cmp.Compare(acesLast(a.Value), acesLast(b.Value)), cmp.Compare(acesLast(a.Up), acesLast(b.Up)), cmp.Compare(a.From, b.From))
}

// tiltedShoes returns the average shoe at each of a few true counts, lowest
// first. On average a shoe lacks each face in proportion to its tag, so whole
// multiples of the tags give shoes that need no rounding.
//
// They are of full size. Apart from what the count tells, a card seen says as
// much about the next at any depth as it does at the top of the shoe.
func tiltedShoes(decks int, tags tagging) []pile {
	const eachWay = 3
	fresh := freshPile(decks)
	tilt := func(steps int) pile {
		var counts [ranks]int
		for r := range ranks {
			faces := freshPile(1).count(r) / 4
			counts[r] = fresh.count(r) - steps*faces*int(tags[r])
		}
		return pileOf(counts)
	}
	perStep := tags.running(tilt(1))
	steps := ceilDiv(reachPerLevel*tags.level()*decks, perStep)
	stride := ceilDiv(steps, eachWay)
	var shoes []pile
	for i := -ceilDiv(steps, stride); i <= ceilDiv(steps, stride); i++ {
		shoes = append(shoes, tilt(i*stride))
	}
	return shoes
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

func insuranceTrend(shoes []pile, tags tagging) blend {
	t := trend{weight: 1}
	for _, p := range shoes {
		t.add(tags, p.without(ace), insuranceOdds(p.without(ace)))
	}
	return blend{&t}
}
