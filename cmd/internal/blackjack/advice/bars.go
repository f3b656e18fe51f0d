package advice

import (
	"math"
	"strings"

	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/console"
)

// widestCount is how far from 0 true counts are told apart.
const widestCount = 10

// A countEntry sums up the rounds that were bet at one true count.
type countEntry struct {
	Count            int     `json:"count"`
	SharePercent     float64 `json:"share_percent"`
	AdvantagePercent float64 `json:"advantage_percent"`
	rounds           int64
}

// rare reports that the advantage has a standard error of over 1%, which is what two counts are worth.
func (e countEntry) rare() bool { return e.rounds < 13_000 }

// byCount leaves out the counts that never came up.
func byCount(r strategy.Result) []countEntry {
	var entries []countEntry
	for count := -widestCount; count <= widestCount; count++ {
		low, high := count, count
		switch count {
		case -widestCount:
			low = math.MinInt
		case widestCount:
			high = math.MaxInt
		}
		if rounds, advantage := r.Between(low, high); rounds > 0 {
			entries = append(entries, countEntry{count, percent(float64(rounds) / float64(r.Rounds())), percent(advantage), rounds})
		}
	}
	return entries
}

// countBars draws how often each count came up, and its advantage to either side of an axis.
func countBars(v console.View, entries []countEntry) []string {
	const countWidth, shareWidth, advantageWidth = 5, 8, 9
	room := max(textWidth(v)-countWidth-shareWidth-advantageWidth-len("  |"), 3)
	side := room / 3
	frequent, steepest := 0.0, 1.0
	for _, e := range entries {
		frequent = max(frequent, e.SharePercent)
		if !e.rare() {
			steepest = max(steepest, math.Abs(e.AdvantagePercent))
		}
	}
	row := func(count, share, shareBar, advantage string) string {
		return console.PadLeft(count, countWidth) + console.PadLeft(share, shareWidth) + " " +
			console.Pad(shareBar, room-2*side) + console.PadLeft(advantage, advantageWidth)
	}
	lines := []string{v.Paint(console.Strong, row(v.T("odds.sim.true-count"), v.T("odds.sim.share"), "", v.T("odds.sim.advantage")))}
	for _, e := range entries {
		advantage, loss, gain := signed(v, e.AdvantagePercent, 2)+"%", "", ""
		switch {
		case e.rare():
			advantage = v.Paint(console.Faint, "~"+signed(v, e.AdvantagePercent, 0)+"%")
		case e.AdvantagePercent < 0:
			loss = bar(v, console.Bad, -e.AdvantagePercent/steepest, side)
		default:
			gain = bar(v, console.Good, e.AdvantagePercent/steepest, side)
		}
		shareBar := bar(v, console.Accent, e.SharePercent/frequent, room-2*side)
		lines = append(lines, row(countLabel(v, e.Count), v.Float(e.SharePercent, 2)+"%", shareBar, advantage)+
			" "+console.PadLeft(loss, side)+v.Paint(console.Faint, v.Glyph("│", "|"))+gain)
	}
	return lines
}

func countLabel(v console.View, count int) string {
	switch count {
	case -widestCount:
		return v.Glyph("≤", "<=") + Signed(count)
	case widestCount:
		return v.Glyph("≥", ">=") + Signed(count)
	}
	return Signed(count)
}

func bar(v console.View, tone console.Tone, share float64, width int) string {
	return v.Paint(tone, strings.Repeat(v.Glyph("█", "#"), int(math.Round(share*float64(width)))))
}
