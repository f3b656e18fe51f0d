// Package table reads questions from rows and columns: CSV, workbooks, and the
// tables of documents.
package table

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
)

// rows yields the rows of a table that are not blank. Each is reused afterwards.
type rows = iter.Seq[[]record.Value]

// A table says how to read the rows of a CSV file or of a sheet.
type table struct {
	layout *fields.Layout
	// header is nil if the columns are in the default order.
	header []record.Value
	// skip is the number of rows before the first question.
	skip int
	// width is the number of cells that a row must have.
	width int
	hint  record.Hint
	// level is the level of the rows that have none.
	level string
	// ragged is set if a row's length tells whether its cells have shifted.
	ragged bool
	// inText is set for a table in a document, whose spans are not cells.
	inText bool
	// rowFaults holds what leaves out a row of a sheet, by the start of its spans.
	rowFaults map[int32]record.Fault
	// pictures holds those that lie over a sheet, likewise, and named finds one by its name.
	pictures map[int32][]placedPicture
	named    func(string) *quiz.Picture
	// noOptions is set if no row has options: keys say true or false, or are to be typed.
	noOptions bool
	// initials is set if "A. " at the start of a cell under "A" is no label.
	initials bool
}

func (t *table) read(all rows, sink record.Sink) {
	if !t.checkHeader(sink) {
		return
	}
	var r record.Record
	var cells row
	n := 0
	for cells = range all {
		n++
		if n <= t.skip || t.isFiller(cells) {
			if n != t.skip {
				sink.Lose()
			}
			continue
		}
		t.readRow(&r, &cells)
		sink.Record(&r)
		if sink.Full() {
			return
		}
	}
}

// checkHeader reports whether the rows can be read at all.
func (t *table) checkHeader(sink record.Sink) bool {
	if t.header == nil {
		return true
	}
	l := t.layout
	var names fields.NameChecker
	for _, i := range l.Unused {
		if f, ok := names.Check(l, i, t.header[i], record.Foreign); ok {
			sink.Fault(f)
		}
	}
	for _, i := range l.Repeated {
		sink.Fault(record.DuplicateField.At(t.header[i].At, t.header[i].Text))
	}
	missing := missingColumn(l)
	if t.noOptions {
		missing = ""
	}
	if missing != "" {
		sink.Fault(record.MissingColumn.At(t.header[0].At, missing))
	}
	return missing == "" && len(l.Repeated) == 0
}

// isFiller reports whether a row is only numbered, or repeats the header.
func (t *table) isFiller(cells row) bool {
	l := t.layout
	blank := func(i int) bool { return i == fields.None || cells.Value(i).Text == "" }
	if blank(l.Of(fields.Text)) && blank(l.Of(fields.Key)) && blank(l.Of(fields.List)) &&
		!slices.ContainsFunc(l.Options, func(i int) bool { return !blank(i) }) &&
		!slices.ContainsFunc(l.Wrong, func(i int) bool { return !blank(i) }) {
		return len(cells) >= t.width || !t.ragged || !slices.ContainsFunc(cells, isWords)
	}
	return slices.EqualFunc(cells, t.header, func(a, b record.Value) bool { return a.Text == b.Text })
}

func isWords(v record.Value) bool { return strings.Trim(v.Text, "0123456789.") != "" }

func (t *table) readRow(r *record.Record, cells *row) {
	for !t.ragged && len(*cells) < len(t.layout.Names) {
		// A sheet does not store the empty cells that end a row.
		at := record.Range(int((*cells)[0].At.Start), len(*cells))
		if t.inText {
			at = (*cells)[len(*cells)-1].At
		}
		*cells = append(*cells, record.ValueAt("", at))
	}
	t.addPictures(*cells)
	r.Reset(cells.Value(t.layout.Of(fields.Text)).At)
	if t.ragged && t.rejectShifted(r, *cells) {
		return
	}
	r.Hint, r.Key = t.hint, cells.Value(t.layout.Of(fields.Key))
	if why, isFaulty := t.rowFaults[r.At.Start]; isFaulty {
		r.Reject(why)
	}
	isOurs, isFormatted := t.hint == record.ByLetter, slices.ContainsFunc(*cells, func(v record.Value) bool { return v.Rich != nil })
	r.Exact = isOurs
	fields.Fill(r, t.layout, cells)
	r.Exact = isOurs && !isFormatted // a teacher may have put the key in bold
	r.KeepLabels = r.KeepLabels || t.initials && len(r.Options) > 0 && strings.HasPrefix(r.Options[0].Text, "A. ")
	if isOurs && t.named != nil {
		t.findNamedPictures(r)
	}
	if t.ragged && !isOurs {
		rejectErrorValues(r)
	}
	if r.Level.Text == "" {
		r.Level.Text = t.level
	}
}

// uses reports whether a part of a question comes from a column.
func (t *table) uses(column int) bool {
	return column < len(t.layout.Names) && t.layout.Names[column].Role != fields.Unknown && t.layout.Names[column].Role != fields.ID
}

// rejectErrorValues finds what a spreadsheet exported for an option that it took
// for a formula, unless the question is about such things.
func rejectErrorValues(r *record.Record) {
	isError := func(v record.Value) bool {
		return strings.HasPrefix(v.Text, "#") && slices.Contains([]string{"#NAME?", "#NOME?", "#¿NOMBRE?", "#VALUE!", "#VALOR!", "#REF!", "#DIV/0!", "#ERROR!", "#NUM!", "#NÚM!"}, v.Text)
	}
	found := r.Text
	if i := slices.IndexFunc(r.Options, func(o record.Option) bool { return isError(o.Value) }); i >= 0 {
		found = r.Options[i].Value
	}
	if isError(found) && !slices.ContainsFunc(fold.Words(r.Text.Text), func(w string) bool {
		return slices.Contains([]string{"excel", "calc", "sheets", "spreadsheet", "planilha", "formula", "cell", "celula", "error", "erro"}, w)
	}) {
		r.Reject(record.CellError.At(found.At, found.Text))
	}
}

// rejectShifted rejects a row whose cells may not be under their headers.
func (t *table) rejectShifted(r *record.Record, cells row) bool {
	first, last := cells[0].At, cells[len(cells)-1].At
	columns := len(t.layout.Names)
	short := len(cells) < t.width
	if t.header == nil && len(cells) == t.width-1 && t.width == columns {
		// Only the optional level is missing, unless it has slid into the answer's place.
		short = looksLikeLevel(cells[len(cells)-1].Text)
	}
	switch {
	case short:
		r.Reject(record.ShortRow.At(record.Span{Start: first.Start, End: last.End}, strconv.Itoa(len(cells)), strconv.Itoa(t.width)))
	case len(record.TrimBlanks(cells)) > columns:
		r.Reject(record.LongRow.At(record.Span{Start: cells[columns].At.Start, End: last.End}, strconv.Itoa(len(cells)), strconv.Itoa(columns)))
	}
	return r.Rejected
}

func looksLikeLevel(s string) bool {
	_, err := strconv.Atoi(s)
	return err == nil || fields.GuessLevel(s) != quiz.NoLevel
}
