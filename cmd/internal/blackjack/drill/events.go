package drill

import (
	"strconv"

	"github.com/games/games/cmd/internal/blackjack/advice"
	"github.com/games/games/cmd/internal/console"
)

// A drillEvent is a question.
type drillEvent struct {
	Number int      `json:"number"`
	Hand   string   `json:"hand,omitzero"`
	Up     string   `json:"up,omitzero"`
	Cards  []string `json:"cards"`
	True   *int     `json:"true,omitzero"`
	// Running, and the decks in the tray and in the whole shoe, are for a true count.
	Running   *int    `json:"running,omitzero"`
	Discarded float64 `json:"discarded,omitzero"`
	Decks     int     `json:"decks,omitzero"`

	of   int
	text func(console.View) string
}

func (drillEvent) EventName() string { return "drill" }

func (e drillEvent) Text(v console.View) string {
	return "\n" + v.T("drill.number", v.Int(e.Number), v.Int(e.of)) + " " + e.text(v)
}

type verdict struct {
	Correct bool `json:"correct"`
	// Answer is the right one, as it would be typed.
	Answer string `json:"answer"`
	// Reason is the rule or the sum behind it.
	Reason string `json:"reason"`

	// working is told with a miss, where the scene does not show it.
	working string
}

// judgeNumber judges the answer to a question that asks for a count.
func judgeNumber(v console.View, a console.Answer, right int, reason, working string) (verdict, *refusal) {
	given, ok := advice.ParseSigned(a.Text)
	if !ok {
		return verdict{}, &refusal{"bad-count", v.T("drill.bad-count")}
	}
	return verdict{Correct: given == right, Answer: strconv.Itoa(right), Reason: reason, working: working}, nil
}

func (verdict) EventName() string { return "verdict" }

func (e verdict) Text(v console.View) string {
	if e.Correct || e.working == "" {
		return e.sentence(v)
	}
	return e.sentence(v) + "\n" + e.working
}

func (e verdict) sentence(v console.View) string {
	if e.Correct {
		return v.Paint(console.Good, v.Glyph("✓ ", "")+v.T("drill.right", e.Reason))
	}
	return v.Paint(console.Bad, v.Glyph("✗ ", "")+v.T("drill.wrong", e.Reason))
}
