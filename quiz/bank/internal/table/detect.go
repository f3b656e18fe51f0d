package table

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/truth"
)

// A detector looks at the first rows for one kind of table, and returns nil if
// they are not of that kind.
type detector func(head [][]record.Value) *table

// firstTable returns what the first detector that finds a table finds, or nil.
func firstTable(head [][]record.Value, detectors ...detector) *table {
	for _, look := range detectors {
		if t := look(head); t != nil {
			return t
		}
	}
	return nil
}

// headOf returns a copy of the first rows.
func headOf(all rows) (head [][]record.Value) {
	const enough, usualWidth = 50, 256
	for cells := range all {
		head = append(head, slices.Clone(cells[:max(min(len(cells), usualWidth), len(record.TrimBlanks(cells)))]))
		if len(head) == enough {
			break
		}
	}
	return head
}

// withOptions finds a header that names every column a question needs.
func withOptions(head [][]record.Value) *table {
	return findHeader(head, func(l *fields.Layout) bool { return missingColumn(l) == "" })
}

// ofStatements finds a table of statements, each keyed as true or false.
func ofStatements(head [][]record.Value) *table {
	t := findHeader(head, lacksOnlyOptions)
	if t == nil {
		return nil
	}
	keyed, lettered := 0, 0
	for _, cells := range head[t.skip:] {
		key := row(cells).Value(t.layout.Of(fields.Key)).Text
		if truth.IsWord(key) && isWords(row(cells).Value(t.layout.Of(fields.Text))) {
			keyed++
		} else if len(key) == 1 && strings.ContainsAny(key, "ABDabd") {
			lettered++ // the options are in columns that were not recognised
		}
	}
	t.noOptions = true
	if 2*keyed <= len(head)-t.skip || lettered > 0 {
		return nil
	}
	return t
}

// ofTypedAnswers finds a table of questions whose short answers are to be typed. A key
// that may name a cell of its row shows options in columns that were not recognised.
func ofTypedAnswers(head [][]record.Value) *table {
	const mostWords = 4
	t := findHeader(head, lacksOnlyOptions)
	if t == nil {
		return nil
	}
	short, doubtful, column := 0, 0, t.layout.Of(fields.Key)
	for _, cells := range head[t.skip:] {
		key := row(cells).Value(column).Text
		others := slices.DeleteFunc(slices.Clone(t.layout.Unused), func(i int) bool { return row(cells).Value(i).Text == "" })
		if words := len(strings.Fields(key)); 0 < words && words <= mostWords && isWords(row(cells).Value(t.layout.Of(fields.Text))) {
			short++
		}
		if keyFits(key, cells, column) && len(others) >= quiz.MinOptions {
			doubtful++
		}
	}
	t.noOptions = true
	if rows := len(head) - t.skip; 2*short <= rows || 2*doubtful >= rows {
		return nil
	}
	return t
}

// incomplete finds a header that lacks one such column, in order to say which.
func incomplete(head [][]record.Value) *table {
	return findHeader(head, func(l *fields.Layout) bool {
		return l.Has(fields.Text) && l.Has(fields.Key) || l.HasOptions() && (l.Has(fields.Text) || l.Has(fields.Key))
	})
}

func lacksOnlyOptions(l *fields.Layout) bool {
	return l.Has(fields.Text) && l.Has(fields.Key) && !l.HasOptions()
}

func missingColumn(l *fields.Layout) string {
	switch {
	case !l.Has(fields.Text):
		return "question"
	case !l.HasOptions():
		return "A, B, C, D"
	case !l.Has(fields.Key):
		return "answer"
	}
	return ""
}

// headless recognises rows of a question, four options, the answer and perhaps
// a level; maybe after a column that is empty or numbers them.
func headless(head [][]record.Value) *table {
	for offset := range 2 {
		titles := slices.IndexFunc(head, func(cells []record.Value) bool { return len(record.TrimBlanks(cells)) > offset+2 })
		if titles < 0 || incomplete(head[titles:titles+1]) != nil {
			return nil
		}
		valid, levelled := 0, 0
		for _, cells := range head[titles:] {
			cells = record.TrimBlanks(cells)
			if isDefaultRow(cells, offset) {
				valid++
				levelled += len(cells) - offset - defaultWidth
			}
		}
		if 2*valid < len(head)-titles {
			continue
		}
		names := append(make([]string, offset), "question", "a", "b", "c", "d", "answer", "level")
		t := &table{layout: arrange(names), skip: titles, width: offset + defaultWidth}
		if 2*levelled >= valid {
			t.width++
		}
		return t
	}
	return nil
}

// defaultWidth counts a question, its options and its answer.
const defaultWidth = 1 + record.UsualOptions + 1

func isDefaultRow(cells []record.Value, offset int) bool {
	key := offset + defaultWidth - 1
	return (len(cells) == key+1 || len(cells) == key+2) &&
		!slices.ContainsFunc(cells[:offset], isWords) && isWords(cells[offset]) && keyFits(cells[key].Text, cells, key)
}
