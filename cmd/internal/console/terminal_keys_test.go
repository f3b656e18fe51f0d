package console

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// hosting has a default, as a hurried Enter would take, and a choice with a text.
var hosting = Prompt{Default: "next", Choices: []Choice{
	{Word: "next", Label: "Next"}, {Word: "lock", Label: "Lock"}, {Word: "kick", TakesText: true},
}}

type testedTerminal struct {
	*terminal
	t *testing.T
}

// keyTest runs a test under a fake clock, on a terminal that has had a prompt open for a while.
func keyTest(t *testing.T, name string, test func(term testedTerminal)) {
	t.Helper()
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			term := unplugged(t, Scene{})
			term.commands = commands{{Choice: Choice{Word: "say", TakesText: true}}}
			term.open(1, hosting, false)
			time.Sleep(time.Minute)
			test(testedTerminal{term, t})
		})
	})
}

// wantLine types a text and Enter after a delay. It wants that to enter a line or, if want is empty, none.
func (term testedTerminal) wantLine(delay time.Duration, text, want string) {
	term.t.Helper()
	time.Sleep(delay)
	if line, entered := term.typeKeys(append([]key(text), keyEnter)...); line != want || entered != (want != "") {
		term.t.Fatalf("%q and Enter after %v: got %q, %v; want %q", text, delay, line, entered, want)
	}
}

func TestADoubledEnterAnswersNothing(t *testing.T) {
	for name, first := range map[string]func(*terminal){
		"a new prompt": func(term *terminal) { term.open(2, hosting, false) },
		"a refusal":    func(term *terminal) { term.open(1, hosting, true) },
		"a command":    func(term *terminal) { term.typeKeys(append([]key("say hi"), keyEnter)...) },
		"the rules": func(term *terminal) {
			term.show(rulesPage{"Be good."})
			term.typeKeys(keyEnter)
		},
	} {
		keyTest(t, "after "+name, func(term testedTerminal) {
			first(term.terminal)
			term.wantLine(60*time.Millisecond, "", "")
			term.wantLine(ReadingTime, "", "next")
		})
	}
}

func TestEarlyKeys(t *testing.T) {
	keyTest(t, "an answer waits on the line", func(term testedTerminal) {
		term.open(2, hosting, false)
		term.wantLine(60*time.Millisecond, "lock", "")
		term.wantLine(ReadingTime, "", "lock")
	})
	keyTest(t, "a held Enter never answers", func(term testedTerminal) {
		term.open(2, hosting, false)
		for range 100 {
			term.wantLine(40*time.Millisecond, "", "")
		}
		term.wantLine(ReadingTime, "", "next")
	})
	keyTest(t, "a refusal stays in view", func(term testedTerminal) {
		term.show(refusal{Message: "No."})
		term.open(1, hosting, true)
		term.wantLine(60*time.Millisecond, "", "")
		if term.display.refusal == nil {
			term.t.Error("it was dismissed")
		}
	})
}

func TestAHalfTypedLineOutlivesItsPrompt(t *testing.T) {
	for _, whole := range []string{"kick Ana", "say hello"} {
		for cut := 1; cut <= len(whole); cut++ {
			keyTest(t, whole[:cut], func(term testedTerminal) {
				term.typeKeys([]key(whole[:cut])...)
				term.withdraw()
				term.open(2, hosting, false)
				term.wantLine(time.Millisecond, whole[cut:], whole)
			})
		}
	}
	keyTest(t, "an answer is confirmed", func(term testedTerminal) {
		term.typeKeys([]key("lo")...)
		term.open(2, hosting, false)
		term.wantLine(time.Second, "ck", "")
		if note := term.display.refusal; note == nil || !strings.Contains(note.Text(term.view), "changed") {
			term.t.Errorf("was told %v", note)
		}
		term.wantLine(60*time.Millisecond, "", "")
		term.wantLine(time.Second, "", "lock")
	})
	keyTest(t, "an erased line is forgotten", func(term testedTerminal) {
		term.typeKeys('x')
		term.open(2, hosting, false)
		term.typeKeys(keyErase)
		term.wantLine(time.Second, "lock", "lock")
	})
	keyTest(t, "an arrow leaves a text alone", func(term testedTerminal) {
		term.typeKeys(append([]key("kick An"), keyLeft)...)
		term.wantLine(0, "a", "kick Ana")
	})
}
