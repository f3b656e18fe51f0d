package console

import (
	"io"
	"slices"
)

// maxTyped is the most characters of a line: enough for a message or a path.
const maxTyped = 400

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
	case !t.awaits(stroke):
	case k == keyEnd:
		if t.menu != nil {
			return "", false, io.EOF
		}
	case k == keyEnter && t.display.rules != nil:
		t.display.dismiss()
	default:
		t.display.dismiss()
		t.display.unread = false
		line, entered = t.edit(stroke)
	}
	return line, entered, nil
}

// awaits reports whether a key has anything to act on. One that is older than
// the menu was not meant for it.
func (t *terminal) awaits(stroke keystroke) bool {
	if t.menu == nil {
		return len(t.commands) > 0
	}
	return !stroke.at.Before(t.menu.opened) || t.commands.begun(string(t.typed))
}

// edit takes no letter at once unless the prompt is Instant, since "a" is an
// answer and also begins "ajuda".
func (t *terminal) edit(stroke keystroke) (line string, entered bool) {
	switch k := stroke.key; k {
	case keyEnter:
		return t.enter()
	case keyUp, keyLeft:
		t.move(-1)
	case keyDown, keyRight:
		t.move(1)
	case keyErase:
		t.retype(nil)
	case keyBackspace:
		t.retype(t.typed[:max(len(t.typed)-1, 0)])
	default:
		if len(t.typed) == 0 && !stroke.pasted && t.isInstant(string(rune(k))) {
			return string(rune(k)), true
		}
		if len(t.typed) < maxTyped {
			t.retype(append(t.typed, rune(k)))
		}
	}
	return "", false
}

func (t *terminal) isInstant(letter string) bool {
	return t.menu != nil && t.menu.prompt.Instant &&
		slices.ContainsFunc(t.menu.prompt.Choices, func(c Choice) bool { return c.Key != "" && Fold(c.Key) == Fold(letter) })
}

func (t *terminal) enter() (line string, entered bool) {
	line, choice := string(t.typed), t.menu.selected()
	switch {
	case line == "" && choice.TakesText:
		t.retype([]rune(choice.Spoken(t.view) + " "))
		return "", false
	case line == "":
		return choice.Word, true
	}
	t.retype(nil)
	return line, true
}

func (t *terminal) move(by int) {
	if t.menu != nil && len(t.menu.choices) > 0 && !t.commands.begun(string(t.typed)) {
		t.typed = nil
		t.menu.move(by)
	}
}

func (t *terminal) retype(typed []rune) {
	t.typed = typed
	if t.menu != nil {
		t.menu.follow(string(typed))
	}
}
