package drill

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/games/games/cmd/internal/blackjack/advice"
	"github.com/games/games/cmd/internal/console"
)

// The running counts asked go this far from 0, as long as the true count does not pass the second.
const highestRunning, highestTrue = 15, 10

// TrueCount returns the drill of turning a running count into a true count, in a shoe of so many decks.
func TrueCount(decks int) Drill {
	d := Drill{
		name:  "drill true-count",
		title: func(v console.View) string { return v.T("drill.title.true-count") },
		about: func(v console.View) string { return v.T("drill.about.true-count") },
	}
	// A counter judges the tray to half a deck, or to a quarter when there are few.
	parts := 2
	if decks <= 2 {
		parts = 4
	}
	for discarded := 1; discarded < decks*parts; discarded++ {
		for running := -highestRunning; running <= highestRunning; running++ {
			q := trayQuestion{running: running, decks: decks, parts: parts, discarded: discarded}
			if running != 0 && math.Abs(q.exact()) <= highestTrue {
				d.items = append(d.items, item{id: fmt.Sprint(running, " over ", q.left(), " of ", decks), pose: func(*rand.Rand) question { return q }})
			}
		}
	}
	return d
}

// A trayQuestion shows a running count and a discard tray, and asks for the true count.
type trayQuestion struct {
	running, decks int
	// The tray holds so many parts of a deck.
	discarded, parts int
}

// left returns the decks that are still unseen.
func (q trayQuestion) left() float64  { return float64(q.decks*q.parts-q.discarded) / float64(q.parts) }
func (q trayQuestion) exact() float64 { return float64(q.running) / q.left() }

func (q trayQuestion) event() drillEvent {
	discarded := float64(q.decks) - q.left()
	return drillEvent{Running: &q.running, Discarded: discarded, Decks: q.decks, text: func(v console.View) string {
		return v.T("drill.running", advice.Signed(q.running)) + " " + v.T("drill.tray-holds", v.Float(discarded, -1), v.Int(q.decks))
	}}
}

func (trayQuestion) frames() (int, time.Duration) { return 0, 0 }

// draw lays the tray on its side, over a scale of decks. To read it is part of the question.
func (q trayQuestion) draw(v console.View, _ int) []string {
	all := q.decks * q.parts
	cell := min(max((v.Width-2)/all, 1), 4)
	wall, scale := v.Glyph("│", "|"), "0"
	for deck := 1; deck <= q.decks; deck++ {
		scale += console.PadLeft(strconv.Itoa(deck), cell*q.parts)
	}
	cards := v.Paint(console.Accent, strings.Repeat(v.Glyph("█", "#"), cell*q.discarded))
	return []string{
		v.Paint(console.Gold, v.T("drill.running", advice.Signed(q.running))), "",
		v.T("drill.tray"), wall + console.Pad(cards, cell*all) + wall, v.Paint(console.Faint, scale),
	}
}

func (trayQuestion) prompt(v console.View) console.Prompt {
	return console.Prompt{Title: v.T("drill.ask.true-count"), FreeText: true}
}

func (q trayQuestion) judge(v console.View, a console.Answer) (verdict, *refusal) {
	right := int(math.Floor(q.exact()))
	reason := v.T("drill.true-count-is", advice.Signed(q.running), v.Float(q.left(), -1), advice.Signed(right))
	return judgeNumber(v, a, right, reason, "")
}
