package paper

import (
	"cmp"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

// A VersionView is a version as programs are told of it.
type VersionView struct {
	Name      string         `json:"name"`
	Questions []QuestionView `json:"questions"`
}

// A QuestionView is a question as it is on one version.
type QuestionView struct {
	Number int        `json:"number"`
	Shown  quiz.Shown `json:",embed"`
	Answer quiz.Reply `json:"answer"`
	Points float64    `json:"points"`
	// InResults is the question's number in the sitting's results.
	InResults int `json:"in_results"`
}

// Versions returns the versions of a printed test, with their keys.
func Versions(plan class.Plan) (views []VersionView) {
	for v, version := range plan.Versions {
		view := VersionView{Name: quiz.Letter(v)}
		for i, item := range plan.Version(v) {
			key := item.Reply(item.Question.Answer.Key(), cmp.Or(plan.Rules.Decimal, quiz.DecimalPoint))
			view.Questions = append(view.Questions, QuestionView{i + 1, item.Shown(), key, item.Question.Worth(), version[i].Index + 1})
		}
		views = append(views, view)
	}
	return views
}
