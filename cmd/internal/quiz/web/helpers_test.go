package web

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/web/phonetest"
	"github.com/games/games/quiz"
)

const testPIN = "123456"

// A fixture is a class that is served on loopback.
type fixture struct {
	*class.Class
	t            *testing.T
	dataDir, url string
}

func keyed(answer int) quiz.Item {
	q := quiz.NewChoice("Which?", answer, "w", "x", "y", "z")
	q.Explanation = quiz.Plain(fmt.Sprint("It is ", quiz.Letter(answer)))
	return quiz.Item{Question: q}
}

func testPlan(rules quiz.RoomRules) class.Plan {
	return class.Plan{Date: time.Date(2026, 3, 2, 8, 0, 0, 0, time.UTC), PIN: testPIN, Rules: rules, Questions: []quiz.Item{keyed(0), keyed(1), keyed(2)}}
}

func newFixture(t *testing.T, rules quiz.RoomRules) *fixture {
	t.Helper()
	return serveFixture(t, testPlan(rules), time.Minute)
}

func serveFixture(t *testing.T, plan class.Plan, timeout time.Duration) *fixture {
	t.Helper()
	dataDir := t.TempDir()
	c, err := class.Create(dataDir, plan)
	must(t, err)
	listener, err := listen("127.0.0.1:0")
	must(t, err)
	stop := serve(listener, newHandler(c, i18n.English, timeout), timeout)
	t.Cleanup(func() {
		must(t, c.Close())
		stop()
	})
	return &fixture{c, t, dataDir, "http://" + listener.Addr().String()}
}

func (f *fixture) phone(name string) *phonetest.Phone {
	f.t.Helper()
	return phonetest.Join(f.t, f.url, testPIN, name)
}

func (f *fixture) expectPhase(want quiz.Phase) {
	f.t.Helper()
	expect(f.t, f.Board().Phase, want)
}

func expect[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (f *fixture) journal() string {
	f.t.Helper()
	data, err := os.ReadFile(filepath.Join(class.Folder(f.dataDir), f.ID+".jsonl"))
	must(f.t, err)
	return string(data)
}

// storedDigest returns what the journal has of the first player's token.
func (f *fixture) storedDigest() string {
	f.t.Helper()
	return regexp.MustCompile(`"digest":"(.*?)"`).FindStringSubmatch(f.journal())[1]
}

func get(t *testing.T, from *phonetest.Phone, method, path, body string) (*http.Response, []byte) {
	t.Helper()
	response, err := from.Request(t.Context(), method, path, body)
	must(t, err)
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	must(t, err)
	return response, data
}
