package protocol_test

import (
	"bytes"
	"encoding/binary"
	"slices"
	"time"

	"github.com/games/games/ringnet/internal/protocol"
)

// A hand is the simulated game's payload. Each move draws a card that is never drawn
// again and names the one before, so a fork cannot hide behind equal payloads.
type hand struct {
	card, before uint64
	done, stood  protocol.Set // finished; and of those, the ones finished for being away
}

func (h hand) bytes() []byte {
	b := make([]byte, 0, 32)
	for _, n := range []uint64{h.card, h.before, uint64(h.done), uint64(h.stood)} {
		b = binary.BigEndian.AppendUint64(b, n)
	}
	return b
}

func handOf(t *protocol.Token) hand {
	b := t.Payload
	return hand{
		card: binary.BigEndian.Uint64(b), before: binary.BigEndian.Uint64(b[8:]),
		done: protocol.Set(binary.BigEndian.Uint64(b[16:])), stood: protocol.Set(binary.BigEndian.Uint64(b[24:])),
	}
}

type stepKey struct {
	game protocol.GameID
	step int
}

// A judge sees every seat's committed tokens, and so knows the one true history.
type judge struct {
	history map[stepKey]*protocol.Token // in the world's numbers
	newest  map[protocol.GameID]*protocol.Token
	givenUp map[protocol.GameID]bool // by a holder who knew that it was under way
}

func newJudge() judge {
	return judge{history: map[stepKey]*protocol.Token{}, newest: map[protocol.GameID]*protocol.Token{}, givenUp: map[protocol.GameID]bool{}}
}

func (j *judge) ended(game protocol.GameID) bool {
	t := j.newest[game]
	return t != nil && t.Last()
}

// checkCommitted is the first half of P1: a step has one value, which follows from the last.
// It returns that value.
func (w *world) checkCommitted(h *host, own *protocol.Token) *protocol.Token {
	t, history := h.worldToken(own), w.judge.history
	if u := history[stepKey{t.Game, t.Step}]; u != nil {
		if t.Kind != u.Kind || t.Mover != u.Mover || t.Holder != u.Holder || t.Absent != u.Absent ||
			t.Members != u.Members || !h.sameOrder(own.Order, u.Order) || !bytes.Equal(t.Payload, u.Payload) {
			w.failf("P1: %v has a second value for step %d:\n%+v\n%+v", h, t.Step, *u, t)
		}
		return u
	}
	t.Order = h.worldOrder(own.Order)
	return w.record(new(t))
}

func (w *world) record(t *protocol.Token) *protocol.Token {
	history, newest := w.judge.history, w.judge.newest[t.Game]
	history[stepKey{t.Game, t.Step}] = t
	if newest == nil {
		w.checkMembers(t.Members)
	}
	if newest == nil || t.Step > newest.Step {
		w.judge.newest[t.Game] = t
	}
	if before := history[stepKey{t.Game, t.Step - 1}]; before != nil && !w.follows(t, before) {
		w.failf("P1: step %d does not follow from the one before:\n%+v\n%+v", t.Step, *before, *t)
	}
	if next := history[stepKey{t.Game, t.Step + 1}]; next != nil && !w.follows(next, t) {
		w.failf("P1: step %d does not lead to the next:\n%+v\n%+v", t.Step, *t, *next)
	}
	if t.Kind == protocol.Abandoned && !w.judge.givenUp[t.Game] {
		w.failf("P2: %v ended a game that it did not mean to", w.hosts[t.Mover])
	}
	return t
}

func (w *world) follows(t, before *protocol.Token) bool {
	switch {
	case before.Last(), (t.Mover == before.Holder) == (t.Kind == protocol.Taken):
		return false
	case t.Kind == protocol.Taken, t.Kind == protocol.Abandoned:
		return bytes.Equal(t.Payload, before.Payload)
	case w.fair != nil:
		return w.fair.follows(t, before)
	}
	return handOf(t).before == handOf(before).card
}

// checkShown is the second half of P1: a screen shows that history, and never goes back.
// It may repeat a game's last step on coming back from another, but not a result.
func (w *world) checkShown(h *host, steps []protocol.Token) {
	for i := range steps {
		t := w.checkCommitted(h, &steps[i])
		for i, u := range slices.Backward(h.shown) {
			if u.Game != t.Game {
				continue
			}
			if t.Step < u.Step || u.Last() || t.Step == u.Step && i == len(h.shown)-1 {
				w.failf("P1: %v shows step %d after step %d", h, t.Step, u.Step)
			}
			break
		}
		h.shown = append(h.shown, t)
	}
	if h.view.MyTurn && (len(h.shown) == 0 || h.last().Holder != h.seat || h.last().Last() ||
		h.last().Game != h.status.Game.ID || h.last().Step != h.status.Committed.Step) {
		w.failf("%v has the turn at a step that it does not show", h)
	}
}

var noToken protocol.Token

// last returns the step on the process's screen.
func (p *process) last() *protocol.Token {
	if len(p.shown) == 0 {
		return &noToken
	}
	return p.shown[len(p.shown)-1]
}

// absence adds up, from a process's views alone, how long it has played on without each seat.
type absence struct {
	game    protocol.GameID
	at      time.Duration
	absent  protocol.Set
	counted protocol.Set // those that may have a total
	total   [protocol.MaxRoster]time.Duration
}

// checkOverdue is the first half of P4: a seat is not given up before its time.
func (w *world) checkOverdue(h *host, v *protocol.View) {
	a := &h.absence
	if a.game != h.status.Game.ID {
		*a = absence{game: h.status.Game.ID}
	}
	for seat := range a.absent.All() {
		a.total[seat] += w.now - a.at
	}
	a.at, a.absent = w.now, 0
	if v.Phase != protocol.Playing || h.status.Backs == protocol.Nobody {
		return
	}
	a.absent = v.Absent
	for seat := range (a.counted &^ a.absent).All() {
		a.total[seat] = 0
	}
	a.counted = a.absent
	for seat := range (v.Overdue &^ v.Quit).All() {
		if a.total[seat] < away-protocol.TickEvery {
			w.failf("P4: %v gives %v up after only %v", h, w.hosts[seat], a.total[seat])
		}
	}
}
