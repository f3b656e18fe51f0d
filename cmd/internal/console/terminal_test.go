package console

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/games/games/cmd/internal/i18n"
)

func window(width, height int) View {
	return View{Printer: i18n.New(i18n.English), Width: width, Height: height}
}

// unplugged returns a terminal with no device, whose frames can be looked at.
func unplugged(t *testing.T, s Scene) *terminal {
	t.Helper()
	term := &terminal{view: window(0, 0), tty: &tty{}, display: display{scene: s}}
	t.Cleanup(term.withdraw)
	return term
}

func (t *terminal) typeKeys(keys ...key) (line string, entered bool) {
	for _, k := range keys {
		line, entered, _ = t.press(keystroke{key: k, at: time.Now()}, wait{})
	}
	return line, entered
}

func TestKeysAreDecoded(t *testing.T) {
	kb := newKeyboard()
	kb.read(strings.NewReader("ç\x1b[A\x1bOB\x1b[6~\x1b[15;2~\x07j\x7f\r\x1a\x1b"))
	var got []key
	for stroke := range kb.strokes {
		got = append(got, stroke.key)
	}
	if want := []key{'ç', keyUp, keyDown, keyPageDown, 'j', keyBackspace, keyEnter, keySuspend, keyErase}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCtrlCPassesKeysThatNobodyTakes(t *testing.T) {
	kb := newKeyboard()
	kb.read(strings.NewReader(strings.Repeat("x", 100*keyBacklog) + "\x03"))
	if len(kb.interrupted) != 1 {
		t.Error("Ctrl-C was lost")
	}
}

func TestMenuFollowsArrowsAndTypedWords(t *testing.T) {
	for range 100 { // each round starts and stops a promptui Select, for the race detector
		term := unplugged(t, Scene{Menu: MenuBar})
		term.open(1, turn, false)
		for _, step := range []struct {
			keys []key
			want string
		}{
			{nil, "  (2) Stand   Next"},
			{[]key{keyUp}, "  (2) Stand > Next"},
			{[]key{keyRight}, "> (2) Stand   Next"},
			{[]key("nex"), "  (2) Stand   Next"},
			{[]key("t"), "  (2) Stand > Next"},
			{[]key{keyErase, '2'}, "> (2) Stand   Next"},
		} {
			term.typeKeys(step.keys...)
			if got := term.frame(window(40, 12))[10]; got != step.want {
				t.Fatalf("after %v: got %q, want %q", step.keys, got, step.want)
			}
		}
		term.withdraw()
	}
}

func TestNothingMovesAsNotesAndMenusComeAndGo(t *testing.T) {
	long := Note(strings.Repeat("A long note. ", 40))
	for _, size := range [][2]int{{39, 12}, {59, 16}, {79, 24}, {119, 35}} {
		for _, shape := range []MenuShape{MenuList, MenuBar} {
			var rooms []Layout
			term, v := unplugged(t, Scene{Side: 20, Menu: shape, Draw: func(l Layout) Frame {
				rooms = append(rooms, l)
				return Frame{Header: "header", Body: []string{"body"}, Side: []string{"side"}, Status: "status"}
			}}), window(size[0], size[1])
			first := term.frame(v)
			for _, change := range []func(){func() { term.open(1, turn, false) }, func() { term.show(long) }, term.withdraw, term.clear} {
				change()
				got, room := term.frame(v), rooms[len(rooms)-1]
				if len(got) != v.Height || Widest(got) > v.Width || !slices.Equal(got[:2], first[:2]) || room.View != rooms[0].View {
					t.Errorf("at %v:\n%s", size, strings.Join(got, "\n"))
				}
			}
		}
	}
}

func TestPagingReachesEveryLineAndKeepsTheFoot(t *testing.T) {
	var body []string
	for i := range 40 {
		body = append(body, fmt.Sprintf("line %d.", i))
	}
	body[39] += InSight
	for _, v := range []View{window(39, 12), window(79, 24)} {
		term := unplugged(t, Scene{Draw: func(Layout) Frame { return Frame{Body: body, Foot: []string{"foot"}} }})
		seen := strings.Join(term.frame(v), "\n")
		if !strings.Contains(seen, "line 39."+InSight+"\nfoot") || !strings.Contains(seen, "<- more") {
			t.Errorf("it opened as:\n%s", seen)
		}
		for term.display.pager.before {
			term.typeKeys(keyLeft)
			seen += strings.Join(term.frame(v), "\n")
		}
		for _, line := range body {
			if !strings.Contains(seen, line) {
				t.Errorf("%q was never shown", line)
			}
		}
	}
}
