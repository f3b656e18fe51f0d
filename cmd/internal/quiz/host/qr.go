package host

import (
	"strings"

	qrcode "github.com/skip2/go-qrcode"

	"github.com/games/games/cmd/internal/console"
)

// The margin that the standard asks for, and the least that cameras manage with.
const (
	fullMargin  = 4
	leastMargin = 1
)

// A qrCode has true for each dark module, and no margin.
type qrCode [][]bool

// newQRCode returns none for a text too long to encode. A screen is not torn or
// stained, so the least error correction will do, and it gives the largest modules.
func newQRCode(text string) qrCode {
	code, err := qrcode.New(text, qrcode.Low)
	if err != nil {
		return nil
	}
	code.DisableBorder = true
	return code.Bitmap()
}

// draw returns the largest drawing that fits v, or nil if none does.
//
// In colour it brings its own black and white, and so suits any theme. Without
// colour it takes the theme to be dark; on a light one it is a negative, which
// phones read too.
func (q qrCode) draw(v console.View) []string {
	for scale := 3; scale > 0 && len(q) > 0; scale-- {
		for margin := fullMargin; margin >= leastMargin; margin-- {
			side := (len(q) + 2*margin) * scale
			light := func(x, y int) bool { return q.light(x/scale-margin, y/scale-margin) }
			switch {
			case v.Unicode && side <= v.Width && side <= 2*v.Height:
				return halfBlocks(v, side, light)
			case !v.Unicode && v.Color && 2*side <= v.Width && side <= v.Height:
				return paintedSpaces(side, light)
			}
		}
	}
	return nil
}

func (q qrCode) light(x, y int) bool {
	return x < 0 || y < 0 || x >= len(q) || y >= len(q) || !q[y][x]
}

// whiteOnBlack and whiteGround are from the 256-colour palette, which themes
// leave alone.
const (
	whiteOnBlack = "\x1b[38;5;231;48;5;16m"
	whiteGround  = "\x1b[48;5;231m"
	blackGround  = "\x1b[48;5;16m"
	resetColor   = "\x1b[0m"
)

// halfBlocks draws two modules in each cell, which makes them square.
func halfBlocks(v console.View, side int, light func(x, y int) bool) []string {
	var lines []string
	for y := 0; y < side; y += 2 {
		var line strings.Builder
		for x := range side {
			top, bottom := light(x, y), light(x, y+1)
			line.WriteString(either(top, either(bottom, "█", "▀"), either(bottom, "▄", " ")))
		}
		lines = append(lines, either(v.Color, whiteOnBlack+line.String()+resetColor, line.String()))
	}
	return lines
}

// paintedSpaces draws a module as two coloured spaces, for a terminal with only ASCII.
func paintedSpaces(side int, light func(x, y int) bool) []string {
	lines := make([]string, side)
	for y := range lines {
		var line strings.Builder
		for x := range side {
			line.WriteString(either(light(x, y), whiteGround, blackGround) + "  ")
		}
		lines[y] = line.String() + resetColor
	}
	return lines
}
