package advice

import (
	"strings"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/console"
)

// HouseRules lists the rules that bear on the odds.
func HouseRules(v console.View, r blackjack.Rules) []string {
	either := func(set bool, yes, no string) string {
		if set {
			return v.T(yes)
		}
		return v.T(no)
	}
	return []string{
		v.N("odds.rules.decks", r.Decks),
		either(r.HitSoft17, "odds.rules.h17", "odds.rules.s17"),
		either(r.NoDoubleAfterSplit, "odds.rules.no-das", "odds.rules.das"),
		either(r.Surrender, "odds.rules.surrender", "odds.rules.no-surrender"),
		v.T("odds.rules.payout", r.Payout.String()),
	}
}

// textWidth is the width of prose: the screen's, up to what is easy to read.
func textWidth(v console.View) int {
	const readable = 79
	if v.Width == 0 {
		return readable
	}
	return min(v.Width, readable)
}

func heading(v console.View, title string, rules []string) []string {
	lines := console.Wrap(v.Paint(console.Strong, title), textWidth(v))
	for _, line := range console.Flow(rules, v.Glyph(" · ", "; "), textWidth(v)) {
		lines = append(lines, footnote(v, line)...)
	}
	return lines
}

func footnote(v console.View, text string) []string {
	return console.Wrap(v.Paint(console.Faint, text), textWidth(v))
}

// paragraphs joins blocks of lines with an empty line between them.
func paragraphs(blocks ...[]string) []string {
	var lines []string
	for _, block := range blocks {
		if len(lines) > 0 && len(block) > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, block...)
	}
	return lines
}

func page(blocks ...[]string) string { return strings.Join(paragraphs(blocks...), "\n") }

// CountName returns the name by which books know a count.
func CountName(v console.View, c strategy.Count) string { return v.T("odds.count." + c.String()) }

// percent converts a share for programs.
func percent(share float64) float64 { return round(100*share, jsonDecimals) }
