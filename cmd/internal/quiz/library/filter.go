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
	ErrNoneOfKind  = errors.New("library: no question is of that kind")
	ErrNoneFits    = errors.New("library: no question suits that game")
)

// An UnknownCategoryError is a category that no question has.
type UnknownCategoryError struct {
	Name  string
	Known []string
}

func (e *UnknownCategoryError) Error() string { return "library: no category " + e.Name }

// A Game is a way of putting questions, some of which take only certain ones.
type Game uint8

// The games.
const (
	// Test is practice, or a test on phones or paper, which take every question.
	Test Game = iota
	// Live is a class game, which has no time for a teacher to mark open answers.
	Live
	// Ladder takes only choices, and TerminalLadder only those without a picture.
	Ladder
	TerminalLadder
)

// Takes reports whether the game can put a question.
func (g Game) Takes(q quiz.Question) bool {
	switch g {
	case Live:
		return q.Kind() != quiz.KindOpen
	case Ladder:
		return q.Kind() == quiz.KindChoice
	case TerminalLadder:
		return Ladder.Takes(q) && len(quiz.Pictures(q.Asking()...)) == 0
	default:
		return true
	}
}

// A Selection is the questions that a [Filter] picked, in the bank's order.
type Selection struct {
	Questions []quiz.Question
	// PassedOver counts those that were asked for, but that the game does not take.
	PassedOver int
}

// A Filter picks some of a bank's questions. The zero Filter picks them all.
type Filter struct {
	// Categories are matched without regard to case and accents.
	Categories []string
	Level      quiz.Level
	Kinds      []quiz.Kind
	// Game passes over the questions that it cannot put.
	Game Game
	// NoShuffle fixes the order of every question's options.
	NoShuffle bool
	// SkipInvalid takes the good questions of a bank that has errors.
	SkipInvalid bool
}

// Apply returns at least one question, or says why not.
func (f Filter) Apply(b *bank.Bank) (s Selection, err error) {
	switch {
	case len(b.Questions) == 0:
		return s, ErrEmpty
	case !f.SkipInvalid && b.Count(bank.Error) > 0:
		return s, ErrHasErrors
	}
	s.Questions, err = inCategories(slices.Clone(b.Questions), f.Categories)
	keep := func(wanted func(quiz.Question) bool, ifNone error) (dropped int) {
		before := len(s.Questions)
		s.Questions = slices.DeleteFunc(s.Questions, func(q quiz.Question) bool { return !wanted(q) })
		if err == nil && len(s.Questions) == 0 {
			err = ifNone
		}
		return before - len(s.Questions)
	}
	keep(func(q quiz.Question) bool { return f.Level == quiz.NoLevel || q.Level == f.Level }, ErrNoneAtLevel)
	keep(func(q quiz.Question) bool { return f.Kinds == nil || slices.Contains(f.Kinds, q.Kind()) }, ErrNoneOfKind)
	s.PassedOver = keep(f.Game.Takes, ErrNoneFits)
	for i := range s.Questions {
		s.Questions[i].KeepOrder = s.Questions[i].KeepOrder || f.NoShuffle
	}
	return s, err
}

func inCategories(questions []quiz.Question, wanted []string) ([]quiz.Question, error) {
	if len(wanted) == 0 {
		return questions, nil
	}
	keys, keep := categoryKeys(questions), map[string]bool{}
	known := slices.Collect(maps.Values(keys))
	for _, name := range wanted {
		key := categoryKey(name)
		if key == "" || !slices.Contains(known, key) {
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
