package play

import (
	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/blackjack/advice"
	"github.com/games/games/cmd/internal/console"
)

// A countEvent gives the count of the cards seen since the shuffle.
type countEvent struct {
	Running int `json:"running"`
	True    int `json:"true"`
	// Correct is set if the player was asked for the running count.
	Correct *bool `json:"correct,omitzero"`

	unseen int
}

// newCountEvent counts a Casino table.
func newCountEvent(count strategy.Count, t blackjack.Table) countEvent {
	var e countEvent
	e.Running, e.True = count.At(t)
	for _, n := range t.Unseen {
		e.unseen += n
	}
	return e
}

// EventName implements [console.Event].
func (countEvent) EventName() string { return "count" }

// Text implements [console.Event].
func (e countEvent) Text(v console.View) string {
	const deckSize = 52
	text := v.T("blackjack.count.told", advice.Signed(e.Running), advice.Signed(e.True), v.Float(float64(e.unseen)/deckSize, 1))
	switch {
	case e.Correct == nil:
		return v.Paint(console.Accent, text)
	case *e.Correct:
		return v.Paint(console.Good, v.T("blackjack.count.right")+" "+text)
	}
	return v.Paint(console.Warning, v.T("blackjack.count.wrong")+" "+text)
}
