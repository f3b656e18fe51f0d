package literal

// MaxDepth is how deeply lists and objects may nest.
const MaxDepth = 64

// maxErrors keeps a file of noise from filling the memory with errors.
const maxErrors = 500_000

// A Span is a range of bytes in the text.
type Span struct{ Start, End int32 }

func span(start, end int) Span { return Span{Start: int32(start), End: int32(end)} }

// An Error is one mistake in the text. It has no wording: the caller words it
// from its Cause and Args.
type Error struct {
	Cause Cause
	At    Span
	Args  []string
}

// A Cause is a kind of [Error].
type Cause string

func (c Cause) at(at Span, args ...string) Error { return Error{Cause: c, At: at, Args: args} }

// The causes, each with its arguments.
const (
	ExpectedValue  Cause = "expected-value" // found
	ExpectedName   Cause = "expected-name"  // found
	ExpectedColon  Cause = "expected-colon" // found
	ExpectedComma  Cause = "expected-comma" // found, closing bracket
	MissingComma   Cause = "missing-comma"
	TrailingComma  Cause = "trailing-comma"
	TrailingText   Cause = "trailing-text" // found
	Comment        Cause = "comment"
	NotQuoted      Cause = "not-quoted"
	BadEscape      Cause = "escape"
	UnclosedString Cause = "unclosed-string"
	Unclosed       Cause = "unclosed" // opening bracket
	CutShort       Cause = "cut-short"
	TooDeep        Cause = "depth" // levels
)
