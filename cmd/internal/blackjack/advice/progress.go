package advice

import (
	"fmt"
	"io"
	"time"

	"github.com/games/games/cmd/internal/console"
)

// A Progress is a bar that a long calculation redraws on one line of a terminal.
type Progress struct {
	out          io.Writer
	view         func() console.View
	start, drawn time.Time
}

const (
	redrawEvery       = 100 * time.Millisecond
	progressTextWidth = len(" 100%  restam 100 min")
	clearLine         = "\r\x1b[K"
)

// NewProgress returns a bar. It asks for the view at each
// redraw, to follow the width of the window.
func NewProgress(out io.Writer, view func() console.View) *Progress {
	now := time.Now()
	return &Progress{out, view, now, now}
}

// Update shows the share of the work that is done, if it is time to.
func (p *Progress) Update(done float64) {
	if time.Since(p.drawn) < redrawEvery {
		return
	}
	p.drawn = time.Now()
	fmt.Fprint(p.out, clearLine+progressLine(p.view(), done, p.drawn.Sub(p.start)))
}

// Clear takes the bar, and the echo of a Ctrl-C after it, off the screen.
func (p *Progress) Clear() { fmt.Fprint(p.out, clearLine) }

func progressLine(v console.View, done float64, elapsed time.Duration) string {
	text := fmt.Sprintf(" %3d%%  ", int(100*done)) + v.T("odds.sim.left", timeLeft(v, elapsed.Seconds()*(1-done)/done))
	room := textWidth(v) - len("^C ") // a line that wraps cannot be redrawn
	width := min(max(room-progressTextWidth, 0), 40)
	bar := v.Bar(console.Accent, int(done*float64(width)), width)
	return console.Cut(bar+text, room)
}

func timeLeft(v console.View, seconds float64) string {
	switch {
	case seconds < 100:
		return v.Float(max(seconds, 1), 0) + " s"
	case seconds < 100*60:
		return v.Float(seconds/60, 0) + " min"
	}
	return v.Float(seconds/3600, 0) + " h"
}
