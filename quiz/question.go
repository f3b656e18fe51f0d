package quiz

import (
	"cmp"
	"slices"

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
	return slices.Concat([]Text{q.Passage, q.Stem}, q.Answer.Form().Texts())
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
