//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"github.com/games/games/cmd/internal/console"
)

// What a terminal sends for its keys.
const (
	up    = "\x1b[A"
	down  = "\x1b[B"
	right = "\x1b[C"
	left  = "\x1b[D"
	enter = "\r"
	ctrlC = "\x03"
	ctrlD = "\x04"
)

// frameEnd is the last thing that the program writes of each frame.
const frameEnd = "\x1b[J"

// A terminal runs the program on a pseudo-terminal and emulates its screen.
type terminal struct {
	tb     testing.TB
	cmd    *exec.Cmd
	pty    *os.File
	exited chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	raw      strings.Builder
	written  time.Time // when the program last wrote
}

func startTerminal(tb testing.TB, cmd *exec.Cmd, width, height int) *terminal {
	tb.Helper()
	master, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)})
	if err != nil {
		tb.Fatal(err)
	}
	t := &terminal{tb: tb, cmd: cmd, pty: master, exited: make(chan struct{}), emulator: vt.NewEmulator(width, height)}
	go func() {
		_, _ = io.Copy(t, master) // ends in an error when the program exits
		_ = cmd.Wait()
		close(t.exited)
	}()
	tb.Cleanup(func() {
		_ = cmd.Process.Kill()
		<-t.exited
		_ = master.Close()
	})
	return t
}

func (t *terminal) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.raw.Write(p)
	t.written = time.Now()
	return t.emulator.Write(p)
}

// screen returns the text that a person would see.
func (t *terminal) screen() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.emulator.String()
}

// output returns every byte that the program has written.
func (t *terminal) output() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.raw.String()
}

// whole returns the screen, and whether no frame is half drawn on it.
func (t *terminal) whole() (string, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	raw := t.raw.String()
	return t.emulator.String(), strings.LastIndex(raw, frameEnd) >= strings.LastIndex(raw, "\x1b[H")
}

// until waits for a screen that satisfies ok, and returns it.
func (t *terminal) until(what string, ok func(screen string) bool) string {
	t.tb.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if screen, whole := t.whole(); whole && ok(screen) {
			return screen
		}
	}
	t.tb.Fatalf("waited in vain for %s; the screen is:\n%s", what, t.screen())
	return ""
}

// see waits for a screen that holds all the texts, and returns it.
func (t *terminal) see(texts ...string) string {
	t.tb.Helper()
	return t.until(strings.Join(texts, " and "), func(screen string) bool {
		for _, text := range texts {
			if !strings.Contains(screen, text) {
				return false
			}
		}
		return true
	})
}

// press types keys as a person would, who reads the screen before pressing Enter.
// Wait for a menu first: earlier keys are dropped.
func (t *terminal) press(keys ...string) {
	t.tb.Helper()
	if strings.Contains(strings.Join(keys, ""), enter) {
		t.mu.Lock()
		read := t.written.Add(console.ReadingTime)
		t.mu.Unlock()
		time.Sleep(time.Until(read))
	}
	t.pressAtOnce(keys...)
}

// pressAtOnce types keys with no time to read the screen.
func (t *terminal) pressAtOnce(keys ...string) {
	t.tb.Helper()
	if _, err := io.WriteString(t.pty, strings.Join(keys, "")); err != nil {
		t.tb.Fatal(err)
	}
}

func (t *terminal) resize(width, height int) {
	t.tb.Helper()
	t.mu.Lock()
	t.emulator.Resize(width, height)
	t.mu.Unlock()
	if err := pty.Setsize(t.pty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}); err != nil {
		t.tb.Fatal(err)
	}
}

// status waits for the program to exit.
func (t *terminal) status() int {
	t.tb.Helper()
	select {
	case <-t.exited:
	case <-time.After(patience):
		t.tb.Fatalf("the program did not exit; the screen is:\n%s", t.screen())
	}
	return t.cmd.ProcessState.ExitCode()
}

// foreground returns the process group that a shell has given the terminal to.
func (t *terminal) foreground() int {
	t.tb.Helper()
	group, err := unix.IoctlGetInt(int(t.pty.Fd()), unix.TIOCGPGRP)
	must(t.tb, err)
	if group <= 1 || group == t.cmd.Process.Pid || group == unix.Getpgrp() {
		t.tb.Fatalf("no job has the terminal: group %d", group)
	}
	return group
}
