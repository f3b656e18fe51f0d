package table

import (
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/sheet"
)

// SniffCSV tries each kind of table with each separator.
func SniffCSV(s record.Sample) (record.Confidence, record.Reader) {
	separators, start := declaredSeparator(s.Head, ",;\t|")
	for _, kind := range []struct {
		find       detector
		confidence record.Confidence
	}{{withOptions, record.Certain}, {ofStatements, record.Certain}, {ofTypedAnswers, record.Likely}, {headless, record.Possible}, {incomplete, record.Broken}} {
		for _, separator := range []byte(separators) {
			if t := kind.find(headOf(csvRows(s.Head, start, separator))); t != nil {
				t.ragged = true
				return kind.confidence, func(text string, sink record.Sink) { t.read(csvRows(text, start, separator), sink) }
			}
		}
	}
	return record.NoMatch, nil
}

// csvRows splits text into cells. It is not encoding/csv because that either
// refuses a quote inside a cell or lets it swallow the following rows.
func csvRows(text string, start int, separator byte) rows {
	const widest = 1 << 14 // as in a spreadsheet
	return func(yield func([]record.Value) bool) {
		var cells []record.Value
		for pos := start; pos < len(text); {
			cells = cells[:0]
			blank := true
			for more := true; more; pos++ {
				var cell record.Value
				cell, pos = csvCell(text, pos, separator)
				if len(cells) < widest {
					cells = append(cells, cell)
				}
				blank = blank && cell.Text == ""
				more = pos < len(text) && text[pos] == separator
			}
			if !blank && !yield(cells) {
				return
			}
		}
	}
}

// csvCell returns the cell at start, and the offset of whatever ends it.
func csvCell(text string, start int, separator byte) (record.Value, int) {
	for start < len(text) && text[start] == ' ' {
		start++
	}
	content, end, quoted := quotedCell(text, start, separator)
	if !quoted {
		for end = start; end < len(text) && text[end] != separator && text[end] != '\n'; {
			end++
		}
		content = text[start:end]
	}
	return record.ValueAt(sheet.Unguard(strings.TrimSpace(content), rune(separator)), record.Range(start, end)), end
}

// quotedCell reads a cell that quotes wrap whole. Any other quote is text.
func quotedCell(text string, start int, separator byte) (content string, end int, ok bool) {
	if !strings.HasPrefix(text[start:], `"`) {
		return "", 0, false
	}
	for end = start + 1; ; end++ {
		i := strings.IndexByte(text[end:], '"')
		if i < 0 {
			return "", 0, false
		}
		end += i + 1
		if !strings.HasPrefix(text[end:], `"`) {
			break
		}
	}
	content = text[start+1 : end-1]
	for end < len(text) && text[end] == ' ' {
		end++
	}
	if end < len(text) && text[end] != separator && text[end] != '\n' {
		return "", 0, false
	}
	return strings.ReplaceAll(content, `""`, `"`), end, true
}
