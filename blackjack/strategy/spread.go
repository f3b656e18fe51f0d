package strategy

import (
	"errors"
	"slices"
)

// A Spread is the units bet at true counts of 0 or less, 1, 2 and so on. The last also holds
// above, and none means one unit always. A bet of 0 sits the round out.
type Spread []int

// The limits of a [Spread].
const (
	MaxBets  = highestCount + 1
	MaxUnits = 10_000
)

// ErrBets reports a Spread that is not [Spread.Valid].
var ErrBets = errors.New("there are at most 32 bets, each of 0 to 10,000 units, and not all 0")

// Valid reports whether the spread is within the limits, and ever bets.
func (s Spread) Valid() bool {
	return len(s) == 0 || len(s) <= MaxBets && slices.Min(s) >= 0 && 0 < slices.Max(s) && slices.Max(s) <= MaxUnits
}

// At returns the units to bet at a true count.
func (s Spread) At(trueCount int) int {
	if len(s) == 0 {
		return 1
	}
	return s[min(max(trueCount, 0), len(s)-1)]
}
