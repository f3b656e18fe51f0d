package plaintext

import (
	"slices"
	"sort"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

var lettersTitle = lazy.Regexp(`^(?i:alternativ|op[cçt]|letra|letter|choice|item|respos|answer|$)`)

// rowsOf returns the rows of a table that some items begin, one each, and the row above
// them if that is not the question's first line. It returns nil for any other items.
func (p *parser) rowsOf(items []typedOption) (rows [][]record.Span, header []record.Span) {
	tables, start := p.page.Tables, int32(items[0].start)
	t := sort.Search(len(tables), func(i int) bool { return tables[i][0][0].Start > start }) - 1
	if t < 0 {
		return nil, nil
	}
	rows = tables[t]
	first := sort.Search(len(rows), func(i int) bool { return rows[i][0].Start >= start })
	if first > 0 && rows[first-1][0].Start > p.r.Text.At.Start {
		header = rows[first-1]
	}
	rows = rows[first:min(first+len(items), len(rows))]
	if !slices.EqualFunc(rows, items, func(row []record.Span, o typedOption) bool { return int(row[0].Start) == o.start }) {
		return nil, nil
	}
	return rows, header
}

// isData reports whether lines that begin with bare letters are things that the question
// is about: a heading says what the letters name, or the question is only asked after them.
func (p *parser) isData(r run) bool {
	if _, header := p.rowsOf(r.items); header != nil && !lettersTitle().MatchString(p.text[header[0].Start:header[0].End]) {
		return true
	}
	next := p.after(r.last)
	asks := strings.HasSuffix(next.Text, "?") || instruction().MatchString(next.Text)
	return asks && p.number > 0 && p.numberAt(next) == 0 && beginsSentence(next.Text) && !introduces(next.Text) &&
		!strings.Contains(p.r.Text.Text, "?") && !strings.HasSuffix(r.items[0].text.Text, "?")
}

// checkDataKey refuses a key that names a row of data, since "C" would be read as Certo.
func (p *parser) checkDataKey() {
	r := &p.r
	if slot, ok := fields.Slot(r.Key.Text); ok && slot < p.dataRows && r.Key.Text[0] > '9' && len(r.Options) == 0 && r.Kind == "" && !p.isTrueOrFalse {
		r.Reject(record.RowLetter.At(r.Key.At, r.Key.Text))
	}
}

// optionCells returns the text of each option by columns, if the options are rows of a
// table with several, and the headings of those columns if all have one.
func (p *parser) optionCells() (cells [][]record.Value, headings []record.Value) {
	if len(p.labels) < 2 || len(p.page.Tables) == 0 {
		return nil, nil
	}
	rows, header := p.rowsOf(p.labels)
	if rows == nil {
		return nil, nil
	}
	cells = make([][]record.Value, len(rows))
	for column := range slices.MaxFunc(rows, func(a, b []record.Span) int { return len(a) - len(b) }) {
		texts := make([]record.Value, len(rows))
		for i, row := range rows {
			// The option's text is without its label, and any mark that it is right.
			o := p.r.Options[i]
			from := o.At.Start + int32(strings.Index(p.text[o.At.Start:o.At.End], o.Text))
			to := from + int32(len(o.Text))
			if from < o.At.Start || to > row[len(row)-1].End && o.Text != "" {
				return nil, nil
			}
			texts[i] = p.cell(row, column, record.Span{Start: from, End: to})
		}
		if len(record.TrimBlanks(texts)) == 0 {
			continue
		}
		for i := range cells {
			cells[i] = append(cells[i], texts[i])
		}
		headings = append(headings, p.cell(header, column, p.r.Text.At))
	}
	switch {
	case len(headings) < 2:
		return nil, nil
	case slices.ContainsFunc(headings, record.Value.IsBlank):
		return cells, nil
	}
	p.use(record.Span{Start: header[0].Start, End: header[len(header)-1].End})
	p.cutStem(int(header[0].Start))
	return cells, headings
}

// cell returns as much of a row's cell as lies within a span.
func (p *parser) cell(row []record.Span, column int, within record.Span) record.Value {
	if column >= len(row) {
		return record.Value{}
	}
	from, to := max(row[column].Start, within.Start), min(row[column].End, within.End)
	return record.ValueFrom(p.page.Plain[from:max(from, to)], int(from))
}

// cutStem ends the question's text before an offset.
func (p *parser) cutStem(offset int) {
	stem := &p.r.Text
	rest, found := strings.CutSuffix(stem.Text, p.text[min(offset, int(stem.At.End)):stem.At.End])
	if found {
		stem.Text, stem.At.End = strings.TrimSpace(rest), min(int32(offset), stem.At.End)
	}
}

// shownRow returns an option's cells as one text: "I: water; II: salt" or, with no
// headings, "water | salt". Each option is whole, as they may be shuffled.
func (p *parser) shownRow(cells, headings []record.Value, starred bool) (text quiz.Text) {
	separator := ""
	for i, cell := range cells {
		text, separator = append(text, quiz.Plain(separator)...), " | "
		if headings != nil {
			text, separator = slices.Concat(text, p.shown(headings[i], false).Content(), quiz.Plain(": ")), "; "
		}
		if cell.IsBlank() {
			text = append(text, quiz.Plain("—")...)
		}
		text = append(text, p.shown(cell, starred).Content()...)
	}
	return text
}
