package console

import (
	"io"
	"slices"
	"time"
)

// maxTyped is the most characters of a line: enough for a message or a path.
const maxTyped = 400

const (
	// ReadingTime is how long a terminal ignores an Enter that would answer a
	// prompt that has just appeared. Nobody reads and decides faster, so such a key
	// is the second half of a double press, or was meant for what came before.
	ReadingTime = 300 * time.Millisecond
	// repeatGap is longer than the time between the repeats of a key that is held down.
	repeatGap = 120 * time.Millisecond
)

// press takes a key, and returns the line that it enters, if any.
func (t *terminal) press(stroke keystroke, w wait) (line string, entered bool, err error) {
	switch k := stroke.key; {
	case k == keySuspend:
		t.tty.suspend()
	case !w.skipAfter.IsZero() && stroke.at.After(w.skipAfter):
		return "", false, errSkipped
	case k == keyPageUp, k == keyLeft && t.display.pager.paged():
		t.display.pager.turn(-1)
	case k == keyPageDown, k == keyRight && t.display.pager.paged():
		t.display.pager.turn(1)
	case !t.accepts(stroke):
	case k == keyEnd:
		if t.menu != nil {
			return "", false, io.EOF
		}
	case k == keyEnter:
		line, entered = t.enter(stroke.at)
	default:
		t.display.markRead()
		t.edit(k)
	}
	return line, entered, nil
}

// accepts reports whether a key has anything to act on. One that is older than
// the menu was not meant for it, unless it continues a line.
func (t *terminal) accepts(stroke keystroke) bool {
	if t.menu == nil {
		return len(t.commands) > 0
	}
	return !stroke.at.Before(t.menu.opened) || len(t.typed) > 0
}

// edit takes no letter as an answer by itself: "s" is to stand, and also begins "split".
func (t *terminal) edit(k key) {
	switch k {
	case keyUp, keyLeft:
		t.move(-1)
	case keyDown, keyRight:
		t.move(1)
	case keyErase:
		t.retype(nil)
	case keyBackspace:
		t.retype(t.typed[:max(len(t.typed)-1, 0)])
	default:
		if len(t.typed) < maxTyped {
			t.retype(append(t.typed, rune(k)))
		}
	}
}

// enter handles an Enter pressed at some time. It answers a prompt only if the
// player can have seen which prompt that is.
func (t *terminal) enter(at time.Time) (line string, entered bool) {
	line, choice := string(t.typed), t.menu.selected()
	if at.Before(t.readyAt) && (line == "" || t.answers(line)) {
		if next := at.Add(repeatGap); next.After(t.readyAt) {
			t.readyAt = next // a key that is held down never gets through
		}
		return "", false
	}
	t.readyAt = at.Add(ReadingTime)
	if t.display.rules != nil {
		t.display.dismiss()
		return "", false
	}
	t.display.markRead()
	switch {
	case line == "" && choice.TakesText:
		t.retype([]rune(choice.Spoken(t.view) + " "))
		return "", false
	case line == "":
		return choice.Word, true
	case t.carried && t.answers(line):
		t.carried = false
		t.show(refusal{Message: t.view.T("console.prompt-changed")})
		return "", false
	}
	t.retype(nil)
	return line, true
}

// answers reports whether a line would answer the open prompt. A command does
// not, and nor does a line such as "kick Ana", which means the same at any prompt.
func (t *terminal) answers(line string) bool {
	if t.menu == nil || t.commands.find(line) != nil || t.takesText(line) {
		return false
	}
	_, mismatch := t.menu.prompt.match(line, true)
	return mismatch == nil || t.menu.prompt.FreeText
}

// takesText reports whether a line begins with a word that a text follows.
func (t *terminal) takesText(line string) bool {
	choices := slices.Clone(t.menu.prompt.Choices)
	for _, cmd := range t.commands {
		choices = append(choices, cmd.Choice)
	}
	return slices.ContainsFunc(choices, func(c Choice) bool {
		_, named := c.cut(line)
		return c.TakesText && named
	})
}

// move gives up a typed answer for a row of the menu. It does not give up a longer text.
func (t *terminal) move(by int) {
	if t.menu != nil && len(t.menu.choices) > 0 && !t.takesText(string(t.typed)) {
		t.typed, t.carried = nil, false
		t.menu.move(by)
	}
}

func (t *terminal) retype(typed []rune) {
	t.typed, t.carried = typed, t.carried && len(typed) > 0
	if t.menu != nil {
		t.menu.follow(string(typed))
	}
}
