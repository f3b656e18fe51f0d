package quiz

import (
	"regexp"
	"slices"
	"strconv"
)

// Gaps asks for a [Choice], a [Typed] or a [Numeric] answer at each of the marks
// [[1]], [[2]] and so on, which are in the words of the question's stem.
type Gaps []Answer

// GapMark matches the mark of a gap. Its one group is the gap's number.
var GapMark = regexp.MustCompile(`\[\[([0-9]+)\]\]`)

// Validate implements [Answer].
func (g Gaps) Validate() error {
	if len(g) == 0 || len(g) > MaxParts {
		return ErrGaps
	}
	for _, gap := range g {
		switch gap.(type) {
		case Choice, Typed, Numeric:
			if err := gap.Validate(); err != nil {
				return err
			}
		default:
			return ErrGaps
		}
	}
	return nil
}

// areMarkedIn reports whether a text has one mark for each gap, and no other.
func (g Gaps) areMarkedIn(stem Text) bool {
	var marked []int
	for n := range stem.All() {
		for _, mark := range GapMark.FindAllStringSubmatch(n.Value, -1) {
			number, _ := strconv.Atoi(mark[1]) // one that is too large is no gap's
			marked = append(marked, number-1)
		}
	}
	return len(marked) == len(g) && areDistinct(marked, len(g))
}

// Form implements [Answer].
func (g Gaps) Form() Form {
	form := Form{Kind: KindGaps}
	for _, gap := range g {
		form.Gaps = append(form.Gaps, gap.Form())
	}
	return form
}

// Key implements [Answer].
func (g Gaps) Key() (key Response) {
	for _, gap := range g {
		key.Gaps = append(key.Gaps, gap.Key())
	}
	return key
}

// Grade gives the mean of the gaps' credits. A blank gap earns nothing.
func (g Gaps) Grade(r Response) (float64, error) {
	if len(r.Gaps) != len(g) || !slices.ContainsFunc(r.Gaps, func(gap Response) bool { return !gap.IsZero() }) {
		return 0, ErrBadResponse
	}
	sum := 0.0
	for i, gap := range g {
		if r.Gaps[i].IsZero() {
			continue
		}
		credit, err := gap.Grade(r.Gaps[i])
		if err != nil {
			return 0, err
		}
		sum += credit
	}
	return sum / float64(len(g)), nil
}
