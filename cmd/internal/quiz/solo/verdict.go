package solo

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// A verdictEvent is the event of an answer, or of time running out.
type verdictEvent struct {
	Player  string  `json:"player,omitempty"`
	Correct bool    `json:"correct"`
	Credit  float64 `json:"credit"`
	// Answer is the key, and Chosen is the player's answer as it was read.
	Answer      quiz.Reply `json:"answer"`
	Chosen      quiz.Reply `json:"chosen,omitzero"`
	Prize       int64      `json:"prize"`
	Timeout     bool       `json:"timeout"`
	Explanation string     `json:"explanation,omitempty"`
	// Feedback is the author's remark on the option that was chosen.
	Feedback string `json:"feedback,omitempty"`

	kind quiz.Kind
	// key and given spell out the Answer and what was Chosen.
	key, given string
	// byAccents has what was typed right but for its accents.
	byAccents []string
	whole     quiz.Verdict
}

// verdict returns the verdict on an entry, after which the player holds a prize.
func (q questionEvent) verdict(entry quiz.Entry, prize int64) verdictEvent {
	item, whole := q.item, q.item.Verdict(entry, q.decimal)
	return verdictEvent{
		Player: q.Player, Correct: whole.Right, Credit: whole.Credit, Answer: whole.Answer, Chosen: item.Reply(entry.Response, q.decimal),
		Prize: prize, Explanation: whole.Explanation, Feedback: whole.Feedback.String(),
		kind: q.Shown.Kind, key: item.DescribeKey(q.decimal), given: item.Describe(entry.Response, q.decimal), whole: whole,
		byAccents: quiz.WrongByAccents(item.Question.Answer, entry.Response),
	}
}

func (verdictEvent) EventName() string { return "verdict" }

func (e verdictEvent) Text(v console.View) string {
	if e.kind == quiz.KindOpen && !e.Chosen.IsZero() { // she has just read the explanation
		return e.headline(v, "")
	}
	return strings.TrimSpace(e.headline(v, console.Clean(onScreen(v, e.key))) + "\n" + e.remarks(v))
}

// remarks has all that follows the headline.
func (e verdictEvent) remarks(v console.View) string {
	lines := []string{e.givenBack(v)}
	for _, text := range e.byAccents {
		lines = append(lines, v.T("quiz.verdict.accents", console.Clean(text)))
	}
	lines = append(lines, onScreen(v, e.Feedback), onScreen(v, e.Explanation))
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

// givenBack repeats a typed answer that was wrong, and a number as it was read.
func (e verdictEvent) givenBack(v console.View) string {
	if e.kind == quiz.KindChoice || e.given == "" || e.Correct && e.kind != quiz.KindNumeric {
		return ""
	}
	return v.T("quiz.verdict.given", console.Clean(e.given))
}

// briefHeadline names the right option by its letter alone.
func (e verdictEvent) briefHeadline(v console.View) string {
	return e.headline(v, "("+e.Answer.Text+")")
}

func (e verdictEvent) headline(v console.View, key string) string {
	switch {
	case e.kind == quiz.KindOpen && e.Correct:
		return v.Paint(console.Good, v.T("quiz.verdict.marked-right"))
	case e.kind == quiz.KindOpen:
		return v.Paint(console.Bad, v.T("quiz.verdict.marked-wrong"))
	case e.Correct:
		return v.Paint(console.Good, v.T("quiz.verdict.right", key))
	case e.Timeout:
		return v.Paint(console.Bad, v.T("quiz.verdict.timeout", key))
	case e.Credit > 0:
		return v.Paint(console.Warning, v.T("quiz.verdict.partly", v.Int(int(math.Round(100*e.Credit))), key))
	default:
		return v.Paint(console.Bad, v.T("quiz.verdict.wrong", key))
	}
}

// A modelAnswer is the event by which a player marks her own open answer.
type modelAnswer struct {
	Explanation string `json:"text"`

	given string
}

func (modelAnswer) EventName() string { return "explanation" }

func (e modelAnswer) Text(v console.View) string {
	return v.T("quiz.verdict.given", console.Clean(e.given)) + "\n" + cmp.Or(onScreen(v, e.Explanation), v.T("quiz.verdict.no-model"))
}
