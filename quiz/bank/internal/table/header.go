package table

import (
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
)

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
		t := &table{layout: l, header: cells, skip: i + 1, width: len(record.TrimBlanks(cells)), hint: hintOf(l, names)}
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
