package protocol_test

import (
	"math"
	"slices"
	"testing"

	"github.com/games/games/ringnet/internal/protocol"
)

// This file has seats that do not keep the rules, or are not who they say.

func TestChangedKeyPlaysFromTheNextGame(t *testing.T) {
	scenario(t, 3, func(w *world) {
		w.begin(a)
		// All that C's statuses have told the ring is enough to pass for it, but for the key.
		impostor := w.hosts[c]
		w.kill(impostor)
		w.run(sec)
		key := impostor.key
		w.launch(impostor, protocol.New(c, 3, impostor.written, signer(key), w.rand.Uint64))
		impostor.key = "another"
		w.run(sec)
		view := w.hosts[a].view
		w.expect(view.Absent == set(c) && view.Rekeyed == set(c), "A is told of the new key, and keeps the old one's hand")
		w.quit(impostor)
		w.run(100 * ms)
		w.expect(w.hosts[a].view.Overdue == 0, "the new key cannot give up that hand")

		w.run(protocol.Linger)
		w.boot(impostor)
		w.run(sec)
		w.play(a, protocol.Finished, a)
		w.run(sec)
		w.begin(a)
		w.expect(w.hosts[a].last().Members == set(a, b, c) && w.hosts[b].written.Game.Keys[c] == "another", "it is in the next game")
	})
}

func TestInvitationMustHaveTheKeysHeardFromTheirOwners(t *testing.T) {
	scenario(t, 3, func(w *world) {
		starter := w.hosts[a]
		w.input(starter, func() {
			starter.Pin(c, "one of A's own")
			w.start(starter)
		})
		w.run(protocol.Lapse + sec)
		w.expect(starter.outcome == protocol.Lapsed && w.hosts[b].written.Game.Members == 0, "B does not join")
	})
}

// sponsored returns an entry as its owner and a sponsor would sign it.
func sponsored(e protocol.Entry, sponsor string) protocol.Entry {
	e.Signature = signer(e.Key).Sign(e.Statement())
	e.Sponsor, e.SponsorSignature = sponsor, signer(sponsor).Sign(e.Admission())
	return e
}

// lie has a seat send the others its status with a false roster.
func (w *world) lie(liar int, falsify func(protocol.Roster) protocol.Roster) {
	h := w.hosts[liar]
	s := *h.status
	s.Roster = falsify(slices.Clone(s.Roster))
	for _, other := range w.hosts {
		if other != h {
			w.send(h, other, &s)
		}
	}
	w.run(sec)
}

// playOne has a seat start a game among those present, and finish it.
func (w *world) playOne(seat int) {
	w.begin(seat)
	w.play(seat, protocol.Finished, seat)
	w.run(sec)
}

func TestNameThatHasPlayedStaysWithItsKey(t *testing.T) {
	tableScenario(t, func(w *world) {
		w.playOne(a)
		liar, victim := w.hosts[c], w.hosts[b]
		w.lie(c, func(r protocol.Roster) protocol.Roster {
			r[b].Played = 0
			return append(r, sponsored(protocol.Entry{Key: keyOf(0, d), Name: victim.name, Played: 1}, liar.key))
		})
		w.expect(victim.process != nil && w.hosts[a].view.Present == set(a, b, c), "a lower key does not oust B")

		w.quit(victim)
		w.run(sec)
		w.hosts[e].name = victim.name
		w.joins(e, a)
		w.expect(w.hosts[e].refusal == protocol.NameKept && w.hosts[a].view.Quit == set(b, d, e), "the name is not free once B has quit")
		w.boot(victim)
		w.run(sec)
		w.expect(w.hosts[a].view.Present == set(a, b, c), "B has it back")
	})
}

func TestOnlyItsOwnerCanSayThatASeatHasQuit(t *testing.T) {
	tableScenario(t, func(w *world) {
		w.lie(c, func(r protocol.Roster) protocol.Roster {
			r[b].Quit, r[b].Version = true, math.MaxUint64
			r[b].Signature = signer(w.hosts[c].key).Sign(r[b].Statement())
			return r
		})
		w.expect(w.hosts[b].process != nil && w.hosts[a].view.Present == set(a, b, c), "B is still at the table")
	})
}

func TestFloodOustsNobodyWhoHasPlayedAndNamesItsSponsor(t *testing.T) {
	everySeed(t, protocol.MaxRoster, func(w *world) {
		w.useCodes()
		for _, h := range w.hosts[:d] {
			w.boot(h)
			w.run(100 * ms)
		}
		w.playOne(a)
		flood := func(sponsor func(protocol.Entry) protocol.Entry) {
			w.lie(c, func(r protocol.Roster) protocol.Roster {
				for seat := len(r); seat < protocol.MaxRoster; seat++ {
					r = append(r, sponsor(protocol.Entry{Key: keyOf(0, seat), Name: w.hosts[seat].name, Played: 1}))
				}
				return r
			})
		}
		flood(func(e protocol.Entry) protocol.Entry { return e })
		flood(func(e protocol.Entry) protocol.Entry {
			e = sponsored(e, w.hosts[c].key)
			e.Sponsor = w.hosts[a].key
			return e
		})
		w.expect(len(w.hosts[b].Roster()) == 3, "seats with no sponsor, or a false one, are not entered")
		flood(func(e protocol.Entry) protocol.Entry { return sponsored(e, w.hosts[c].key) })
		roster := w.hosts[b].Roster()
		w.expect(len(roster) == protocol.MaxRoster && roster[d].Sponsor == w.hosts[c].key, "the others are known to be C's")
		w.playOne(b)
		w.expect(w.hosts[b].last().Members == set(a, b, c), "the three play on")
	})
}

// handOver has a seat's player agree to a claim.
func (w *world) handOver(seat, claimant int) {
	h := w.hosts[seat]
	w.input(h, func() { w.expect(h.HandOver(h.number(claimant)), "there is a claim") })
	w.run(100 * ms)
}

func TestNameIsHandedOverOnlyByThoseWhoAgree(t *testing.T) {
	tableScenario(t, func(w *world) {
		w.joins(d, a)
		w.playOne(a)
		w.kill(w.hosts[b]) // the lost laptop
		w.kill(w.hosts[d]) // a friend who is away
		heir := w.hosts[e]
		heir.name = w.hosts[b].name
		for _, seat := range []int{a, c} {
			w.run(100 * ms)
			w.joins(e, a)
			w.expect(heir.refusal == protocol.NameKept && w.hosts[c].view.Claims == set(e), "not all have agreed")
			w.handOver(seat, e)
		}
		w.expect(w.hosts[a].view.Granted == set(e), "all have agreed")
		w.joins(e, a)
		w.playOne(c)
		w.expect(heir.last().Members == set(a, c, e) && w.hosts[c].view.Claims == 0, "the heir plays")

		w.boot(w.hosts[d])
		w.run(sec)
		w.input(heir, func() { w.start(heir) })
		w.run(protocol.Lapse + sec)
		w.expect(heir.outcome == protocol.Lapsed && w.hosts[d].view.Unplaced == set(e), "D has not agreed, and does not join")
		w.handOver(d, e)
		w.run(sec)
		w.playOne(d)
		w.expect(heir.last().Members == set(a, c, d, e), "now D has")
	})
}

func TestNamePlayedOnBothSidesOfASplitOustsNobodyUntilSettled(t *testing.T) {
	tableScenario(t, func(w *world) {
		w.hosts[e].name = w.hosts[d].name
		w.separate(set(a, d), set(b, c, e), true)
		w.joins(d, a)
		w.joins(e, b)
		w.run(sec)
		w.playOne(a)
		w.playOne(b)
		w.heal()
		w.run(sec)
		w.expect(w.hosts[a].view.Unplaced == set(e) && w.hosts[b].view.Unplaced == set(d), "each side keeps its own, and is told of the other")
		w.settleClash()
		w.playOne(b)
		w.expect(w.hosts[b].last().Members == set(a, b, c, d), "all play with the one who stays")
	})
}
