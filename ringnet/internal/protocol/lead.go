package protocol

// This file is the part of a seat that backs itself, the proposer's in Paxos:
// win an epoch, then write.

// A Move is the holder's change to the token.
type Move struct {
	Kind    Kind
	To      int // the next holder or, if it is absent, where the search for one begins
	Payload []byte
}

// Play queues a move to follow the given step, and reports whether that was this
// seat's to do. The move is written once the seat has an epoch, and dropped if
// another takes its step.
func (m *Machine) Play(game GameID, step int, move Move) bool {
	if !m.myTurn() || game != m.rec.Game.ID || step != m.rec.step() || !m.shown.last.sameMove(&m.rec.Committed) {
		return false
	}
	m.move = &move
	m.settle()
	return true
}

// myTurn does not wait for the epoch, which is won while the player thinks.
func (m *Machine) myTurn() bool {
	return m.backs == m.me && m.rec.holder() == m.me && m.rec.step() > 0 &&
		m.move == nil && m.rec.Saved.Step <= m.rec.step() && !m.shown.behind()
}

func (m *Machine) lead() {
	if m.backs != m.me {
		return
	}
	if m.outbid() {
		m.ask()
	}
	if !m.won {
		m.adopt()
	}
	if !m.won || m.rec.Saved.Step > m.rec.step() {
		return
	}
	switch {
	case m.rec.holder() != m.me:
		m.write(Move{Kind: Taken, To: m.me, Payload: m.rec.Committed.Payload})
	case m.move != nil:
		m.write(*m.move)
	}
}

// outbid reports whether this seat needs a new epoch: it has asked for none since it
// started, or a higher one has been promised. Even a holder that was never replaced may
// find so, when a takeover was begun while it was away.
func (m *Machine) outbid() bool {
	return m.rec.Promise != m.epoch ||
		m.where(m.fellows, func(s *Status) bool { return s.Promise.compare(m.epoch) > 0 }) != 0
}

// ask promises this seat an epoch above all it has seen; its status is the request.
func (m *Machine) ask() {
	highest := m.rec.Promise.Number
	for seat := range m.fellows.All() {
		highest = max(highest, m.peers[seat].status.Promise.Number)
	}
	m.epoch, m.won = Epoch{Number: highest + 1, Seat: m.me, Place: m.rec.Game.Order.place(m.me)}, false
	m.rec.Promise = m.epoch
	m.unsynced = true
}

// adopt wins the epoch once a majority have promised it. Their newest token may be
// committed without anyone knowing yet, so it is written again before anything else.
func (m *Machine) adopt() {
	voters := m.where(m.fellows, func(s *Status) bool { return s.Promise == m.epoch })
	if !m.quorum(voters) {
		return
	}
	m.won = true
	newest := m.rec.Saved
	for seat := range voters.All() {
		if t := &m.peers[seat].status.Saved; t.newer(&newest) && m.valid(seat) {
			newest = *t
		}
	}
	// A step already known to be committed needs no second vote. But a move of our
	// own that the newest token overrules must not stay behind as if it were pending.
	if newest.Step > m.rec.step() || m.rec.Saved.Step > m.rec.step() {
		newest.Epoch = m.epoch
		m.save(newest)
	}
}

// write saves the next step, for the others to save in turn.
func (m *Machine) write(move Move) {
	g := &m.rec.Game
	t := Token{
		Game: g.ID, Members: g.Members, Order: g.Order, Epoch: m.epoch, Step: m.rec.step() + 1,
		Kind: move.Kind, Mover: m.me, Holder: g.Order.from(move.To, m.present), Absent: m.absent(), Payload: move.Payload,
	}
	m.signMove(&t)
	m.save(t)
}
