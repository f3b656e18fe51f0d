package quiz

import (
	"errors"
	"slices"
)

// An Answer is what a pupil is asked to give, and what is right. Each [Kind] is
// one type, in a file of its own.
type Answer interface {
	// Validate says why the answer cannot be played, if it cannot. The other
	// methods are for an answer that can.
	Validate() error
	// Form returns what a pupil sees, which never holds the key.
	Form() Form
	// Grade is the only judge of what is right. Credit is from 0 to
	// [FullCredit]. A response that does not fit the form is an [ErrBadResponse].
	Grade(Response) (credit float64, err error)
	// Key returns a response that earns full credit.
	Key() Response
}

// FullCredit is what a right answer earns.
const FullCredit = 1.0

var (
	// ErrBadResponse is a response that does not fit its question.
	ErrBadResponse = errors.New("quiz: that is no answer to this question")
	// ErrInvalid is wrapped by the errors of [Answer.Validate].
	ErrInvalid = errors.New("quiz: invalid question")
)

// A Kind is a type of [Answer], by the name that it has in a bank.
type Kind string

// A Form is what a pupil fills in.
type Form struct {
	Kind    Kind
	Options []Text
}

// A Response is what a pupil gave. Its indexes are the question's own, so it
// means the same however the options were shuffled. The zero Response is none.
type Response struct {
	Options []int `json:"options,omitzero"`
}

// IsZero reports whether nothing was given.
func (r Response) IsZero() bool { return len(r.Options) == 0 }

// Equal reports whether two responses say the same.
func (r Response) Equal(other Response) bool { return slices.Equal(r.Options, other.Options) }
