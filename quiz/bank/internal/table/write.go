package table

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/sheet"
)

// WriteCSV writes questions for a spreadsheet, as [sheet.WriteCSV] does.
func WriteCSV(w io.Writer, questions []quiz.Question) error {
	return sheet.WriteCSV(w, ',', tabulate(questions))
}

// WriteXLSX writes the columns of [WriteCSV] as a workbook whose cells are text.
func WriteXLSX(w io.Writer, questions []quiz.Question) error {
	rows := tabulate(questions)
	s := sheet.Sheet{Name: "Questions", Header: rows[0]}
	for _, name := range s.Header {
		widths := map[string]int{"question": 60, "explanation": 50, "answer": 9, "level": 9, "shuffle": 9}
		s.Widths = append(s.Widths, cmp.Or(widths[name], 22))
	}
	for _, texts := range rows[1:] {
		cells := make([]sheet.Cell, len(texts))
		for i, text := range texts {
			if !sheet.FitsCell(text) {
				return fmt.Errorf("a cell cannot hold %.40q", text)
			}
			cells[i] = sheet.Text(text)
		}
		s.Rows = append(s.Rows, cells)
	}
	return sheet.WriteXLSX(w, s)
}

// tabulate returns a header, and a row for each question.
func tabulate(questions []quiz.Question) [][]string {
	widest, ordered := record.UsualOptions, false
	for _, q := range questions {
		widest, ordered = max(widest, len(q.Answer.Form().Options)), ordered || q.KeepOrder
	}
	header := []string{"question"}
	for i := range widest {
		header = append(header, "option_"+strings.ToLower(record.Letter(i)))
	}
	header = append(header, "answer", "level", "category", "explanation")
	if ordered {
		header = append(header, "shuffle")
	}
	rows := [][]string{header}
	for _, q := range questions {
		options := append(quiz.Strings(q.Answer.Form().Options), make([]string, widest-len(q.Answer.Form().Options))...)
		row := slices.Concat([]string{q.Text()}, options, []string{record.Letter(q.Answer.Key().Options[0]), fields.LevelName(q.Level), q.Category, q.Explanation.String()})
		if ordered {
			row = append(row, strconv.FormatBool(!q.KeepOrder))
		}
		rows = append(rows, row)
	}
	return rows
}
