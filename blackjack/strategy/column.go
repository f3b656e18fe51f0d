package strategy

import (
	"slices"

	"github.com/games/games/blackjack"
)

// A column follows the hands against one up-card through shoes of rising count.
type column struct {
	solver *solver
	chart  Chart
	tags   tagging
	// dealt is indexed by the lower card and the higher, and hit then by the card that the chart draws to them.
	dealt [ranks][ranks]trend
	hit   [ranks][ranks][ranks]trend
}

// sample values every hand in one more shoe.
func (c *column) sample(p pile) {
	s := c.solver
	s.forget()
	p, fresh := p.without(s.up), freshPile(s.rules.Decks).without(s.up)
	follow := func(t *trend, weight float64, unseen pile, cards ...rank) {
		if !handOf(cards...).finished() {
			t.weight = weight
			t.add(c.tags, unseen, s.odds(unsplitDecision(s.rules, shoe{unseen: unseen}, cards...)))
		}
	}
	for first, second := range twoCards {
		if p.chanceOfTwo(first, second) == 0 {
			continue
		}
		weight, unseen := fresh.chanceOfTwo(first, second), p.without(first).without(second)
		follow(&c.dealt[first][second], weight, unseen, first, second)
		if !c.hits(first, second) {
			continue
		}
		for third := range unseen.draws() {
			chance := fresh.without(first).without(second).chance(third)
			follow(&c.hit[first][second][third], weight*chance, unseen.without(third), first, second, third)
		}
	}
}

// hits reports whether the chart hits two cards.
func (c *column) hits(first, second rank) bool {
	h, book := handOf(first, second), Playbook{chart: c.chart}
	legal := setOf(unsplitDecision(c.solver.rules, shoe{}, first, second).moves...)
	return !h.finished() && book.move(h, c.solver.up, legal, 0) == blackjack.Hit
}

// indices returns those of the column. As in the chart, a total is judged by the
// hands that make it and are not pairs. Those of three cards have a say in
// whether to stand: they are half of all sixteens, and stand sooner.
func (c *column) indices(reach int) []Index {
	var indices []Index
	up, totals := c.solver.up, map[cell]blend{}
	include := func(t *trend, cards ...rank) {
		if at := totalCell(handOf(cards...), up); len(t.samples) > 0 {
			totals[at] = append(totals[at], t)
		}
	}
	for first, second := range twoCards {
		if h, t := handOf(first, second), &c.dealt[first][second]; first == second {
			own := c.chart.pairQuestions(h, up)
			indices = append(indices, slices.DeleteFunc(blend{t}.indices(pairCell(h, up), reach),
				func(x Index) bool { return !own.has(x.question()) })...)
		} else {
			include(t, first, second)
		}
		for third := range ranks {
			include(&c.hit[first][second][third], first, second, third)
		}
	}
	for at, b := range totals {
		indices = append(indices, b.indices(at, reach)...)
	}
	return indices
}
