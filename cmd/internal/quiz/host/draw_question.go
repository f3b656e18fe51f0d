package host

import (
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

func optionLead(option int) string { return "(" + quiz.Letter(option) + ") " }

func (s *stage) stem(v console.View) []string {
	return console.Wrap(v.Paint(console.Strong, console.CleanLines(s.Poll.Item.Question.Text())), v.Width)
}

func (s *stage) options(v console.View) []string { return slices.Concat(s.optionBlocks(v)...) }

func (s *stage) optionBlocks(v console.View) (blocks [][]string) {
	for i, option := range s.Poll.Item.Shown().Options {
		blocks = append(blocks, console.Hang("  "+v.Paint(console.Accent, optionLead(i)), console.Clean(option), v.Width))
	}
	return blocks
}

// question pages a long text above its options, and opens at its end, where the
// asking is.
func (s *stage) question(v console.View) (body, foot []string) {
	stem, blocks := s.stem(v), s.optionBlocks(v)
	options := slices.Concat(blocks...)
	switch {
	case len(stem)+len(options)+1+len(blocks) <= v.Height:
		return spaced(v.Height, append([][]string{stem}, blocks...)...), nil
	case len(stem)+len(options) > v.Height && len(options) < v.Height-1:
		return []string{strings.Join(stem, "\n") + console.InSight}, options
	default:
		return spaced(v.Height, stem, options), nil
	}
}

// progress says how many have answered, and nothing of what. It names the last
// few who have not, unless names are being kept off the screen.
func (s *stage) progress(v console.View) string {
	const few = 5
	answered, width := s.Poll.Answered, min(v.Width/3, 30)
	line := v.Bar(console.Accent, width*answered/max(answered+len(s.Awaited), 1), width) + " " + s.turnout(v)
	if answered > 0 && len(s.Awaited) > 0 && len(s.Awaited) <= few && !s.Hidden {
		names := console.Clean(v.And(slices.Sorted(slices.Values(s.Awaited))...))
		line += "\n" + v.Paint(console.Faint, console.Cut(v.T("class.awaited", names), v.Width))
	}
	return line
}

func (s *stage) turnout(v console.View) string {
	answered := s.Poll.Answered
	return v.T("class.answered", v.Int(answered), v.Int(answered+len(s.Awaited)))
}

// reveal gives up the question's beginning, and then the ends of the wrong
// options, as the class has just read them.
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
	stem := s.stem(v)
	if room := max(v.Height-len(bars)-len(why)-len(leaders)-2, 1); len(stem) > room {
		stem = stem[len(stem)-room:]
		stem[0] = console.Cut("... "+stem[0], v.Width)
	}
	return spaced(v.Height, stem, bars, why, leaders), side
}

func (s *stage) bars(v console.View, brief bool) []string {
	most := max(slices.Max(s.Poll.Votes), 1)
	barWidth, digits := min(v.Width/5, 24), console.Width(v.Int(most))
	textWidth := v.Width - barWidth - digits - 2
	var lines []string
	for i, option := range s.Poll.Item.Shown().Options {
		entry, _ := s.Poll.Item.Grade(s.Poll.Item.Choose(i)) // each place is an answer
		mark, tone, barTone := "  ", console.Normal, console.Accent
		if entry.Right() {
			mark, tone, barTone = v.RightMark()+" ", console.Good, console.Good
		}
		lead, text := mark+optionLead(i), console.Clean(option)
		if brief && !entry.Right() {
			text = console.Cut(text, textWidth-console.Width(lead))
		}
		rows := console.Hang(v.Paint(tone, lead), v.Paint(tone, text), textWidth)
		votes := s.Poll.Votes[i]
		bar := v.Bar(barTone, (votes*barWidth+most-1)/most, barWidth) + " " + console.PadLeft(v.Int(votes), digits)
		rows = console.Beside(rows, textWidth+1, []string{bar})
		if entry.Right() {
			rows[0] += console.InSight
		}
		lines = append(lines, rows...)
	}
	return lines
}

func (s *stage) explanation(v console.View) []string {
	return console.Wrap(console.CleanLines(s.Poll.Item.Question.Explanation.String()), v.Width)
}
