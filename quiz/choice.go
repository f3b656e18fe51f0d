package quiz

import "fmt"

// KindChoice is the kind of a [Choice].
const KindChoice Kind = "choice"

// A question with options has from MinOptions to MaxOptions.
const (
	MinOptions = 2
	MaxOptions = 10
)

// A Choice asks for one of its options.
type Choice struct {
	Options []Text
	// Right is the index of the right option.
	Right int
}

// NewChoice returns a question in plain text, given the index of its right option.
func NewChoice(stem string, right int, options ...string) Question {
	return Question{Stem: Plain(stem), Answer: Choice{Options: PlainAll(options...), Right: right}}
}

// Validate implements [Answer].
func (c Choice) Validate() error {
	if len(c.Options) < MinOptions || len(c.Options) > MaxOptions {
		return fmt.Errorf("%w: %d options", ErrInvalid, len(c.Options))
	}
	if _, err := c.Grade(c.Key()); err != nil {
		return fmt.Errorf("%w: the key is not an option", ErrInvalid)
	}
	return nil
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
	default:
		return 0, nil
	}
}
