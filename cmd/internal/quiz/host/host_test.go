package host

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

// newShow returns a show with some players in it, and their tokens.
func newShow(t *testing.T, names ...string) (show *class.Class, tokens map[string]string) {
	t.Helper()
	show, err := class.Create(t.TempDir(), class.Plan{PIN: "123456"})
	must(t, err)
	t.Cleanup(func() { must(t, show.Close()) })
	tokens = map[string]string{}
	for _, name := range names {
		tokens[name], err = show.Join(class.JoinRequest{PIN: "123456", Name: name})
		must(t, err)
	}
	return show, tokens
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
		show, _ := newShow(t)
		must(t, Host(t.Context(), plainConsole(t, keyboard, &out), Config{show, []string{"http://one", "http://two"}}))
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
