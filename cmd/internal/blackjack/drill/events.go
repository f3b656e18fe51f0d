package drill

import (
	"github.com/games/games/blackjack"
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

func cardCodes(cards []blackjack.Card) []string {
	var codes []string
	for _, c := range cards {
		codes = append(codes, c.String())
	}
	return codes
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
