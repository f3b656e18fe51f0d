package protocol

import "time"

// An Outcome is how an attempt to start a game ended.
type Outcome uint8

// The outcomes. The zero value is none yet.
const (
	Begun  Outcome = iota + 1
	Busy           // a game is under way, another seat's invitation won, or news has made the payload stale
	Lapsed         // an invited seat is gone, or did not join in time
)

// A start is this seat's attempt to start a game.
type start struct {
	members  Set
	away     time.Duration
	payload  []byte
	news     int    // as in the premise
	basis    []byte // the newest committed payload then
	invited  bool   // false while the holder's old game is being ended
	deadline time.Duration
}

// A Premise is what a player saw on deciding to start a game. By the time the decision
// arrives another game may have begun, which the player never meant to end, or been
// played out, and then the new one would carry on from a stale result.
type Premise struct {
	Game     GameID // of the newest committed step
	Step     int
	News     int  // a count of what had been heard of other games
	Replaces bool // the player had the turn, and so means to abandon that game
}

func (m *Machine) holds(p Premise) bool {
	return p.Game == m.latest.Game && p.Step == m.latest.Step && p.News == m.news && (p.Replaces || !m.myTurn())
}

// Start tries to begin a game among members, with payload as its first step, if the
// premise still holds. On this seat's turn it first abandons the game under way. It
// reports whether the attempt was allowed; if so, its outcome comes in a later [Output].
func (m *Machine) Start(p Premise, members Set, away time.Duration, payload []byte) bool {
	if m.start != nil || m.outcome != 0 || m.quit || !m.holds(p) || !m.myTurn() && !m.tableFree() {
		return false
	}
	if m.myTurn() && m.reaches(members) {
		m.move = &Move{Kind: Abandoned, To: m.me, Payload: m.rec.Committed.Payload}
	}
	m.start = &start{members: members, away: away, payload: payload, news: p.News, basis: m.latest.Payload, deadline: m.now + Lapse}
	m.settle()
	return true
}

// tableFree reports whether nobody in touch is playing or starting a game.
func (m *Machine) tableFree() bool {
	return !m.playing() && !m.shown.behind() &&
		m.where(m.touch, func(s *Status) bool { return s.playing() || s.Inviting }) == 0
}

// company returns the other seats that a new game can have.
func (m *Machine) company() Set { return m.touch &^ m.gone }

// reaches reports whether members are this seat and some of its company.
func (m *Machine) reaches(members Set) bool {
	return members.Len() >= 2 && members&^m.company() == only(m.me)
}

// invite carries this seat's attempt forward.
func (m *Machine) invite() {
	s := m.start
	switch {
	case s == nil:
	case !m.reaches(s.members) || m.now >= s.deadline:
		m.endStart(Lapsed)
	case m.stale(s): // members tell of their last games as they join, if not before
		m.endStart(Busy)
	case !s.invited:
		if m.tableFree() {
			m.propose(s)
		}
	case s.members&^m.fellows == only(m.me) && m.introduced(s):
		// All have joined, and so have left their other games. No epoch is below
		// the one that joining promises, so the starter has nothing to adopt.
		m.epoch, m.won = m.rec.Promise, true
		m.write(Move{To: m.me, Payload: s.payload})
		m.endStart(Begun)
		m.observe()
	}
}

// introduced reports whether every member counts every other as present, so that the
// first lap skips nobody. Members that cannot reach each other get a heartbeat to try.
func (m *Machine) introduced(s *start) bool {
	return m.now >= s.deadline-Lapse+Heartbeat ||
		m.where(m.fellows, func(p *Status) bool { return p.Present != s.members }) == 0
}

// propose enters a game numbered above all that are known; the status invites the rest.
func (m *Machine) propose(s *start) {
	g := Game{Starter: m.me, Members: s.members, IDs: make([]uint64, len(m.peers)), Keys: make([]string, len(m.peers)), Away: s.away}
	highest := max(m.rec.Game.ID.Number, m.latest.Game.Number, m.carried.Number)
	g.IDs[m.me], g.Keys[m.me] = m.rec.ID, m.Key(m.me)
	for seat := range (s.members & m.touch).All() {
		theirs := m.peers[seat].status
		g.IDs[seat], g.Keys[seat] = theirs.ID, m.Key(seat)
		highest = max(highest, theirs.Game.ID.Number, theirs.Committed.Game.Number, theirs.Carried.Number)
	}
	if m.hasRoster() {
		for seat := range s.members.All() {
			g.Order = append(g.Order, byte(seat))
		}
	}
	g.ID = GameID{Number: highest + 1, Nonce: m.random()}
	s.invited, s.deadline = true, m.now+Lapse
	m.enter(g)
}

// join accepts any higher invitation that names this seat, unless it is playing.
func (m *Machine) join() {
	if m.playing() || m.leaving {
		return
	}
	for seat := range m.touch.All() {
		s := m.peers[seat].status
		if g := &s.Game; s.Inviting && g.ID.compare(m.rec.Game.ID) > 0 && g.Members.Has(m.me) && g.IDs[m.me] == m.rec.ID && m.knowsKeys(g) && m.keepsNames(g) && !m.hasSeen(g.ID) {
			if m.start != nil {
				m.endStart(Busy)
			}
			m.enter(*g)
		}
	}
}

// enter leaves the old game for good.
func (m *Machine) enter(g Game) {
	m.rec.Game, m.rec.Promise, m.rec.Saved = g, Epoch{Number: 1, Seat: g.Starter}, Token{}
	m.unsynced = true
	m.epoch, m.won, m.move = Epoch{}, false, nil
	m.liars, m.split, m.note, m.unvoted = 0, false, nil, 0
	for i := range m.peers {
		m.peers[i].away, m.peers[i].note = 0, nil
	}
	m.observe()
}

func (m *Machine) endStart(o Outcome) {
	m.start, m.outcome, m.move = nil, o, nil
}
