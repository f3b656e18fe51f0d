package play

import (
	"strconv"
	"strings"

	"github.com/games/games/blackjack"
	"github.com/games/games/cmd/internal/console"
)

// A cardSize is the columns and lines of a drawn card.
type cardSize struct{ width, height int }

var (
	largeCard  = cardSize{9, 7}
	mediumCard = cardSize{7, 5}
	smallCard  = cardSize{5, 4}
)

// coveredWidth is how much shows of a card under another: its edge and its index.
const coveredWidth = 3

func suitSign(v console.View, s blackjack.Suit) string {
	return v.Glyph([...]string{"♠", "♥", "♦", "♣"}[s], s.String())
}

// cardTone gives faces their own white ground, so that black shows on a dark terminal.
func cardTone(c blackjack.Card) console.Tone {
	switch {
	case c == blackjack.FaceDown:
		return console.Accent
	case c.Suit() == blackjack.Hearts || c.Suit() == blackjack.Diamonds:
		return console.RedCard
	}
	return console.BlackCard
}

// face returns the lines inside a card's border.
func (size cardSize) face(v console.View, c blackjack.Card, covered bool) []string {
	width := size.width - 2
	lines := make([]string, size.height-2)
	last := len(lines) - 1
	switch {
	case c == blackjack.FaceDown:
		for i := range lines {
			lines[i] = strings.Repeat(v.Glyph("▒", "#"), width)
		}
	case covered:
		lines[0], lines[1] = c.Rank().String(), suitSign(v, c.Suit())
	default:
		lines[0], lines[last] = c.Rank().String(), console.PadLeft(c.Rank().String(), width)
		lines[len(lines)/2] = console.Center(suitSign(v, c.Suit()), width)
	}
	return lines
}

// draw returns a card's lines, or only their left part if another card covers it.
func (size cardSize) draw(v console.View, c blackjack.Card, covered bool) []string {
	inner := size.width - 2
	side, rule := v.Glyph("│", "|"), strings.Repeat(v.Glyph("─", "-"), inner)
	lines := []string{v.Glyph("╭", ".") + rule + v.Glyph("╮", ".")}
	for _, line := range size.face(v, c, covered) {
		lines = append(lines, side+console.Pad(line, inner)+side)
	}
	lines = append(lines, v.Glyph("╰", "'")+rule+v.Glyph("╯", "'"))
	for i, line := range lines {
		if covered {
			line = string([]rune(line)[:coveredWidth])
		}
		lines[i] = v.Paint(cardTone(c), line)
	}
	return lines
}

// overlapped returns the least width of a fan of n cards.
func (size cardSize) overlapped(n int) int { return size.width + max(n-1, 0)*coveredWidth }

// fan draws cards side by side if width allows, and otherwise overlapping. An
// empty hand leaves the corners of a place for a card.
func (size cardSize) fan(v console.View, cards []blackjack.Card, width int) []string {
	lines := make([]string, size.height)
	if len(cards) == 0 {
		gap := strings.Repeat(" ", size.width-2)
		lines[0] = v.Paint(console.Faint, v.Glyph("╭", ".")+gap+v.Glyph("╮", "."))
		lines[size.height-1] = v.Paint(console.Faint, v.Glyph("╰", "'")+gap+v.Glyph("╯", "'"))
	}
	overlap := len(cards)*(size.width+1)-1 > width
	for i, c := range cards {
		for row, line := range size.draw(v, c, overlap && i < len(cards)-1) {
			if i > 0 && !overlap {
				lines[row] += " "
			}
			lines[row] += line
		}
	}
	return lines
}

// Cards draws cards in the largest size that fits some columns and rows, or else on one line.
func Cards(v console.View, cards []blackjack.Card, width, rows int) []string {
	for _, size := range []cardSize{largeCard, mediumCard, smallCard} {
		if size.height <= rows && size.overlapped(len(cards)) <= width {
			return size.fan(v, cards, width)
		}
	}
	return []string{inlineCards(v, cards, width)}
}

func inlineCard(v console.View, c blackjack.Card) string {
	text := v.Glyph("▒▒", "##")
	if c != blackjack.FaceDown {
		text = c.Rank().String() + suitSign(v, c.Suit())
	}
	return v.Paint(cardTone(c), text)
}

// inlineCards writes cards on one line. If they do not fit, a count stands for the oldest.
func inlineCards(v console.View, cards []blackjack.Card, width int) string {
	var drawn []string
	for _, c := range cards {
		drawn = append(drawn, inlineCard(v, c))
	}
	line := strings.Join(drawn, " ")
	for skipped := 1; console.Width(line) > width && skipped <= len(drawn); skipped++ {
		line = joinWords(" ", "+"+strconv.Itoa(skipped), strings.Join(drawn[skipped:], " "))
	}
	return line
}
