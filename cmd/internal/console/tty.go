package console

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"
)

// These save, set and restore the window's title. The bell that often ends such
// a sequence is avoided, as some terminals would ring it.
const (
	setTitle  = "\x1b]2;%s\x1b\\"
	pushTitle = "\x1b[22;2t"
	popTitle  = "\x1b[23;2t"
)

// A tty is the terminal device, in raw mode until it is restored.
type tty struct {
	screen  *os.File
	out     io.Writer
	resized <-chan struct{}
	resumed <-chan os.Signal
	// cooked is how the input was found, or nil if there is none.
	cooked *term.State
	input  int

	started, titled bool
	shown           string
}

func openTTY(in io.Reader, out *output) (*tty, error) {
	screen, ok := out.to.(*os.File)
	if !ok {
		return nil, errors.New("the output is not a terminal")
	}
	t := &tty{screen: screen, out: out, resized: watchSize(screen), resumed: watchResume()}
	if file, ok := in.(*os.File); ok {
		var err error
		t.input = int(file.Fd())
		if t.cooked, err = term.MakeRaw(t.input); err != nil {
			return nil, fmt.Errorf("taking over the terminal: %w", err)
		}
	}
	return t, nil
}

func (t *tty) undoRaw() {
	if t.cooked != nil {
		_ = term.Restore(t.input, t.cooked) // fails only if the terminal is gone
	}
}

// reclaim takes the terminal back from a shell that has had it.
func (t *tty) reclaim() {
	if t.cooked != nil {
		_, _ = term.MakeRaw(t.input) // as in undoRaw
	}
	t.started, t.shown = false, ""
}

func (t *tty) size() (width, height int) {
	width, height, err := term.GetSize(int(t.screen.Fd()))
	if err != nil || width < 2 || height < 1 {
		return 80, 24
	}
	return width, height
}

// paint replaces what is on the screen, in one write so that it does not
// flicker. The first frame scrolls what was there into the history, where an
// alternate screen would take the game's result away with it at the end.
func (t *tty) paint(lines []string) {
	frame := ansi.CursorHomePosition + strings.ReplaceAll(strings.Join(lines, ansi.EraseLineRight+"\r\n"), InSight, "") + ansi.EraseScreenBelow
	if frame == t.shown {
		return
	}
	t.shown = frame
	if !t.started {
		t.started = true
		_, height := t.size()
		frame = strings.Repeat("\r\n", height-1) + ansi.SetModeBracketedPaste + ansi.HideCursor + ansi.ResetModeAutoWrap + frame
	}
	fmt.Fprint(t.out, frame)
}

// invalidate makes the next paint write even if its frame is the same.
func (t *tty) invalidate() { t.shown = "" }

func (t *tty) alert(title string, bell bool) {
	t.restoreTitle()
	t.titled = true
	fmt.Fprintf(t.out, pushTitle+setTitle, title)
	if bell {
		fmt.Fprint(t.out, "\a")
	}
}

// restoreTitle first empties the title, for terminals that keep no stack of them.
func (t *tty) restoreTitle() {
	if t.titled {
		t.titled = false
		fmt.Fprintf(t.out, setTitle+popTitle, "")
	}
}

func (t *tty) restore() {
	t.restoreTitle()
	if t.started {
		fmt.Fprint(t.out, ansi.ResetModeBracketedPaste+ansi.SetModeAutoWrap+ansi.ShowCursor)
	}
	t.undoRaw()
}
