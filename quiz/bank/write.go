package bank

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/format/lms"
	"github.com/games/games/quiz/bank/internal/format/table"
	"github.com/games/games/quiz/bank/internal/raw"
	"github.com/games/games/quiz/sheet"
)

// WriteJSON writes questions in the English JSON shape, laid out for editing:
// as a list if all have four options, or else as version 2.
func WriteJSON(w io.Writer, questions []quiz.Question) error {
	opening, closing := "[", "]"
	if slices.ContainsFunc(questions, func(q quiz.Question) bool { return len(q.Answer.Form().Options) != raw.UsualOptions }) {
		opening, closing = `{"version": 2, "questions": [`, "]}"
	}
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	separator := "\n"
	fmt.Fprint(out, opening)
	for _, q := range questions {
		options := quiz.Strings(q.Answer.Form().Options)
		for i, text := range options {
			options[i] = quote(text)
		}
		fmt.Fprintf(out, "%s  {\n    \"question\": %s,\n    \"options\": [%s],\n    \"answer\": %q",
			separator, quote(q.Text()), strings.Join(options, ", "), raw.Letter(q.Answer.Key().Options[0]))
		for _, member := range [...][2]string{{"level", levelName(q.Level)}, {"category", q.Category}, {"explanation", q.Explanation.String()}} {
			if member[1] != "" {
				fmt.Fprintf(out, ",\n    %q: %s", member[0], quote(member[1]))
			}
		}
		if q.KeepOrder {
			fmt.Fprint(out, ",\n    \"shuffle\": false")
		}
		fmt.Fprint(out, "\n  }")
		separator = ",\n"
	}
	fmt.Fprintf(out, "\n%s\n", closing)
	return out.Flush()
}

// quote also escapes the control characters that JSON would let go bare, so
// that the output is safe on a terminal.
func quote(s string) string {
	var b strings.Builder
	b.Grow(len(s) + 2)
	b.WriteByte('"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			b.WriteByte('\\')
			b.WriteRune(r)
		case r == '\n':
			b.WriteString(`\n`)
		case unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	b.WriteByte('"')
	return b.String()
}

// WriteCSV writes questions for a spreadsheet, as [sheet.WriteCSV] does. The
// columns for a fifth option and on, and for a fixed order, come last, and only
// if a question needs them.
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
			cells[i] = sheet.Text(text)
		}
		s.Rows = append(s.Rows, cells)
	}
	return sheet.WriteXLSX(w, s)
}

// tabulate returns a header, and a row for each question.
func tabulate(questions []quiz.Question) [][]string {
	widest, ordered := raw.UsualOptions, false
	for _, q := range questions {
		widest, ordered = max(widest, len(q.Answer.Form().Options)), ordered || q.KeepOrder
	}
	header := strings.Split(table.Header, ",")
	for i := raw.UsualOptions; i < widest; i++ {
		header = append(header, "option_"+strings.ToLower(raw.Letter(i)))
	}
	if ordered {
		header = append(header, "shuffle")
	}
	rows := [][]string{header}
	for _, q := range questions {
		options := append(quiz.Strings(q.Answer.Form().Options), make([]string, widest-len(q.Answer.Form().Options))...)
		row := slices.Concat([]string{q.Text()}, options[:raw.UsualOptions],
			[]string{raw.Letter(q.Answer.Key().Options[0]), levelName(q.Level), q.Category, q.Explanation.String()}, options[raw.UsualOptions:])
		if ordered {
			row = append(row, strconv.FormatBool(!q.KeepOrder))
		}
		rows = append(rows, row)
	}
	return rows
}

func levelName(l quiz.Level) string {
	if l == quiz.NoLevel {
		return ""
	}
	return l.String()
}

// WriteGIFT writes questions in Moodle's GIFT. A level and a fixed order become
// tags: "// [tag:easy] [tag:no-shuffle]".
func WriteGIFT(w io.Writer, questions []quiz.Question) error { return lms.WriteGIFT(w, questions) }

// WriteMoodleXML writes questions in Moodle's XML. It writes nothing, and fails,
// if a text has the character U+0000.
func WriteMoodleXML(w io.Writer, questions []quiz.Question) error {
	return lms.WriteMoodleXML(w, questions)
}
