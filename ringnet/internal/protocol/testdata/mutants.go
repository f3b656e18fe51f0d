package protocol

import "os"

// TestMutants builds the package with this file in it. Each function here takes the place of
// the one of its name, which it can call as right_NAME. The environment picks the one bug
// that is turned on.
var bug = os.Getenv("RING_BUG")

func (s Set) MajorityOf(members Set) bool {
	return s.right_MajorityOf(members) || bug == "half is a majority" && 2*(s&members).Len() == members.Len()
}

func New(me, seats int, rec Record, signer Signer, random func() uint64) *Machine {
	if bug == "promises are not saved" && rec.Saved.Step > 0 {
		rec.Promise = rec.Saved.Epoch
	}
	return right_New(me, seats, rec, signer, random)
}

var adopting bool

func (m *Machine) adopt() {
	adopting = true
	m.right_adopt()
	adopting = false
}

func (t *Token) newer(u *Token) bool {
	if bug == "newest by step alone" && adopting {
		return t.Step > u.Step
	}
	return t.right_newer(u)
}

func (m *Machine) outbid() bool {
	if bug == "ask only to replace a holder" && m.rec.holder() == m.me && m.rec.Promise == m.epoch {
		return false
	}
	return m.right_outbid()
}

func (m *Machine) observe() {
	m.right_observe()
	g := &m.rec.Game
	switch bug {
	case "present because another hears it":
		for seat := range (m.present & m.fellows).All() {
			m.present |= m.peers[seat].status.Hears & g.Members
		}
	case "a seat that left is present":
		if m.present |= m.touch & g.Members; m.quorum(m.present) {
			m.present |= only(m.me)
		}
	default:
		return
	}
	if m.rec.Live() {
		m.backs = g.Order.from(m.rec.holder(), m.present)
	}
}

func (m *Machine) lead() {
	if bug == "the epoch is handed on" && m.backs == m.me && m.rec.holder() == m.me && m.rec.Promise == m.rec.Committed.Epoch {
		m.epoch, m.won = m.rec.Promise, true
	}
	m.right_lead()
}

func (m *Machine) invite() {
	if s := m.start; bug == "begin before all have joined" && s != nil && s.invited && m.quorum(m.fellows) {
		s.members = m.fellows | only(m.me)
	}
	m.right_invite()
}

func (m *Machine) MayExit() bool {
	return m.right_MayExit() || bug == "exit right after the last move" && m.rec.step() >= m.lastDue
}

func (m *Machine) holds(p Premise) bool { return bug == "a start has no premise" || m.right_holds(p) }

func (r Roster) seated() (seated Set) {
	if bug != "the first heard of keeps a name" && bug != "a merge checks no names" {
		return r.right_seated()
	}
	for seat, e := range r {
		if !e.Quit && (bug == "a merge checks no names" || r.refuses(&e, seated) == 0) {
			seated |= only(seat)
		}
	}
	return seated
}

func (r Roster) refuses(e *Entry, seated Set) Refusal {
	if refusal := r.right_refuses(e, seated); bug != "there is no cap" || refusal != Full {
		return refusal
	}
	return 0
}

func (e *Entry) supersedes(f *Entry) bool {
	if bug == "an entry never changes" {
		return false
	}
	return e.right_supersedes(f)
}

func (m *Machine) Admit(e Entry) Refusal {
	if bug == "a key is admitted only once" && m.rec.Roster.Find(e.Key) != Nobody {
		return NameTaken
	}
	return m.right_Admit(e)
}

func (m *Machine) Meet(key string, theirs Roster) int {
	if bug == "only known keys are met" {
		return m.rec.Roster.Find(key)
	}
	return m.right_Meet(key, theirs)
}

func (m *Machine) Translate(from int, s *Status) *Status {
	if t := m.right_Translate(from, s); bug != "all rosters number alike" {
		return t
	}
	return s
}

func (o Order) from(seat int, among Set) int {
	if bug == "play follows one's own numbers" {
		return among.From(seat)
	}
	return o.right_from(seat, among)
}

func (m *Machine) ask() {
	m.right_ask()
	if bug == "one's own numbers break ties" {
		m.epoch.Place, m.rec.Promise.Place = 0, 0
	}
}

func NewAtTable(a Arrival, rec Record, signer Signer, random func() uint64) *Machine {
	m := right_NewAtTable(a, rec, signer, random)
	if bug == "a seat that quit returns unasked" {
		m.reviewPlace()
	}
	return m
}

func (m *Machine) replaced(seat int) bool {
	return bug != "any key has a seat's place" && m.right_replaced(seat)
}

func (m *Machine) stale(s *start) bool { return bug != "a start ignores late news" && m.right_stale(s) }

func (m *Machine) notePlayed(seat int) {
	if bug != "no name is kept" {
		m.right_notePlayed(seat)
	}
}

func (m *Machine) signed(e *Entry) bool { return bug == "anyone signs an entry" || m.right_signed(e) }

func (m *Machine) sponsored(e *Entry) bool { return bug == "anyone is entered" || m.right_sponsored(e) }

func (m *Machine) proved(t *Token) bool {
	return bug == "a commit needs no receipts" || m.right_proved(t)
}

func (m *Machine) valid(from int) bool {
	return bug == "any token is voted for" || m.right_valid(from)
}

func (m *Machine) hasSeen(game GameID) bool {
	return bug != "a game may be joined after its steps" && m.right_hasSeen(game)
}
