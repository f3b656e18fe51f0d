package protocol_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/games/games/ringnet/internal/protocol"
)

// beginWatched starts a game that the last host only watches.
func (w *world) beginWatched() {
	watcher := w.hosts[len(w.hosts)-1]
	w.kill(watcher)
	w.run(sec)
	w.begin(a)
	w.boot(watcher)
	w.run(sec)
}

func TestNobodyCanDeclareACommit(t *testing.T) {
	for _, forger := range []int{b, d} { // a member, and a watcher
		scenario(t, 4, func(w *world) {
			w.beginWatched()
			end := w.hosts[a].status.Committed // with the receipts of the step before
			end.Step, end.Kind = 2, protocol.Finished
			w.forge = func(from *host, s *protocol.Status) *protocol.Status {
				forged := *s
				if from.seat == forger {
					forged.Committed = end
				}
				return &forged
			}
			w.drop = func(_, to int, _ *protocol.Status) bool { return to == d } // which takes such things on trust
			w.run(sec)
			for _, seat := range []int{a, c} {
				h := w.hosts[seat]
				w.expect(h.last().Step == 1 && h.own.Liars == set(forger), "the commit is refused, and its sender named")
			}
			w.moves(a, sec)
		})
	}
}

func TestNobodyCanMoveForTheHolder(t *testing.T) {
	scenario(t, 3, func(w *world) {
		w.begin(a)
		w.forge = func(from *host, s *protocol.Status) *protocol.Status {
			forged := *s
			if from.seat == b {
				forged.Saved.Step, forged.Saved.Kind = 2, protocol.Finished
			}
			return &forged
		}
		w.run(sec)
		h := w.hosts[c]
		w.expect(h.status.Saved.Step == 1 && h.own.Liars == set(b), "the move is refused, and its sender named")
		w.moves(a, sec)
	})
}

func TestARefusedMoveCostsItsMoverTheToken(t *testing.T) {
	scenario(t, 3, func(w *world) {
		w.begin(a)
		for _, h := range w.hosts {
			h.SetReferee(func(_ *protocol.Game, _, after *protocol.Token) error {
				if after.Mover == a {
					return errors.New("illegal")
				}
				return nil
			})
		}
		w.play(a, protocol.Finished, a)
		w.moves(b, sec)
		w.expect(w.hosts[c].own.Liars == set(a) && w.hosts[c].view.Absent == set(a), "the mover is named, and skipped")
	})
}

// The holder runs as two programs, each of which reaches one of the others.
func TestTwoStoriesAreNoticed(t *testing.T) {
	var forks [2]protocol.Status
	for i, deaf := range []int{b, c} {
		everySeed(t, 3, func(w *world) {
			*w = *newWorld(1, 3) // the same game each time
			for _, h := range w.hosts {
				w.boot(h)
			}
			w.run(sec)
			w.begin(a)
			w.drop = func(_, to int, _ *protocol.Status) bool { return to == deaf }
			w.play(a, protocol.Played, deaf)
			w.run(50 * ms)
			told := w.hosts[b+c-deaf]
			forks[i] = *told.status
			if i == 1 {
				w.expect(!told.own.Split, "one story is no split")
				told.Receive(c, &forks[0])
				v := told.View()
				w.expect(v.Split && v.Liars == 0, "the split is noticed, and the honest messenger not blamed")
			}
		})
	}
}

func TestInALargeGameAMajorityCheckAndTheRestStandBy(t *testing.T) {
	scenario(t, 9, func(w *world) {
		w.begin(a)
		var judges []int
		for _, h := range w.hosts {
			h.SetReferee(func(*protocol.Game, *protocol.Token, *protocol.Token) error {
				judges = append(judges, h.seat)
				return nil
			})
		}
		w.moves(a, sec)
		w.run(2 * sec)
		slices.Sort(judges)
		w.expect(slices.Equal(judges, []int{b, c, d, e}) && w.all(func(h *host) bool { return h.last().Step == 2 }), "four check, and all see")
		w.freeze(w.hosts[b])
		w.play(a, protocol.Played, a)
		w.within(1500*ms, "the rest vote in place of a silent seat", func() bool { return w.hosts[a].last().Step == 3 })
	})
}

func TestNobodyJoinsAGameOfWhichItHasSeenAStep(t *testing.T) {
	scenario(t, 3, func(w *world) {
		// The starter shows one seat a step of its game, with no receipts, before it invites that seat.
		w.forge = func(from *host, s *protocol.Status) *protocol.Status {
			forged := *s
			if g := s.Game; from.seat == a && s.Inviting {
				forged.Backs = a
				forged.Committed = protocol.Token{Game: g.ID, Members: g.Members, Step: 2, Holder: b, Payload: hand{}.bytes()}
			}
			return &forged
		}
		w.input(w.hosts[a], func() { w.start(w.hosts[a]) })
		w.run(2 * protocol.Lapse)
		h := w.hosts[b]
		w.expect(h.last().Step == 2 && h.status.Game.ID != h.last().Game, "the seat only watches")
	})
}
