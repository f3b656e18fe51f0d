package protocol

// This file is how a seat knows who the others are. Each has a lasting key, which it proves
// on every link. A roster lists the keys; on a ring file each is pinned at first sight.

// A Signer holds a seat's private key. A key is public, and in hexadecimal.
type Signer interface {
	Key() string
	Sign(message []byte) []byte
	// Verify reports whether the signature is that of a key, which may be any seat's.
	Verify(key string, message, signature []byte) bool
}

// Key returns the key by which a seat is known now. On a ring file it is empty until the seat has been met.
func (m *Machine) Key(seat int) string {
	switch {
	case m.hasRoster():
		return m.rec.Roster[seat].Key
	case seat == m.me:
		return m.signer.Key()
	case seat < len(m.rec.Pins):
		return m.rec.Pins[seat]
	}
	return ""
}

// Pin takes the key that a seat of a ring file has proved on a new link. One that differs
// from the last is reported in [View].Rekeyed, and has no part in a game begun with the old one.
func (m *Machine) Pin(seat int, key string) {
	old := m.Key(seat)
	if m.hasRoster() || key == old {
		return
	}
	if old != "" {
		m.rekeyed |= only(seat)
	}
	pins := make([]string, len(m.peers))
	copy(pins, m.rec.Pins)
	pins[seat] = key
	m.rec.Pins, m.unwritten = pins, true
}

// replaced reports whether a member of this seat's game now has another key than it began with.
func (m *Machine) replaced(seat int) bool {
	g := &m.rec.Game
	return len(g.Keys) > 0 && g.Members.Has(seat) && g.Keys[seat] != m.Key(seat)
}

// knowsKeys reports whether an invitation gives every member the key that this seat knows it by.
func (m *Machine) knowsKeys(g *Game) bool {
	for seat := range g.Members.All() {
		if len(g.Keys) == 0 || g.Keys[seat] == "" || g.Keys[seat] != m.Key(seat) {
			return false
		}
	}
	return true
}
