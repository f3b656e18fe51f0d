package quiz

import (
	"cmp"
	"slices"
)

// Rekey returns an answer like a, but whose key is a response that a can grade. A
// number keeps its tolerance, and a gap that the response leaves blank keeps its
// key. An [Open] answer has no key, and stays as it is.
func Rekey(a Answer, key Response) Answer {
	switch a := a.(type) {
	case Choice:
		return Choice{Options: a.Options, Right: key.Options[0], Feedback: a.Feedback}
	case Multiple:
		return Multiple{a.Options, key.Options}
	case Matching:
		return Matching{a.Prompts, a.Options, key.Options}
	case Ordering:
		return Ordering{a.Options, key.Options}
	case Typed:
		return Typed{[]string{key.Text}, a.CaseSensitive}
	case Numeric:
		return Numeric{*key.Number, a.Tolerance, cmp.Or(key.Text, a.Unit)}
	case Gaps:
		gaps := slices.Clone(a)
		for i, gap := range key.Gaps {
			if !gap.IsZero() {
				gaps[i] = Rekey(a[i], gap)
			}
		}
		return gaps
	}
	return a
}
