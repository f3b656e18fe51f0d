package table

import (
	"slices"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

// InDocument returns what reads a table of a page, or nil unless its header
// shows it to hold a question in each row.
func InDocument(text string, spans markup.Table) func(record.Sink) {
	const widest = 64 // as in Word
	if slices.ContainsFunc(spans, func(row []record.Span) bool { return len(row) > widest }) {
		return nil
	}
	all := func(yield func([]record.Value) bool) {
		for _, row := range spans {
			cells := make([]record.Value, len(row))
			for i, at := range row {
				cells[i] = record.ValueAt(text[at.Start:at.End], at)
			}
			if len(record.TrimBlanks(cells)) > 0 && !yield(cells) {
				return
			}
		}
	}
	t := firstTable(headOf(all), withOptions, ofStatements)
	if t == nil || t.skip > 2 {
		return nil
	}
	t.inText = true
	return func(sink record.Sink) { t.read(all, sink) }
}
