package host

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

// resumed returns a show that stands as some lines of a journal say.
func resumed(t *testing.T, lines ...string) *class.Class {
	t.Helper()
	dataDir := t.TempDir()
	journal := `{"version":1,"pin":"123456"}` + "\n" + strings.Join(lines, "\n") + "\n"
	must(t, os.Mkdir(class.Folder(dataDir), 0o700))
	must(t, os.WriteFile(filepath.Join(class.Folder(dataDir), "game.jsonl"), []byte(journal), 0o600))
	game, err := class.Resume(dataDir, "game")
	must(t, err)
	t.Cleanup(func() { must(t, game.Close()) })
	return game
}

func plainConsole(t *testing.T, in io.Reader, out io.Writer) *console.Console {
	t.Helper()
	con, err := console.Open(console.Config{In: in, Out: out, Err: out, View: console.View{Printer: i18n.New(i18n.English)}})
	must(t, err)
	return con
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEmptyLobbyOffersCausesAndAddresses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		keyboard, keys := io.Pipe()
		go func() {
			time.Sleep(2 * emptyLobbyHint)
			fmt.Fprint(keys, "address\naddress\nquit\n")
		}()
		var out strings.Builder
		must(t, Host(t.Context(), plainConsole(t, keyboard, &out), Config{resumed(t), []string{"http://one", "http://two"}}))
		for text, want := range map[string]int{"firewall": 1, "http://one/123456": 2, "http://two/123456": 1} {
			if got := strings.Count(out.String(), text); got != want {
				t.Errorf("%q comes %d times in:\n%s", text, got, &out)
			}
		}
	})
}

func TestAResumedGameShowsTheChosenAddress(t *testing.T) {
	dataDir := t.TempDir()
	plan := class.Plan{PIN: "123456", Questions: []quiz.Item{{Question: quiz.NewChoice("?", 0, "y", "z")}}}
	game, err := class.Create(dataDir, plan)
	must(t, err)
	urls := []string{"http://one", "http://two", "http://three"}
	must(t, Host(t.Context(), plainConsole(t, strings.NewReader("address\nstart\n"), io.Discard), Config{game, urls}))
	must(t, game.Close())

	game, err = class.Resume(dataDir, game.ID)
	must(t, err)
	for want, urls := range map[string][]string{"http://two": urls, "http://moved": {"http://moved", "http://three"}} {
		if got := newHost(plainConsole(t, nil, io.Discard), Config{game, urls}).stage.url; got != want {
			t.Errorf("among %v, %s is shown, want %s", urls, got, want)
		}
	}
	must(t, game.Close())
}

func TestCaptionShowsTheWayIn(t *testing.T) {
	game := resumed(t, `{"do":"join","name":"Ana"}`, `{"do":"ask","number":1,"question":{"text":"?","options":["y","z"],"answer":"A"}}`,
		`{"do":"answer","name":"Ana","number":1,"answer":"B"}`)
	audience := Audience{host: newHost(plainConsole(t, nil, io.Discard), Config{game, []string{"http://one"}})}
	for width, want := range map[int]string{33: "1 of 1 answered   one  PIN 123456", 17: "  one  PIN 123456"} {
		if got := audience.Caption(console.View{Printer: i18n.New(i18n.English), Width: width}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWhoeverIsMissingIsSimulated(t *testing.T) {
	const ask = `{"do":"ask","number":%d,"question":{"text":"?","options":["w","x","y","z"],"answer":"A"}}`
	journal := []string{
		`{"do":"join","name":"Ana"}`, `{"do":"join","name":"Beto"}`, `{"do":"join","name":"Caio"}`,
		fmt.Sprintf(ask, 1), `{"do":"answer","name":"Ana","number":1,"answer":"A"}`,
		fmt.Sprintf(ask, 2), `{"do":"answer","name":"Beto","number":2,"answer":"B"}`, `{"do":"answer","name":"Caio","number":2,"answer":"D"}`,
	}
	for lifeline, c := range map[quiz.Lifeline]struct {
		simulated quiz.Advice
		want      string
	}{
		quiz.Audience: {quiz.Advice{Votes: []int{70, 20, 10, 0}}, "{[] 0 [] 0 [47 47 6 0]} []"},
		quiz.Students: {quiz.Advice{Answers: []int{0, 0, 2}}, "{[] 0 [1 0 2] 0 []} [Beto]"},
		quiz.Phone:    {quiz.Advice{Answers: []int{2}, Confidence: 60}, "{[] 0 [2] 60 []} []"},
	} {
		synctest.Test(t, func(t *testing.T) {
			h := newHost(plainConsole(t, nil, io.Discard), Config{resumed(t, journal...), []string{"http://one"}})
			audience, began := Audience{host: h, random: rand.New(rand.NewPCG(1, 1))}, time.Now()
			advice, names, err := audience.Advise(lifeline, quiz.Turn{Removed: []int{3}}, c.simulated,
				func(_ time.Time, wake <-chan struct{}) error { <-wake; return nil })
			must(t, err)
			if got := fmt.Sprint(advice, names); got != c.want || time.Since(began) != votingTime {
				t.Errorf("%s: got %s after %v, want %s", lifeline, got, time.Since(began), c.want)
			}
		})
	}
}
