//go:build unix

package main

import (
	"flag"
	"fmt"
	"html"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/chromedp/chromedp"

	"github.com/games/games/cmd/internal/quiz/web/phonetest"
)

var redraw = flag.Bool("redraw", false, "write the manual's pictures anew")

const exampleBank = repository + "/docs/examples/questions.json"

// The picture's measures, in pixels.
const (
	cellWidth, cellHeight = 8, 16
	margin                = 16
)

// TestPicture keeps the manual's pictures true to what the program draws.
func TestPicture(t *testing.T) {
	t.Parallel()
	const columns, rows = 80, 24
	// Sums fill the other rungs, so that the sixth has the example's medium question.
	sums, text := filepath.Join(t.TempDir(), "sums.csv"), "question,a,b,c,d,answer,level\n"
	for i, level := range slices.Concat(slices.Repeat([]string{"easy"}, 4), slices.Repeat([]string{"hard"}, 8)) {
		text += fmt.Sprintf("%d + 1?,%[1]d,%d,%d,%d,B,%s\n", 10+i, 11+i, 12+i, 13+i, level)
	}
	must(t, os.WriteFile(sums, []byte(text), 0o600))
	quiz := startTerminal(t, quizIn(t, t.TempDir(), "--rules", "millionaire", "--seed", "2", "--no-shuffle", "--bank", sums, "--bank", exampleBank), columns, rows)
	for rung := 1; rung <= 5; rung++ {
		quiz.see(fmt.Sprintf("Question %d of", rung), "Your answer?")
		quiz.press("b", enter)
		quiz.see("Final answer?")
		quiz.press(enter)
		quiz.see("Press Enter")
		quiz.press(enter)
	}
	quiz.see("Question 6 of", "Your answer?")
	quiz.press("audience", enter)
	quiz.see("█", "Your answer?")
	quiz.press(down, down, down, down)
	quiz.see("▸ (D)")

	table := startTerminal(t, command(t, "blackjack", "--rules", "casino", "--name", "Ana", "--bots", "2", "--seed", "2",
		"--cards", "AH,9C,KD,6S,7S,10D,5H"), columns, rows)
	table.see("chips", "›")
	table.press("25", enter)
	table.see("soft 18", "Double")

	for name, screen := range map[string]*terminal{"stage.svg": quiz, "table.svg": table} {
		path := filepath.Join(repository, "docs", name)
		if *redraw {
			must(t, os.WriteFile(path, []byte(screen.svg()), 0o644))
		}
		if stored, err := os.ReadFile(path); string(stored) != screen.svg() {
			t.Errorf("%s is out of date (%v); run: go test ./cmd/games -run TestPicture -redraw\n%s", path, err, screen.screen())
		}
	}
}

// TestPicturesOfPages only redraws, as no two machines' fonts give the same pixels.
func TestPicturesOfPages(t *testing.T) {
	if !*redraw {
		t.Skip("needs -redraw")
	}
	save := func(page *handset, name string) {
		time.Sleep(time.Second) // what slides in has arrived
		picture, err := chromedp.Run(page.ctx, chromedp.CaptureScreenshot())
		must(t, err)
		must(t, os.WriteFile(filepath.Join(repository, "docs", name), picture, 0o644))
	}
	b := startBrowser(t)
	d := b.openDesk(t.TempDir(), "en")
	d.pick(".drop input", exampleBank)
	d.see("Ready")
	save(d.handset, "desk.png")

	host := converse[screenEvent](t, command(t, "quiz", "host", "--browser", "--no-shuffle", "--time", "30s", "--listen", "127.0.0.1:0", "--bank", exampleBank))
	projector, room := b.openScreen(host.next("screen").Link), host.skipTo("room")
	phone, beto := b.open(room.Link, 360, "en"), phonetest.Join(t, room.URL, room.PIN, "Beto")
	phone.joinAs("Ana")
	phone.see("You’re in!")
	host.say("start")
	phone.see(host.skipTo("question").Text)
	beto.Answer(1, "A")
	save(phone, "phone.png")
	save(projector, "projector.png")
	host.say("quit")
	host.hangUp()
}

// svg draws the screen as a window.
func (t *terminal) svg() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	var b strings.Builder
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-%d -%[1]d %d %d" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="13.3">
<rect x="-%[1]d" y="-%[1]d" width="%[2]d" height="%[3]d" rx="8" fill="#16181d"/>
`, margin, t.emulator.Width()*cellWidth+2*margin, t.emulator.Height()*cellHeight+2*margin)
	for row := range t.emulator.Height() {
		for column := 0; column < t.emulator.Width(); {
			column = t.drawRun(&b, column, row)
		}
	}
	return b.String() + "</svg>\n"
}

// drawRun draws the cells of one style from start on, and returns their end.
// The text is stretched to its cells, so that any font keeps the grid.
func (t *terminal) drawRun(b *strings.Builder, start, row int) int {
	style := t.emulator.CellAt(start, row).Style
	var cells strings.Builder
	end := start
	for ; end < t.emulator.Width() && t.emulator.CellAt(end, row).Style.Equal(&style); end++ {
		cells.WriteString(t.emulator.CellAt(end, row).Content)
	}
	if style.Bg != nil {
		fmt.Fprintf(b, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s" shape-rendering="crispEdges"/>`+"\n",
			start*cellWidth, row*cellHeight, (end-start)*cellWidth, cellHeight, paint(style.Bg))
	}
	weight := ""
	if style.Attrs&1 != 0 {
		weight = ` font-weight="bold"`
	}
	if text := strings.TrimSpace(cells.String()); text != "" {
		start += strings.Index(cells.String(), text)
		fmt.Fprintf(b, `<text x="%d" y="%d" textLength="%d" fill="%s"%s>%s</text>`+"\n", start*cellWidth, row*cellHeight+12,
			ansi.StringWidth(text)*cellWidth, paint(style.Fg), weight, strings.ReplaceAll(html.EscapeString(text), " ", "\u00a0"))
	}
	return end
}

// paint stands in for a terminal's theme, which decides the basic colours.
func paint(c color.Color) string {
	switch c {
	case nil:
		return "#d7dae0"
	case ansi.Red:
		return "#f0625d"
	case ansi.Green:
		return "#4cc262"
	case ansi.Magenta:
		return "#c678dd"
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}
