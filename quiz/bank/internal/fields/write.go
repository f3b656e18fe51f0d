package fields

import (
	"slices"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/markdown"
)

// Written returns q with each text as a field holds it: as it is if that loses nothing,
// and otherwise in Markdown. Address says where each picture is to be found.
func Written(q quiz.Question, address func(*quiz.Picture) string) (written quiz.Question, format string) {
	if !slices.ContainsFunc(q.Texts(), func(t quiz.Text) bool { return !t.IsPlain() }) && !record.LookLabelled(q.Answer.Form().Options) {
		return q, ""
	}
	write := func(t quiz.Text) quiz.Text { return quiz.Plain(markdown.Write(t, address)) }
	q.Passage, q.Stem, q.Explanation, q.Answer = write(q.Passage), write(q.Stem), write(q.Explanation), record.MapTexts(q.Answer, write, write)
	return q, "markdown"
}
