package host

import (
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/plain"
	"github.com/games/games/quiz"
)

// reveal draws the key, the votes, the explanation and the leaders. Where they do not
// fit it cuts the question's start, and then the wrong options, which the class has just read.
func (s *stage) reveal(l console.Layout) (body, side []string) {
	v := l.View
	bars, why := s.bars(v, false), s.explanation(v)
	var leaders []string
	if l.SideWidth > 0 {
		side = append([]string{""}, s.leaders(narrowed(v, l.SideWidth))...)
	} else {
		leaders = s.leaders(v)
	}
	if len(bars)+len(why) >= v.Height {
		bars = s.bars(v, true)
	}
	if len(s.Poll.Votes) == 0 {
		bars = slices.Concat(console.Wrap(v.Paint(console.Good, s.key(v)), v.Width), []string{""}, bars)
	}
	stem := s.stem(v)
	if room := max(v.Height-len(bars)-len(why)-len(leaders)-2, 1); len(stem) > room {
		stem = stem[len(stem)-room:]
		stem[0] = console.Cut("... "+stem[0], v.Width)
	}
	return spaced(v.Height, stem, bars, why, leaders), side
}

// key spells the answer out. A matching has a line for each pair.
func (s *stage) key(v console.View) string {
	item, shown := s.Poll.Item, s.Poll.Shown
	if shown.Kind != quiz.KindMatching {
		return v.T("class.answer", oneLine(v, item.DescribeKey(s.plan.Rules.Decimal)))
	}
	var pairs []string
	for i, place := range item.Places(item.Question.Answer.Key()) {
		pairs = append(pairs, oneLine(v, shown.Prompts[i]+v.Glyph(" → ", " -> ")+optionLead(place)+shown.Options[place]))
	}
	return strings.Join(pairs, "\n")
}

// A tally is one bar of a reveal.
type tally struct {
	// label is an option's letter, with its text, or else a verdict alone.
	label, text string
	count       int
	right       bool
}

// tallies counts the votes for each option or, for the kinds that have no votes,
// how many were right. What pupils typed is never projected.
func (s *stage) tallies(v console.View) (rows []tally) {
	p := s.Poll
	for place, votes := range p.Votes {
		// Each option that belongs in the answer earns something by itself.
		entry, _ := p.Item.Grade(p.Item.Choose(place))
		right := entry.Right() || p.Shown.Kind == quiz.KindMultiple && entry.Credit > 0
		rows = append(rows, tally{quiz.Letter(place), oneLine(v, p.Shown.Options[place]), votes, right})
	}
	if len(rows) > 0 {
		return rows
	}
	rows = []tally{{label: v.T("class.tally.right"), count: p.Right, right: true}}
	if p.Partly > 0 {
		rows = append(rows, tally{label: v.T("class.tally.partly"), count: p.Partly})
	}
	return append(rows, tally{label: v.T("class.tally.wrong"), count: p.Answered - p.Right - p.Partly})
}

func (s *stage) bars(v console.View, brief bool) (lines []string) {
	tallies, most := s.tallies(v), 1
	for _, t := range tallies {
		most = max(most, t.count)
	}
	barWidth, digits := min(v.Width/5, 24), console.Width(v.Int(most))
	textWidth := v.Width - barWidth - digits - 2
	for _, t := range tallies {
		lead, text, tone, barTone := "  ", t.label, console.Normal, console.Accent
		if t.right {
			lead, tone, barTone = v.RightMark()+" ", console.Good, console.Good
		}
		if len(s.Poll.Votes) > 0 {
			lead, text = lead+"("+t.label+") ", t.text
		}
		if brief && !t.right {
			text = console.Cut(text, textWidth-console.Width(lead))
		}
		rows := console.Hang(v.Paint(tone, lead), v.Paint(tone, text), textWidth)
		bar := v.Bar(barTone, (t.count*barWidth+most-1)/most, barWidth) + " " + console.PadLeft(v.Int(t.count), digits)
		rows = console.Beside(rows, textWidth+1, []string{bar})
		if t.right {
			rows[0] += console.InSight
		}
		lines = append(lines, rows...)
	}
	return lines
}

func (s *stage) explanation(v console.View) []string {
	return console.Wrap(console.CleanLines(plain.Text(v.Printer, s.Poll.Item.Question.Explanation.String())), v.Width)
}
