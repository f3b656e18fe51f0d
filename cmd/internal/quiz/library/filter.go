package library

import (
	"errors"
	"maps"
	"slices"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

// The reasons for which a bank gives no game, beside [UnknownCategoryError].
var (
	ErrEmpty       = errors.New("library: the bank has no question to play")
	ErrHasErrors   = errors.New("library: the bank has errors")
	ErrNoneAtLevel = errors.New("library: no question has that level")
)

// An UnknownCategoryError is a category that no question has.
type UnknownCategoryError struct {
	Name  string
	Known []string
}

func (e *UnknownCategoryError) Error() string { return "library: no category " + e.Name }

// A Filter picks some of a bank's questions. The zero Filter picks them all.
type Filter struct {
	// Categories are matched without regard to case and accents.
	Categories []string
	Level      quiz.Level
	// NoShuffle fixes the order of every question's options.
	NoShuffle bool
	// SkipInvalid takes the good questions of a bank that has errors.
	SkipInvalid bool
}

// Apply returns at least one question, in the bank's order, or says why not.
func (f Filter) Apply(b *bank.Bank) ([]quiz.Question, error) {
	switch {
	case len(b.Questions) == 0:
		return nil, ErrEmpty
	case !f.SkipInvalid && b.Count(bank.Error) > 0:
		return nil, ErrHasErrors
	}
	questions, err := inCategories(slices.Clone(b.Questions), f.Categories)
	if err != nil {
		return nil, err
	}
	if f.Level != quiz.NoLevel {
		questions = slices.DeleteFunc(questions, func(q quiz.Question) bool { return q.Level != f.Level })
	}
	if len(questions) == 0 {
		return nil, ErrNoneAtLevel
	}
	for i := range questions {
		questions[i].KeepOrder = questions[i].KeepOrder || f.NoShuffle
	}
	return questions, nil
}

func inCategories(questions []quiz.Question, wanted []string) ([]quiz.Question, error) {
	if len(wanted) == 0 {
		return questions, nil
	}
	keys, keep := categoryKeys(questions), map[string]bool{}
	for _, name := range wanted {
		key := categoryKey(name)
		if key == "" || !slices.Contains(slices.Collect(maps.Values(keys)), key) {
			return nil, &UnknownCategoryError{name, Categories(questions)}
		}
		keep[key] = true
	}
	return slices.DeleteFunc(questions, func(q quiz.Question) bool { return !keep[keys[q.Category]] }), nil
}

// Categories lists each category once, in alphabetical order.
func Categories(questions []quiz.Question) []string {
	names := map[string]string{}
	for spelling, key := range categoryKeys(questions) {
		names[key] = max(names[key], console.Clean(spelling)) // prefers small letters and accents
	}
	delete(names, "")
	var sorted []string
	for _, key := range slices.Sorted(maps.Keys(names)) {
		sorted = append(sorted, names[key])
	}
	return sorted
}

func categoryKey(name string) string { return console.Fold(console.Clean(name)) }

// categoryKeys gives the key of each way in which a category is written.
func categoryKeys(questions []quiz.Question) map[string]string {
	keys := map[string]string{}
	for _, q := range questions {
		if _, has := keys[q.Category]; !has {
			keys[q.Category] = categoryKey(q.Category)
		}
	}
	return keys
}
