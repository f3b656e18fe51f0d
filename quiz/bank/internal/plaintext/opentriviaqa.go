package plaintext

import (
	"strings"
	"unicode"

	"github.com/games/games/quiz/bank/internal/record"
)

// SniffOpenTriviaQA claims the format of that collection.
func SniffOpenTriviaQA(s record.Sample) (record.Confidence, record.Reader) {
	if mark, _ := cutMark(record.FilledLineAt(s.Head, 0)); mark == "#Q" || strings.Contains(s.Head, "\n#Q ") && strings.Contains(s.Head, "\n^") {
		return record.Certain, readOpenTriviaQA
	}
	return record.NoMatch, nil
}

// readOpenTriviaQA reads records of this form, where any text may run on for
// several lines:
//
//	#Q Which planet is largest?
//	^ Jupiter
//	A Mars
//	B Jupiter
func readOpenTriviaQA(text string, sink record.Sink) {
	var r record.Record
	var open *record.Value // the text that a plain line continues
	for l := record.FilledLineAt(text, 0); l.Text != "" && !sink.Full(); l = record.FilledLineAt(text, l.Next) {
		mark, rest := cutMark(l)
		switch {
		case mark == "#Q":
			if open != nil {
				sink.Record(&r)
			}
			r.Reset(l.Span())
			r.Hint, r.Text, open = record.ByText, l.Tail(rest), &r.Text
		case open == nil: // a title
		case mark == "^" && r.Key.Set:
			r.Reject(record.DuplicateField.At(l.Span(), mark))
		case mark == "^":
			r.Key, open = l.Tail(rest), &r.Key
		case mark == record.Letter(len(r.Options)) && (r.Key.Set || mark != "A" || startsOptions(text, l)):
			r.Add(record.Option{Value: l.Tail(rest)})
			open = &r.Options[len(r.Options)-1].Value
		default:
			open.Extend(text, l)
		}
	}
	if open != nil {
		sink.Record(&r)
	}
}

// startsOptions tells option A from a line of the question that begins "A ".
func startsOptions(text string, l record.Line) bool {
	mark, _ := cutMark(record.FilledLineAt(text, l.Next))
	return mark == "B"
}

func cutMark(l record.Line) (mark, rest string) {
	if i := strings.IndexFunc(l.Text, unicode.IsSpace); i >= 0 {
		return l.Text[:i], l.Text[i:]
	}
	return l.Text, ""
}
