package solo

import (
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// cardNames are in the order of how many options each removes.
var cardNames = []string{"king", "ace", "2", "3"}

// Advice is the event of a lifeline.
type Advice struct {
	Name quiz.Lifeline `json:"name"`
	// Wrong is there, even if empty, for each lifeline that names wrong options.
	Wrong      []string `json:"wrong,omitzero"`
	Card       string   `json:"card,omitzero"`
	Answers    []string `json:"answers,omitempty"`
	Confidence *int     `json:"confidence,omitzero"`
	Votes      []int    `json:"votes,omitempty"`
	// With a real audience, Voters counts the Votes, and Names says who gave each of the Answers.
	Voters int      `json:"voters,omitzero"`
	Names  []string `json:"names,omitempty"`

	// picked is the place of the card that was turned up, from 0.
	picked int
	// untold is how many of the [Advice.steps] are still to be shown.
	untold int
}

// newAdvice returns what a lifeline gave.
func newAdvice(l quiz.Lifeline, advice quiz.Advice) Advice {
	e := Advice{Name: l, Answers: quiz.Letters(advice.Answers), Votes: advice.Votes}
	if l == quiz.Help || l == quiz.Fifty || l == quiz.Cards {
		e.Wrong = quiz.Letters(advice.Wrong)
	}
	if l == quiz.Phone {
		e.Confidence = &advice.Confidence
	}
	if l == quiz.Cards {
		e.Card = cardNames[advice.Card]
	}
	return e
}

// EventName implements [console.Event].
func (Advice) EventName() string { return "lifeline" }

// Text is empty for advice, which people get as part of the question.
func (e Advice) Text(v console.View) string {
	if e.Name == quiz.Skip {
		return v.T("quiz.advice.skip")
	}
	return ""
}

func (e Advice) sentence(v console.View) string {
	removed := v.T("quiz.advice.none-wrong")
	if len(e.Wrong) > 0 {
		removed = v.N("quiz.advice.removed", len(e.Wrong), v.And(e.Wrong...))
	}
	switch e.Name {
	case quiz.Students:
		return v.T("quiz.advice.students", v.And(e.namedAnswers()...))
	case quiz.Phone:
		if e.untold > 0 {
			return v.T("quiz.advice.ringing")
		}
		if e.Confidence == nil {
			return v.T("class.advice.phone", e.Answers[0], e.adviser(0, ""))
		}
		return v.T("quiz.advice.phone", e.Answers[0], v.Int(*e.Confidence), e.adviser(0, v.T("quiz.advice.friend")))
	case quiz.Audience:
		return v.T("quiz.advice.audience", strings.Join(e.votes(v, 0), ", "))
	case quiz.Cards:
		return v.T("quiz.advice.card."+e.Card) + " " + removed
	case quiz.Help:
		return v.N("quiz.advice.help", len(e.Wrong), v.And(e.Wrong...))
	default:
		return removed
	}
}

// told returns the answers, with dots for those still to come.
func (e Advice) told() []string {
	return append(slices.Clone(e.Answers[:len(e.Answers)-e.untold]), slices.Repeat([]string{"..."}, e.untold)...)
}

func (e Advice) namedAnswers() []string {
	answers := e.told()
	for i := range answers {
		if name := e.adviser(i, ""); name != "" {
			answers[i] += " (" + name + ")"
		}
	}
	return answers
}

func (e Advice) adviser(i int, nameless string) string {
	if i < len(e.Names) && e.Names[i] != "" {
		return console.Clean(e.Names[i])
	}
	return nameless
}
