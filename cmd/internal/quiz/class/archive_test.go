package class

import (
	"errors"
	"os"
	"testing"
	"time"

	"github.com/games/games/quiz"
)

// A school is a folder of games, each a minute after the last.
type school struct {
	t       *testing.T
	dataDir string
	date    time.Time
}

func (s *school) host(players ...string) *Class {
	s.t.Helper()
	plan := choices(2, quiz.RoomRules{})
	s.date = s.date.Add(time.Minute)
	plan.Date = s.date
	c, err := Create(s.dataDir, plan)
	must(s.t, err)
	for _, name := range players {
		joinAs(s.t, c, name)
	}
	must(s.t, c.Next())
	return c
}

func (s *school) interrupted(players ...string) (id string) {
	s.t.Helper()
	c := s.host(players...)
	must(s.t, c.Close())
	return c.ID
}

func TestResumingFindsTheGameThatNeedsIt(t *testing.T) {
	s := school{t, t.TempDir(), time.Now()}
	older, killed := s.interrupted("Ana"), s.interrupted("Beto")
	running := s.host("Caio")
	s.interrupted()

	offered, _ := Interrupted(s.dataDir)
	expect(t, offered.ID, killed)
	for _, want := range []string{killed, older} {
		c, err := Resume(s.dataDir, "")
		must(t, err)
		expect(t, c.ID, want)
		must(t, c.End())
		must(t, c.Close())
	}
	for id, want := range map[string]error{"": ErrRunning, running.ID: ErrRunning, killed: ErrFinished, "../x": ErrNoGame} {
		_, err := Resume(s.dataDir, id)
		expectError(t, err, want)
	}

	must(t, running.Close())
	longAgo := time.Now().Add(-61 * time.Minute)
	must(t, os.Chtimes(journalPath(s.dataDir, running.ID), longAgo, longAgo))
	_, ok := Interrupted(s.dataDir)
	expect(t, ok, false)
}

func TestLastIsNeverAnotherClass(t *testing.T) {
	s := school{t, t.TempDir(), time.Now()}
	spoil := func(id string) { must(t, os.WriteFile(journalPath(s.dataDir, id), []byte("\x00"), 0o600)) }
	spoil(s.interrupted("Zoe"))
	s.interrupted("Ana")
	newest := s.interrupted("Beto")
	s.interrupted()
	last, err := Last(s.dataDir)
	must(t, err)
	expect(t, last.ID, newest)

	spoil(newest)
	_, err = Last(s.dataDir)
	unreadable, ok := errors.AsType[*UnreadableError](err)
	expect(t, ok && unreadable.ID == newest, true)
}
