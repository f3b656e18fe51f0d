// Package advice words what package strategy works out: hints, the coach's
// remarks, the odds of a hand, the chart, its indices and the result of a simulation.
package advice

import (
	"math"
	"strings"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/console"
)

// Values are odds as programs get them. A move that is not legal is absent.
type Values struct {
	Stand     *float64 `json:"stand,omitzero"`
	Hit       *float64 `json:"hit,omitzero"`
	Double    *float64 `json:"double,omitzero"`
	Split     *float64 `json:"split,omitzero"`
	Surrender *float64 `json:"surrender,omitzero"`
	// Yes and No are the answers to an offer of insurance.
	Yes *float64 `json:"yes,omitzero"`
	No  *float64 `json:"no,omitzero"`
	// Best is the word that makes the best move.
	Best string `json:"best,omitzero"`
}

// NewValues returns the odds for programs.
func NewValues(odds strategy.Odds) Values {
	var v Values
	fields := map[blackjack.Move]**float64{
		blackjack.Stand: &v.Stand, blackjack.Hit: &v.Hit, blackjack.Double: &v.Double, blackjack.Split: &v.Split,
		blackjack.Surrender: &v.Surrender, blackjack.Insure: &v.Yes, blackjack.Decline: &v.No,
	}
	for _, o := range odds {
		*fields[o.Move] = new(round(o.Value, jsonDecimals))
	}
	if len(odds) > 0 {
		v.Best = Word(odds.Best())
	}
	return v
}

// OddsText is a hint: the moves and their values, best first, on as few lines as fit.
func OddsText(v console.View, odds strategy.Odds) string {
	decimals := hintDecimals(odds)
	var items []string
	for i, o := range odds {
		item := MoveName(v, o.Move) + " " + signed(v, o.Value, decimals)
		if i == 0 {
			item = v.Paint(console.Good, v.T("odds.hint.best", item))
		}
		items = append(items, item)
	}
	return strings.Join(console.Flow(items, v.Glyph(" · ", "; "), v.Width), "\n")
}

// hintDecimals is three, or up to six if a close call would otherwise look like a tie.
func hintDecimals(odds strategy.Odds) int {
	decimals := 3
	if len(odds) < 2 || odds.Cost(odds[1].Move) == 0 {
		return decimals
	}
	for decimals < 6 && round(odds[0].Value, decimals) == round(odds[1].Value, decimals) {
		decimals++
	}
	return decimals
}

// MoveName returns a move as a sentence names it.
func MoveName(v console.View, m blackjack.Move) string { return v.T("odds.move." + m.String()) }

// jsonDecimals drops the last digits, which are rounding and differ between processors.
const jsonDecimals = 10

func round(x float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	x = math.Round(x*scale) / scale
	if x == 0 {
		return 0 // and not -0
	}
	return x
}

func signed(v console.View, x float64, decimals int) string {
	x = round(x, decimals)
	if x > 0 {
		return "+" + v.Float(x, decimals)
	}
	return v.Float(x, decimals)
}

// small writes a positive amount with two decimals, or as many as it takes not to read as 0.
func small(v console.View, x float64) string {
	return v.Float(x, max(2, int(math.Ceil(-math.Log10(x)))))
}
