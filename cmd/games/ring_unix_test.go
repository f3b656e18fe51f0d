//go:build unix

package main

import (
	"slices"
	"syscall"
	"testing"
	"time"
)

func (s *seatProcess) signal(sig syscall.Signal) {
	s.tb.Helper()
	must(s.tb, s.cmd.Process.Signal(sig))
}

func TestFrozenHolderWakesToTheOneHistory(t *testing.T) {
	t.Parallel()
	seats := beginGame(t, trio)
	ana, beto, carla := seats[0], seats[1], seats[2]
	ana.draw()
	ana.signal(syscall.SIGSTOP)
	if card := beto.draw(); card != "3S" {
		t.Errorf("Beto drew %s", card)
	}
	ana.signal(syscall.SIGCONT)
	ana.until("table", func(e tableEvent) bool { return e.Holder == "Beto" })
	beto.standAndPass()
	carla.passOnceBack(0)
	ana.draw()
	ana.answer("turn", "stand")
	expectHands(t, sameResult(t, seats...), "2S,4S", "3S", "")
}

func TestNewOutlastsASeatThatHasJustFrozen(t *testing.T) {
	t.Parallel()
	seats := beginGame(t, trio)
	ana := seats[0]
	ana.draw()
	first := ana.next("table").Game
	seats[2].next("table")
	seats[2].signal(syscall.SIGSTOP)
	ana.say("new", "yes")
	ana.notice("abandoned")
	table := ana.next("table")
	if table.Game == first || len(table.Players) != 2 || len(eventsNamed("refused", ana.seen)) > 0 {
		t.Errorf("%+v", ana.seen)
	}
}

func TestASignalEndsASeatWhoseOutputIsNotRead(t *testing.T) {
	t.Parallel()
	seats := beginGame(t, trio)
	seats[0].clog()
	seats[1].draw()
	seats[0].signal(syscall.SIGTERM)
	_ = seats[0].cmd.Wait() // the status says it all
	if status := seats[0].cmd.ProcessState.ExitCode(); status != 143 {
		t.Errorf("status %d", status)
	}
}

// BenchmarkTargetTakeover times four real processes from the loss of the holder to the next
// seat's prompt, and reports the worst of several. The targets are 1 s and 5 s.
func BenchmarkTargetTakeover(b *testing.B) {
	worst := func(tries int, sig syscall.Signal) float64 {
		var times []float64
		for try := range tries {
			seats := beginFairGame(b, numberedNames(4))
			seats[0].draw()
			time.Sleep(time.Duration(try) * 100 * time.Millisecond) // at each point between two heartbeats
			start := time.Now()
			seats[0].signal(sig)
			seats[1].until("prompt", func(e tableEvent) bool { return e.Kind == "turn" })
			times = append(times, time.Since(start).Seconds())
			for _, s := range seats {
				s.kill()
			}
		}
		return slices.Max(times)
	}
	for b.Loop() {
		b.ReportMetric(worst(5, syscall.SIGKILL), "s-after-kill")
		b.ReportMetric(worst(5, syscall.SIGSTOP), "s-after-silence")
	}
	b.ReportMetric(0, "ns/op")
}

// TestKillingTheDrawerInMidDrawDealsExactlyOneCard stops Ana when her question is on its
// way, and kills her when the others have committed it. So she never hears the answer.
func TestKillingTheDrawerInMidDrawDealsExactlyOneCard(t *testing.T) {
	t.Parallel()
	seats := beginFairGame(t, trio, "--trace")
	ana, beto, carla := seats[0], seats[1], seats[2]
	first := ana.draw()
	drawn := ana.next("table").Step
	beto.signal(syscall.SIGSTOP)
	carla.signal(syscall.SIGSTOP)
	ana.answer("turn", "card")
	ana.until("trace", func(e tableEvent) bool { return e.What == "save" && e.Step > drawn })
	ana.signal(syscall.SIGSTOP)
	beto.signal(syscall.SIGCONT)
	carla.signal(syscall.SIGCONT)
	beto.until("trace", func(e tableEvent) bool { return e.What == "question" && e.Step > drawn })
	ana.kill()
	if e := beto.until("trace", func(e tableEvent) bool { return e.What == "answer" }); e.Seat == "Ana" {
		t.Errorf("the drawer had her answer: %+v", e)
	}
	beto.standAndPass()
	ana.restart()
	hand := ana.until("table", func(e tableEvent) bool { return len(e.Players[0].Cards) > 1 }).Players[0].Cards
	carla.passOnceBack(0)
	ana.answer("turn", "stand")
	expectHands(t, sameResult(t, seats...), first+","+hand[1], "", "")
	if tables := eventsNamed("table", carla.seen); tables[len(tables)-1].Deck != 50 {
		t.Errorf("the deck did not lose two cards: %+v", tables)
	}
}
