package table

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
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
		head = append(head, slices.Clone(cells[:max(min(len(cells), usualWidth), len(trimBlanks(cells)))]))
		if len(head) == enough {
			break
		}
	}
	return head
}

// headed finds a header that names every column a question needs.
func headed(head [][]record.Value) *table {
	return findHeader(head, func(l *fields.Layout) bool { return missingColumn(l) == "" })
}

// statements finds a table of statements, each keyed as true or false.
func statements(head [][]record.Value) *table {
	t := findHeader(head, func(l *fields.Layout) bool { return l.Has(fields.Text) && l.Has(fields.Key) && !l.HasOptions() })
	if t == nil {
		return nil
	}
	keyed, lettered := 0, 0
	for _, cells := range head[t.skip:] {
		key := row(cells).Value(t.layout.Of(fields.Key)).Text
		if _, _, ok := truth.Parse(key); ok && isWords(row(cells).Value(t.layout.Of(fields.Text))) {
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

// written finds a table of questions whose short answers are to be typed. A key
// that may name a cell of its row shows options in columns that were not recognised.
func written(head [][]record.Value) *table {
	const mostWords = 4
	t := findHeader(head, func(l *fields.Layout) bool { return l.Has(fields.Text) && l.Has(fields.Key) && !l.HasOptions() })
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

func findHeader(head [][]record.Value, accept func(*fields.Layout) bool) *table {
	for i, cells := range head {
		names := make([]string, len(cells))
		for j, cell := range cells {
			names[j] = cell.Text
		}
		l := arrange(names)
		if !accept(l) {
			continue
		}
		t := &table{layout: l, header: cells, skip: i + 1, width: len(trimBlanks(cells)), hint: hintOf(l, names)}
		if t.skip < len(head) && l.Has(fields.Key) && l.Has(fields.Text) && !isOurs(names) && isInstructions(head[t.skip], l) {
			t.skip++
		}
		options := slices.DeleteFunc(slices.Clone(l.Options), func(column int) bool { return column == fields.None })
		if l.Has(fields.Key) && areWrongOnly(head[t.skip:], options, l.Of(fields.Key)) {
			l.Options, l.Wrong = nil, options
		}
		t.initials = len(options) > 0 && strings.EqualFold(names[options[0]], "A") && !areLabelled(head[t.skip:], options[0])
		return t
	}
	return nil
}

// areLabelled reports whether several rows, and most, begin a column with "A. ".
func areLabelled(body [][]record.Value, column int) bool {
	labelled := 0
	for _, cells := range body {
		if strings.HasPrefix(row(cells).Value(column).Text, "A. ") {
			labelled++
		}
	}
	return labelled > 1 && 2*labelled > len(body)
}

// areWrongOnly reports whether three columns of options stand beside a fourth
// that holds the right one: "Question, Correct, Option 1, Option 2, Option 3".
func areWrongOnly(body [][]record.Value, options []int, keyColumn int) bool {
	if len(options) != record.UsualOptions-1 {
		return false
	}
	texts := 0
	for _, cells := range body {
		key := row(cells).Value(keyColumn).Text
		if slices.ContainsFunc(options, func(i int) bool { return key != "" && strings.EqualFold(row(cells).Value(i).Text, key) }) {
			return false
		}
		if words := fold.Words(key); len(words) > 0 && len(words[0]) > 1 && len(words[len(words)-1]) > 1 && fields.Parse(key).Role != fields.Option {
			texts++
		}
	}
	return 2*texts > len(body)
}

func arrange(names []string) *fields.Layout {
	columns := make([]fields.Column, len(names))
	for i, name := range names {
		columns[i].Name = name
	}
	return fields.Arrange(columns)
}

// isOurs reports whether a header is one that [WriteCSV] writes, or once wrote.
func isOurs(names []string) bool {
	header := strings.Join(names, ",")
	return strings.HasPrefix(header, "question,option_a,option_b,") && strings.Contains(header, ",answer,level,category,explanation")
}

// hintOf recognises our own header, and the templates of Kahoot, Blooket and
// Quizizz, which count from 1.
func hintOf(l *fields.Layout, names []string) record.Hint {
	switch {
	case isOurs(names):
		return record.ByLetter
	case len(l.Options) == 0 || !l.Has(fields.Key):
		return record.NoHint
	case l.Has(fields.Timer) && strings.HasPrefix(fold.Key(names[l.Of(fields.Key)]), "correctanswer"),
		strings.Contains(strings.ToLower(names[l.Of(fields.Key)]), "answer(s)"),
		l.Has(fields.Timer) && strings.Contains(strings.ToLower(names[l.Of(fields.Key)]), "correta(s)"),
		l.Called(fields.Text, "questiontext") && l.Called(fields.Kind, "questiontype") && l.Called(fields.Key, "correctanswer"):
		return record.ByNumberAt1
	}
	return record.NoHint
}

// isInstructions reports whether the row under a header explains the columns.
func isInstructions(cells row, l *fields.Layout) bool {
	key := cells.Value(l.Of(fields.Key)).Text
	if !strings.Contains(key, " ") || keyFits(key, cells, l.Of(fields.Key)) {
		return false
	}
	if l.Has(fields.Kind) && len(strings.Fields(cells.Value(l.Of(fields.Kind)).Text)) > 4 {
		return true
	}
	remarks := 0
	for _, cell := range cells {
		text := strings.ToLower(cell.Text)
		if strings.Contains(text, "(required") || strings.Contains(text, "(optional") ||
			strings.Contains(text, "(obrigat") || strings.Contains(text, "(opcional") {
			remarks++
		}
	}
	// A question may have such a word in it too.
	return !strings.Contains(cells.Value(l.Of(fields.Text)).Text, "?") && (remarks > 1 || remarks == 1 && l.Has(fields.Kind))
}

// keyFits reports whether key is a label, or the text of another cell.
func keyFits(key string, cells []record.Value, column int) bool {
	_, isLabel := fields.Slot(strings.TrimSuffix(key, ".0"))
	for i, cell := range cells {
		if i != column && key != "" && strings.EqualFold(cell.Text, key) {
			return true
		}
	}
	return isLabel
}

// headless recognises rows of a question, four options, the answer and perhaps
// a level; maybe after a column that is empty or numbers them.
func headless(head [][]record.Value) *table {
	for offset := range 2 {
		titles := slices.IndexFunc(head, func(cells []record.Value) bool { return len(trimBlanks(cells)) > offset+2 })
		if titles < 0 || incomplete(head[titles:titles+1]) != nil {
			return nil
		}
		valid, levelled := 0, 0
		for _, cells := range head[titles:] {
			cells = trimBlanks(cells)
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
