package protocol

// A numbering turns the seat numbers of another's roster into ours.
type numbering struct {
	roster   Roster
	seats    []int // Nobody for a key that our roster has no room for
	unknown  Set
	identity bool
}

// Translate merges the roster of a valid status, and returns the status in this seat's own
// numbers. It returns nil if the status tells of a game that our full roster cannot name.
// On a ring file all seats have the same numbers, and it returns s.
func (m *Machine) Translate(from int, s *Status) *Status {
	if !m.hasRoster() {
		return s
	}
	if !s.Roster.Same(m.peers[from].numbers.roster) {
		m.merge(s.Roster)
		m.peers[from].numbers = newNumbering(s.Roster, m.rec.Roster)
	}
	m.reviewHandOver(from)
	m.reviewPlace()
	n := &m.peers[from].numbers
	if n.identity {
		return s
	}
	if (s.Game.Members|s.Committed.Members)&n.unknown != 0 {
		return nil
	}
	t := *s
	t.Roster, t.Hears, t.Present = m.rec.Roster, n.set(s.Hears), n.set(s.Present)
	if s.Backs != Nobody {
		t.Backs = n.seats[s.Backs]
	}
	if s.Promise.Number > 0 {
		t.Promise.Seat = max(0, n.seats[s.Promise.Seat])
	}
	t.Game = m.peers[from].status.Game
	if t.Game.ID != s.Game.ID || t.Game.Members != n.set(s.Game.Members) {
		t.Game = n.game(s.Game, len(m.peers))
	}
	n.token(&t.Saved, &t.Game)
	n.token(&t.Committed, &t.Game)
	return &t
}

func newNumbering(theirs, ours Roster) numbering {
	n := numbering{roster: theirs, seats: make([]int, len(theirs)), identity: true}
	for i := range theirs {
		n.seats[i] = ours.Find(theirs[i].Key)
		if n.seats[i] == Nobody {
			n.unknown |= only(i)
		}
		n.identity = n.identity && n.seats[i] == i
	}
	return n
}

func (n *numbering) set(theirs Set) Set {
	var ours Set
	for seat := range (theirs & Everyone(len(n.seats)) &^ n.unknown).All() {
		ours |= only(n.seats[seat])
	}
	return ours
}

func (n *numbering) order(theirs Order) Order {
	ours := make(Order, len(theirs))
	for i, seat := range theirs {
		ours[i] = byte(n.seats[seat])
	}
	return ours
}

func (n *numbering) game(g Game, seats int) Game {
	if g.ID == (GameID{}) {
		return Game{}
	}
	ids := make([]uint64, seats)
	var keys []string
	if len(g.Keys) > 0 {
		keys = make([]string, seats)
	}
	for seat := range g.Members.All() {
		ids[n.seats[seat]] = g.IDs[seat]
		if keys != nil {
			keys[n.seats[seat]] = g.Keys[seat]
		}
	}
	g.Keys = keys
	g.Starter, g.Members, g.Order, g.IDs = n.seats[g.Starter], n.set(g.Members), n.order(g.Order), ids
	return g
}

// token renumbers t, which most often belongs to the game that has just been renumbered.
func (n *numbering) token(t *Token, likely *Game) {
	if t.Step == 0 {
		return
	}
	t.Members, t.Absent = n.set(t.Members), n.set(t.Absent)
	t.Epoch.Seat, t.Mover, t.Holder = n.seats[t.Epoch.Seat], n.seats[t.Mover], n.seats[t.Holder]
	if t.Game == likely.ID && t.Members == likely.Members {
		t.Order = likely.Order
	} else {
		t.Order = n.order(t.Order)
	}
}
