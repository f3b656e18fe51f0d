package quiz

import (
	"math/rand/v2"
	"slices"
)

// A Deck deals questions to one game after another. Within a level it deals
// unseen questions first, then those seen longest ago.
type Deck struct {
	questions []Question
	// seen holds the clock's reading when each question was last dealt, or 0.
	seen  []int
	clock int
	rng   *rand.Rand
}

// NewDeck returns a deck of unseen questions, whose games take all their
// randomness from rng.
func NewDeck(questions []Question, rng *rand.Rand) *Deck {
	return &Deck{questions: questions, seen: make([]int, len(questions)), rng: rng}
}

// MarkSeen makes the question at an index the one most recently seen. Use it
// before a game, to carry memory over from an earlier run.
func (d *Deck) MarkSeen(index int) {
	d.clock++
	d.seen[index] = d.clock
}

// Stalest returns the index of every question: the unseen in a random order,
// then those seen longest ago.
func (d *Deck) Stalest() []int {
	indexes := d.rng.Perm(len(d.questions))
	slices.SortStableFunc(indexes, func(a, b int) int { return d.seen[a] - d.seen[b] })
	return indexes
}

// draw picks a question for a level among those not seen after the clock read
// since. The caller has made sure that there is one.
func (d *Deck) draw(level Level, since int) int {
	var best []int
	var bestRank [2]int
	for i := range d.questions {
		if d.seen[i] > since {
			continue
		}
		rank := [2]int{d.questions[i].Level.distance(level), d.seen[i]}
		switch order := slices.Compare(rank[:], bestRank[:]); {
		case best == nil || order < 0:
			best, bestRank = append(best[:0], i), rank
		case order == 0:
			best = append(best, i)
		}
	}
	return best[d.rng.IntN(len(best))]
}

// deal marks a question as seen, and shuffles its options.
func (d *Deck) deal(index int) Item {
	d.MarkSeen(index)
	return Deal(d.questions[index], d.rng)
}

// Deal returns n different questions at random, or all if there are fewer. It
// suits a [Room], which has no ladder.
func (d *Deck) Deal(n int) []Item {
	var items []Item
	for _, index := range d.rng.Perm(len(d.questions))[:min(max(n, 0), len(d.questions))] {
		items = append(items, d.deal(index))
	}
	return items
}
