package protocol

import (
	"bytes"
	"slices"
)

// This file is what a new game carries on from. A table that has been split has several
// last games, and each seat's own is the one that counts for it, so a starter needs them all.

// MaxCarried is the size, in bytes, of the most that a seat may carry from other rings.
const MaxCarried = 12 << 10

// Carried is what a seat brings from other ring files.
type Carried struct {
	// Number is that of its newest game there. Its games here are numbered above it, so that
	// a player's games rise wherever they are played.
	Number uint64
	Data   []byte
}

// Carry sets what this seat's statuses carry. Call it before the first Output.
func (m *Machine) Carry(c Carried) { m.carried = c }

// AllCarried returns the data that this seat and those heard from carry.
func (m *Machine) AllCarried() [][]byte {
	var all [][]byte
	for seat := range m.peers {
		data := m.peers[seat].status.Carried.Data
		if seat == m.me {
			data = m.carried.Data
		}
		if len(data) > 0 {
			all = append(all, data)
		}
	}
	return all
}

// Previous returns the last committed token of every seat heard from, this one included:
// one for each game, the newest game first.
func (m *Machine) Previous() []Token {
	var tokens []Token
	add := func(t *Token) {
		switch i := slices.IndexFunc(tokens, func(u Token) bool { return u.Game == t.Game }); {
		case t.Step == 0:
		case i < 0:
			tokens = append(tokens, *t)
		case t.Step > tokens[i].Step:
			tokens[i] = *t
		}
	}
	add(&m.latest)
	add(&m.rec.Committed)
	for seat := range m.peers {
		if t := &m.peers[seat].status.Committed; m.latest.Game.compare(t.Game) > 0 {
			add(t)
		}
	}
	slices.SortFunc(tokens, func(t, u Token) int { return u.Game.compare(t.Game) })
	return tokens
}

// noteNews counts a status that adds to what a new game must carry on from, other than by
// being the newest.
func (m *Machine) noteNews(from int, s *Status) {
	old, t := m.peers[from].status, &s.Committed
	known := func(u Token) bool { return u.Game == t.Game && u.Step >= t.Step }
	if !bytes.Equal(s.Carried.Data, old.Carried.Data) ||
		m.latest.Game.compare(t.Game) > 0 && t.Step > 0 && !known(old.Committed) && !slices.ContainsFunc(m.Previous(), known) {
		m.news++
	}
}

// stale reports whether there is now more to carry on from than a start's payload was made from.
func (m *Machine) stale(s *start) bool {
	return s.news != m.news || !bytes.Equal(s.basis, m.latest.Payload)
}
