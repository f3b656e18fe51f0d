package class

import (
	"errors"
	"testing"

	"github.com/games/games/quiz"
)

const testPIN = "123456"

// A fixture is a class of three questions, whose keys are A, B and C.
type fixture struct {
	*Class
	t       *testing.T
	dataDir string
}

func newFixture(t *testing.T, rules quiz.RoomRules) *fixture {
	t.Helper()
	plan, dataDir := Plan{PIN: testPIN, Rules: rules}, t.TempDir()
	for key := range 3 {
		plan.Questions = append(plan.Questions, quiz.Item{Question: quiz.NewChoice("Which?", key, "w", "x", "y", "z")})
	}
	c, err := Create(dataDir, plan)
	must(t, err)
	t.Cleanup(func() { must(t, c.Close()) })
	return &fixture{c, t, dataDir}
}

// phone joins, connects, and returns the token.
func (f *fixture) phone(name string) string {
	f.t.Helper()
	token, err := f.Join("127.0.0.1", testPIN, name)
	must(f.t, err)
	_, err = f.Subscribe(token)
	must(f.t, err)
	return token
}

func (f *fixture) expectPhase(want quiz.Phase) Board {
	f.t.Helper()
	board := f.Board()
	expect(f.t, board.Phase, want)
	return board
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
