package quiz

import "slices"

// A Matching asks for one of its options for each prompt. An option may serve
// several, so a block of true-or-false statements is a Matching with two.
type Matching struct {
	Prompts, Options []Text
	// Right has the index of the right option for each prompt.
	Right []int
}

// Validate implements [Answer].
func (m Matching) Validate() error {
	if len(m.Prompts) == 0 || len(m.Prompts) > MaxParts || len(m.Right) != len(m.Prompts) || slices.Contains(m.Right, NoOption) {
		return ErrPrompts
	}
	return validateOptions(m)
}

// Form implements [Answer].
func (m Matching) Form() Form {
	return Form{Kind: KindMatching, Prompts: m.Prompts, Options: m.Options}
}

// Key implements [Answer].
func (m Matching) Key() Response { return Response{Options: m.Right} }

// Grade gives the share of prompts that were matched rightly. One that was left
// blank has [NoOption].
func (m Matching) Grade(r Response) (float64, error) {
	if len(r.Options) != len(m.Prompts) || slices.Min(r.Options) < NoOption || slices.Max(r.Options) >= len(m.Options) {
		return 0, ErrBadResponse
	}
	return shareAlike(r.Options, m.Right), nil
}
