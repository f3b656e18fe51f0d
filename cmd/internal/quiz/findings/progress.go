package findings

import (
	"fmt"
	"io"
	"path/filepath"
	"sync"
	"time"

	"github.com/games/games/cmd/internal/console"
)

const (
	// Work shorter than this delay shows nothing.
	delay     = 250 * time.Millisecond
	frameTime = 100 * time.Millisecond
	eraseLine = "\r\x1b[K"
)

// A Progress keeps one line of a terminal up to date while banks are read. It
// runs on a timer, since unpacking a workbook gives no news for a while.
type Progress struct {
	w    io.Writer
	view console.View

	mu      sync.Mutex
	timer   *time.Timer
	name    string
	records int
	frames  int
	stopped bool
}

// StartProgress returns a Progress on w, which the caller must stop.
func StartProgress(w io.Writer, v console.View) *Progress {
	p := &Progress{w: w, view: v}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.timer = time.AfterFunc(delay, p.draw)
	return p
}

// Update notes how far the reading has got.
func (p *Progress) Update(name string, records int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.name, p.records = name, records
}

// Stop takes the line away.
func (p *Progress) Stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.timer.Stop()
	if p.frames > 0 && !p.stopped {
		fmt.Fprint(p.w, eraseLine)
	}
	p.stopped = true
}

func (p *Progress) draw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stopped {
		return
	}
	spinner := []rune(p.view.Glyph("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏", `|/-\`))
	line := string(spinner[p.frames%len(spinner)]) + " " + p.view.T("bank.reading", console.Clean(filepath.Base(p.name)))
	if p.records > 0 {
		line += ": " + p.view.N("bank.records", p.records)
	}
	if p.view.Width > 0 {
		line = console.Cut(line, p.view.Width-1)
	}
	fmt.Fprint(p.w, eraseLine, line)
	p.frames++
	p.timer.Reset(frameTime)
}
