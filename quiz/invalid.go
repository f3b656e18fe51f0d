package quiz

// An InvalidError names the part of a question that keeps it from being played.
type InvalidError string

func (e InvalidError) Error() string { return "quiz: invalid question: " + string(e) }

// The errors of the Validate methods.
const (
	ErrOptionCount InvalidError = "options"
	// ErrKey is a key that is missing, or does not fit the kind or the options.
	ErrKey InvalidError = "key"
	// ErrCredits is credits that are not from 0 to 1, or credits or feedback that
	// do not have an entry for each option.
	ErrCredits InvalidError = "credits"
	// ErrPrompts is too many prompts, none, or one without a right option.
	ErrPrompts InvalidError = "prompts"
	// ErrNumber is a value or a tolerance that is not finite, or a negative tolerance.
	ErrNumber InvalidError = "number"
	// ErrGaps is too many gaps, none, or one of a kind that a gap cannot be.
	ErrGaps InvalidError = "gaps"
	// ErrGapMarks is a text that does not have one mark for each gap.
	ErrGapMarks InvalidError = "marks"
	ErrLines    InvalidError = "lines"
	ErrPoints   InvalidError = "points"
	// ErrOrder is an [Item] whose order does not fit its options.
	ErrOrder InvalidError = "order"
)
