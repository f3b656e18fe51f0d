// Package protocol is the token ring as a pure state machine: it has no socket, disk,
// clock or randomness of its own, so a seeded simulation can drive the code that ships.
//
// Feed a [Machine] any number of inputs, then take [Machine.Output] and carry it out.
// docs/protocol.md explains the rules.
package protocol

import "time"

// The protocol's times.
const (
	// Heartbeat is how often a status goes to every seat, changed or not.
	Heartbeat = 500 * time.Millisecond
	// Silence is how long a seat may go unheard before it is out of touch.
	Silence = 6 * Heartbeat
	// Lapse is how long an invitation stands.
	Lapse = 4 * Heartbeat
	// Linger is how long a leaving seat waits for the others to have its last step.
	Linger = 4 * Heartbeat
	// TickEvery is the longest that a driver may leave between ticks.
	TickEvery = Heartbeat / 4
)

// A Machine is one seat's side of the protocol. It is not safe for concurrent use.
type Machine struct {
	me      int
	signer  Signer
	table   string  // see [Arrival]
	referee Referee // may be nil
	random  func() uint64
	now     time.Duration
	rec     Record
	peers   []peer

	// Presence, as observe last worked it out.
	hears   Set
	touch   Set // other seats that hear us and that we hear
	fellows Set // those of touch that are in our game
	present Set // members able to play: fellows, and perhaps this seat
	backs   int
	gone    Set // seats that have quit, or have no place in the roster
	rekeyed Set // seats of a ring file that this process has seen change their keys

	// What this seat has found out in its game: see receipt.go.
	liars Set
	split bool

	unvoted      Set // seats whose saved tokens it has left to the majority
	unvotedSince time.Duration

	note   []byte
	played []byte // the last committed payload of its game before this one

	epoch   Epoch // what this process asked for; a restart forgets it
	won     bool
	move    *Move
	start   *start
	outcome Outcome

	latest  Token // the newest committed token heard of, in any game
	news    int   // how often another seat has added to the rest of [Machine.Previous]
	carried Carried
	shown   sequencer
	leaving bool
	quit    bool
	ousted  Refusal
	lastDue int // while leaving, the step that the others should have

	// Changes that the next call to Output must report.
	unsynced  bool          // the record has a promise or a vote that is not yet safe on the disk
	unwritten bool          // the record has changed in some lesser way
	sent      *Status       // the last one put out
	owed      Set           // seats that must be sent a status even if it has not changed
	beat      time.Duration // when the next heartbeat is due
}

type peer struct {
	status  *Status // never nil
	heardAt time.Duration
	away    time.Duration // unpaused play since it was last present
	numbers numbering
	note    []byte // its newest, in this seat's game
}

// New returns the machine for seat me of a ring, with its clock at zero. A record
// with no id, as when saved state is lost, or one of another key, makes it a newcomer under a fresh id.
func New(me, seats int, rec Record, signer Signer, random func() uint64) *Machine {
	if g := &rec.Game; rec.ID == 0 || len(g.Keys) > 0 && g.Keys[me] != signer.Key() {
		rec = rec.Resign()
		rec.ID = random() | 1
	}
	m := &Machine{
		me: me, signer: signer, random: random, rec: rec,
		backs: Nobody, latest: rec.Committed, unsynced: true, sent: &Status{Backs: Nobody},
	}
	m.grow(seats)
	m.shown.resume(rec.Committed, rec.step() > 0 && rec.Live())
	return m
}

// grow makes room for that many seats.
func (m *Machine) grow(seats int) {
	for len(m.peers) < seats {
		m.peers = append(m.peers, peer{status: &Status{Backs: Nobody}})
	}
}

// Me returns this seat's number.
func (m *Machine) Me() int { return m.me }

// Tick moves the clock to now. A driver calls it before each batch of inputs, so
// that a process which was frozen notices the silence before it does anything else.
func (m *Machine) Tick(now time.Duration) {
	elapsed := min(now-m.now, 2*TickEvery) // time spent frozen was not play
	m.now = now
	for seat := range m.hears.All() {
		if now-m.peers[seat].heardAt >= Silence {
			m.hears &^= only(seat)
		}
	}
	if now >= m.beat {
		m.beat = now - now%Heartbeat + Heartbeat
		m.owed = Everyone(len(m.peers))
	}
	absent := m.absent()
	m.settle()
	for seat := range (absent & m.absent()).All() {
		m.peers[seat].away += elapsed
	}
}

// Connect reports a new connection to a seat, which is then owed our status.
func (m *Machine) Connect(seat int) { m.owed |= only(seat) }

// Disconnect reports that the connection to a seat has closed.
func (m *Machine) Disconnect(seat int) {
	m.hears &^= only(seat)
	m.settle()
}

// Receive takes a valid status from another seat, as [Machine.Translate] returned it.
// The machine keeps s.
func (m *Machine) Receive(from int, s *Status) {
	m.takeNote(from, s)
	if m.liars.Has(from) {
		return
	}
	if m.replaced(from) && s.Game.ID == m.rec.Game.ID {
		s = &Status{Record: Record{ID: s.ID}, Hears: s.Hears, Backs: Nobody} // it claims the place of the old key
	}
	m.noteNews(from, s)
	m.peers[from].status, m.peers[from].heardAt = s, m.now
	m.hears |= only(from)
	if s.Quit && !m.quit {
		m.owed |= only(from) // it is waiting to hear that we have its last step
	}
	if !m.hasRoster() {
		m.gone &^= only(from)
		if s.Quit && (!m.replaced(from) || !m.rec.Live()) {
			m.gone |= only(from)
		}
	}
	m.learn(from, s)
	m.settle()
}

// settle applies every rule to what the seat now knows.
func (m *Machine) settle() {
	m.observe()
	m.join()
	m.invite()
	m.voteLate()
	m.count()
	m.promise()
	m.lead()
	m.noteMembers()
	if m.playing() && m.rec.step() > 0 {
		m.shown.show(m.rec.Committed, m.now)
	}
	m.shown.release(m.now)
}

// observe works out who is in touch, who is able, and whom this seat backs.
func (m *Machine) observe() {
	m.touch, m.fellows, m.present = 0, 0, 0
	for seat := range m.hears.All() {
		s := m.peers[seat].status
		if !s.Hears.Has(m.me) {
			continue
		}
		m.touch |= only(seat)
		if s.Game.ID != m.rec.Game.ID || !m.rec.Game.Members.Has(seat) {
			continue
		}
		m.fellows |= only(seat)
		if s.Present.Has(seat) {
			m.present |= only(seat)
			m.peers[seat].away = 0
		}
	}
	if m.quorum(m.fellows) {
		m.present |= only(m.me)
	}
	m.backs = Nobody
	if m.rec.Live() {
		m.backs = m.rec.Game.Order.from(m.rec.holder(), m.present)
	}
}

// quorum reports whether the given seats and this one are a majority of the game.
func (m *Machine) quorum(others Set) bool {
	return (others | only(m.me)).MajorityOf(m.rec.Game.Members)
}

func (m *Machine) playing() bool { return m.backs != Nobody }

// absent returns the other members that play is going on without.
func (m *Machine) absent() Set {
	if !m.playing() {
		return 0
	}
	return m.rec.Game.Members &^ m.present &^ only(m.me)
}

// where returns those of the seats whose last status passes the test.
func (m *Machine) where(seats Set, test func(*Status) bool) Set {
	var found Set
	for seat := range seats.All() {
		if test(m.peers[seat].status) {
			found |= only(seat)
		}
	}
	return found
}
