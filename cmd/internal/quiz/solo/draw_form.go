package solo

import (
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// formLines sets out all that a question offers: its numbered prompts, its
// lettered options, and the options of its gaps.
func (q questionEvent) formLines(v console.View) (lines []string) {
	for i, prompt := range q.Shown.Prompts {
		lines = append(lines, console.Hang("  "+strconv.Itoa(i+1)+". ", onScreen(v, prompt), v.Width)...)
	}
	if len(lines) > 0 {
		lines = append(lines, "")
	}
	for i, option := range q.Shown.Options {
		if !q.isRemoved(i) {
			lines = append(lines, console.Hang("  ("+quiz.Letter(i)+") ", onScreen(v, option), v.Width)...)
		}
	}
	for i, gap := range q.Shown.Gaps {
		lines = append(lines, gapOptions(v, i+1, gap.Options)...)
	}
	return lines
}

// gapOptions sets the options of a gap side by side, and breaks only one that is longer than a line.
func gapOptions(v console.View, number int, options []string) []string {
	label := "  " + strconv.Itoa(number) + ": "
	items := make([]string, len(options))
	for place, option := range options {
		items[place] = "(" + quiz.Letter(place) + ") " + console.Clean(option)
	}
	return console.Hang(label, strings.Join(console.Flow(items, "   ", max(v.Width-len(label), 0)), "\n"), v.Width)
}

// typedBody is the body for any kind but a choice, whose answer is typed and not
// picked from the scene. It is one text, which opens at its newest part.
func (s *stage) typedBody(v console.View) []string {
	var news string
	switch {
	case s.model != nil:
		news = s.model.Text(v)
	case s.verdict != nil:
		news = s.verdict.Text(v)
	}
	body := slices.Concat(margin(v), s.question.stem(v), s.question.formLines(v))
	sight := len(body) - 1
	if news != "" {
		body = slices.Concat(body, gap, console.Wrap(news, v.Width))
		sight = min(sight+max(v.Height-2, 2), len(body)-1)
	}
	if sight >= 0 {
		body[sight] += console.InSight
	}
	return body
}
