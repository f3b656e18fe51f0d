package paper

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

// cells returns what was typed for each question.
func (r reader) cells(paper Paper, items []quiz.Item) ([]string, error) {
	if paper.Answers != nil && len(paper.Answers) != len(items) {
		return nil, errors.New(r.T("paper.count", r.Int(len(paper.Answers)), r.Int(len(items))))
	}
	cells := make([]string, len(items))
	for i, answer := range paper.Answers {
		cells[i] = strings.TrimSpace(answer)
	}
	isLeftOut := func(i int) bool {
		hasCell := paper.Answers != nil && (paper.hasColumn == nil || paper.hasColumn(i))
		return !hasCell && cells[i] == "" && items[i].Question.Kind() != quiz.KindOpen
	}
	if letters := quiz.SplitLetters(paper.Letters); len(letters) > 0 || slices.ContainsFunc(indexes(len(items)), isLeftOut) {
		if err := r.dealLetters(letters, items, cells); err != nil {
			return nil, err
		}
	}
	if i := slices.IndexFunc(indexes(len(items)), isLeftOut); i >= 0 {
		return nil, errors.New(r.T("paper.needs-column", r.Int(i+1)))
	}
	return cells, nil
}

// dealLetters puts a letter in the cell of each question or, if there are too few, of each choice.
func (r reader) dealLetters(letters []string, items []quiz.Item, cells []string) error {
	kindAt := func(i int) quiz.Kind { return items[i].Question.Kind() }
	lettered := indexes(len(items))
	if len(letters) != len(items) {
		lettered = slices.DeleteFunc(lettered, func(i int) bool { return kindAt(i) != quiz.KindChoice })
	}
	isMixed := len(lettered) < len(items)
	switch {
	case len(letters) != len(lettered) && isMixed:
		return errors.New(r.T("paper.count-choices", r.Int(len(letters)), r.Int(len(items)), r.Int(len(lettered))))
	case len(letters) != len(lettered):
		return errors.New(r.T("paper.count", r.Int(len(letters)), r.Int(len(items))))
	}
	for n, i := range lettered {
		letter := letters[n]
		switch {
		case letter == blank && cells[i] != "":
		case letter != blank && kindAt(i) != quiz.KindChoice && kindAt(i) != quiz.KindMultiple:
			return errors.New(r.T("paper.needs-column", r.Int(i+1)))
		case cells[i] != "" && !strings.EqualFold(cells[i], letter):
			return errors.New(r.T("paper.two-answers", r.Int(i+1)))
		default:
			cells[i] = letter
		}
	}
	return nil
}

// pointsCell matches "1.5p" and "2 pontos".
var pointsCell = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(-?[0-9]*[.,]?[0-9]+) ?(p|pts?|pontos?|points?)\.?$`)
})

// answer reads one cell. An open question's is left for later if it is empty.
func (r reader) answer(item quiz.Item, number int, cell string) (a class.PaperAnswer, err error) {
	q := item.Question
	text, isLiteral := strings.CutPrefix(cell, "=")
	typed, isTyped := q.Answer.(quiz.Typed)
	isKey := isTyped && slices.ContainsFunc(typed.Accepted, func(key string) bool { return typed.Comparable(key) == typed.Comparable(cell) })
	points := pointsCell().FindStringSubmatch(cell)
	switch {
	case isLiteral, isKey: // the key may be the orbital "2p"
	case cell == "":
		return class.PaperAnswer{Unmarked: q.Kind() == quiz.KindOpen}, nil
	case slices.Equal(quiz.SplitLetters(cell), []string{blank}) && utf8.RuneCountInString(cell) == 1:
		return a, nil
	case points != nil:
		given, _ := r.book.Decimal.Parse(points[1]) // it has been matched
		if given.Value < 0 || given.Value > q.Worth() {
			return a, errors.New(r.T("mark.bad-points", quoted(cell), r.Int(number), r.book.Decimal.Format(q.Worth())))
		}
		return class.PaperAnswer{Credit: new(given.Value / q.Worth())}, nil
	}
	a.Response, err = item.Read(quiz.Reply{Text: text}, r.book.Decimal)
	switch {
	case errors.Is(err, quiz.ErrNoUnit):
		err = errors.New(r.T("paper.no-unit", quoted(cell), r.Int(number)))
	case errors.Is(err, quiz.ErrAmbiguousE):
		err = errors.New(r.T("paper.ambiguous-e", quoted(cell), r.Int(number)))
	case err != nil:
		err = errors.New(r.T("paper.bad-answer", quoted(cell), r.Int(number), r.expected(item)))
	}
	return a, err
}

// expected says what an item takes.
func (r reader) expected(item quiz.Item) string {
	form := item.Form()
	parts := max(len(form.Prompts), len(form.Gaps))
	if form.Kind == quiz.KindOrdering {
		parts = len(form.Options)
	}
	return r.T("paper.takes."+form.Kind.String(), quiz.Letter(len(form.Options)-1), r.Int(parts))
}
