package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// notice waits for a notice with the given reason.
func (s *seatProcess) notice(reason string) {
	s.tb.Helper()
	s.until("notice", func(e tableEvent) bool { return e.Reason == reason })
}

// clog has the seat, on its turn, write more than the pipe and the queue of
// unread events hold. It returns the number of refusals that this takes.
func (s *seatProcess) clog() int {
	s.tb.Helper()
	s.until("prompt", func(e tableEvent) bool { return e.Kind == "turn" })
	refusals := cap(s.events)/2 + 1000 // each comes with a prompt
	s.say(slices.Repeat([]string{"x"}, refusals)...)
	return refusals
}

func TestABlockedScreenStallsNobodyAndLosesNothing(t *testing.T) {
	t.Parallel()
	seats := beginGame(t, trio)
	ana, beto, carla := seats[0], seats[1], seats[2]
	unread := ana.clog()
	beto.draw()
	beto.standAndPass()
	for range unread / 4 * 3 {
		ana.next("refused")
	}
	carla.passOnceBack(0)
	ana.say("card", "stand")
	expectHands(t, sameResult(t, seats...), "3S", "2S", "")
	if got := len(eventsNamed("refused", ana.seen)); got != unread {
		t.Errorf("%d refusals of %d", got, unread)
	}
}

func TestGivingUpAPausedGameIsToldToAll(t *testing.T) {
	t.Parallel()
	seats := beginGame(t, numberedNames(4))
	for _, s := range seats {
		s.next("table")
	}
	seats[2].kill()
	seats[3].kill()
	for _, s := range seats[:2] {
		s.until("paused", func(e tableEvent) bool { return len(e.Waiting) == 2 })
	}
	seats[0].say("new", "yes")
	for _, s := range seats[:2] {
		s.notice("abandoned")
		table := s.next("table")
		if len(table.Players) != 2 || slices.ContainsFunc(s.seen, func(e tableEvent) bool { return e.Reason == "resumed" }) {
			t.Errorf("%+v", s.seen)
		}
	}
}

func TestChipsOutliveAChangeOfTheRingFile(t *testing.T) {
	t.Parallel()
	ring := writeRingFile(t, trio[:2]...)
	seats := sitDown(t, ring, trio[:2], "--rules", "casino", "--cards", "KS,KD,KC,QS,8D,9C")
	ana, beto := seats[0], seats[1]
	ana.say("new", "500", "stand")
	beto.answer("bet", "100")
	beto.answer("turn", "stand")
	sameResult(t, seats...)
	text, err := os.ReadFile(ring)
	must(t, err)
	must(t, os.WriteFile(ring, append(text, freeSeatAddress(t)+" Carla\n"...), 0o600))
	for _, s := range seats {
		s.say("new")
		s.notice("rejoined")
	}
	ana.meet(2)
	ana.say("new")
	if p := beto.next("table").Players; p[0].Chips != 1500 || p[1].Chips != 900 {
		t.Errorf("%+v", p)
	}
}

func TestDamagedStateOfARingIsToldOfOnce(t *testing.T) {
	t.Parallel()
	ring, home := writeRingFile(t, trio...), t.TempDir()
	sit := func() outcome {
		cmd := command(t, "blackjack", "--ring", ring, "--name", "Ana", "--json")
		cmd.Env = environment(home)
		return finish(t, cmd, "")
	}
	first := sit()
	files, err := filepath.Glob(filepath.Join(home, "ring", "ring-*.state"))
	must(t, err)
	must(t, os.WriteFile(files[0], []byte("rubbish"), 0o600))
	aside := files[0] + ".damaged"
	if out := sit(); out.status != 0 || strings.Count(out.stderr, aside) != 1 {
		t.Errorf("with damaged state: %+v", out)
	}
	if kept, err := os.ReadFile(aside); string(kept) != "rubbish" {
		t.Errorf("it was kept as %q: %v", kept, err)
	}
	if later := sit(); first.stderr+later.stderr != "" {
		t.Errorf("with sound state: %q and %q", first.stderr, later.stderr)
	}
}

func TestAnotherMachineInASeatIsAnnounced(t *testing.T) {
	t.Parallel()
	ring := writeRingFile(t, trio...)
	seats := sitDown(t, ring, trio)
	seats[2].restart()
	seats[0].meet(2)
	seats[0].meet(3)
	if seats[0].noticed("new-key") {
		t.Error("a restart changed the key")
	}
	seats[2].kill()
	startSeat(t, "--ring", ring, "--name", "Carla")
	if e := seats[0].until("notice", func(e tableEvent) bool { return e.Reason == "new-key" }); !strings.Contains(e.Message, "Carla") {
		t.Errorf("%+v", e)
	}
}
