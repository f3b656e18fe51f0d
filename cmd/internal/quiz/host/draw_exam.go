package host

import (
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

// papersByName is the order in which a teacher looks for a pupil.
func (s *stage) papersByName() []class.Progress {
	names := collate.New(language.Und, collate.Numeric)
	return slices.SortedFunc(slices.Values(s.Papers), func(a, b class.Progress) int { return names.CompareString(a.Name, b.Name) })
}

// papers shows how far each pupil is, in as many columns as fit.
func (s *stage) papers(v console.View) []string {
	const cell = 26
	lines := []string{""}
	for row := range slices.Chunk(s.papersByName(), max(v.Width/cell, 1)) {
		var line strings.Builder
		for _, p := range row {
			state, tone := v.Int(p.Answered)+"/"+v.Int(len(s.plan.Questions)), console.Accent
			switch {
			case p.Submitted:
				state, tone = v.T("paced.handed-in"), console.Good
			case !p.Begun:
				state, tone = v.T("paced.not-begun"), console.Faint
			case p.Minutes > 0:
				state += " " + v.Int(p.Minutes) + "'"
			}
			line.WriteString(console.Spread(console.Clean(p.Name), v.Paint(tone, state), cell-2) + "  ")
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return lines
}

func (s *stage) testStatus(v console.View) string {
	submitted := len(slices.DeleteFunc(slices.Clone(s.Papers), func(p class.Progress) bool { return !p.Submitted }))
	status := v.T("paced.status", v.Int(submitted), v.Int(len(s.Papers)))
	if s.Phase == quiz.PhaseEnd {
		status += " " + v.T(either(s.Revealed, "paced.revealed", "paced.not-revealed"))
	}
	return status
}
