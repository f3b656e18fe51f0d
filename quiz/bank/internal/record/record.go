package record

import (
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
)

// A Record is a question as its file has it, before any check.
type Record struct {
	At    Span
	Shape Shape

	Passage, Text, Key, Level, Category, Explanation Value
	ID, Title                                        string
	// Points is the question's weight, or 0 if the file gives none.
	Points float64

	// Answer is set by a reader whose format says exactly what is asked and what is
	// right. Kind, Key and Options are then not looked at.
	Answer quiz.Answer
	// Kind is empty unless the file names it. Options with one key are then a choice,
	// and with several a multiple one; a key with no options is a number, or is typed.
	// Matching and gaps need Answer.
	Kind quiz.Kind
	// Exact is set if this program wrote the texts, or may have. Their formatting
	// and feedback are then left as they are, as in our own shapes.
	Exact bool

	// Number is the question's own number in its file, or 0.
	Number int
	// KeepOrder is set if the file forbids shuffling the options.
	KeepOrder bool
	// KeepLabels is set if "A. " at the start of an option is part of its text.
	KeepLabels bool
	// KeyIsFlag is set if Key is "true" or "false" in no language in particular.
	KeyIsFlag bool
	// Lossy is set if the file says more of the question than the record holds.
	Lossy bool

	// Options keeps the file's positions, so it may have blanks.
	Options []Option
	// OptionsAt is where the options are, or the record if there are none.
	OptionsAt Span
	// Marked is set if the key is given by [Option.Right].
	Marked bool
	// Unordered is set if the file gives a right answer, which comes first, and wrong ones.
	Unordered bool
	// Hint is how the format itself reads a Key.
	Hint Hint

	// Faults holds what the format found wrong.
	Faults []Fault
	// Rejected is set if nothing more can be said of the record.
	Rejected bool
	// OptionsFaulty is set if Faults already explains a wrong set of options.
	OptionsFaulty bool
}

// Shape tells this project's own JSON, which is held to stricter rules, from the rest.
type Shape uint8

// The shapes.
const (
	Foreign Shape = iota
	English       // question, options, answer
	Course        // titulo, opcoes, correta, nivel
)

// Hint is what a format knows about its answer keys.
type Hint uint8

// The hints.
const (
	NoHint      Hint = iota
	ByLetter         // a letter is a position
	ByText           // the key is an option's text or name, never a position
	ByNumber         // a number is a position
	ByNumberAt0      // a number is a position, counted from 0
	ByNumberAt1      // a number is a position, counted from 1
)

// An Option is one of a record's answers.
type Option struct {
	Value
	Right bool
	// Credit is the share of the marks, from 0 to 1, that a wrong option still earns.
	Credit float64
	// Feedback is a remark for whoever chooses the option. That of the right one is
	// also the explanation, if there is no other.
	Feedback Value
	// Pictures holds the addresses of pictures that are yet to be added to its text.
	Pictures []Value
	// Name is what the key may call this option, such as "optionB".
	Name string
}

// Reset empties r for a record at the given place, keeping its storage.
func (r *Record) Reset(at Span) {
	*r = Record{At: at, OptionsAt: at, Options: r.Options[:0], Faults: r.Faults[:0]}
}

// Add appends an option, or rejects r if it has too many.
func (r *Record) Add(o Option) {
	switch {
	case len(r.Options) < MaxOptions:
		r.Options = append(r.Options, o)
	case !r.Rejected:
		r.Reject(TooManyOptions.At(r.At, strconv.Itoa(MaxOptions)))
	}
}

// MarkRight marks the option at an index as right, in place of the written key.
func (r *Record) MarkRight(i int) { r.Options[i].Right, r.Marked, r.Key = true, true, Value{} }

// HasOptions reports whether any option has a text.
func (r *Record) HasOptions() bool {
	return slices.ContainsFunc(r.Options, func(o Option) bool { return o.Text != "" })
}

// OptionIndex returns the index of the first option with this very text, or -1.
func (r *Record) OptionIndex(text string) int {
	return slices.IndexFunc(r.Options, func(o Option) bool { return strings.TrimSpace(o.Text) == text })
}

// Report notes a fault of r.
func (r *Record) Report(f Fault) { r.Faults = append(r.Faults, f) }

// Reject leaves the record out for one reason, the first given.
func (r *Record) Reject(f Fault) {
	if !r.Rejected {
		r.Report(f)
		r.Rejected = true
	}
}

// Letter returns the label of the option at index i: "A" for 0, and its number past "Z".
func Letter(i int) string {
	if i >= quiz.MaxOptions {
		return strconv.Itoa(i + 1)
	}
	return quiz.Letter(i)
}

// Letters returns the labels of n options: "A, B, C, D" for 4.
func Letters(n int) string {
	const letters = "A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z"
	return letters[:min(max(3*n-2, 0), len(letters))]
}

// Prepend puts a passage before the question, and before any that it has.
func (r *Record) Prepend(passage Value) {
	switch text := strings.TrimSpace(passage.Text); {
	case text == "":
	case r.Text.IsBlank():
		r.Text = passage
	case len(text) > MaxTextSize:
		r.Reject(TextTooLarge.At(passage.At, strconv.Itoa(MaxTextSize>>10)))
	case len(quiz.Pictures(passage.Rich)) > 0 || !strings.Contains(r.Text.Text, text) && !strings.Contains(r.Passage.Text, text):
		r.Passage = passage.Then(r.Passage)
	}
}

// UsualOptions is how many options most questions have, and all in the course's shape.
const UsualOptions = 4
