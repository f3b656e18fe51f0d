package solo

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// An endEvent is the event that closes a climb.
type endEvent struct {
	Player  string       `json:"player,omitempty"`
	Outcome quiz.Outcome `json:"outcome"`
	Prize   int64        `json:"prize"`

	name  string
	rules quiz.Rules
	// right counts the rungs that were won.
	right int
	// fall is how many rows the winner's confetti has still to fall.
	fall int
}

func (endEvent) EventName() string { return "end" }

func (e endEvent) Text(v console.View) string {
	tone := console.Strong
	if e.Outcome == quiz.Won {
		tone = console.Gold
	}
	return v.Paint(tone, v.T("quiz.end."+string(e.Outcome), console.Clean(e.name), money(v, e.rules, e.Prize)))
}

// scene returns the scene that draws e as it is at each frame.
func (e *endEvent) scene(v console.View) console.Scene {
	s := ladderScene(v, e.rules, func(l console.Layout) console.Frame {
		climb := ladder{e.rules, e.right}
		f := console.Frame{Header: l.Paint(console.Faint, l.N("quiz.right", e.right)), Body: e.draw(l.View), Side: climb.side(l)}
		if l.SideWidth == 0 {
			f.Header = climb.pips(l.View, e.Player)
		}
		return f
	})
	s.Page = func() console.PageState {
		return endPage{e.Outcome, money(v, e.rules, e.Prize), e.Text(v), ladder{e.rules, e.right}.page(v)}
	}
	return s
}

func (e endEvent) draw(v console.View) []string {
	number, result := centered(v, bigNumber(v, e.Prize)), centered(v, console.Wrap(e.Text(v), v.Width))
	if e.Outcome != quiz.Won {
		return firstFit(v, slices.Concat(gap, gap, number, gap, result), slices.Concat(number, result), result)
	}
	return firstFit(v,
		slices.Concat(e.confetti(v, 0, 4), gap, number, gap, result, gap, e.confetti(v, 4, 4)),
		slices.Concat(e.confetti(v, 0, 1), number, result, e.confetti(v, 1, 1)),
		slices.Concat(e.confetti(v, 0, 1), number, result),
		slices.Concat(e.confetti(v, 0, 1), result, e.confetti(v, 1, 1)),
		result,
	)
}

// confetti seeds each row by its place in the fall, so the next frame has it
// one line lower, and the game's own randomness is left alone.
func (e endEvent) confetti(v console.View, first, rows int) []string {
	shapes := strings.Split(v.Glyph("★✦•✧*", "*+.o'"), "")
	tones := []console.Tone{console.Gold, console.Good, console.Accent, console.Royal, console.Warning}
	lines := make([]string, rows)
	for row := range lines {
		rng := rand.New(rand.NewPCG(uint64(first+row+e.fall), 0))
		for x := rng.IntN(6); x < v.Width; x += 2 + rng.IntN(7) {
			lines[row] = console.Pad(lines[row], x) + v.Paint(tones[rng.IntN(len(tones))], shapes[rng.IntN(len(shapes))])
		}
	}
	return lines
}

func centered(v console.View, block []string) []string {
	lines := make([]string, len(block))
	for i, line := range block {
		lines[i] = console.Center(line, v.Width)
	}
	return lines
}

// bigNumber writes an amount three lines tall.
func bigNumber(v console.View, amount int64) []string {
	font := [3]string{
		v.Glyph("┏━┓╺┓ ┏━┓┏━┓╻ ╻┏━╸┏━┓┏━┓┏━┓┏━┓", " _     _  _     _  _  _  _  _ "),
		v.Glyph("┃ ┃ ┃ ┏━┛╺━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫", "| |  | _| _||_||_ |_   ||_||_|"),
		v.Glyph("┗━┛╺┻╸┗━╸┗━┛  ╹┗━┛┗━┛  ╹┗━┛┗━┛", "|_|  ||_  _|  | _||_|  ||_| _|"),
	}
	lines := make([]string, len(font))
	for row, glyphs := range font {
		var line strings.Builder
		for _, c := range v.Int64(amount) {
			switch {
			case '0' <= c && c <= '9':
				line.WriteString(string([]rune(glyphs)[3*(c-'0'):][:3]) + " ")
			case row == len(font)-1:
				line.WriteString(string(c) + " ")
			default:
				line.WriteString("  ")
			}
		}
		lines[row] = v.Paint(console.Gold, line.String())
	}
	return lines
}
