package protocol

// This file is every member's part in keeping one history, the acceptor's in Paxos:
// promising, saving, and finding out what is committed.

// learn takes what is new in a status. It need not be the writer's: a token says itself
// which epoch wrote it, and a committed one stays committed.
func (m *Machine) learn(from int, s *Status) {
	if t := &s.Committed; t.Step > 0 && m.believes(from, s) {
		if t.later(&m.latest) {
			m.latest = *t
		}
		if m.rec.Game.has(t) {
			m.commit(t)
		}
		m.watch(s)
	}
	if !m.liars.Has(from) {
		m.vote(from)
	}
}

// standBy is how long a surplus seat leaves a token to the majority, before it checks it too.
// Checking a fair game's proofs is most of a seat's work, and a majority's is enough.
const standBy = 2 * Heartbeat

// vote saves the token in a seat's last status, if it is newer and valid.
func (m *Machine) vote(from int) {
	t := &m.peers[from].status.Saved
	if t.Step == 0 || !t.newer(&m.rec.Saved) || t.Epoch.compare(m.rec.Promise) < 0 {
		return
	}
	if m.referee != nil && m.surplus() && (m.unvoted == 0 || m.now < m.unvotedSince+standBy) {
		m.standByFor(from, t)
	} else if m.valid(from) {
		m.save(*t)
	}
}

func (m *Machine) standByFor(from int, t *Token) {
	if t.Step <= m.rec.step() {
		return
	}
	if m.unvoted == 0 {
		m.unvotedSince = m.now
	}
	m.unvoted |= only(from)
}

// voteLate votes on the tokens that this seat left to a majority which has not committed them.
func (m *Machine) voteLate() {
	if m.unvoted == 0 || m.surplus() && m.now < m.unvotedSince+standBy {
		return
	}
	for seat := range (m.unvoted &^ m.liars).All() {
		m.vote(seat)
	}
	m.unvoted = 0
}

func (m *Machine) save(t Token) {
	m.signReceipt(&t)
	m.rec.Saved, m.rec.Promise = t, t.Epoch
	m.unsynced = true
}

// promise grants the epoch that the backed seat asks for. Refusing all others keeps
// a seat with a bad connection from unseating a holder whom the rest can hear.
func (m *Machine) promise() {
	if !m.playing() || m.backs == m.me {
		return
	}
	if asked := m.peers[m.backs].status.Promise; asked.Seat == m.backs && asked.compare(m.rec.Promise) > 0 {
		m.rec.Promise = asked
		m.unsynced = true
	}
}

// count commits the saved token once a majority have saved it in the same epoch.
func (m *Machine) count() {
	t := &m.rec.Saved
	if t.Step <= m.rec.step() {
		return
	}
	savers := m.where(m.rec.Game.Members&^m.liars, func(s *Status) bool {
		return s.Saved.Game == t.Game && s.Saved.Epoch == t.Epoch && s.Saved.Step == t.Step
	})
	if !m.quorum(savers) {
		return
	}
	if certified, ok := m.certify(savers); ok {
		m.commit(&certified)
	}
	m.observe()
}

// commit notes a committed token of this seat's own game.
func (m *Machine) commit(t *Token) {
	if t.Step <= m.rec.step() {
		return
	}
	if t.Game != m.rec.Committed.Game {
		m.played = m.rec.Committed.Payload
	}
	m.rec.Committed, m.unwritten = *t, true
	m.unvoted = 0
	m.move = nil // it has either made this step or lost to it
	if t.later(&m.latest) {
		m.latest = *t
	}
	m.shown.show(*t, m.now)
}
