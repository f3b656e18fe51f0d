package solo

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/store"
	"github.com/games/games/quiz"
)

// Progress says how a player stands with some questions, over all sittings.
type Progress struct {
	Total int `json:"total"`
	Seen  int `json:"seen"`
	// Known were right at the last try.
	Known int `json:"known"`
}

func (p *Progress) add(r store.Recall) {
	p.Total++
	if r.Asked > 0 {
		p.Seen++
	}
	if r.Asked > 0 && !r.Missed {
		p.Known++
	}
}

func (p Progress) sentence(v console.View) string {
	return v.T("quiz.progress.counts", v.Int(p.Known), v.Int(p.Seen-p.Known), v.Int(p.Total-p.Seen))
}

func (p Progress) figures(v console.View) string {
	return v.Int(p.Known) + " / " + v.Int(p.Seen-p.Known) + " / " + v.Int(p.Total-p.Seen)
}

// bar draws the known, those being learnt and the unseen, each in its own shade.
func (p Progress) bar(v console.View, width int) string {
	width = max(width, 0)
	known, seen := (p.Known*width+p.Total/2)/p.Total, (p.Seen*width+p.Total/2)/p.Total
	return v.Bar(console.Good, known, known) +
		v.Paint(console.Warning, strings.Repeat(v.Glyph("▒", "+"), seen-known)) + v.Bar(console.Good, 0, width-seen)
}

type categoryProgress struct {
	category string
	Progress
}

// countProgress counts the player's progress with all the questions, and by category.
func (e *practiceEnd) countProgress(questions []quiz.Question, history *store.History) {
	categories := map[string]*categoryProgress{}
	for i, q := range questions {
		key := console.Fold(q.Category)
		if categories[key] == nil {
			categories[key] = &categoryProgress{category: q.Category}
		}
		categories[key].add(history.Recall(i))
		e.add(history.Recall(i))
	}
	if len(categories) > 1 {
		e.byCategory = slices.SortedFunc(maps.Values(categories), func(a, b *categoryProgress) int {
			return cmp.Or(a.Known*b.Total-b.Known*a.Total, strings.Compare(a.category, b.category)) // the least known first
		})
	}
}

func (e practiceEnd) wholeProgress(v console.View) []string {
	const barWidth = 60
	if e.Total == 0 {
		return nil
	}
	lines := console.Wrap(e.sentence(v), v.Width)
	if v.Width > 0 {
		lines = append(lines, e.bar(v, min(v.Width, barWidth)))
	}
	return lines
}

func (e practiceEnd) categoryProgress(v console.View) []string {
	rows := make([]barRow, len(e.byCategory))
	for i, c := range e.byCategory {
		rows[i] = barRow{categoryLabel(v, c.category), c.bar, c.figures(v)}
	}
	return barTable(v, v.T("quiz.progress.by-category"), rows)
}
