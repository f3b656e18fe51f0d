package quiz

import (
	"slices"

	"github.com/games/games/quiz/internal/crossref"
	"github.com/games/games/quiz/internal/truth"
)

// A Question is the one form that a question has, from the file that it was
// read from to the results. Nothing changes it on the way: an [Item] holds the
// order in which it was dealt.
type Question struct {
	// ID names the question through edits, and Title is for its author's lists.
	// Pupils see neither, and either may be empty.
	ID, Title string
	// Stem asks the question, about the Passage if there is one.
	Passage, Stem, Explanation Text
	Answer                     Answer
	// Points is its weight in a grade. Zero stands for the usual, which is 1.
	Points   float64
	Level    Level
	Category string
	// KeepOrder forbids shuffling the options.
	KeepOrder bool
}

// Text returns the passage and the stem as plain text.
func (q Question) Text() string {
	if len(q.Passage) == 0 {
		return q.Stem.String()
	}
	return q.Passage.String() + "\n\n" + q.Stem.String()
}

// Identity is the text by which a question is known in any bank, whatever its
// formatting and the order of its options. Its hash is stored.
func (q Question) Identity() string {
	return q.Text() + "\x00" + q.Answer.Form().Options[q.Answer.Key().Options[0]].String()
}

// Ordered reports whether the options must be shown in their order: because
// KeepOrder is set, because they are true and false, or because an option, the
// question or its explanation names one by letter or position.
func (q Question) Ordered() bool {
	options := Strings(q.Answer.Form().Options)
	return q.KeepOrder || truth.IndexOfTrue(options) >= 0 || slices.ContainsFunc(options, crossref.Refers) ||
		crossref.Names(q.Text()) || crossref.Names(q.Explanation.String())
}

// Level is how hard a question is.
type Level uint8

// The levels, in rising difficulty. A question with NoLevel serves any rung.
const (
	NoLevel Level = iota
	Easy
	Medium
	Hard
)

// String returns "easy", "medium", "hard" or "none".
func (l Level) String() string {
	switch l {
	case Easy:
		return "easy"
	case Medium:
		return "medium"
	case Hard:
		return "hard"
	default:
		return "none"
	}
}
