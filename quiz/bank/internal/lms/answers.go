package lms

import (
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/truth"
)

// A scoredAnswer is an answer as all these formats have it: a text and what it earns.
type scoredAnswer struct {
	// source is the text as it was written, which is what a pupil would type.
	source string
	// Value is the text as it is shown.
	record.Value
	feedback record.Value
	// credit is 1 for a right answer, and may be negative.
	credit float64
}

// isFull allows for rounding.
func (w scoredAnswer) isFull() bool { return w.credit >= 0.999 }

// parsePercent returns "50" as 0.5.
func parsePercent(s string) (share float64, ok bool) {
	return record.ParseDecimal(strings.TrimSpace(s) + "e-2")
}

// setPoints leaves out the usual weight, which these formats write for every question.
func setPoints(r *record.Record, written string) {
	if points, ok := record.ParseDecimal(written); ok && points != 1 {
		r.Points = points
	}
}

// setOptions makes r a choice or, if several may be ticked, a multiple one. With no
// option that earns full credit, those that earn some are the right ones.
func setOptions(r *record.Record, answers []scoredAnswer, several bool) {
	hasFull := slices.ContainsFunc(answers, scoredAnswer.isFull)
	for _, a := range answers {
		o := record.Option{Value: a.Value, Feedback: a.feedback, Right: a.isFull() || a.credit > 0 && (several || !hasFull)}
		if !o.Right {
			o.Credit = max(a.credit, 0)
		}
		r.Add(o)
	}
	r.Marked = true
	if several {
		r.Kind = quiz.KindMultiple
	} else if hasFull {
		r.Kind = quiz.KindChoice
	}
}

// setStatement makes r true or false in the words of a language, since Moodle's
// own "true" and "false" are in none.
func setStatement(r *record.Record, isTrue bool, ifRight, ifWrong record.Value, lang string) {
	for i, word := range truth.In(lang) {
		o := record.Option{Value: record.ValueAt(word, r.OptionsAt), Right: isTrue == (i == 0), Feedback: ifWrong}
		if o.Right {
			o.Feedback = ifRight
		}
		r.Add(o)
	}
	r.Marked = true
}

// bestAnswers returns the answers that earn the most, and warns of others that earn
// something. If there are none it rejects r.
func bestAnswers(r *record.Record, answers []scoredAnswer) (kept []scoredAnswer) {
	most := 0.0
	for _, a := range answers {
		most = max(most, a.credit)
	}
	for _, a := range answers {
		switch {
		case a.credit <= 0:
		case a.isFull() || a.credit == most:
			kept = append(kept, a)
		default:
			r.Report(record.AnswerDropped.At(a.At, a.source))
		}
	}
	if len(kept) == 0 {
		r.Reject(record.Unkeyed.At(r.At))
	}
	return kept
}

// explainBy makes the feedback on the first right answer the explanation, if there is none.
func explainBy(r *record.Record, answers []scoredAnswer) {
	if i := slices.IndexFunc(answers, scoredAnswer.isFull); i >= 0 && r.Explanation.IsBlank() {
		r.Explanation = answers[i].feedback
	}
}

// choiceGap returns the options of a gap.
func choiceGap(r *record.Record, answers []scoredAnswer) quiz.Choice {
	options := make([]record.Option, len(answers))
	for i, a := range answers {
		options[i] = record.Option{Value: a.Value, Feedback: a.feedback, Right: a.isFull(), Credit: a.credit}
	}
	c := record.ChoiceOf(options)
	if c.Right == quiz.NoOption {
		r.Reject(record.Unkeyed.At(r.OptionsAt))
	}
	return c
}

// A pair is a prompt and its match. One with no prompt only adds an option.
type pair struct{ prompt, match quiz.Text }

// matchingOf gives each option once, in the order in which they first come.
func matchingOf(pairs []pair) (m quiz.Matching) {
	places := map[string]int{}
	for _, p := range pairs {
		prompt, match := p.prompt.Normalize(), p.match.Normalize()
		if len(prompt)+len(match) == 0 {
			continue
		}
		place, seen := places[match.String()]
		if !seen || len(quiz.Pictures(match)) > 0 {
			place = len(m.Options)
			m.Options, places[match.String()] = append(m.Options, match), place
		}
		if len(prompt) > 0 {
			m.Prompts, m.Right = append(m.Prompts, prompt), append(m.Right, place)
		}
	}
	return m
}

// orderingOf takes the options in their right order.
func orderingOf(answers []scoredAnswer) (o quiz.Ordering) {
	for _, a := range answers {
		if !a.IsBlank() {
			o.Options, o.Right = append(o.Options, a.Content()), append(o.Right, len(o.Right))
		}
	}
	return o
}

// gapMark returns the mark of the gap at an index.
func gapMark(index int) string { return "[[" + strconv.Itoa(index+1) + "]]" }

// mayKeepOrder reports whether a setting against shuffling applies to r: it does to
// plain options and to gaps, while those to match or to order must be shuffled.
func mayKeepOrder(r *record.Record) bool {
	return r.Answer == nil || r.Answer.Form().Kind == quiz.KindGaps
}
