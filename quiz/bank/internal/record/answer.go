package record

import (
	"slices"

	"github.com/games/games/quiz"
)

// MapTexts returns a copy of an answer with its options and prompts changed by
// one function, and its feedback by another.
func MapTexts(answer quiz.Answer, shown, feedback func(quiz.Text) quiz.Text) quiz.Answer {
	each := func(texts []quiz.Text, change func(quiz.Text) quiz.Text) []quiz.Text {
		texts = slices.Clone(texts)
		for i, t := range texts {
			texts[i] = change(t)
		}
		return texts
	}
	switch a := answer.(type) {
	case quiz.Choice:
		a.Options, a.Feedback = each(a.Options, shown), each(a.Feedback, feedback)
		return a
	case quiz.Multiple:
		return quiz.Multiple{Options: each(a.Options, shown), Right: a.Right}
	case quiz.Ordering:
		return quiz.Ordering{Options: each(a.Options, shown), Right: a.Right}
	case quiz.Matching:
		return quiz.Matching{Prompts: each(a.Prompts, shown), Options: each(a.Options, shown), Right: a.Right}
	case quiz.Gaps:
		gaps := slices.Clone(a)
		for i, gap := range gaps {
			gaps[i] = MapTexts(gap, shown, feedback)
		}
		return gaps
	}
	return answer
}

// ChoiceOf returns the choice among some options, whose key is the first that is
// Right, or else [quiz.NoOption]. Any other that is Right earns full credit too.
func ChoiceOf(options []Option) quiz.Choice {
	c := quiz.Choice{Right: slices.IndexFunc(options, func(o Option) bool { return o.Right })}
	credits, feedback := make([]float64, len(options)), make([]quiz.Text, len(options))
	for i, o := range options {
		c.Options, credits[i], feedback[i] = append(c.Options, o.Content()), min(max(o.Credit, 0), quiz.FullCredit), o.Feedback.Content()
		if o.Right {
			credits[i] = quiz.FullCredit
		}
		if i != c.Right && credits[i] > 0 {
			c.Credits = credits
		}
		if len(feedback[i]) > 0 {
			c.Feedback = feedback
		}
	}
	return c
}
