package host

import (
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/plain"
	"github.com/games/games/quiz"
)

func optionLead(option int) string { return "(" + quiz.Letter(option) + ") " }

func (s *stage) stem(v console.View) []string {
	return console.Wrap(v.Paint(console.Strong, console.CleanLines(plain.Question(v.Printer, s.Poll.Shown))), v.Width)
}

func (s *stage) options(v console.View) []string { return slices.Concat(s.optionBlocks(v)...) }

// optionBlocks has the lines of each thing that a pupil picks from, and for any
// kind but a choice what to do with them.
func (s *stage) optionBlocks(v console.View) (blocks [][]string) {
	shown := s.Poll.Shown
	add := func(lead, text string) {
		blocks = append(blocks, console.Hang("  "+v.Paint(console.Accent, lead), console.CleanLines(plain.Text(v.Printer, text)), v.Width))
	}
	for i, prompt := range shown.Prompts {
		add(v.Int(i+1)+": ", prompt)
	}
	for i, option := range shown.Options {
		add(optionLead(i), option)
	}
	for i, gap := range shown.Gaps {
		if len(gap.Options) > 0 {
			add("("+v.Int(i+1)+") ", strings.Join(gap.Options, " / "))
		}
	}
	if shown.Kind != quiz.KindChoice {
		how := v.T("widget.how." + string(shown.Kind))
		if shown.Unit != "" {
			how += " " + v.T("class.unit", console.Clean(shown.Unit))
		}
		blocks = append(blocks, console.Wrap(v.Paint(console.Faint, how), v.Width))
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

// progress says how many have answered, and nothing of what.
func (s *stage) progress(v console.View) string {
	answered, width := s.Poll.Answered, min(v.Width/3, 30)
	line := v.Bar(console.Accent, width*answered/max(answered+len(s.Awaited), 1), width) + " " + s.turnout(v)
	if few := s.lastFew(v); few != "" {
		line += "\n" + v.Paint(console.Faint, console.Cut(few, v.Width))
	}
	return line
}

// lastFew names the last few who have not answered, unless names are being kept off the screen.
func (s *stage) lastFew(v console.View) string {
	const few = 5
	if s.Poll.Answered == 0 || len(s.Awaited) == 0 || len(s.Awaited) > few || s.Hidden {
		return ""
	}
	return v.T("class.awaited", console.Clean(v.And(slices.Sorted(slices.Values(s.Awaited))...)))
}

func (s *stage) turnout(v console.View) string {
	answered := s.Poll.Answered
	return v.T("class.answered", v.Int(answered), v.Int(answered+len(s.Awaited)))
}

// oneLine makes a bank's plain text safe to print within a line.
func oneLine(v console.View, text string) string { return console.Clean(plain.Text(v.Printer, text)) }
