package protocol

// MaxNote is the size, in bytes, of the longest note.
const MaxNote = 256

// Attach puts a note for the holder in this seat's status, in place of any other,
// until the next game. What a note says is the game's business.
func (m *Machine) Attach(note []byte) { m.note = note }

// Joined returns the last game that this seat joined.
func (m *Machine) Joined() GameID { return m.rec.Game.ID }

// takeNote keeps even a liar's note. The game checks it, and may have no quorum's without it.
func (m *Machine) takeNote(from int, s *Status) {
	if s.Game.ID == m.rec.Game.ID {
		m.peers[from].note = s.Note
	}
}

// Notes returns the other members' newest notes in the order of play, if it is this seat's turn.
func (m *Machine) Notes() [][]byte {
	if !m.myTurn() {
		return nil
	}
	g := &m.rec.Game
	notes := make([][]byte, g.Members.Len())
	for place, seat := range g.Order.List(g.Members) {
		notes[place] = m.peers[seat].note
	}
	return notes
}

// Played returns the last payload of the game that this seat played before its newest, if it has not restarted since.
func (m *Machine) Played() []byte { return m.played }
