package protocol

// This file is a seat's part in keeping the roster: admitting, merging, and giving up its
// own place or taking it back.

// An Arrival is how a seat comes to a table with a code.
type Arrival struct {
	// Table tells this table from any other, in what is signed.
	Table string
	Self  Entry
	// Welcome is the roster of the seat that has just admitted this one, if any.
	Welcome Roster
}

// NewAtTable is [New] for a seat with a roster. The record may be empty, or else its roster has the seat's key.
func NewAtTable(a Arrival, rec Record, signer Signer, random func() uint64) *Machine {
	if len(rec.Roster) == 0 {
		rec.Roster = a.Welcome
	}
	if rec.Roster.Find(a.Self.Key) == Nobody {
		rec.Roster = rec.Roster.with(a.Self)
	}
	m := New(rec.Roster.Find(a.Self.Key), len(rec.Roster), rec, signer, random)
	m.table = a.Table
	m.setRoster(rec.Roster)
	self := rec.Roster[m.me]
	if len(self.Signature) == 0 && rec.Committed.Step > 0 {
		m.assumeAllPlayed()
	}
	m.merge(a.Welcome)
	if len(self.Signature) == 0 || self.Address != a.Self.Address {
		m.amend(func(e *Entry) { e.Address = a.Self.Address })
	}
	if len(a.Welcome) > 0 {
		m.reviewPlace()
	}
	return m
}

func (m *Machine) hasRoster() bool { return len(m.rec.Roster) > 0 }

// Roster returns the seats as this one knows them. It is empty on a ring file.
func (m *Machine) Roster() Roster { return m.rec.Roster }

// Admit gives a newcomer a place, unless it says why not. To admit a key again is no
// fault: the newcomer may have been killed before it heard the answer.
// One that is refused as [NameKept] is entered without a place, as a claim to that name.
func (m *Machine) Admit(newcomer Entry) Refusal {
	m.reviewPlace()
	r := m.rec.Roster
	e := Entry{Key: newcomer.Key, Name: newcomer.Name, Address: newcomer.Address, Sponsor: m.signer.Key()}
	e.SponsorSignature = m.signer.Sign(e.admission(m.table))
	others := Everyone(len(r)) &^ m.gone
	switch seat := r.Find(e.Key); {
	case seat == m.me:
		return NameTaken
	case seat != Nobody:
		others &^= only(seat)
		e = r[seat]
	case len(r) == MaxRoster:
		return Full
	}
	refusal := r.refuses(&e, others)
	if refusal != 0 && !m.claimable(&e) {
		return refusal
	}
	m.setRoster(r.with(e))
	m.unsynced = true
	if seat := m.rec.Roster.Find(e.Key); refusal != 0 {
		if m.agreed(seat) != m.company()&^only(seat)|only(m.me) {
			return NameKept
		}
		m.inherit(seat)
	}
	return 0
}

// Meet takes the roster of a seat that has proved it belongs to the table, and returns the
// number of its key, or [Nobody] if that cannot be entered. Whoever admitted it may have
// died before telling anyone.
func (m *Machine) Meet(key string, theirs Roster) int {
	m.merge(theirs)
	return m.rec.Roster.Find(key)
}

// merge takes what is new in another roster, and is signed by whoever may say it.
func (m *Machine) merge(theirs Roster) {
	for _, e := range theirs {
		switch r := m.rec.Roster; {
		case r.Find(e.Key) != Nobody:
			m.update(e)
		case len(r) < MaxRoster && m.sponsored(&e) && (len(e.Signature) == 0 || m.signed(&e)):
			e.Played, e.Heir = 0, ""
			m.setRoster(r.with(e))
		}
	}
	for _, seat := range theirs.byPrecedence() {
		if ours := m.rec.Roster.Find(theirs[seat].Key); theirs[seat].Played > 0 && ours != Nobody {
			m.notePlayed(ours)
		}
	}
}

// update takes a newer statement of a known seat.
func (m *Machine) update(e Entry) {
	seat := m.rec.Roster.Find(e.Key)
	old := m.rec.Roster[seat]
	switch {
	case !e.supersedes(&old) || e.Name != old.Name || !m.signed(&e):
	case seat == m.me: // a memory of an earlier life, which this one must outrank
		m.amend(func(mine *Entry) { mine.Version = e.Version })
	default:
		old.Address, old.Quit, old.Version, old.Signature = e.Address, e.Quit, e.Version, e.Signature
		m.setRoster(m.rec.Roster.with(old))
	}
}

func (m *Machine) signed(e *Entry) bool {
	return m.signer.Verify(e.Key, e.statement(m.table), e.Signature)
}

// sponsored reports whether a known seat has admitted the entry. A table whose first guest
// has no sponsor is older than sponsors, and may have other such seats still to be heard of.
func (m *Machine) sponsored(e *Entry) bool {
	r := m.rec.Roster
	if e.Sponsor == "" {
		return len(r) > 1 && r[1].Sponsor == ""
	}
	return r.Find(e.Sponsor) != Nobody && m.signer.Verify(e.Sponsor, e.admission(m.table), e.SponsorSignature)
}

func (m *Machine) setRoster(r Roster) {
	m.rec.Roster, m.unwritten = r, true
	m.gone = Everyone(len(r)) &^ r.seated()
	m.grow(len(r))
}

// amend changes this seat's own entry, and signs it.
func (m *Machine) amend(change func(*Entry)) {
	e := m.rec.Roster[m.me]
	change(&e)
	e.Version++
	e.Signature = m.signer.Sign(e.statement(m.table))
	m.setRoster(m.rec.Roster.with(e))
	m.unsynced = true
}

// reviewPlace acts on this seat's having no place. One that quit takes its place back only
// now, with news of the table, so that it does not oust whoever has its name since. One
// that cannot have a place quits, so that it does not get one later behind its player's back.
func (m *Machine) reviewPlace() {
	if m.quit || !m.gone.Has(m.me) {
		return
	}
	r := m.rec.Roster
	m.ousted = r.refuses(&r[m.me], Everyone(len(r))&^m.gone)
	if m.ousted != 0 {
		m.Quit()
	} else {
		m.amend(func(e *Entry) { e.Quit = false })
	}
}
