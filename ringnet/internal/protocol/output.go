package protocol

import "bytes"

// An Output is what the driver must do, strictly in this order: write, send, show.
type Output struct {
	// Write asks for Status.Record to be stored. With Sync it holds a promise or a
	// vote, and nothing may be sent until it is safe on the disk.
	Write, Sync bool
	Status      *Status // read-only
	To          Set
	Steps       []Token // newly committed, in order
	Outcome     Outcome // of Start
}

// Output returns what the inputs since the last call have made necessary.
func (m *Machine) Output() Output {
	out := Output{
		Write: m.unsynced || m.unwritten, Sync: m.unsynced, Status: m.sent, To: m.owed,
		Steps: m.shown.ready, Outcome: m.outcome,
	}
	noted := !bytes.Equal(m.note, m.sent.Note)
	if noted && m.playing() && m.note != nil {
		out.To |= only(m.backs)
	}
	if news := m.concernsAll(); news || m.changedGame() || m.hears != m.sent.Hears || noted {
		out.To |= m.audience(news)
		out.Status = &Status{Record: m.rec, Hears: m.hears, Present: m.present, Backs: m.backs, Inviting: m.start != nil, Quit: m.quit, Carried: m.carried, Note: m.note}
	}
	out.To &^= only(m.me)
	m.sent, m.owed, m.unsynced, m.unwritten, m.shown.ready, m.outcome = out.Status, 0, false, false, nil, 0
	return out
}

// smallRing is the most members of a game in which no seat is spare.
const smallRing = 8

// Spare reports whether the next Output can wait for the next tick, because nobody should
// be waiting for it. In a large game the writer and the seats after it make a majority.
// The rest can then save several steps in one write, and still vote soon if one of those fails.
func (m *Machine) Spare() bool {
	return m.surplus() && !m.concernsAll() && m.rec.Promise.Seat != m.me && m.sent.Promise.Seat != m.me
}

// surplus reports whether a large game has its majority in the seats that come before this one.
func (m *Machine) surplus() bool {
	g := &m.rec.Game
	if g.Members.Len() <= smallRing || !m.playing() {
		return false
	}
	rest := m.present
	for range g.Members.Len()/2 + 1 {
		rest &^= only(g.Order.from(m.backs, rest))
	}
	return rest.Has(m.me)
}

// concernsAll reports whether the status has changed in a way that every seat must hear of at once.
func (m *Machine) concernsAll() bool {
	old := m.sent
	return m.rec.Game.ID != old.Game.ID || (m.start != nil) != old.Inviting ||
		m.quit != old.Quit || !m.rec.Roster.Same(old.Roster) ||
		m.present.Has(m.me) != old.Present.Has(m.me) || m.playing() != old.playing() ||
		old.Hears&^m.hears != 0 && m.rec.Live() // the others must now pass on what those seats write
}

// audience returns who must hear of a change at once; the rest have the heartbeat.
// So a step, or a seat's arrival, costs messages in proportion to the seats and not to
// their square.
func (m *Machine) audience(concernsAll bool) Set {
	writer, old := m.rec.Promise.Seat, m.sent
	to := m.hears ^ old.Hears
	switch {
	case concernsAll:
		return Everyone(len(m.peers))
	case m.rec.Promise.Number == 0 || !m.changedGame():
		return to
	case writer == m.me || old.Promise.Seat == m.me && m.unwritten:
		return Everyone(len(m.peers))
	}
	to |= m.where(m.touch, func(s *Status) bool { return !s.Hears.Has(writer) })
	// That a step is committed is no news to its writer, which waits for that word only at the end.
	if m.unsynced || m.present != old.Present || m.rec.Committed.Last() {
		to |= only(writer)
		if m.playing() {
			to |= only(m.backs)
		}
	}
	return to
}

// changedGame reports whether there is more to tell than whom this seat hears.
func (m *Machine) changedGame() bool {
	return m.unsynced || m.unwritten || m.backs != m.sent.Backs || m.present != m.sent.Present
}
