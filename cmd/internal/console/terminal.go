package console

import (
	"context"
	"io"
	"time"
)

// terminal redraws the whole frame for each change.
type terminal struct {
	view     View
	tty      *tty
	keyboard keyboard
	ended    bool // the input is at its end
	display  display
	menu     *menu // nil while no prompt is open
	typed    []rune
	// carried is set if what is typed was begun before the open prompt appeared.
	carried bool
	// readyAt is the time from which an Enter may answer.
	readyAt  time.Time
	commands commands
	// deadline is the one being counted down, if any.
	deadline time.Time
}

func openTerminal(cfg Config, out *output) (*terminal, error) {
	device, err := openTTY(cfg.In, out)
	if err != nil {
		return nil, err
	}
	t := &terminal{view: cfg.View, tty: device, ended: cfg.In == nil}
	if cfg.In != nil {
		t.keyboard = newKeyboard()
		go t.keyboard.read(keyReader(cfg.In))
	}
	return t, nil
}

func (t *terminal) show(e Event)        { t.display.show(e) }
func (t *terminal) warn(message string) { t.show(Note(t.view.Paint(Warning, message))) }

func (t *terminal) clear() {
	t.display.clear()
	t.tty.restoreTitle()
}

func (t *terminal) open(_ int, p Prompt, repeat bool) {
	t.readyAt = time.Now().Add(ReadingTime)
	if repeat && t.menu != nil {
		t.menu.reopen()
		return
	}
	t.replaceMenu(newMenu(p))
}

func (t *terminal) withdraw() {
	if t.menu != nil {
		t.replaceMenu(nil)
		t.display.dismiss()
	}
}

// replaceMenu keeps what is being typed. Were it wiped, the Enter that is on its
// way would take the new menu's default.
func (t *terminal) replaceMenu(m *menu) {
	t.menu.close()
	t.menu, t.carried = m, true
	t.retype(t.typed)
}

func (t *terminal) close() {
	t.withdraw()
	if lines := t.lastFrame(t.sized()); len(lines) > 0 || t.tty.started {
		t.tty.paint(append(lines, ""))
	}
	t.tty.restore()
}

func (t *terminal) next(ctx context.Context, w wait) (string, error) {
	t.commands = w.commands
	for {
		if t.ended && t.menu != nil {
			return "", io.EOF
		}
		if len(t.keyboard.strokes) == 0 {
			t.tty.paint(t.frame(t.sized()))
		}
		select {
		case <-ctx.Done():
			return "", context.Cause(ctx)
		case <-t.keyboard.interrupted:
			return "", ErrInterrupted
		case <-w.wake:
			return "", ErrWoken
		case <-w.timeout:
			return "", ErrTimeout
		case <-t.tty.resized:
			t.tty.invalidate()
		case <-t.tty.resumed:
			t.tty.reclaim()
		case <-t.tick():
		case stroke, ok := <-t.keyboard.strokes:
			if !ok {
				t.keyboard.strokes, t.ended = nil, true
			} else if line, entered, err := t.press(stroke, w); entered || err != nil {
				return line, err
			}
		}
	}
}

// tick fires when the countdown is next due to change.
func (t *terminal) tick() <-chan time.Time {
	if !time.Now().Before(t.deadline) {
		return nil
	}
	return time.After(time.Until(t.deadline)%time.Second + time.Millisecond)
}

// sized returns the view for the terminal's present size. The last column is
// left free, because terminals disagree on what follows a write there.
func (t *terminal) sized() View {
	v := t.view
	v.Width, v.Height = t.tty.size()
	v.Width--
	return v
}
