package quiz

import "slices"

// A Multiple asks for all the right ones among its options.
type Multiple struct {
	Options []Text
	// Right has the index of each right option, in rising order.
	Right []int
}

// Validate implements [Answer].
func (m Multiple) Validate() error { return validateOptions(m) }

// Form implements [Answer].
func (m Multiple) Form() Form { return Form{Kind: KindMultiple, Options: m.Options} }

// Key implements [Answer].
func (m Multiple) Key() Response { return Response{Options: m.Right} }

// Grade gives the share of the right options that were ticked, less the share of
// the wrong ones, so that ticking them all earns nothing.
func (m Multiple) Grade(r Response) (float64, error) {
	if len(r.Options) == 0 || !areDistinct(r.Options, len(m.Options)) {
		return 0, ErrBadResponse
	}
	var right, wrong float64
	for _, option := range r.Options {
		if slices.Contains(m.Right, option) {
			right++
		} else {
			wrong++
		}
	}
	return max(right/float64(len(m.Right))-wrong/float64(max(len(m.Options)-len(m.Right), 1)), 0), nil
}
