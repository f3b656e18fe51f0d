package bank

import (
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/raw"
)

// Breadth says how many options the questions of a [Bank] may have.
type Breadth uint8

// The breadths. Under all of them, the course's shape must have four options.
const (
	// Four cuts longer questions to four options, and leaves shorter ones out.
	Four Breadth = iota
	// FourUnlessDeclared is like Four, but reads whole a file that declares
	// itself of version 2.
	FourUnlessDeclared
	// AsWritten keeps from two to ten options, except in the English shape's
	// first version, where any count but four is taken for a slip.
	AsWritten
	// Any keeps from two to ten options in that shape too.
	Any
)

// bounds returns the fewest and the most options that a question may keep.
func (b Breadth) bounds(shape raw.Shape) (fewest, most int) {
	if b == Four || b == FourUnlessDeclared && shape != raw.Version2 {
		return raw.UsualOptions, raw.UsualOptions
	}
	return quiz.MinOptions, quiz.MaxOptions
}

// demandsFour reports whether another count of options is an error.
func (b Breadth) demandsFour(shape raw.Shape) bool {
	return shape == raw.Course || shape == raw.English && b != Any
}
