package results

import (
	"io"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/sheet"
)

// table has a header, and a row for each pupil: number, name, grades and mean.
func (t Term) table(p *i18n.Printer) (header []string, rows [][]figure) {
	header = []string{p.T("results.roll-number"), p.T("results.name")}
	for _, test := range t.Tests {
		if test.Scale != t.Scale {
			test.Title += " (0-" + quiz.DecimalPoint.Format(test.Scale) + ")"
		}
		header = append(header, test.Title)
	}
	for _, pupil := range t.Pupils {
		row := []figure{numberFigure(pupil.pupil), {words: pupil.Name}}
		if pupil.Left {
			row[1].words += " " + p.T("results.left")
		}
		for i, grade := range pupil.Grades {
			why := p.T("results.absent")
			if slices.Contains(pupil.Unmarked, i) {
				why = p.T("results.unmarked")
			}
			row = append(row, figure{grade, why})
		}
		rows = append(rows, append(row, figure{value: pupil.Mean}))
	}
	return append(header, p.T("results.mean")), rows
}

// Lines returns the term's table in words, with its header first.
func (t Term) Lines(p *i18n.Printer) [][]string {
	header, rows := t.table(p)
	lines := [][]string{header}
	for _, row := range rows {
		var line []string
		for _, c := range row {
			line = append(line, c.text(quiz.DecimalOf(string(p.Lang()))))
		}
		lines = append(lines, line)
	}
	return lines
}

// Text draws the term as a table.
func (t Term) Text(v console.View) string {
	if len(t.Tests) == 0 {
		return v.T("results.no-tests", console.Clean(t.Class))
	}
	lines, numeric := t.Lines(v.Printer), []int{0}
	for _, line := range lines {
		for i := range line {
			line[i] = console.Clean(line[i])
		}
	}
	for column := 2; column < len(lines[0]); column++ {
		numeric = append(numeric, column)
	}
	return strings.Join(table(v, lines, numeric...), "\n")
}

// WriteXLSX writes the term as one sheet.
func (t Term) WriteXLSX(w io.Writer, p *i18n.Printer) error {
	header, rows := t.table(p)
	s := sheet.Sheet{Name: t.Class, Header: header, Widths: []int{6, 36}}
	for _, title := range header[2:] {
		s.Widths = append(s.Widths, min(max(len(title)+2, 12), 30))
	}
	for _, row := range rows {
		var cells []sheet.Cell
		for _, c := range row {
			cells = append(cells, c.cell())
		}
		s.Rows = append(s.Rows, cells)
	}
	return sheet.WriteXLSX(w, s)
}

// WriteCSV writes the same for programs, in English whatever the language.
func (t Term) WriteCSV(w io.Writer) error {
	lines := t.Lines(i18n.New(i18n.English))
	lines[0][0], lines[0][1], lines[0][len(lines[0])-1] = "number", "name", "mean"
	return sheet.WriteCSV(w, ',', lines)
}
