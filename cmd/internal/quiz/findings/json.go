package findings

import (
	"io"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

// An Outcome is what a command made of a bank.
type Outcome struct {
	Valid bool `json:"valid"`
	// Output is the file that was written, if any.
	Output string `json:"output,omitzero"`
}

type jsonReport struct {
	Outcome
	Questions  int            `json:"questions"`
	LeftOut    int            `json:"left_out"`
	Levels     jsonLevels     `json:"levels"`
	Categories map[string]int `json:"categories"`
	Findings   []jsonFinding  `json:"findings"`
}

type jsonLevels struct {
	Easy   int `json:"easy"`
	Medium int `json:"medium"`
	Hard   int `json:"hard"`
	None   int `json:"none"`
}

type jsonFinding struct {
	File     string        `json:"file"`
	Sheet    string        `json:"sheet,omitzero"`
	Cell     string        `json:"cell,omitzero"`
	Line     int           `json:"line,omitzero"`
	Column   int           `json:"column,omitzero"`
	Record   int           `json:"record,omitzero"`
	Severity bank.Severity `json:"severity"`
	Code     bank.Code     `json:"code"`
	Message  string        `json:"message"`
}

// JSON writes b as one object.
func JSON(w io.Writer, p *i18n.Printer, b *bank.Bank, outcome Outcome) error {
	levels := b.Levels()
	r := jsonReport{
		Outcome:    outcome,
		Questions:  len(b.Questions),
		LeftOut:    b.LeftOut,
		Levels:     jsonLevels{levels[quiz.Easy], levels[quiz.Medium], levels[quiz.Hard], levels[quiz.NoLevel]},
		Categories: countCategories(b),
		Findings:   make([]jsonFinding, len(b.Findings)),
	}
	for i := range b.Findings {
		f := &b.Findings[i]
		r.Findings[i] = jsonFinding{
			File: f.File, Sheet: f.Sheet, Cell: f.Cell(), Line: f.Line, Column: f.Column, Record: f.Record,
			Severity: f.Code.Severity(), Code: f.Code, Message: Message(p, f),
		}
	}
	var text strings.Builder
	if err := console.WriteJSON(&text, r); err != nil {
		return err
	}
	// As [inert] does, but so that the strings decode unchanged.
	_, err := io.WriteString(w, strings.ReplaceAll(text.String(), "##[", `##\u005b`))
	return err
}
