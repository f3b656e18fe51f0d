package solo

import (
	"strings"

	"github.com/games/games/cmd/internal/console"
)

var gap = []string{""}

// roomyHeight is the least height of a body that can spare an empty first row.
const roomyHeight = 14

func margin(v console.View) []string {
	if v.Height >= roomyHeight {
		return gap
	}
	return nil
}

// firstFit returns the first layout that fits the view, or else the last.
func firstFit(v console.View, layouts ...[]string) []string {
	for _, lines := range layouts {
		if len(lines) <= v.Height && console.Widest(lines) <= v.Width {
			return lines
		}
	}
	return layouts[len(layouts)-1]
}

// bar draws a percentage across width columns.
func bar(v console.View, tone console.Tone, percent, width int) string {
	width = max(width, 0)
	return v.Bar(tone, (percent*width+50)/100, width)
}

// box draws a frame three rows tall round a short text.
func box(v console.View, tone console.Tone, text string) []string {
	edge, side := strings.Repeat(v.Glyph("─", "-"), 5), v.Glyph("│", "|")
	return []string{
		v.Paint(tone, v.Glyph("╭", "+")+edge+v.Glyph("╮", "+")),
		v.Paint(tone, side+console.Pad(console.Center(text, 5), 5)+side),
		v.Paint(tone, v.Glyph("╰", "+")+edge+v.Glyph("╯", "+")),
	}
}

// sideBySide sets blocks in columns of one width, under the options' letters.
func sideBySide(blocks [][]string, width int) []string {
	var lines []string
	for i, block := range blocks {
		lines = console.Beside(lines, 2+i*width, block)
	}
	return lines
}
