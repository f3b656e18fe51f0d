package solo

import (
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// A ladder draws the rungs and the one that the player is at, in two sizes.
// Marks carry what colours do: won, in play, and safe.
type ladder struct {
	rules quiz.Rules
	at    int
}

// rungTone makes the colour rise with the prize.
func rungTone(r quiz.Rules, rung int) console.Tone {
	if rung == len(r.Ladder)-1 {
		return console.Gold
	}
	tones := []console.Tone{console.Good, console.Accent, console.Royal, console.Warning}
	return tones[rung*len(tones)/(len(r.Ladder)-1)]
}

func (l ladder) paint(v console.View, rung int, text string) string {
	if rung > l.at && !l.rules.Ladder[rung].SafetyNet {
		return v.Paint(console.Faint, text)
	}
	return v.Paint(rungTone(l.rules, rung), text)
}

// side is the column beside a question, as many rungs as there is room for.
func (l ladder) side(in console.Layout) []string {
	return slices.Concat(margin(in.View), l.column(in.View, in.Height-len(margin(in.View))))
}

// column has a line for each rung, the top one first. If there are more than
// rows, it has the flight of them that the player is on.
func (l ladder) column(v console.View, rows int) []string {
	width := console.Width(topPrize(v, l.rules))
	lines := make([]string, len(l.rules.Ladder))
	for i, rung := range l.rules.Ladder {
		mark, safe := "  ", ""
		switch {
		case i < l.at:
			mark = v.RightMark() + " "
		case i == l.at:
			mark = v.Glyph("▸ ", "> ")
		}
		if rung.SafetyNet {
			safe = " " + v.T("quiz.safe")
		}
		line := mark + console.PadLeft(money(v, l.rules, rung.Prize), width) + safe
		lines[len(lines)-1-i] = v.Paint(console.Faint, v.Glyph("│ ", "| ")) + l.paint(v, i, line)
	}
	bottom := min(min(l.at, len(lines)-1)/rows*rows, max(len(lines)-rows, 0))
	return lines[max(len(lines)-bottom-rows, 0) : len(lines)-bottom]
}

// pips has a character for each rung, with diamonds for the safety nets. A
// player's name goes at the far end, so that the pips keep their place.
func (l ladder) pips(v console.View, player string) string {
	var pips strings.Builder
	for i, rung := range l.rules.Ladder {
		pip := v.Glyph("○", ".")
		switch {
		case i == l.at:
			pip = v.Glyph("▸", ">")
		case rung.SafetyNet:
			pip = v.Glyph("◆", "S")
		case i < l.at:
			pip = v.Glyph("●", "#")
		}
		pips.WriteString(l.paint(v, i, pip))
	}
	at, rungs := min(l.at, len(l.rules.Ladder)-1), v.Int(len(l.rules.Ladder))
	line := l.paint(v, at, console.PadLeft(v.Int(at+1), len(rungs))+"/"+rungs) + " "
	if len(l.rules.Ladder) <= v.Width/2 {
		line += pips.String() + " "
	}
	line += l.paint(v, at, money(v, l.rules, l.rules.Ladder[at].Prize))
	return console.Spread(line, v.Paint(console.Strong, console.Cut(console.Clean(player), v.Width-console.Width(line)-1)), v.Width)
}
