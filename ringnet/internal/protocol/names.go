package protocol

import "slices"

// This file keeps a name, and so its chips, for the key that has played under it. No
// message can take it away: each seat hands it over only when its own player agrees.

// notePlayed keeps a seat's name for it, unless that is kept for another already.
func (m *Machine) notePlayed(seat int) {
	r := m.rec.Roster
	e := r[seat]
	if e.Played > 0 || r.barred(&e) {
		return
	}
	for i := range r {
		e.Played = max(e.Played, r[i].Played+1)
	}
	m.setRoster(r.with(e))
}

// noteMembers keeps the names of those in this seat's last game.
func (m *Machine) noteMembers() {
	if m.hasRoster() {
		for seat := range m.rec.Committed.Members.All() {
			m.notePlayed(seat)
		}
	}
}

// assumeAllPlayed is for a roster saved by a release that did not note who had played.
// A name that has changed hands there stays with the seat that had it last.
func (m *Machine) assumeAllPlayed() {
	for seat := range (Everyone(len(m.rec.Roster)) &^ m.gone).All() {
		m.notePlayed(seat)
	}
	for seat := range slices.Backward(m.rec.Roster) {
		m.notePlayed(seat)
	}
}

// keepsNames reports whether no member of a game has a name that is kept for another key.
func (m *Machine) keepsNames(g *Game) bool {
	for seat := range g.Members.All() {
		if m.hasRoster() && m.rec.Roster.barred(&m.rec.Roster[seat]) {
			return false
		}
	}
	return true
}

// claimable reports whether an entry has the very name that is kept for another seat, which is not here.
func (m *Machine) claimable(e *Entry) bool {
	r := m.rec.Roster
	keeper := r.keeper(e.Name)
	return r.barred(e) && r[keeper].Name == e.Name && keeper != m.me && !m.touch.Has(keeper)
}

// claims returns the seats that ask for a name which could be handed over. One that has
// handed its name on asks for it back only by coming.
func (m *Machine) claims() Set {
	if !m.hasRoster() {
		return 0
	}
	var claims Set
	for seat := range (m.gone &^ only(m.me)).All() {
		if e := &m.rec.Roster[seat]; e.Heir == "" && m.claimable(e) {
			claims |= only(seat)
		}
	}
	return claims
}

// HandOver is the player's agreement to a claim, and reports whether the seat has made one.
// The claimant is admitted once all who are present agree. A seat that was away must agree too, on its return.
func (m *Machine) HandOver(claimant int) bool {
	if !m.claims().Has(claimant) {
		return false
	}
	r := m.rec.Roster
	keeper := r[r.keeper(r[claimant].Name)]
	keeper.Heir = r[claimant].Key
	m.setRoster(r.with(keeper))
	m.unsynced = true
	return true
}

// agreed returns those of this seat and its company that agree to a claim.
func (m *Machine) agreed(claimant int) Set {
	key, name := m.rec.Roster[claimant].Key, m.rec.Roster[claimant].Name
	agrees := func(r Roster) bool {
		keeper := r.keeper(name)
		return keeper != Nobody && (r[keeper].Heir == key || r[keeper].Key == key)
	}
	var agreed Set
	for seat := range (m.company() &^ only(claimant)).All() {
		if agrees(m.peers[seat].numbers.roster) {
			agreed |= only(seat)
		}
	}
	if agrees(m.rec.Roster) {
		agreed |= only(m.me)
	}
	return agreed
}

// inherit gives a claimant the name, and the precedence, of the seat that kept it.
func (m *Machine) inherit(claimant int) {
	r := m.rec.Roster
	heir, keeper := r[claimant], r[r.keeper(r[claimant].Name)]
	heir.Played, heir.Heir, keeper.Played = keeper.Played, "", 0
	m.setRoster(r.with(heir).with(keeper))
}

// reviewHandOver acts on hearing from a seat. If it is an heir, it has been admitted, and the
// hand-over is complete. If it has one, it is not lost after all.
func (m *Machine) reviewHandOver(from int) {
	r := m.rec.Roster
	switch e := r[from]; {
	case e.Heir != "":
		e.Heir = ""
		m.setRoster(r.with(e))
	case e.Played == 0 && r.barred(&e) && r[r.keeper(e.Name)].Heir == e.Key:
		m.inherit(from)
	}
}
