package protocol

// This file is a seat's part in keeping the roster: admitting, merging, and giving up its
// own place or taking it back.

// NewAtTable is [New] for a seat with a roster. The record may be empty, or else its roster
// has self's key. Welcome is the roster of the seat that has just admitted this one, if any.
func NewAtTable(self Entry, rec Record, welcome Roster, signer Signer, random func() uint64) *Machine {
	if len(rec.Roster) == 0 {
		rec.Roster = welcome
	}
	if rec.Roster.Find(self.Key) == Nobody {
		rec.Roster = rec.Roster.with(self)
	}
	m := New(rec.Roster.Find(self.Key), len(rec.Roster), rec, signer, random)
	m.setRoster(rec.Roster)
	m.merge(welcome)
	m.amend(func(e *Entry) { e.Address = self.Address })
	if len(welcome) > 0 {
		m.reviewPlace()
	}
	return m
}

func (m *Machine) hasRoster() bool { return len(m.rec.Roster) > 0 }

// Roster returns the seats as this one knows them. It is empty on a ring file.
func (m *Machine) Roster() Roster { return m.rec.Roster }

// Admit gives a newcomer a place, unless it says why not. To admit a key again is no
// fault: the newcomer may have been killed before it heard the answer.
func (m *Machine) Admit(e Entry) Refusal {
	m.reviewPlace()
	r := m.rec.Roster
	others := Everyone(len(r)) &^ m.gone
	e.Quit, e.Version = false, 0
	switch seat := r.Find(e.Key); {
	case seat == m.me:
		return NameTaken
	case seat != Nobody:
		others &^= only(seat)
		e.Name, e.Version = r[seat].Name, r[seat].Version+1
	case len(r) == MaxRoster:
		return Full
	}
	if refusal := r.refuses(e.Name, others); refusal != 0 {
		return refusal
	}
	m.setRoster(r.with(e))
	m.unsynced = true
	return 0
}

// Meet takes the entry of a seat that has proved it belongs to the table, and returns its
// number, or [Nobody] if the roster is full. Whoever admitted it may have died before
// telling anyone.
func (m *Machine) Meet(e Entry) int {
	m.merge(Roster{e})
	return m.rec.Roster.Find(e.Key)
}

// merge takes what is new in another roster.
func (m *Machine) merge(theirs Roster) {
	r := m.rec.Roster
	for _, e := range theirs {
		switch seat := r.Find(e.Key); {
		case seat == Nobody:
			if len(r) < MaxRoster {
				r = r.with(e)
			}
		case !e.supersedes(&r[seat]):
		case seat == m.me: // a memory of an earlier life, which this one must outrank
			mine := r[seat]
			mine.Version = e.Version + 1
			r, m.unsynced = r.with(mine), true
		default:
			e.Name = r[seat].Name
			r = r.with(e)
		}
	}
	if !r.Same(m.rec.Roster) {
		m.setRoster(r)
	}
}

func (m *Machine) setRoster(r Roster) {
	m.rec.Roster, m.unwritten = r, true
	m.gone = Everyone(len(r)) &^ r.seated()
	m.grow(len(r))
}

// amend changes this seat's own entry.
func (m *Machine) amend(change func(*Entry)) {
	e := m.rec.Roster[m.me]
	change(&e)
	if e != m.rec.Roster[m.me] {
		e.Version++
		m.setRoster(m.rec.Roster.with(e))
		m.unsynced = true
	}
}

// reviewPlace acts on this seat's having no place. One that quit takes its place back only
// now, with news of the table, so that it does not oust whoever has its name since. One
// that cannot have a place quits, so that it does not get one later behind its player's back.
func (m *Machine) reviewPlace() {
	if m.quit || !m.gone.Has(m.me) {
		return
	}
	r := m.rec.Roster
	m.ousted = r.refuses(r[m.me].Name, Everyone(len(r))&^m.gone)
	if m.ousted != 0 {
		m.Quit()
	} else {
		m.amend(func(e *Entry) { e.Quit = false })
	}
}
