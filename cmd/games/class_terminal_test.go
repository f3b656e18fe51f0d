//go:build unix

package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/games/games/cmd/internal/quiz/web/phonetest"
)

// photograph paints the screen's blocks and backgrounds as a theme would.
func (t *terminal) photograph(ink, paper color.Color) image.Image {
	const cell = 6
	t.mu.Lock()
	defer t.mu.Unlock()
	picture := image.NewRGBA(image.Rect(0, 0, cell*t.emulator.Width(), 2*cell*t.emulator.Height()))
	for y := range 2 * t.emulator.Height() {
		for x := range t.emulator.Width() {
			c, paint := t.emulator.CellAt(x, y/2), paper
			switch inked := c.Content == "█" || c.Content == []string{"▀", "▄"}[y%2]; {
			case inked && c.Style.Fg != nil:
				paint = c.Style.Fg
			case inked:
				paint = ink
			case c.Style.Bg != nil:
				paint = c.Style.Bg
			}
			draw.Draw(picture, image.Rect(x*cell, y*cell, (x+1)*cell, (y+1)*cell), image.NewUniform(paint), image.Point{}, draw.Src)
		}
	}
	return picture
}

func scanCode(t *testing.T, picture image.Image) string {
	t.Helper()
	var file bytes.Buffer
	must(t, png.Encode(&file, picture))
	path := filepath.Join(t.TempDir(), "screen.png")
	must(t, os.WriteFile(path, file.Bytes(), 0o600))
	text, _ := exec.Command("zbarimg", "--quiet", "--raw", "--nodbus", path).Output() // it fails if it finds no code
	return strings.TrimSpace(string(text))
}

func pinOn(screen string) string {
	return regexp.MustCompile(`PIN (\d{6})`).FindStringSubmatch(screen)[1]
}

// joinFrom joins the game whose address and PIN are on a screen.
func joinFrom(t *testing.T, screen, name string) *phonetest.Phone {
	t.Helper()
	return phonetest.Join(t, "http://"+regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(screen), pinOn(screen), name)
}

// hostOnTerminal runs a quiz command whose phones join on loopback.
func hostOnTerminal(t *testing.T, args ...string) *terminal {
	t.Helper()
	return startTerminal(t, command(t, slices.Concat([]string{"quiz"}, args, []string{"--listen", "127.0.0.1:0"})...), 80, 24)
}

func TestQRCodeScansFromTheScreen(t *testing.T) {
	if _, err := exec.LookPath("zbarimg"); err != nil && !*needBrowser {
		t.Skip("no zbarimg")
	}
	const url = "http://192.168.100.200:21080" // as long as they come; it is only shown
	for _, c := range []struct {
		width, height int
		env           string
	}{{80, 24, "LANG=pt_BR.UTF-8"}, {120, 35, "LANG=C.UTF-8"}, {44, 30, "LANG=C.UTF-8"}, {120, 45, "LANG=C"}, {80, 24, "NO_COLOR=1"}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			cmd := command(t, "quiz", "host", "--listen", "127.0.0.1:0", "--url", url)
			cmd.Env = append(cmd.Env, c.env)
			screen := startTerminal(t, cmd, c.width, c.height)
			pin := pinOn(screen.see("PIN ", "192.168.100.200:21080"))
			link := scanCode(t, screen.photograph(color.White, color.Black))
			expectSame(t, "on a dark theme, "+link, regexp.MustCompile("^"+url+"/"+pin+`#\w{8}$`).MatchString(link), true)
			if c.env != "NO_COLOR=1" {
				expectSame(t, "on a light theme", scanCode(t, screen.photograph(color.Black, color.White)), link)
			}
		})
	}
}

func TestClassOnTheProjector(t *testing.T) {
	screen := hostOnTerminal(t, "host", "--no-shuffle", "--bank", doublesBank(t, 1))
	lobby := screen.see("PIN ", "Start")
	ana, beto := joinFrom(t, lobby, "Ana"), joinFrom(t, lobby, "Beto")
	beto.Watch()
	screen.press("kick Ru")
	joinFrom(t, lobby, "Rude")
	screen.see("Rude · Beto · Ana", "kick Ru")
	screen.press("de", enter)
	if after := screen.see("A player was removed", "2 players"); strings.Contains(after, "Rude") {
		t.Errorf("the name is still on the screen:\n%s", after)
	}
	joinFrom(t, lobby, "🐸")
	screen.press("kick", enter)
	screen.see("Remove whom", "(nobody)")
	screen.press(down, enter)
	screen.see("was removed", "2 players")

	screen.press(enter)
	screen.see("What is twice 10?", "(D) 23", "0 of 2 answered", "PIN "+pinOn(lobby))
	screen.press(enter)
	screen.see("Reveal anyway?")
	screen.press(enter)
	screen.see("Choose yes, no")
	expectReply(t, ana.Answer(1, "A"), phonetest.OK)
	screen.see("1 of 2 answered", "Waiting for Beto", "Answer on your phones")
	screen.press("qr", enter)
	screen.see("Point a camera")
	screen.press("release Be")
	screen.see("release Be")
	expectReply(t, beto.Answer(1, "B"), phonetest.OK)
	screen.see("✓ (A) 20", "It is 10 plus 10.", "1. Ana", "Final results", "release Be")
	screen.press("to", enter)
	screen.see("The next to join as Beto")
	joinFrom(t, lobby, "beto")
	screen.see("A new phone has taken over the name Beto")
	screen.press("ranking", enter)
	if hidden := screen.see("Show ranking"); strings.Contains(hidden, "Ana") {
		t.Errorf("the ranking is hidden, but the screen is:\n%s", hidden)
	}
	screen.press("ranking", enter)
	screen.see("Hide ranking")
	screen.press(enter)
	screen.see("Game over", "Ana", "█ 1 █", "Most missed", "1 of 2 right", "games quiz results ")
	screen.press("kick ana", enter)
	screen.see("That player has 1 answer")
	screen.press("yes", enter)
	screen.see("A player was removed", "0 of 1 right")
	screen.press("restore", enter)
	screen.see("Bring back whom?")
	screen.press(down, enter)
	screen.see("Ana is back", "1 of 2 right")
	screen.press("quit", enter)
	expectSame(t, "the exit status", screen.status(), 0)
	screen.see("games quiz results ")
}

func TestShowInvitesLatecomers(t *testing.T) {
	screen := hostOnTerminal(t, "--audience", "--name", "Silvio")
	pin := pinOn(screen.see("PIN ", "Start"))
	screen.press(enter)
	ladder := screen.see("Question 1 of 16", "PIN "+pin)
	late := joinFrom(t, ladder, "Ana")
	screen.see("0 of 1 answered")
	expectReply(t, late.Answer(1, "A"), phonetest.OK)
	screen.see("1 of 1 answered")
	screen.press("audience", enter)
	screen.see("100%", "1 vote")
	screen.press("kick ana", enter)
	screen.see("That player has 1 answer")
	screen.press("yes", enter)
	screen.see("A player was removed", "Your answer?")
	expectReply(t, late.Answer(1, "A"), "401 no-token")
}

func TestAPersonIsOfferedTheInterruptedClass(t *testing.T) {
	h := hostClass(t, doublesBank(t, 2), "--listen", lastingAddress(t))
	h.join("Ana")
	h.order("start", "question")
	h.kill()
	screen := startTerminal(t, commandIn(t, h.home, "quiz", "host", "--listen", "127.0.0.1:0"), 80, 24)
	screen.see("with 1 player, stopped at question 1 of 2", "Carry on")
	screen.press(enter)
	screen.see("What is twice 10?", "PIN "+h.room.PIN)
}

func TestTheMenuExportsAnyClass(t *testing.T) {
	older := playedClass(t)
	newer := openClass(t, older.home, "quiz", "host", "--listen", "127.0.0.1:0")
	newer.join("Beto")
	newer.kill()
	cmd := commandIn(t, older.home)
	cmd.Dir = t.TempDir()
	must(t, os.Rename(doublesBank(t, 9), filepath.Join(cmd.Dir, "Prova 1.json")))
	tty := startTerminal(t, cmd, 80, 24)
	tty.see(mainMenu)
	tty.walk(step{"together", "Take turns"}, step{"export", "3 players, test.json"}, step{"2", "Save as?"}, step{"older.xlsx", "results of 3 players"})
	tty.walk(step{"", "Take turns"}, step{"0", mainMenu}, step{"bank", "Prova 1.json"}, step{"1", "9 playable"}, step{"", mainMenu}, step{"together", `--bank "Prova 1.json"`})
}

func TestSelfPacedOnTheProjector(t *testing.T) {
	screen := hostOnTerminal(t, "host", "--self-paced", "--time", "40m", "--bank", doublesBank(t, 3))
	lobby := screen.see("Test: 3 questions", "PIN ", "Start")
	ana := joinFrom(t, lobby, "Ana")
	joinFrom(t, lobby, "Beto")
	screen.press(enter)
	screen.see("not begun", "Handed in: 0 of 2")
	expectReply(t, ana.Answer(2, "A"), phonetest.OK)
	screen.see("1/3 40'")
	screen.press("extend ana 5", enter)
	screen.see("Ana has more time", "1/3 45'")
	screen.press("quit", enter)
	screen.see("1 pupil is still working")
	screen.press("no", enter)
	screen.see("Each works alone")
	screen.press("close", enter)
	screen.see("Collect every test?")
	screen.press("yes", enter)
	screen.see("handed in", "Handed in: 1 of 2")
	screen.press("quit", enter)
	expectSame(t, "the exit status", screen.status(), 0)
	screen.see("No grade or key was sent")
}
