package quiz

import (
	"errors"
	"fmt"
	"slices"
)

// An Answer is what a pupil is asked to give, and what is right. Each [Kind] is
// one type, in a file of its own.
type Answer interface {
	// Validate returns an [InvalidError] if the answer cannot be played. The other
	// methods are for an answer that can.
	Validate() error
	// Form returns what a pupil sees, which never holds the key.
	Form() Form
	// Grade is the only judge of what is right. Credit is from 0 to
	// [FullCredit]. A response that does not fit the form is an [ErrBadResponse].
	Grade(Response) (credit float64, err error)
	// Key returns a response that earns full credit. An [Open] answer has none.
	Key() Response
}

// FullCredit is what a right answer earns.
const FullCredit = 1.0

var (
	// ErrBadResponse is a response that does not fit its question.
	ErrBadResponse = errors.New("quiz: that is no answer to this question")
	// ErrNoUnit is a number with something after it, where the question has no unit.
	ErrNoUnit = fmt.Errorf("%w: it takes no unit", ErrBadResponse)
	// ErrAmbiguousE is a reply such as "a e c", where E is an option too.
	ErrAmbiguousE = fmt.Errorf("%w: e may be a letter or a word", ErrBadResponse)
)

// A Kind is a type of [Answer], by the name that it has in a bank.
type Kind string

// The kinds. Each is the Kind in the form of the type of the same name.
const (
	KindChoice   Kind = "choice"
	KindMultiple Kind = "multiple"
	KindTyped    Kind = "typed"
	KindNumeric  Kind = "numeric"
	KindMatching Kind = "matching"
	KindOrdering Kind = "ordering"
	KindGaps     Kind = "gaps"
	KindOpen     Kind = "open"
)

// Kinds returns every kind.
func Kinds() []Kind {
	return []Kind{KindChoice, KindMultiple, KindTyped, KindNumeric, KindMatching, KindOrdering, KindGaps, KindOpen}
}

func (k Kind) String() string { return string(k) }

// A question with options has from MinOptions to MaxOptions, one for each
// letter. It has no more prompts or gaps than MaxParts, and what a pupil writes
// has at most MaxWritten bytes.
const (
	MinOptions = 2
	MaxOptions = len(letters)
	MaxParts   = 50
	MaxWritten = 20_000
)

// A Form is what a pupil fills in. The fields that its kind has no use for are zero.
type Form struct {
	Kind    Kind   `json:"kind"`
	Options []Text `json:"options,omitempty"`
	Prompts []Text `json:"prompts,omitempty"`
	Unit    string `json:"unit,omitzero"`
	Gaps    []Form `json:"gaps,omitempty"`
	// Lines is the room that an open answer had in its file, if any.
	Lines int `json:"lines,omitzero"`
}

// Texts returns all that the form shows. The caller must not change the list.
func (f Form) Texts() []Text {
	if len(f.Gaps) == 0 && len(f.Prompts) == 0 {
		return slices.Clip(f.Options)
	}
	texts := slices.Concat(f.Prompts, f.Options)
	for _, gap := range f.Gaps {
		texts = append(texts, gap.Options...)
	}
	return texts
}

// A Response is what a pupil gave. Its indexes are the question's own, so it
// means the same however the options were shuffled, and in any language. The
// zero Response is none.
type Response struct {
	// Options is what was chosen, ticked, matched to each prompt or put in order.
	Options []int `json:"options,omitzero"`
	// Text is what was written. Beside a Number, it is the unit, if one was given.
	Text   string   `json:"text,omitzero"`
	Number *float64 `json:"number,omitzero"`
	// Gaps has a response for each gap, which may be none.
	Gaps []Response `json:"gaps,omitzero"`
}

// IsZero reports whether nothing was given.
func (r Response) IsZero() bool {
	return len(r.Options) == 0 && r.Text == "" && r.Number == nil && len(r.Gaps) == 0
}

// Equal reports whether two responses say the same.
func (r Response) Equal(other Response) bool {
	sameNumber := r.Number == other.Number || r.Number != nil && other.Number != nil && *r.Number == *other.Number
	return sameNumber && r.Text == other.Text && slices.Equal(r.Options, other.Options) && slices.EqualFunc(r.Gaps, other.Gaps, Response.Equal)
}

// validateOptions is the Validate of every kind that has options.
func validateOptions(a Answer) error {
	if n := len(a.Form().Options); n < MinOptions || n > MaxOptions {
		return ErrOptionCount
	}
	if credit, _ := a.Grade(a.Key()); credit != FullCredit {
		return ErrKey
	}
	return nil
}

// areDistinct reports whether some indexes are all different, and below n.
func areDistinct(indexes []int, n int) bool {
	sorted := slices.Compact(slices.Sorted(slices.Values(indexes)))
	return len(sorted) == len(indexes) && (len(sorted) == 0 || sorted[0] >= 0 && sorted[len(sorted)-1] < n)
}

// shareAlike returns the share of places at which two lists agree.
func shareAlike(given, right []int) float64 {
	alike := 0
	for i := range right {
		if given[i] == right[i] {
			alike++
		}
	}
	return float64(alike) / float64(len(right))
}
