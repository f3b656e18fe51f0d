package main

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/go-cmp/cmp"

	"github.com/games/games/cmd/internal/quiz/web/phonetest"
)

// looseNames lets the tests' structs go without tags.
var looseNames = json.MatchCaseInsensitiveNames(true)

// A classEvent has the fields of every event of a hosted game.
type classEvent struct {
	Event, URL, PIN, Link, Kind, Name, Text, Reason string
	Answer                                          phonetest.Text
	// ID is a string in "room", and a number in "prompt".
	ID                 jsontext.Value
	Number             int
	Confidence, Voters int
	TookOver           bool
	Choices, Options   []string
	Answers, Names     []string
	Removed, Wrong     []string
	Votes              []int
	Standings, Teams   []classStanding
}

type classStanding struct {
	Name              string
	Score, Rank, Team int
}

// A classHost is a process that hosts a game, led through --json.
type classHost struct {
	*conversation[classEvent]
	home string
	room classEvent
}

func commandIn(tb testing.TB, home string, args ...string) *exec.Cmd {
	tb.Helper()
	cmd := command(tb, args...)
	cmd.Env = append(cmd.Env, "GAMES_HOME="+home)
	return cmd
}

func hostClass(tb testing.TB, bank string, flags ...string) *classHost {
	tb.Helper()
	return openClass(tb, tb.TempDir(), append([]string{"quiz", "host", "--listen", "127.0.0.1:0", "--no-shuffle", "--bank", bank}, flags...)...)
}

// lastingAddress has a free port below those that the system lends to
// connections, so that nothing takes it between a kill and the resuming.
func lastingAddress(tb testing.TB) string {
	tb.Helper()
	for port := 15000 + os.Getpid()%1000; port < 17000; port++ {
		if listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)); err == nil {
			must(tb, listener.Close())
			return listener.Addr().String()
		}
	}
	tb.Fatal("no free port")
	return ""
}

func openClass(tb testing.TB, home string, args ...string) *classHost {
	tb.Helper()
	h := &classHost{conversation: converse[classEvent](tb, commandIn(tb, home, args...)), home: home}
	h.stdout.Buffer(nil, 1<<20)
	tb.Cleanup(h.kill)
	h.room = h.read()
	if h.room.Event != "room" {
		h.kill()
		tb.Fatalf("the first event is %s\n%s", h.stdout.Text(), &h.stderr)
	}
	return h
}

func (h *classHost) read() (e classEvent) {
	h.tb.Helper()
	if !h.stdout.Scan() {
		h.tb.Fatalf("the host ended: %v\n%s", h.cmd.Wait(), &h.stderr)
	}
	must(h.tb, json.Unmarshal(h.stdout.Bytes(), &e, looseNames))
	return e
}

// await skips events up to one of a name. No refusal is skipped.
func (h *classHost) await(name string) classEvent {
	h.tb.Helper()
	for {
		switch e := h.read(); e.Event {
		case name:
			return e
		case "refused":
			h.tb.Fatalf("waiting for %s, got %s", name, h.stdout.Text())
		}
	}
}

// order says a word, and awaits the event that it leads to.
func (h *classHost) order(word, event string) classEvent {
	h.tb.Helper()
	h.say(word)
	return h.await(event)
}

// settle returns once all that was said before has been done.
func (h *classHost) settle() { h.tb.Helper(); h.order("?", "manual") }

func (h *classHost) join(name string) *phonetest.Phone {
	h.tb.Helper()
	return phonetest.Join(h.tb, h.room.URL, h.room.PIN, name)
}

func (h *classHost) id() string { return strings.Trim(string(h.room.ID), `"`) }

func (h *classHost) kill() {
	_ = h.cmd.Process.Kill() // it may have ended already
	_ = h.cmd.Wait()
}

func (h *classHost) resume() *classHost {
	h.tb.Helper()
	return openClass(h.tb, h.home, "quiz", "host", "--resume")
}

type classResults struct {
	ID        string
	Questions []struct {
		Number int
		Text   string
		Answer phonetest.Text
		Votes  []int
	}
	Players []struct {
		Name         string
		Score, Right int
		Answers      []*phonetest.Text
		Credits      []*float64
	}
}

func (h *classHost) results() (r classResults) {
	h.tb.Helper()
	got := finish(h.tb, commandIn(h.tb, h.home, "quiz", "results", "last", "--json"), "")
	if err := json.Unmarshal([]byte(got.stdout), &r, looseNames); err != nil || got.stderr != "" {
		h.tb.Fatalf("%v: %+v", err, got)
	}
	return r
}

type classQuestion struct {
	Question    string   `json:"question"`
	Options     []string `json:"options"`
	Answer      string   `json:"answer"`
	Explanation string   `json:"explanation"`
}

func classBank(tb testing.TB, questions ...classQuestion) string {
	tb.Helper()
	data, err := json.Marshal(questions)
	must(tb, err)
	path := filepath.Join(tb.TempDir(), "test.json")
	must(tb, os.WriteFile(path, fmt.Appendf(nil, `{"version": 2, "questions": %s}`, data), 0o600))
	return path
}

// doublesBank has n questions, whose keys go A, B, C, D and round again.
func doublesBank(tb testing.TB, n int) string {
	tb.Helper()
	questions := make([]classQuestion, n)
	for i := range questions {
		x := 10 + i
		q := classQuestion{Question: fmt.Sprintf("What is twice %d?", x), Answer: doublesKey(i + 1), Explanation: fmt.Sprintf("It is %d plus %[1]d.", x)}
		for option := range 4 {
			q.Options = append(q.Options, fmt.Sprint(2*x+option-i%4))
		}
		questions[i] = q
	}
	return classBank(tb, questions...)
}

func doublesKey(number int) string { return strings.Split("ABCD", "")[(number-1)%4] }

func expectReply(tb testing.TB, got, want phonetest.Reply) {
	tb.Helper()
	if got != want {
		tb.Fatalf("the phone got %s, want %s", got, want)
	}
}

func expectSame[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		tb.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// expect returns the very next event, which must be of a name.
func (h *classHost) expect(name string) classEvent {
	h.tb.Helper()
	e := h.read()
	if e.Event != name {
		h.tb.Fatalf("waiting for %s, got %s", name, h.stdout.Text())
	}
	return e
}
