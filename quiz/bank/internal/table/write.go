package table

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/data"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/sheet"
)

// WriteCSV writes questions for a spreadsheet, as [sheet.WriteCSV] does.
func WriteCSV(w io.Writer, questions []quiz.Question) error {
	return sheet.WriteCSV(w, ',', tabulate(questions, (*quiz.Picture).DataURL))
}

// WriteXLSX writes the columns of [WriteCSV] as a workbook whose cells are text. A
// picture would not fit in a cell, so it lies beside the row that names it.
func WriteXLSX(w io.Writer, questions []quiz.Question) error {
	rows := tabulate(questions, func(p *quiz.Picture) string {
		if sheet.HoldsPicture(p.Type) {
			return markup.PictureName(p)
		}
		return p.DataURL()
	})
	s := sheet.Sheet{Name: "Questions", Header: rows[0]}
	for _, name := range s.Header {
		widths := map[string]int{"question": 60, "passage": 60, "explanation": 50, "answer": 9, "level": 9, "shuffle": 9, "points": 9}
		s.Widths = append(s.Widths, cmp.Or(widths[name], 22))
	}
	for n, texts := range rows[1:] {
		cells := make([]sheet.Cell, len(texts))
		for i, text := range texts {
			if !sheet.FitsCell(text) {
				return fmt.Errorf("a cell cannot hold %.40q", text)
			}
			cells[i] = sheet.Text(text)
		}
		for _, p := range quiz.Pictures(questions[n].Texts()...) {
			if sheet.HoldsPicture(p.Type) {
				cells = append(cells, sheet.Picture(markup.PictureName(p), p.Data, p.Width, p.Height))
			}
		}
		s.Rows = append(s.Rows, cells)
	}
	return sheet.WriteXLSX(w, s)
}

// rareColumns are written only if some question has a use for them.
var rareColumns = strings.Fields("shuffle kind passage prompts gaps tolerance unit case_sensitive lines credits option_feedback points title id format")

// tabulate returns a header, and a row for each question.
func tabulate(questions []quiz.Question, address func(*quiz.Picture) string) [][]string {
	all, used := make([]map[string]string, len(questions)), map[string]bool{}
	for i, q := range questions {
		all[i] = cellsOf(fields.Written(q, address))
		for name, text := range all[i] {
			used[name] = used[name] || text != ""
		}
	}
	header := []string{"question"}
	for i := 0; i < record.UsualOptions || used[optionColumn(i)]; i++ {
		header = append(header, optionColumn(i))
	}
	header = append(header, "answer", "level", "category", "explanation")
	header = append(header, slices.DeleteFunc(slices.Clone(rareColumns), func(name string) bool { return !used[name] })...)
	rows := [][]string{header}
	for _, cells := range all {
		cells["shuffle"] = cmp.Or(cells["shuffle"], "true")
		row := make([]string, len(header))
		for i, name := range header {
			row[i] = cells[name]
		}
		rows = append(rows, row)
	}
	return rows
}

func optionColumn(i int) string { return "option_" + strings.ToLower(record.Letter(i)) }

// cellsOf returns the cells of a question whose texts are in a format, by their columns.
func cellsOf(q quiz.Question, format string) map[string]string {
	r := q.Record()
	cells := map[string]string{
		"question": r.Question.String(), "answer": strings.Join(quiz.Letters(q.Answer.Key().Options), ", "), "level": r.Level, "category": r.Category,
		"explanation": r.Explanation.String(), "kind": r.Kind.String(), "passage": r.Passage.String(), "prompts": joined(quiz.Strings(r.Prompts)),
		"option_feedback": joined(quiz.Strings(r.Feedback)), "lines": unlessZero(float64(r.Lines)), "points": unlessZero(r.Points),
		"title": r.Title, "id": r.ID, "format": format,
	}
	if q.KeepOrder {
		cells["shuffle"] = "false"
	}
	options := quiz.Strings(r.Options)
	switch a := q.Answer.(type) {
	case quiz.Choice:
		var credits []string
		for _, credit := range a.Credits {
			credits = append(credits, quiz.DecimalPoint.Format(credit))
		}
		cells["credits"] = joined(credits)
	case quiz.Typed:
		cells["answer"], options = a.Accepted[0], a.Accepted[1:]
		if len(options) > quiz.MaxOptions {
			cells["answer"], options = oneLine(a.Accepted), nil
		}
		if a.CaseSensitive {
			cells["case_sensitive"] = strconv.FormatBool(true)
		}
	case quiz.Numeric:
		cells["answer"], cells["tolerance"], cells["unit"] = record.Unambiguous(a.Value), unlessZero(a.Tolerance), a.Unit
	case quiz.Gaps:
		cells["gaps"] = oneLine(r.Gaps)
	}
	for i, text := range options {
		cells[optionColumn(i)] = text
	}
	return cells
}

func unlessZero(x float64) string {
	if x == 0 {
		return ""
	}
	return record.Unambiguous(x)
}

// joined gives each text a line, or writes them as JSON if lines would not do.
func joined(texts []string) string {
	if len(texts) == 1 || slices.ContainsFunc(texts, func(s string) bool { return s == "" || s[0] == '[' || strings.Contains(s, "\n") }) {
		return oneLine(texts)
	}
	return strings.Join(texts, "\n")
}

func oneLine[T string | quiz.Record](list []T) string {
	text, _ := data.OneLine(list) // the parts of a valid question always encode
	return text
}
