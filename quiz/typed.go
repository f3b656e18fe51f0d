package quiz

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/games/games/quiz/internal/lazy"
)

// A Typed asks for a word or a few.
type Typed struct {
	// Accepted lists the right answers. The first is the one to show.
	Accepted      []string
	CaseSensitive bool
}

// Validate implements [Answer].
func (t Typed) Validate() error {
	if len(t.Accepted) == 0 || slices.ContainsFunc(t.Accepted, func(s string) bool { return t.Comparable(s) == "" }) {
		return ErrKey
	}
	return nil
}

// Form implements [Answer].
func (Typed) Form() Form { return Form{Kind: KindTyped} }

// Key implements [Answer].
func (t Typed) Key() Response { return Response{Text: t.Accepted[0]} }

// Grade gives full credit for any accepted answer.
func (t Typed) Grade(r Response) (float64, error) {
	given := t.Comparable(r.Text)
	switch {
	case given == "":
		return 0, ErrBadResponse
	case slices.ContainsFunc(t.Accepted, func(s string) bool { return t.Comparable(s) == given }):
		return FullCredit, nil
	default:
		return 0, nil
	}
}

// WrongByAccents returns the typed parts of a response that only their accents keep from being right.
func WrongByAccents(a Answer, r Response) (texts []string) {
	switch a := a.(type) {
	case Gaps:
		for i, gap := range r.Gaps {
			texts = append(texts, WrongByAccents(a[i], gap)...)
		}
	case Typed:
		bare := func(s string) string {
			return strings.Join(strings.FieldsFunc(norm.NFD.String(a.Comparable(s)), isAccent), "")
		}
		isAlike := func(s string) bool { return bare(s) == bare(r.Text) }
		if credit, _ := a.Grade(r); credit == 0 && slices.ContainsFunc(a.Accepted, isAlike) {
			return []string{r.Text}
		}
	}
	return texts
}

// keyboardForms has what a phone types by itself, and what no keyboard can.
var keyboardForms = strings.NewReplacer(
	"’", "'", "‘", "'", "´", "'", "“", `"`, "”", `"`, "−", "-", "–", "-",
	"₀", "0", "₁", "1", "₂", "2", "₃", "3", "₄", "4", "₅", "5", "₆", "6", "₇", "7", "₈", "8", "₉", "9",
)

// bracketedRoot matches the top of a fraction such as (√3)/2, which people write without the brackets.
var bracketedRoot = lazy.Regexp(`\((√\d+)\)`)

// Comparable returns the form that all spellings of one answer share. Accents
// count. Of spacing, only whether two words are apart does: "a lot" is not "alot".
func (t Typed) Comparable(s string) string {
	s = keyboardForms.Replace(norm.NFC.String(s))
	if strings.Contains(s, "(√") {
		s = bracketedRoot().ReplaceAllString(s, "$1")
	}
	if !t.CaseSensitive {
		s = strings.ToLower(s)
	}
	isWordlike := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }
	var joined strings.Builder
	for word := range strings.FieldsSeq(s) {
		last, _ := utf8.DecodeLastRuneInString(joined.String())
		if isWordlike(last) && strings.IndexFunc(word, isWordlike) == 0 {
			joined.WriteByte(' ')
		}
		joined.WriteString(word)
	}
	// A full stop after a word is a habit, or a phone's doing, and no part of the answer.
	text := joined.String()
	bare, hasStop := strings.CutSuffix(text, ".")
	if last, _ := utf8.DecodeLastRuneInString(bare); hasStop && isWordlike(last) && !t.CaseSensitive {
		return bare
	}
	return text
}
