package console

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/games/games/cmd/internal/i18n"
)

var turn = Prompt{Kind: "turn", Title: "Well?", Rules: "Be good.", Choices: []Choice{
	{Word: "stand", Key: "2", Portuguese: []string{"sem mais cartas"}, Label: "Stand"},
	{Word: "next", Portuguese: []string{"próximo"}, Label: "Next"},
	{Word: "card", Unavailable: true},
}}

const turnEvent = `{"event":"prompt","id":1,"kind":"turn","choices":["stand","next"]}` + "\n"

func open(t *testing.T, in io.Reader) (*Console, *strings.Builder) {
	t.Helper()
	var out strings.Builder
	c, err := Open(Config{Mode: JSON, In: in, Out: &out, Err: &out, View: View{Printer: i18n.New(i18n.English)}})
	if err != nil {
		t.Fatal(err)
	}
	return c, &out
}

func TestWhatALineMeans(t *testing.T) {
	for line, want := range map[string]string{
		"stand": "stand", "\ufeff2\r\n": "stand", "  SEM  mais Cartas \n": "stand", "@1 stand\n": "stand",
		"PROXIMO\n": "next", "pro\u0301ximo\n": "next", "card\n": "card",
		"sta\n": "", "standing\n": "", "\n": "", "@2 stand\n": "", "?\n": "",
		strings.Repeat("x", 3*maxLine) + "stand\nnext\n": "next",
	} {
		c, _ := open(t, strings.NewReader(line))
		answer, err := c.Ask(t.Context(), turn, nil)
		if answer.Word != want || errors.Is(err, io.EOF) != (want == "") {
			t.Errorf("%.20q: got %+v, %v; want %q", line, answer, err, want)
		}
	}
}

func TestRefusalsRepeatThePrompt(t *testing.T) {
	c, out := open(t, strings.NewReader("x\u009b\n@7 next\n?\ncard\n@1 next\n"))
	for _, want := range []string{"card", "next"} {
		if answer, err := c.Ask(t.Context(), turn, nil); answer.Word != want {
			t.Fatalf("got %+v, %v; want %s", answer, err, want)
		} else if want == "card" {
			c.Refuse("finished", "No\u009b.")
		}
	}
	want := turnEvent + strings.Join([]string{
		`{"event":"refused","reason":"unknown-choice","message":"\"x` + "\ufffd" + `\" is not a choice. Choose stand or next."}`,
		`{"event":"refused","reason":"stale","message":"Prompt 7 has closed."}`,
		`{"event":"manual","text":"Be good."}`,
		`{"event":"refused","reason":"finished","message":"No\u009b."}`,
		"",
	}, "\n"+turnEvent)
	if out.String() != want {
		t.Errorf("got:\n%swant:\n%s", out, want)
	}
}

func TestALineIsTakenOnlyByAnOpenPrompt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, keyboard := io.Pipe()
		c, out := open(t, in)
		wake := make(chan struct{})
		wakeSoon := func() { time.AfterFunc(time.Second, func() { wake <- struct{}{} }) }

		for range 2 {
			wakeSoon()
			if _, err := c.Ask(t.Context(), turn, wake); !errors.Is(err, ErrWoken) {
				t.Fatalf("woken: %v", err)
			}
		}
		if out.String() != turnEvent {
			t.Errorf("a resumed prompt was announced again:\n%s", out)
		}
		timed := turn
		timed.Deadline = time.Now().Add(time.Minute)
		if _, err := c.Ask(t.Context(), timed, nil); !errors.Is(err, ErrTimeout) {
			t.Fatalf("past the deadline: %v", err)
		}

		go func() { _, _ = io.WriteString(keyboard, "@1 stand\nnext\n") }()
		wakeSoon()
		if err := c.Wait(t.Context(), wake); err != nil {
			t.Fatal(err)
		}
		if answer, err := c.Ask(t.Context(), turn, nil); answer.Word != "next" || !strings.Contains(out.String(), "stale") {
			t.Errorf("got %+v, %v after:\n%s", answer, err, out)
		}
	})
}

func TestCommandsNeedNoPrompt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, out := open(t, strings.NewReader("say Oi,  Ana\nquit\nsay later\nnext\n"))
		var said []string
		c.Listen(
			Command{Choice: Choice{Word: "say", TakesText: true}, Run: func(text string) error { said = append(said, text); return nil }},
			Command{Choice: QuitChoice(), TerminalOnly: true, Run: func(string) error { return io.ErrClosedPipe }},
		)
		wake := make(chan struct{})
		time.AfterFunc(time.Second, func() { wake <- struct{}{} })
		if err := c.Wait(t.Context(), wake); err != nil || !slices.Equal(said, []string{"Oi,  Ana"}) || out.Len() > 0 {
			t.Fatalf("while waiting: %v, said %q, wrote %s", err, said, out)
		}
		answer, err := c.Ask(t.Context(), turn, nil)
		if answer.Word != "next" || len(said) != 2 || strings.Count(out.String(), turnEvent) != 2 {
			t.Errorf("got %+v, %v; said %q; wrote:\n%s", answer, err, said, out)
		}
	})
}

func TestAnotherIDIsAnotherPrompt(t *testing.T) {
	in, _ := io.Pipe()
	c, out := open(t, in)
	wake := make(chan struct{})
	close(wake)
	for _, id := range []string{"first", "first", "second"} {
		p := turn
		p.ID = id
		_, _ = c.Ask(t.Context(), p, wake)
	}
	if got := strings.Count(out.String(), `"prompt"`); got != 2 {
		t.Errorf("%d prompts:\n%s", got, out)
	}
}

func TestAPersonMayTypeAnOptionsText(t *testing.T) {
	p := Prompt{Choices: []Choice{{Word: "stop"}}}
	for i, text := range []string{"4", "3", "1", "2", "5", "São Paulo", "stop", "a", "avó", "avô"} {
		p.Choices = append(p.Choices, Choice{Word: string(rune('A' + i)), Aliases: []string{strconv.Itoa(i + 1)}, Text: text})
	}
	for line, want := range map[string][2]string{ // by hand, and from a program
		"2": {"ambiguous", "B"}, "5": {"E", "E"}, "10": {"J", "J"}, "sao  paulo": {"F", ""},
		"stop": {"stop", "stop"}, "a": {"A", "A"}, "avô": {"J", ""}, "avo": {"ambiguous", ""},
	} {
		for i, interactive := range []bool{true, false} {
			answer, err := p.match(line, interactive)
			if errors.Is(err, errAmbiguous) {
				answer.Word = "ambiguous"
			}
			if answer.Word != want[i] {
				t.Errorf("%q, by hand %v: got %q, want %q", line, interactive, answer.Word, want[i])
			}
		}
	}
}
