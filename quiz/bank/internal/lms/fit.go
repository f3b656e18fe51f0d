package lms

import (
	"slices"
	"strings"
	"unicode"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
)

// FitMoodleXML returns as much of q as Moodle's XML can hold, and what that leaves out.
func FitMoodleXML(q quiz.Question) (quiz.Question, []record.Loss) {
	var f lossList
	switch a := q.Answer.(type) {
	case quiz.Matching:
		q.Answer = f.matching(a)
	case quiz.Gaps:
		gaps := slices.Clone(a)
		for i, gap := range gaps {
			if n, ok := gap.(quiz.Numeric); ok {
				gaps[i] = f.withoutUnit(n)
			}
		}
		q.Answer = gaps
	}
	return q, f.result()
}

// FitGIFT returns as much of q as GIFT can hold, and what that leaves out. Moodle
// reads no ordering in GIFT without a plugin, and only one gap.
func FitGIFT(q quiz.Question) (quiz.Question, []record.Loss) {
	var f lossList
	f.loseIf(q.Worth() != 1, record.LostPoints)
	if strings.ContainsFunc(q.ID, func(r rune) bool { return r == '[' || r == ']' || unicode.IsControl(r) }) {
		q.ID, f.losses = "", append(f.losses, record.LostID)
	}
	if gaps, ok := q.Answer.(quiz.Gaps); ok && len(gaps) == 1 {
		q.Answer, q.Stem = gaps[0], q.Stem.Map(func(n *quiz.Node) { n.Value = quiz.GapMark.ReplaceAllString(n.Value, "_____") })
	}
	switch a := q.Answer.(type) {
	case quiz.Ordering, quiz.Gaps:
		f.loseIf(true, record.LostQuestion)
	case quiz.Matching:
		q.Answer = f.matching(a)
	case quiz.Numeric:
		q.Answer = f.withoutUnit(a)
	case quiz.Typed:
		f.loseIf(a.CaseSensitive, record.LostCase)
	case quiz.Open:
		f.loseIf(a.Lines > 0, record.LostLines)
	}
	return q, f.result()
}

// A lossList gathers what is lost of one question.
type lossList struct{ losses []record.Loss }

func (f *lossList) loseIf(isLost bool, what record.Loss) {
	if isLost && !slices.Contains(f.losses, what) {
		f.losses = append(f.losses, what)
	}
}

func (f *lossList) result() []record.Loss {
	if slices.Contains(f.losses, record.LostQuestion) {
		return []record.Loss{record.LostQuestion}
	}
	return f.losses
}

func (f *lossList) withoutUnit(n quiz.Numeric) quiz.Numeric {
	f.loseIf(n.Unit != "", record.LostUnit)
	n.Unit = ""
	return n
}

// matching makes the options plain, since Moodle shows them in a drop-down list.
func (f *lossList) matching(m quiz.Matching) quiz.Matching {
	f.loseIf(len(quiz.Pictures(m.Options...)) > 0, record.LostQuestion)
	f.loseIf(slices.ContainsFunc(m.Options, func(t quiz.Text) bool { return !t.IsPlain() }), record.LostFormatting)
	m.Options = quiz.PlainAll(quiz.Strings(m.Options)...)
	return m
}
