package protocol_test

import (
	"strconv"
	"testing"

	"github.com/games/games/ringnet/internal/protocol"
)

// tableScenario runs a story at a table with a code. The first three hosts are seated, and
// D and E are still to come.
func tableScenario(t *testing.T, story func(w *world)) {
	t.Helper()
	everySeed(t, 5, func(w *world) {
		w.useCodes()
		for _, h := range w.hosts[:d] {
			w.boot(h)
			w.run(100 * ms)
		}
		story(w)
	})
}

func (w *world) joins(newcomer, inviter int) {
	w.knockAt(w.hosts[newcomer], w.hosts[inviter])
	w.run(100 * ms)
}

func TestNewcomerNeedsNoMajority(t *testing.T) {
	tableScenario(t, func(w *world) {
		w.begin(a)
		w.kill(w.hosts[a])
		w.kill(w.hosts[b])
		w.joins(d, c)
		w.expect(w.hosts[c].view.Phase == protocol.Paused && w.hosts[d].view.Present == set(c, d), "D is in, and the game is still paused")
		w.boot(w.hosts[a])
		w.moves(a, sec)
		w.run(sec)
		w.expect(w.hosts[d].view.Phase == protocol.Watching && w.hosts[d].last().Members == set(a, b, c), "D watches a game of three")
	})
}

func TestNewcomerOutlivesItsInviter(t *testing.T) {
	tableScenario(t, func(w *world) {
		w.separate(set(a), set(b, c), true)
		w.knockAt(w.hosts[d], w.hosts[a])
		w.within(sec, "D is admitted", func() bool { return w.hosts[d].process != nil })
		w.wipe(w.hosts[a])
		w.run(sec)
		w.expect(w.hosts[b].view.Present == set(b, c, d), "B and C meet D, whom nobody told them of")
	})
}

func TestNewcomerKilledInMidJoinTriesAgain(t *testing.T) {
	tableScenario(t, func(w *world) {
		w.knockAt(w.hosts[d], w.hosts[a])
		w.kill(w.hosts[d])
		w.run(sec)
		w.expect(len(w.hosts[b].Roster()) == 4, "D has a place, and does not know")
		w.joins(d, b)
		w.expect(w.hosts[a].view.Present == set(a, b, c, d) && len(w.hosts[a].Roster()) == 4, "D has that place")
	})
}

func TestLowerKeyKeepsAName(t *testing.T) {
	tableScenario(t, func(w *world) {
		low, high := w.hosts[d], w.hosts[e]
		high.name = low.name
		if high.key < low.key {
			low, high = high, low
		}
		w.separate(set(a, high.seat), set(b, c, low.seat), true)
		w.joins(high.seat, a)
		w.joins(low.seat, b)
		w.expect(high.process != nil && low.process != nil, "each side has admitted one")
		w.heal()
		w.run(sec)
		w.expect(high.process == nil && w.hosts[a].view.Present == set(a, b, c, low.seat), "the higher key has gone")
	})
}

func TestReturningSeatOustsNobody(t *testing.T) {
	tableScenario(t, func(w *world) {
		w.hosts[d].name = w.hosts[a].name // and A has the lower key
		w.joins(d, b)
		w.expect(w.hosts[d].refusal == protocol.NameTaken, "the name is in use")
		w.quit(w.hosts[a])
		w.run(sec)
		w.joins(d, b)
		w.boot(w.hosts[a])
		w.run(sec)
		w.expect(w.hosts[a].process == nil && w.hosts[b].view.Present == set(b, c, d), "D keeps the name")
	})
}

// joinApart has D and E join on two sides of a partition, so that A numbers them one way and C the other.
func (w *world) joinApart() {
	w.separate(set(a, d), set(b, c, e), true)
	w.joins(d, a)
	w.joins(e, b)
	w.heal()
	w.run(sec)
	w.expect(w.hosts[a].number(d) == 3 && w.hosts[c].number(e) == 3, "A and C number D and E differently")
}

func TestOrderOfPlayIsTheStarters(t *testing.T) {
	tableScenario(t, func(w *world) {
		w.joinApart()
		w.begin(a)
		w.play(a, protocol.Played, c)
		w.moves(c, sec)
		w.kill(w.hosts[c])
		w.moves(d, sec)
	})
}

func TestAllSeatsRankTwoEpochsOfOneNumberAlike(t *testing.T) {
	tableScenario(t, func(w *world) {
		w.joinApart()
		w.begin(a)
		w.play(a, protocol.Played, c)
		w.moves(c, sec)
		// With C gone and no link between them, D and E both ask, and neither gets a reply.
		before := w.hosts[c].status.Promise.Number
		w.drop = func(_, _ int, s *protocol.Status) bool { return s.Promise.Number > before }
		w.separate(set(d), set(e), true)
		w.kill(w.hosts[c])
		w.run(100 * ms)
		ranking := func(h *host) int {
			ofD := h.Translate(h.number(d), w.hosts[d].status).Promise
			ofE := h.Translate(h.number(e), w.hosts[e].status).Promise
			w.expect(ofD.Number == before+1 && ofE.Number == before+1, "both have asked for the next number")
			return ofD.Compare(ofE)
		}
		w.expect(ranking(w.hosts[a]) == ranking(w.hosts[b]), "A and B rank the two epochs alike")
	})
}

func TestRosterIsBounded(t *testing.T) {
	m := protocol.NewAtTable(protocol.Arrival{Self: protocol.Entry{Key: "host"}}, protocol.Record{}, signer("host"), func() uint64 { return 1 })
	for i := 1; i < protocol.MaxRoster; i++ {
		m.Meet("", protocol.Roster{sponsored(protocol.Entry{Key: strconv.Itoa(i), Quit: true}, "host")})
	}
	late := sponsored(protocol.Entry{Key: "late", Name: "Late"}, "host")
	if refusal, seat := m.Admit(late), m.Meet(late.Key, protocol.Roster{late}); refusal != protocol.Full || seat != protocol.Nobody {
		t.Errorf("a newcomer got %v and seat %d", refusal, seat)
	}
	s := protocol.Status{Backs: protocol.Nobody}
	s.Roster = protocol.Roster{m.Roster()[1], late}
	if m.Translate(1, &s) == nil {
		t.Error("a status was dropped for the mere mention of a seat")
	}
	s.Game = protocol.Game{ID: protocol.GameID{Number: 1}, Members: 3, Order: protocol.Order{0, 1}, IDs: []uint64{1, 1}}
	if got := m.Translate(1, &s); got != nil {
		t.Errorf("a game with a seat that has no number became %+v", got.Game)
	}
}
