package bank

import (
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
)

// A draft is a question that waits for the rest of its file, which may be needed
// to read its key or its level.
type draft struct {
	// Question has no Answer yet if it has options.
	quiz.Question
	// options holds each option as plain text, by which keys find it. It has the
	// file's positions, blanks included, until it is settled.
	options []string
	// details holds all else about each option, or is nil if there is nothing else.
	details []optionDetails
	// right holds the indexes of the right options, in the key's order. It is empty
	// while they are unknown.
	right []int
	// key is nil if there is none to interpret.
	key *key
	// levelNumber is the level that the file gave as a number, if numbered is set.
	levelNumber float64

	record        int
	at, optionsAt record.Span
	kind          quiz.Kind
	// initial is the letter that keyed a statement as true or false, if one did.
	initial byte

	// silenced is set once a finding has fully explained why it is left out. It is then
	// read on only for an editor, adds no findings, and does not count in its file's stats.
	silenced bool
	// badKey is set if a finding casts doubt on its key.
	badKey bool

	// failed is set once it is left out.
	failed   bool
	numbered bool
	// These are as in its [record.Record].
	unordered, exact, keepLabels bool
}

type optionDetails struct {
	rich, feedback quiz.Text
	credit         float64
}
