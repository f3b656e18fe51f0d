package protocol_test

import (
	"testing"
	"time"

	"github.com/games/games/ringnet/internal/protocol"
)

// Seats, by letter.
const (
	a = iota
	b
	c
	d
	e
)

var set = protocol.SetOf

// scenario runs a story in a world of seats that are all in touch, and do nothing by
// themselves. P1 is checked throughout, as in the simulation.
func scenario(t *testing.T, seats int, story func(w *world)) {
	t.Helper()
	everySeed(t, seats, func(w *world) {
		for _, h := range w.hosts {
			w.boot(h)
		}
		w.run(sec)
		story(w)
	})
}

func everySeed(t *testing.T, seats int, story func(w *world)) {
	t.Helper()
	for seed := range uint64(5) { // the seed varies only the order of near-simultaneous events
		if broken := attempt(func() { story(newWorld(seed, seats)) }); broken != "" {
			t.Fatalf("seed %d: %s", seed, broken)
		}
	}
}

func (w *world) expect(ok bool, what string) {
	if !ok {
		w.failf("expected that %s", what)
	}
}

// begin starts a game and waits for the starter's turn.
func (w *world) begin(seat int) {
	h := w.hosts[seat]
	w.input(h, func() { w.expect(w.start(h), "a game may be started") })
	w.within(100*ms, "the game begins", func() bool { return h.outcome == protocol.Begun && h.view.MyTurn })
	w.run(20 * ms)
}

// play makes a move, without waiting for it to commit.
func (w *world) play(seat int, kind protocol.Kind, to int) {
	h := w.hosts[seat]
	t := h.last()
	move := protocol.Move{Kind: kind, To: h.number(to), Payload: hand{card: w.rand.Uint64(), before: handOf(t).card}.bytes()}
	w.input(h, func() { w.expect(h.Play(t.Game, t.Step, move), "the move is allowed") })
}

// moves waits for a seat's turn, and then for a move of its own to commit.
func (w *world) moves(seat int, limit time.Duration) {
	h := w.hosts[seat]
	w.within(limit, "the turn comes", func() bool { return h.view.MyTurn })
	step := h.last().Step
	w.play(seat, protocol.Played, seat)
	w.within(100*ms, "the move commits", func() bool { return h.last().Step == step+1 && h.last().Mover == seat })
	w.run(20 * ms)
}

// The tests down to TestNewestIsByEpochFirst each defeat one tempting short cut;
// TestMutants shows that they do.

func TestReturningHolderAsksAgain(t *testing.T) {
	scenario(t, 3, func(w *world) {
		w.begin(a)
		w.drop = func(from, _ int, s *protocol.Status) bool { return from == b && s.Saved.Step > 1 }
		w.separate(set(a), set(b, c), true)
		w.run(100 * ms)
		w.expect(w.hosts[c].disk.Promise.Seat == b, "C has promised B")
		w.kill(w.hosts[b])
		w.heal()
		w.moves(a, sec)
	})
}

func TestHolderHeardOneWayIsReplaced(t *testing.T) {
	for name, harm := range map[string]func(*world){
		"deaf":    func(w *world) { w.block(set(b, c, d), set(a), false) },
		"unheard": func(w *world) { w.block(set(a), set(b, c, d), false) },
		"in touch with too few": func(w *world) {
			w.separate(set(a), set(b, c), false)
		},
	} {
		t.Run(name, func(t *testing.T) {
			scenario(t, 4, func(w *world) {
				w.begin(a)
				harm(w)
				w.moves(b, 5*sec)
			})
		})
	}
}

func TestSeatThatLeftDoesNotHoldUpTheOldGame(t *testing.T) {
	scenario(t, 3, func(w *world) {
		w.begin(a)
		w.separate(set(c), set(a, b), true)
		w.wipe(w.hosts[b])
		w.boot(w.hosts[b])
		w.run(sec)
		w.begin(a) // A gives the paused game up, for one with B
		w.play(a, protocol.Finished, a)
		w.run(sec)
		w.heal()
		w.run(sec)
		view := w.hosts[c].view
		w.expect(view.Phase == protocol.Paused && view.Absent == set(a, b) && view.Left == set(a, b), "C is told that both have left")
		w.begin(c)
		w.expect(w.hosts[a].last().Members == set(a, b, c), "the next game seats everyone")
	})
}

func TestEpochIsNotHandedOn(t *testing.T) {
	scenario(t, 5, func(w *world) {
		w.begin(b)
		w.play(b, protocol.Played, a)
		w.run(100 * ms)
		// A's move reaches C alone. Then A loses its disk, and B writes that step too.
		// B dies with the news of its commit, and C must tell which of the two to adopt.
		betweenVoters := func(from, to int, s *protocol.Status) bool { return min(from, to) >= d && s.Saved.Step == 3 }
		w.drop = func(from, to int, s *protocol.Status) bool {
			return from == a && to != c && s.Saved.Step == 3 || from == c || from == b && (to == c || s.Committed.Step == 3) || betweenVoters(from, to, s)
		}
		w.play(a, protocol.Played, a)
		w.run(protocol.Heartbeat + protocol.TickEvery)
		w.wipe(w.hosts[a])
		w.within(sec, "B takes the token", func() bool { return w.hosts[b].last().Step == 3 })
		w.kill(w.hosts[b])
		w.drop = betweenVoters
		w.moves(c, 2*sec)
		w.boot(w.hosts[a])
		w.run(sec)
		w.expect(w.hosts[a].view.Phase == protocol.Watching, "A is now a latecomer")
		w.expect(w.hosts[a].last().Step == 5 && w.hosts[c].last().Step == 5, "A and C see one game")
	})
}

func TestGameWaitsForAllInvited(t *testing.T) {
	scenario(t, 5, func(w *world) {
		// C joins each invitation in turn, and makes a majority with either side.
		w.drop = func(from, to int, _ *protocol.Status) bool { return from < c && to > c || from > c && to < c }
		for _, seat := range []int{a, e} {
			w.input(w.hosts[seat], func() { w.start(w.hosts[seat]) })
		}
		w.run(sec)
		w.expect(len(w.judge.history) == 0, "no game has begun yet")
		w.drop = nil
		w.run(protocol.Heartbeat)
		w.oneGame()
	})
}

func TestLastMoverLingers(t *testing.T) {
	scenario(t, 5, func(w *world) {
		w.begin(a)
		w.kill(w.hosts[d])
		w.kill(w.hosts[e])
		w.separate(set(b), set(c), true) // so only A can count the votes
		w.run(100 * ms)
		w.drop = func(_, _ int, s *protocol.Status) bool { return s.Committed.Last() }
		w.play(a, protocol.Finished, a)
		w.close(w.hosts[a])
		w.run(100 * ms)
		w.drop = nil
		w.within(sec, "A exits", func() bool { return w.hosts[a].process == nil })
		w.expect(w.hosts[b].last().Last() && w.hosts[c].last().Last(), "the others have the result")
	})
}

func TestPromiseOutlivesRestart(t *testing.T) {
	scenario(t, 3, func(w *world) {
		w.begin(a)
		w.separate(set(a), set(b, c), false)
		w.play(a, protocol.Played, a)
		w.drop = func(from, _ int, s *protocol.Status) bool { return from == b && s.Saved.Step > 1 }
		w.hangUp(w.hosts[a], w.hosts[b])
		w.hangUp(w.hosts[a], w.hosts[c])
		w.run(100 * ms)
		late := w.hosts[a].status
		w.expect(late.Saved.Step == 2 && w.hosts[b].disk.Saved.Step == 2, "A and B have both written step 2")
		h := w.hosts[c]
		w.unplug(h)
		w.boot(h)
		w.input(h, func() { h.Receive(a, late) })
		w.run(2 * ms)
		w.expect(h.disk.Saved.Step == 1, "C refuses the token of an epoch below its promise")
	})
}

func TestNewestIsByEpochFirst(t *testing.T) {
	scenario(t, 5, func(w *world) {
		w.begin(e)
		// Unheard, E writes step 2, restarts, and asks for an epoch above A's next.
		w.drop = func(from, _ int, _ *protocol.Status) bool { return from == e }
		w.play(e, protocol.Played, e)
		w.run(10 * ms)
		w.unplug(w.hosts[e])
		w.boot(w.hosts[e])
		w.run(100 * ms)
		// A commits another step 2 with B and C, and nobody else finds out.
		w.drop = func(_, _ int, s *protocol.Status) bool { return s.Committed.Step > 1 }
		w.separate(set(b, c, d, e), set(b, c, d, e), true)
		w.separate(set(a), set(d, e), true)
		w.within(sec, "A takes over", func() bool { return w.hosts[a].view.MyTurn })
		w.unplug(w.hosts[a])
		w.drop = nil
		w.heal()
		w.separate(set(b, c, d), set(b, c, d), false)
		w.within(2*sec, "E has step 2", func() bool { return w.hosts[e].last().Step >= 2 })
	})
}

func TestSeatsThatCannotMeetDoNotOutbidEachOther(t *testing.T) {
	scenario(t, 5, func(w *world) {
		w.begin(a)
		w.separate(set(a), set(b, c), true) // B and C back B; the majority backs A
		w.run(sec)
		w.moves(a, 0)
		epoch := w.hosts[a].disk.Promise
		w.run(10 * sec)
		w.expect(w.hosts[a].disk.Promise == epoch, "A keeps its epoch")
		w.moves(a, 0)
		w.expect(w.hosts[b].last().Step == 3, "B hears of each step through D and E, at once")
	})
}

func TestThinkingIsNotSilence(t *testing.T) {
	scenario(t, 2, func(w *world) {
		w.begin(a)
		w.run(time.Hour)
		w.expect(w.hosts[b].last().Step == 1 && w.hosts[b].view.Phase == protocol.Playing, "nothing has happened")
		w.moves(a, 0)
	})
}

func TestPassSkipsAbsentSeats(t *testing.T) {
	scenario(t, 5, func(w *world) {
		w.begin(d)
		w.kill(w.hosts[e])
		w.kill(w.hosts[a])
		w.run(20 * ms)
		w.play(d, protocol.Played, e)
		w.moves(b, 100*ms)
		w.expect(w.hosts[c].last().Absent == set(a, e), "the step names the absent")
	})
}

func TestHolderStartsAfresh(t *testing.T) {
	scenario(t, 3, func(w *world) {
		w.begin(b)
		old := w.hosts[b].last().Game
		w.act = func(h *host) { w.expect(!h.view.CanStart, "nobody else can slip a game in") }
		w.begin(b)
		for _, h := range w.hosts {
			w.expect(len(h.shown) == 3 && h.shown[1].Game == old && h.shown[1].Kind == protocol.Abandoned, "the old game was ended")
			w.expect(h.last().Game != old && h.last().Holder == b, "the same seat holds the new one")
		}
	})
}

// TestStaleStartEndsNoGame is a bot on a busy machine: it sees a free table, and by the
// time that its start arrives, another's game has begun and the token has come round.
func TestStaleStartEndsNoGame(t *testing.T) {
	scenario(t, 2, func(w *world) {
		slow := w.hosts[b]
		stale := slow.own
		w.begin(a)
		w.play(a, protocol.Played, b)
		w.within(sec, "B's turn", func() bool { return slow.view.MyTurn })
		w.input(slow, func() { w.startOn(slow, stale) })
		w.run(sec)
		w.expect(slow.last().Step == 2 && slow.view.MyTurn, "the game goes on")

		w.play(b, protocol.Finished, b)
		w.run(sec)
		w.expect(!w.startOn(slow, stale), "no game carries on from before a result")
	})
}

func TestStartInAPauseDoesNotEndTheGameOnceItResumes(t *testing.T) {
	scenario(t, 2, func(w *world) {
		w.begin(a)
		w.kill(w.hosts[b])
		w.run(sec)
		paused := w.hosts[a].own
		w.boot(w.hosts[b])
		w.run(sec)
		w.expect(w.hosts[a].view.MyTurn && !w.startOn(w.hosts[a], paused), "the start is refused")
	})
}

func TestOnlyTheHolderMovesOrStarts(t *testing.T) {
	scenario(t, 3, func(w *world) {
		w.begin(a)
		game := w.hosts[a].last().Game
		w.expect(!w.hosts[b].Play(game, 1, protocol.Move{}) && !w.start(w.hosts[b]), "B is refused")
		w.expect(!w.hosts[a].Play(game, 2, protocol.Move{}), "a move after the wrong step is refused")
		w.expect(!w.hosts[a].Play(protocol.GameID{Number: 9}, 1, protocol.Move{}), "a move in the wrong game is refused")
		w.play(a, protocol.Finished, a)
		w.expect(!w.hosts[a].Play(game, 1, protocol.Move{}), "a second move after one step is refused")
		w.run(sec)
		w.expect(!w.hosts[a].Play(game, 2, protocol.Move{}), "a move after the end is refused")
	})
}

func TestLapsedInvitationKeepsTheLastResult(t *testing.T) {
	scenario(t, 3, func(w *world) {
		w.begin(a)
		w.play(a, protocol.Finished, a)
		w.run(100 * ms)
		result := string(w.hosts[a].last().Payload)
		w.freeze(w.hosts[c])
		w.input(w.hosts[a], func() { w.start(w.hosts[a]) })
		w.run(protocol.Lapse + 2*protocol.TickEvery)
		w.expect(w.hosts[a].outcome == protocol.Lapsed && w.hosts[b].view.CanStart, "the invitation has lapsed")
		w.kill(w.hosts[a])
		w.kill(w.hosts[b])
		w.wipe(w.hosts[c])
		w.boot(w.hosts[b])
		w.boot(w.hosts[c])
		w.run(sec)
		w.expect(string(w.hosts[c].Previous()[0].Payload) == result, "even a newcomer can carry on from the result")
		w.expect(len(w.hosts[b].shown)+len(w.hosts[c].shown) == 0, "the result is not shown again")
	})
}

func TestSpareSeatsVoteWhenTheMajorityCannot(t *testing.T) {
	scenario(t, 12, func(w *world) {
		w.begin(a)
		w.run(sec)
		w.expect(!w.hosts[6].Spare() && w.hosts[7].Spare(), "seven of twelve answer at once")
		w.moves(a, 0)
		w.freeze(w.hosts[b])
		w.play(a, protocol.Played, a)
		w.within(protocol.TickEvery+20*ms, "the move commits", func() bool { return w.hosts[a].last().Step == 3 })
	})
}

func TestStartCarriesOnFromEveryMembersLastGame(t *testing.T) {
	scenario(t, 5, func(w *world) {
		w.separate(set(a, b, c), set(d, e), true)
		w.run(sec)
		w.playOne(a)
		w.playOne(a)
		w.heal()
		w.run(sec)
		// A goes on hearing that D and E are idle, while they play a game of their own.
		w.drop = func(from, to int, _ *protocol.Status) bool { return set(d, e).Has(from) != set(d, e).Has(to) }
		starter, theirs := w.hosts[a], w.hosts[d]
		w.input(theirs, func() {
			theirs.Start(theirs.own.Premise, set(d, e), away, hand{card: 1}.bytes())
		})
		w.within(sec, "their game begins", func() bool { return theirs.view.MyTurn })
		w.play(d, protocol.Finished, d)
		w.run(100 * ms)
		w.input(starter, func() { w.expect(w.start(starter), "A knows of nothing in the way") })
		w.drop = nil
		w.run(protocol.Lapse)
		w.expect(starter.outcome == protocol.Busy, "a game that would lose their result does not begin")
		w.expect(len(starter.Previous()) == 2, "A now has both sides' last games")
		w.playOne(a)
	})
}
