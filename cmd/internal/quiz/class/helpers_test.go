package class

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/games/games/quiz"
)

const testPIN = "123456"

// A fixture is a running class.
type fixture struct {
	*Class
	t       *testing.T
	dataDir string
}

// choices returns a plan of n questions, whose keys go A, B, C, D and round again.
func choices(n int, rules quiz.RoomRules) Plan {
	plan := Plan{PIN: testPIN, Rules: rules}
	for i := range n {
		plan.Questions = append(plan.Questions, quiz.Item{Question: quiz.NewChoice(fmt.Sprint("Which, ", i+1, "?"), i%4, "w", "x", "y", "z")})
	}
	return plan
}

func newFixture(t *testing.T, plan Plan) *fixture {
	t.Helper()
	dataDir := t.TempDir()
	c, err := Create(dataDir, plan)
	must(t, err)
	t.Cleanup(func() { must(t, c.Close()) })
	return &fixture{c, t, dataDir}
}

// A pupil is a phone that has joined, and is connected until it sleeps.
type pupil struct {
	class  *Class
	token  string
	stream *Stream
}

func joinAs(t *testing.T, c *Class, name string) *pupil {
	t.Helper()
	token, err := c.Join(JoinRequest{PIN: testPIN, Name: name})
	must(t, err)
	stream, err := c.Subscribe(token)
	must(t, err)
	return &pupil{c, token, stream}
}

func (f *fixture) join(name string) *pupil { f.t.Helper(); return joinAs(f.t, f.Class, name) }

func (p *pupil) sleep() { p.class.Unsubscribe(p.stream) }

func (p *pupil) answer(number int, reply string) error {
	return p.class.Answer(p.token, number, quiz.Reply{Text: reply})
}

// view returns the newest, and waits if the pupil has seen that.
func (p *pupil) view() *View { return <-p.stream.Views() }

func (f *fixture) expectPhase(want quiz.Phase) Board {
	f.t.Helper()
	board := f.Board()
	expect(f.t, board.Phase, want)
	return board
}

func (f *fixture) stored() string { f.t.Helper(); return summary(f.t, f.dataDir, f.ID) }

// summary has each player's score and answers, as they are on disk.
func summary(t *testing.T, dataDir, id string) string {
	t.Helper()
	saved, err := Load(dataDir, id)
	must(t, err)
	if saved.Damage == (Damage{}) {
		return marks(saved.Room)
	}
	return fmt.Sprintf("%s %+v", marks(saved.Room), saved.Damage)
}

func marks(room *quiz.Room) string {
	var all []string
	for _, p := range room.Players() {
		var answers []string
		attempt := room.Attempt(p.Name)
		for i, entry := range attempt.Entries {
			answers = append(answers, cmp.Or(attempt.Items[i].Reply(entry.Response, quiz.DecimalPoint).String(), "-"))
		}
		all = append(all, fmt.Sprint(p.Name, " ", p.Score, " ", answers))
	}
	return strings.Join(all, " ")
}

func homeWith(t *testing.T, journal []byte) string {
	t.Helper()
	dataDir := t.TempDir()
	must(t, os.Mkdir(Folder(dataDir), 0o700))
	must(t, os.WriteFile(journalPath(dataDir, "game"), journal, 0o600))
	return dataDir
}

func expect[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func expectError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	expectError(t, err, nil)
}
