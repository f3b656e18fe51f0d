package ringnet

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"github.com/games/games/ringnet/internal/mesh"
	"github.com/games/games/ringnet/internal/protocol"
)

func TestEveryScreenShowsEveryStep(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		players := fill(t, newRing(t, 4), []byte{0})
		for i := range 40 {
			players[i%4].pass([]byte{byte(i + 1)})
		}
		last := players[0]
		last.awaitTurn()
		last.must(last.Finish(last.Step, []byte("end")))
		last.must(last.Close()) // at once: Close must see the move through
		for _, p := range players {
			p.await("the result", func() bool { return p.Step.Over })
			if diff := cmp.Diff(last.steps, p.steps); diff != "" || len(p.steps) != 42 || p.newest() != "end" {
				t.Errorf("seat %d has %d steps and carries on from %q:\n%s", p.Me(), len(p.steps), p.newest(), diff)
			}
		}
	})
}

func TestSimultaneousStartsMakeOneGame(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		players := fill(t, newRing(t, 4), nil)
		holder := players[0]
		for range 20 {
			holder.awaitTurn()
			holder.must(holder.Finish(holder.Step, nil))
			old := holder.Step.Game
			for _, p := range players {
				p.await("the lobby", func() bool { return p.CanStart })
			}
			errs := make([]error, len(players))
			var starts sync.WaitGroup
			for i, p := range players {
				starts.Go(func() { errs[i] = p.Start(t.Context(), p.Present, nil) })
			}
			starts.Wait()
			holder = players[slices.Index(errs, nil)]
			for i, p := range players {
				if p != holder {
					p.mustFail(errs[i], ErrBusy)
				}
				p.await("the one game", func() bool { return p.Step.Game != old && p.Step.Holder == holder.Me() })
			}
		}
	})
}

func TestAbsentHolderIsReplacedAndComesBack(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		cfg := newRing(t, 3)
		cfg.Away = protocol.Heartbeat
		players := fill(t, cfg, []byte("deck"))
		a, b, c := players[0], players[1], players[2]
		a.must(a.Close())
		b.awaitTurn()
		want := Step{Game: a.Step.Game, ID: a.Step.ID, Number: 2, Members: []int{0, 1, 2}, Holder: 1, Mover: 1, Absent: []int{0}, Payload: []byte("deck")}
		if diff := cmp.Diff(want, b.Step); diff != "" {
			t.Error(diff)
		}
		b.await("A to be overdue", func() bool { return slices.Equal(b.Overdue, []int{0}) })
		b.pass(nil)
		c.pass(nil)
		b.pass(nil) // A was skipped

		a = join(t, cfg, "A")
		c.await("A to return", func() bool { return c.MyTurn && len(c.Absent) == 0 })
		c.pass(nil)
		a.awaitTurn()
		if first := a.steps[0]; first.Number != 1 || first.Game != want.Game {
			t.Errorf("the restarted seat first showed %+v", first)
		}
	})
}

func TestStartOnStaleNewsEndsNoGame(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		cfg := newRing(t, 2)
		a, b := join(t, cfg, "A"), join(t, cfg, "B")
		b.await("a free table", func() bool { return b.CanStart })
		a.begin(nil)
		a.pass(nil)
		synctest.Wait() // B has the turn, and has not looked
		b.mustFail(b.Start(t.Context(), b.Present, nil), ErrBusy)
		b.awaitTurn()
		if b.Step.Number != 2 {
			t.Errorf("the game is at %+v", b.Step)
		}
		b.must(b.Start(t.Context(), b.Present, nil)) // now it means it
	})
}

func TestClosedNodeSaysSo(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		a := fill(t, newRing(t, 2), nil)[0]
		go func() { _ = a.Close() }()
		a.await("the end", func() bool { return a.Err != nil })
		if !errors.Is(a.Err, ErrClosed) || a.Phase != Lobby || a.MyTurn || a.CanStart || len(a.Present) > 0 {
			t.Errorf("a closed node has %+v", a.State)
		}
	})
}

func TestSeatCarriesWhatItLikesFromOtherRingFiles(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		longer := newRing(t, 3)
		longer.Carry = func(seats []Seat, me int, own Step, earlier []Step) []byte {
			if len(earlier) == 0 {
				return nil
			}
			return fmt.Appendf(nil, "%s has %q and %q", seats[me].Name, own.Payload, earlier[0].Payload)
		}
		cfg := longer
		cfg.Seats = longer.Seats[:2]
		for _, p := range fill(t, cfg, []byte("chips")) {
			p.must(p.Close())
		}
		if a := join(t, cfg, "A").poll(); !a.Resumed() || a.Carried != nil {
			t.Errorf("under the same file: resumed %v, with %q", a.Resumed(), a.Carried)
		}
		b := join(t, longer, "B")
		longer.Dir = t.TempDir()
		c := deal(nil, join(t, longer, "C"), b)[0]
		if len(c.Carried) != 1 || string(c.Carried[0]) != `B has "" and "chips"` || c.Step.ID.Number != 2 {
			t.Errorf("under another, game %d begins with %q", c.Step.ID.Number, c.Carried)
		}
	})
}

func TestLostStateMakesALatecomer(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		cfg := newRing(t, 3)
		players := fill(t, cfg, nil)
		a, c := players[0], players[2]
		c.must(c.Close())
		files, err := filepath.Glob(filepath.Join(cfg.Dir, "ring-*-3.state"))
		c.must(errors.Join(err, os.WriteFile(files[0], []byte("rubbish"), 0o600)))
		c = join(t, cfg, "C")
		if kept, err := os.ReadFile(c.SetAside()); string(kept) != "rubbish" {
			t.Errorf("the damaged state was kept as %q: %v", kept, err)
		}
		c.await("a game to watch", func() bool { return c.Phase == Watching && c.Step.Number == 1 })
		a.await("C to have left", func() bool { return slices.Equal(a.Left, []int{2}) && len(a.Present) == 3 })
		c.mustFail(c.Start(t.Context(), c.Present, nil), ErrBusy)

		a.begin(nil)
		c.await("a seat", func() bool { return c.Phase == Playing && c.Step.Game != a.Step.Game })
		if ended := c.steps[1]; !ended.Abandoned || ended.Over {
			t.Errorf("the old game ended with %+v", ended)
		}
	})
}

func TestBadCallsCostNothing(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		cfg, bad := newRing(t, 2), errors.New("bad payload")
		cfg.Check = func(payload []byte, members []string) error {
			if string(payload) == "bad" || !slices.Contains(members, "A") {
				return bad
			}
			return nil
		}
		players := fill(t, cfg, nil)
		a, b := players[0], players[1]
		b.mustFail(b.Pass(b.Step, nil, b.Me()), ErrNotYourTurn)
		a.mustFail(a.Pass(Step{}, nil, a.Me()), ErrNotYourTurn)
		a.mustFail(a.Pass(a.Step, []byte("bad"), a.Me()), bad)
		a.mustFail(a.Pass(a.Step, make([]byte, MaxPayload+1), a.Me()), nil)
		a.mustFail(a.Pass(a.Step, nil, -1), nil)
		a.mustFail(a.Start(t.Context(), []int{0, 2}, nil), nil)
		a.mustFail(a.Start(t.Context(), []int{0}, nil), ErrLapsed)
		a.mustFail(a.Start(t.Context(), []int{0, 1}, []byte("bad")), bad)

		a.must(a.Pass(a.Step, make([]byte, MaxPayload), a.Me()))
		b.await("the one good move", func() bool { return b.Step.Number == 2 && len(b.Step.Payload) == MaxPayload })
		a.must(a.Close())
		a.must(a.Close())
		a.mustFail(a.Pass(a.Step, nil, a.Me()), ErrClosed)
	})
}

func TestPayloadThatFailsTheCheckIsNeverUsed(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		lax := newRing(t, 2)
		strict := lax
		strict.Check = func([]byte, []string) error { return errors.New("not a whole deck") }
		a, b := join(t, lax, "A"), join(t, strict, "B")
		a.begin([]byte("five aces"))
		b.awaitProblem(Problem{Seat: 0, Name: "A", Cause: mesh.CauseVersion, Detail: version})
		if len(b.steps) > 0 || b.Previous != nil {
			t.Errorf("it was shown: %+v", b.steps)
		}
	})
}

func TestFailedSaveStopsTheNode(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		players := fill(t, newRing(t, 3), nil)
		a, b := players[0], players[1]
		a.must(a.do(func(d *driver) error { return d.file.Close() }))
		a.mustFail(a.Pass(a.Step, []byte("unsaved"), a.Me()), nil)
		a.await("the error", func() bool { return errors.Is(a.Err, os.ErrClosed) && !a.MyTurn })
		b.awaitTurn()
		if len(b.Step.Payload) > 0 {
			t.Errorf("a move that was never saved was sent: %+v", b.Step)
		}
	})
}

func TestUnreadStepsAreBoundedAndResultsKept(t *testing.T) {
	b := newMailbox()
	b.post([]protocol.Token{{Step: 1, Kind: protocol.Finished}}, &snapshot{})
	for i := range 3 * maxUnread {
		b.post([]protocol.Token{{Step: i + 1}}, &snapshot{})
	}
	steps, state := b.take()
	if len(steps) != maxUnread || !steps[0].Over || state.Step.Number != 3*maxUnread || steps[1].Number != 2*maxUnread+2 {
		t.Errorf("%d steps, from %+v to %+v", len(steps), steps[:2], state.Step)
	}
}

func TestPayloadRoundTrip(t *testing.T) {
	data, err := Encode(Seat{Name: "Ana", Port: 1})
	if err != nil {
		t.Fatal(err)
	}
	if got, err := Decode[Seat](data); err != nil || got != (Seat{Name: "Ana", Port: 1}) {
		t.Errorf("got %+v, %v", got, err)
	}
	if got, err := Decode[Seat](data[1:]); err == nil || got != (Seat{}) {
		t.Errorf("damaged data gave %+v, %v", got, err)
	}
}
