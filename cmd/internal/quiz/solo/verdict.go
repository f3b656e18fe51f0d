package solo

import (
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// A Verdict is the event of an answer, or of time running out.
type Verdict struct {
	Player      string `json:"player,omitempty"`
	Correct     bool   `json:"correct"`
	Answer      string `json:"answer"`
	Prize       int64  `json:"prize"`
	Timeout     bool   `json:"timeout"`
	Explanation string `json:"explanation,omitempty"`

	rightText string
}

// Verdict returns the verdict on an entry, after which the player holds a prize.
func (q Question) Verdict(entry quiz.Entry, prize int64) Verdict {
	key := q.item.KeyPlace()
	return Verdict{
		Player: q.Player, Correct: entry.Right(), Answer: quiz.Letter(key), Prize: prize,
		Timeout: entry.Response.IsZero(), Explanation: q.item.Question.Explanation.String(), rightText: q.Shown.Options[key],
	}
}

// EventName implements [console.Event].
func (Verdict) EventName() string { return "verdict" }

// Text implements [console.Event].
func (e Verdict) Text(v console.View) string {
	return strings.TrimSpace(e.headline(v, " "+console.Clean(e.rightText)) + "\n" + console.CleanLines(e.Explanation))
}

// headline names the right option by its letter, and then by text.
func (e Verdict) headline(v console.View, text string) string {
	switch right := "(" + e.Answer + ")" + text; {
	case e.Correct:
		return v.Paint(console.Good, v.T("quiz.verdict.right", right))
	case e.Timeout:
		return v.Paint(console.Bad, v.T("quiz.verdict.timeout", right))
	default:
		return v.Paint(console.Bad, v.T("quiz.verdict.wrong", right))
	}
}
