package quiz

import "slices"

// A Choice asks for one of its options.
type Choice struct {
	Options []Text
	// Right is the index of the right option.
	Right int
	// Credits, unless nil, has what each option earns: some are partly right.
	Credits []float64
	// Feedback, unless nil, has a remark for each option, which may be empty.
	Feedback []Text
}

// NewChoice returns a question in plain text, given the index of its right option.
func NewChoice(stem string, right int, options ...string) Question {
	return Question{Stem: Plain(stem), Answer: Choice{Options: PlainAll(options...), Right: right}}
}

// Validate implements [Answer].
func (c Choice) Validate() error {
	switch n := len(c.Options); {
	case c.Credits != nil && len(c.Credits) != n, c.Feedback != nil && len(c.Feedback) != n:
		return ErrCredits
	case slices.ContainsFunc(c.Credits, func(credit float64) bool { return !(0 <= credit && credit <= FullCredit) }):
		return ErrCredits
	}
	return validateOptions(c)
}

// Form implements [Answer].
func (c Choice) Form() Form { return Form{Kind: KindChoice, Options: c.Options} }

// Key implements [Answer].
func (c Choice) Key() Response { return Response{Options: []int{c.Right}} }

// Grade implements [Answer].
func (c Choice) Grade(r Response) (float64, error) {
	switch {
	case len(r.Options) != 1 || r.Options[0] < 0 || r.Options[0] >= len(c.Options):
		return 0, ErrBadResponse
	case r.Options[0] == c.Right:
		return FullCredit, nil
	case c.Credits != nil:
		return c.Credits[r.Options[0]], nil
	default:
		return 0, nil
	}
}
