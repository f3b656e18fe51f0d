package solo

import (
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/store"
)

const maxNameWidth = 24

// ScoreTable draws scores in the order given.
func ScoreTable(v console.View, scores []store.Score) string {
	if len(scores) == 0 {
		return v.T("quiz.scores.none")
	}
	rows := [][]string{{
		"", v.T("quiz.scores.name"), v.T("quiz.scores.prize"), v.T("quiz.scores.rules"),
		v.T("quiz.scores.outcome"), v.T("quiz.scores.right"), v.T("quiz.scores.date"),
	}}
	for i, s := range scores {
		right := "-"
		if s.Right != nil {
			right = v.Int(*s.Right)
		}
		rows = append(rows, []string{
			v.Int(i + 1), shortName(v, s.Name), v.Money(console.Clean(s.Currency), s.Prize), shortName(v, s.Rules),
			v.T("quiz.outcome." + string(s.Outcome)), right, v.Date(s.Date.Local()),
		})
	}
	lines := ranking(v, rows)
	lines[0], lines[1] = v.Paint(console.Faint, lines[0]), v.Paint(console.Gold, lines[1])
	return strings.Join(lines, "\n")
}

func shortName(v console.View, name string) string {
	width := maxNameWidth
	if v.Width > 0 {
		width = min(width, v.Width/2)
	}
	return console.Cut(console.Clean(name), width)
}

// ranking aligns rows that begin with a rank, a name and a prize. A narrow view
// loses the later columns.
func ranking(v console.View, rows [][]string) []string {
	const rank, prize = 0, 2
	for {
		lines := console.Columns(rows, rank, prize)
		if v.Width == 0 || console.Widest(lines) <= v.Width || len(rows[0]) == prize+1 {
			return lines
		}
		for i, row := range rows {
			rows[i] = row[:len(row)-1]
		}
	}
}
