package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/games/games/cmd/internal/quiz/web/phonetest"
)

// releasedClasses has journals that the release b94321d wrote, each beside what
// its "games quiz results ID --json" printed.
const releasedClasses = "testdata/class-b94321d"

func homeWithReleased(t *testing.T, id string) string {
	t.Helper()
	journal, err := os.ReadFile(filepath.Join(releasedClasses, id+".jsonl"))
	must(t, err)
	home := t.TempDir()
	must(t, os.Mkdir(filepath.Join(home, "classes"), 0o700))
	must(t, os.WriteFile(filepath.Join(home, "classes", id+".jsonl"), journal, 0o600))
	return home
}

// releasedResults has every field that the release's results had.
type releasedResults struct {
	ID, Date, Bank string
	Questions      []struct {
		Number       int
		Text, Answer string
		Options      []string
		Votes        []int
	}
	Players []struct {
		Name                     string
		Score, Right, Rank, Team int
		Answers                  []*string
	}
	Teams []classStanding
}

func TestStoredClassesGiveTheSameResults(t *testing.T) {
	for _, id := range []string{"finished", "mid-question", "show"} {
		printed, err := os.ReadFile(filepath.Join(releasedClasses, id+".results.json"))
		must(t, err)
		run := finish(t, commandIn(t, homeWithReleased(t, id), "quiz", "results", id, "--json"), "")
		expectSame(t, id+": stderr", run.stderr, "")
		var got, want releasedResults
		must(t, json.Unmarshal([]byte(run.stdout), &got, looseNames))
		must(t, json.Unmarshal(printed, &want, looseNames))
		expectSame(t, id, got, want)
	}
}

func TestStoredClassResumes(t *testing.T) {
	h := openClass(t, homeWithReleased(t, "mid-question"), "quiz", "host", "--resume", "--listen", "127.0.0.1:0")
	expectSame(t, "the PIN", h.room.PIN, "418720")
	expectSame(t, "the open question", h.expect("question").Options, []string{"6", "9", "8", "23", "5"})
	phone := func(token string) *phonetest.Phone {
		p := phonetest.New(t, h.room.URL)
		p.Token = token
		return p
	}
	ana, beto, kicked := phone("QCU5CK3OXVPCXZY6Z5LVOWJOFD"), phone("RQII7RF7RBWSNSZNEREH5PU6ZD"), phone("NJOTN2Y5SG547GJCSDD4P7JVVQ")
	expectSame(t, "Beto's answer", beto.Watch().Until("question").Chosen, "A")
	expectReply(t, ana.Answer(3, "C"), phonetest.OK)
	expectReply(t, kicked.Answer(3, "C"), "401 no-token")
	expectReply(t, phonetest.New(t, h.room.URL).Join(h.room.PIN, "Dora"), "403 locked")
	expectSame(t, "the votes", h.order("reveal", "reveal").Votes, []int{1, 0, 1, 0, 0})
	expectSame(t, "the last question", h.order("next", "question").Text, "A whale is a fish.")
	h.kill()

	answers := h.results().Players[0].Answers
	expectSame(t, "Ana's answers, from before and after", []phonetest.Text{*answers[0], *answers[1], *answers[2]}, []phonetest.Text{"A", "B", "C"})
}
