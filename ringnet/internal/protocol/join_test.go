package protocol_test

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/games/games/ringnet/internal/protocol"
)

// This file is how the world's hosts join a table with a code, and what is checked of it.

// A newcomer is a host's part in joining.
type newcomer struct {
	key     string
	address int    // a new one each time that it arrives
	knock   *knock // the one that it is waiting on
	refusal protocol.Refusal
}

type knock struct{ inviter *host }

// useCodes makes the world a table that its first host opens. That one has the lowest key,
// and so is never the one to go.
func (w *world) useCodes() {
	w.hasCode = true
	for _, h := range w.hosts {
		h.key = keyOf(byte(min(h.seat, 1)*(1+w.rand.IntN(100))), h.seat)
	}
}

func (h *host) entry() protocol.Entry {
	return protocol.Entry{Key: h.key, Name: h.name, Address: strconv.Itoa(h.address)}
}

// arrive opens the table, returns to it, or asks any seat for a place.
func (w *world) arrive(h *host) {
	h.address++
	if h.seat == 0 || len(h.written.Roster) > 0 {
		h.knock = nil
		w.launch(h, protocol.NewAtTable(protocol.Arrival{Self: h.entry()}, h.written, signer(h.key), w.rand.Uint64))
	} else if seated, _ := w.running(); len(seated) > 0 {
		w.knockAt(h, pick(w, seated...))
	}
}

// knockAt asks once. The question or the answer may be lost, and either side may die.
func (w *world) knockAt(h, inviter *host) {
	k, entry := &knock{inviter}, h.entry()
	h.knock = k
	w.tellf("%v asks %v for a place", h, inviter)
	w.call(h, inviter, func() {
		w.input(inviter, func() {
			refusal := inviter.Admit(entry)
			roster := inviter.Roster()
			inviter.answers = append(inviter.answers, func() {
				w.call(inviter, h, func() {
					if h.knock == k {
						w.hearAnswer(h, refusal, roster)
					}
				})
			})
		})
	})
}

func (w *world) call(from, to *host, run func()) {
	if !from.cut.Has(to.seat) && !w.chance(w.weather.lose) {
		w.inOrder(from, to, task{run: run})
	}
}

func (w *world) hearAnswer(h *host, refusal protocol.Refusal, roster protocol.Roster) {
	h.knock, h.refusal = nil, refusal
	if refusal == 0 {
		w.launch(h, protocol.NewAtTable(protocol.Arrival{Self: h.entry(), Welcome: roster}, h.written, signer(h.key), w.rand.Uint64))
		return
	}
	w.tell(h, "is refused")
	if !w.hasRival(h, func(*host) bool { return true }) {
		w.failf("P8: %v was refused a place that nobody else wants", h)
	}
}

// hasRival reports whether hosts that pass the test could take h's name, or all the places.
func (w *world) hasRival(h *host, test func(*host) bool) bool {
	rivals := 0
	for _, o := range w.hosts {
		if o != h && test(o) {
			rivals++
			if o.name == h.name {
				return true
			}
		}
	}
	return rivals >= protocol.MaxSeats
}

// checkOusted sees that a seat which had a place loses it only to a lower key, or to one that has played.
func (w *world) checkOusted(h *host) {
	was := h.written.Roster
	if h.own.Ousted != 0 || !h.Roster()[h.Me()].Quit || h.View().Ousted == 0 {
		return
	}
	returning := len(was) > 0 && was[h.Me()].Quit
	played := func(o *host) int {
		if seat := h.number(o.seat); seat != protocol.Nobody && h.Roster()[seat].Played > 0 {
			return h.Roster()[seat].Played
		}
		return math.MaxInt
	}
	if !w.hasRival(h, func(o *host) bool {
		return returning || cmp.Or(cmp.Compare(played(o), played(h)), cmp.Compare(o.key, h.key)) < 0
	}) {
		w.failf("P8: %v has lost its place to nobody with a better right", h)
	}
}

// checkMembers sees that a game has no name twice, and is not too large.
func (w *world) checkMembers(members protocol.Set) {
	for seat := range members.All() {
		if w.hasRival(w.hosts[seat], func(o *host) bool { return members.Has(o.seat) }) {
			w.failf("P8: %v are in one game", letters(members))
		}
	}
}

// seatEveryone has those who are out try again, one at a time, until they are in or have
// lost to a seat that is. Each try is on a table that is at rest.
func (w *world) seatEveryone() {
	w.run(protocol.Heartbeat + protocol.TickEvery)
	for range 2 {
		for _, h := range w.hosts {
			if h.process == nil {
				w.boot(h)
				w.run(100 * ms)
			}
		}
	}
	w.settleClash()
	w.run(protocol.Heartbeat) // a loser may have given a paused game a turn, for a moment
	for _, h := range w.hosts {
		if in := h.process != nil; in == w.hasRival(h, func(o *host) bool { return o.process != nil }) {
			w.failf("P8: %v is in: %v, and a rival is in: %[2]v", h, in)
		}
	}
}

// settleClash does what the players are told to, if two have played under one name while
// the table was split: one of them leaves, and those who knew it hand its name to the other.
func (w *world) settleClash() {
	seated, _ := w.running()
	for _, stays := range seated {
		if stays.process == nil || w.all(func(h *host) bool { return !h.view.Unplaced.Has(stays.seat) }) {
			continue
		}
		for _, h := range seated {
			if h != stays && h.name == stays.name {
				w.quit(h)
			}
		}
		w.run(protocol.Linger + sec)
		for _, h := range seated {
			w.input(h, func() { h.HandOver(h.number(stays.seat)) })
		}
		w.run(sec)
	}
}

// checkRosters sees that all seats know each other's addresses, and that a newcomer
// has the result to carry on from.
func (w *world) checkRosters() {
	seated, _ := w.running()
	w.within(sec, "P8: every roster has every seat's address", func() bool {
		return w.all(func(h *host) bool {
			return !slices.ContainsFunc(seated, func(o *host) bool { return h.Roster()[h.number(o.seat)].Address != o.Roster()[o.Me()].Address })
		})
	})
	w.within(sec, "P8: every seat carries on from the newest step that any has saved", func() bool {
		return w.all(func(h *host) bool {
			return !slices.ContainsFunc(seated, func(o *host) bool { return isBehind(h.own.Premise, &o.written.Committed) })
		})
	})
	for _, h := range seated {
		if h.Roster()[h.Me()].Address != h.entry().Address {
			w.failf("P8: %v is listed at an old address", h)
		}
	}
}

func isBehind(p protocol.Premise, t *protocol.Token) bool {
	return cmp.Or(cmp.Compare(p.Game.Number, t.Game.Number), cmp.Compare(p.Game.Nonce, t.Game.Nonce), cmp.Compare(p.Step, t.Step)) < 0
}
