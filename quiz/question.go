package quiz

import (
	"cmp"
	"slices"
	"strings"

	"github.com/games/games/quiz/internal/crossref"
	"github.com/games/games/quiz/internal/truth"
)

// MaxPoints is the most that a question may be worth.
const MaxPoints = 1000

// A Question is the one form that a question has, from the file that it was
// read from to the results. Nothing changes it on the way: an [Item] holds the
// order in which it was dealt.
type Question struct {
	// ID names the question through edits, and Title is for its author's lists.
	// Pupils see neither, and either may be empty.
	ID, Title string
	// Stem asks the question, about the Passage if there is one.
	Passage, Stem, Explanation Text
	Answer                     Answer
	// Points is its weight in a grade. Zero stands for the usual, which is 1.
	Points   float64
	Level    Level
	Category string
	// KeepOrder forbids shuffling the options.
	KeepOrder bool
}

// Kind returns the kind of the question's answer.
func (q Question) Kind() Kind { return q.Answer.Form().Kind }

// Worth returns the question's weight in a grade.
func (q Question) Worth() float64 { return cmp.Or(q.Points, 1) }

// Text returns the passage and the stem as plain text.
func (q Question) Text() string { return q.plain(Text.String) }

func (q Question) plain(write func(Text) string) string {
	if len(q.Passage) == 0 {
		return write(q.Stem)
	}
	return write(q.Passage) + "\n\n" + write(q.Stem)
}

// Asking returns every text that a pupil sees before answering.
func (q Question) Asking() []Text {
	return append([]Text{q.Passage, q.Stem}, q.Answer.Form().Texts()...)
}

// Texts returns every text of the question. They share their nodes with it.
func (q Question) Texts() []Text {
	texts := append(q.Asking(), q.Explanation)
	gaps, _ := q.Answer.(Gaps)
	for _, a := range append([]Answer{q.Answer}, gaps...) {
		choice, _ := a.(Choice)
		texts = append(texts, choice.Feedback...)
	}
	return texts
}

// Validate says why a question cannot be played, if it cannot.
func (q Question) Validate() error {
	switch gaps, _ := q.Answer.(Gaps); {
	case q.Answer == nil:
		return ErrKey
	case !(0 <= q.Points && q.Points <= MaxPoints):
		return ErrPoints
	case gaps != nil && !gaps.areMarkedIn(q.Stem):
		return ErrGapMarks
	}
	return q.Answer.Validate()
}

// Identity is the text by which a question is known in any bank, whatever its
// layout and the order of its options. Its hash is stored.
func (q Question) Identity() string { return q.identity(plainWriter{identity: true}) }

// FormerIdentity is the identity under which answers were stored while texts were
// plain, if the bank has blank lines round its code, tables and lists, as Markdown
// does. It is "" if that is no different.
func (q Question) FormerIdentity() string {
	hasBlock := func(t Text) bool { return slices.ContainsFunc(t, func(n Node) bool { return n.Kind.IsBlock() }) }
	if !hasBlock(q.Passage) && !hasBlock(q.Stem) && !slices.ContainsFunc(q.Answer.Form().Options, hasBlock) {
		return ""
	}
	if former := q.identity(plainWriter{identity: true, spaced: true}); former != q.Identity() {
		return former
	}
	return ""
}

func (q Question) identity(w plainWriter) string {
	write := func(t Text) string {
		if t.IsPlain() {
			return t.String()
		}
		return w.text(t)
	}
	parts := keyParts(q.Answer, write)
	if kind := q.Kind(); kind != KindChoice {
		parts = append(parts, string(kind))
	}
	return q.plain(write) + "\x00" + strings.Join(parts, "\x00")
}

// keyParts spells out an answer's key, in a way that no shuffling changes.
func keyParts(a Answer, write func(Text) string) (parts []string) {
	form, key := a.Form(), a.Key()
	for _, option := range key.Options {
		parts = append(parts, write(form.Options[option]))
	}
	switch a := a.(type) {
	case Multiple:
		slices.Sort(parts)
	case Matching:
		for i, prompt := range a.Prompts {
			parts[i] += "\x00" + write(prompt)
		}
	case Typed, Numeric:
		parts = []string{written(key, DecimalPoint)}
	case Gaps:
		for _, gap := range a {
			parts = append(parts, keyParts(gap, write)...)
		}
	}
	return parts
}

// Ordered reports whether the options must be shown in their order: because
// KeepOrder is set, because they are true and false, or because an option, the
// question or its explanation names one by letter or position. Those of a
// [Matching] or an [Ordering] never are, since files hold them in the key's order.
func (q Question) Ordered() bool {
	form := q.Answer.Form()
	if form.Kind == KindMatching || form.Kind == KindOrdering {
		return false
	}
	return q.KeepOrder || optionsAreOrdered(form.Options) || crossref.Names(q.Text()) || crossref.Names(q.Explanation.String())
}

func optionsAreOrdered(texts []Text) bool {
	options := Strings(texts)
	return truth.IndexOfTrue(options) >= 0 || slices.ContainsFunc(options, crossref.Refers)
}

// Level is how hard a question is.
type Level uint8

// The levels, in rising difficulty. A question with NoLevel serves any rung.
const (
	NoLevel Level = iota
	Easy
	Medium
	Hard
)

// String returns "easy", "medium", "hard" or "none".
func (l Level) String() string {
	switch l {
	case Easy:
		return "easy"
	case Medium:
		return "medium"
	case Hard:
		return "hard"
	default:
		return "none"
	}
}
