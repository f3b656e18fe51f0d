package paper

import (
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/results"
	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/quiz"
)

// An Outcome is what a stored paper came to.
type Outcome struct {
	Number  *int   `json:"number"`
	Name    string `json:"name"`
	Version string `json:"version"`
	// Grade is nil while an open answer is to be marked.
	Grade *float64 `json:"grade"`
	// Replaced is set if the pupil already had a paper.
	Replaced bool     `json:"replaced"`
	Warnings []string `json:"warnings"`
}

// Store adds papers to the sitting that a book is of, all or none. It returns the
// results as they then are, and the outcome of each paper.
func Store(dataDir string, book results.Book, papers ...Checked) (results.Book, []Outcome, error) {
	var marks []class.Mark
	for _, c := range papers {
		marks = append(marks, c.mark)
	}
	if err := class.AddMarks(dataDir, book.ID, marks...); err != nil {
		return book, nil, err
	}
	after, outcomes := book.With(marks...), []Outcome{}
	for _, c := range papers {
		player, _ := after.WorkOf(c.mark.Pupil)
		_, replaced := book.WorkOf(c.mark.Pupil)
		outcomes = append(outcomes, Outcome{player.Number, player.Name, player.Version, player.Grade, replaced, c.warnings})
	}
	return after, outcomes, nil
}

// pupilKey tells pupils apart as the results do.
func pupilKey(p roll.Pupil) string {
	if p.ID != "" {
		return p.ID
	}
	return " " + quiz.NameKey(p.Name)
}

// Describe returns the outcome on one line, without its warnings.
func (o Outcome) Describe(p *i18n.Printer) string {
	name := console.Clean(o.Name)
	if o.Number != nil {
		name = p.Int(*o.Number) + " " + name
	}
	parts := []string{p.T("paper.outcome", name, o.Version, gradeText(p, o.Grade))}
	if o.Replaced {
		parts = append(parts, p.T("paper.replaced"))
	}
	return strings.Join(parts, " ")
}

func gradeText(p *i18n.Printer, grade *float64) string {
	if grade == nil {
		return p.T("paper.unmarked")
	}
	return quiz.DecimalOf(string(p.Lang())).Format(results.RoundGrade(*grade))
}
