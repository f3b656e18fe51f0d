package paper

import (
	"io"
	"slices"
	"strconv"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/results"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/sheet"
)

// WriteTemplate writes a sheet for [ReadSheet], as a workbook or else as CSV. It has a
// row for each pupil of the class, and a column for each question.
func WriteTemplate(w io.Writer, p *i18n.Printer, book results.Book, asWorkbook bool) error {
	r, err := newReader(p, book)
	if err != nil {
		return err
	}
	header, widths := []string{p.T("paper.column.number"), p.T("paper.column.name"), p.T("paper.column.version")}, []int{9, 34, 9}
	if !asWorkbook { // the same in every language, for programs
		header = []string{"number", "name", "version"}
	}
	width := 4
	if slices.ContainsFunc(r.versions[0], func(item quiz.Item) bool { return item.Question.Kind() != quiz.KindChoice }) {
		width = 10
	}
	for i := range r.versions[0] {
		header, widths = append(header, strconv.Itoa(i+1)), append(widths, width)
	}
	rows := r.blankRows(len(header))
	if !asWorkbook {
		// Where the comma is the decimal sign, Excel parts cells by semicolons.
		separator := ','
		if p.Lang() == i18n.Portuguese {
			separator = ';'
		}
		return sheet.WriteCSV(w, separator, append([][]string{header}, rows...))
	}
	s := sheet.Sheet{Name: p.T("paper.grid"), Header: header, Widths: widths}
	if rows == nil {
		rows = [][]string{make([]string, len(header))}
	}
	for _, texts := range rows {
		cells := make([]sheet.Cell, len(texts))
		for i, text := range texts {
			cells[i] = sheet.Text(text) // so that "1/2" does not become a date
		}
		s.Rows = append(s.Rows, cells)
	}
	return sheet.WriteXLSX(w, s)
}

func (r reader) blankRows(width int) (rows [][]string) {
	if r.book.Roll == nil {
		return nil
	}
	for _, pupil := range r.book.Roll.Pupils {
		row := make([]string, width)
		row[1] = pupil.Name
		if pupil.Number > 0 {
			row[0] = strconv.Itoa(pupil.Number)
		}
		if len(r.versions) == 1 {
			row[2] = quiz.Letter(0)
		}
		rows = append(rows, row)
	}
	return rows
}
