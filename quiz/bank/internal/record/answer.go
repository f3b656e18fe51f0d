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
