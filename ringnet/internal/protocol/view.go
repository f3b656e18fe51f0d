package protocol

import "time"

// A Phase is what a seat is doing.
type Phase uint8

// The phases.
const (
	Lobby    Phase = iota // no game, or it is over
	Playing               // its game can go on
	Watching              // other seats are playing without it
	Paused                // its game lacks a majority
)

// A View is what a seat's player needs to know, besides the steps.
type View struct {
	Phase    Phase
	MyTurn   bool // Play is allowed
	CanStart bool
	Premise  Premise // for Start
	Ousted   Refusal // why this seat has lost its place in the roster, if it has
	Present  Set     // this seat and those in touch that have not quit
	Quit     Set
	Rekeyed  Set  // seats of a ring file that have come with another key than before
	Unplaced Set  // those of Quit that are in touch, and have not quit: they have no place in the roster
	Claims   Set  // those of Quit that ask for the name of an absent seat
	Backed   Set  // those of Claims to which a seat present agrees
	Granted  Set  // those of Claims to which all present agree
	Absent   Set  // members skipped while playing, or waited for while paused
	Left     Set  // those of Absent that have gone to another game or lost this one
	Overdue  Set  // those of Absent that have been away for too long, or have quit
	Liars    Set  // seats that have sent something false in this seat's game
	Split    bool // one step of its game has been committed with two values
}

// View describes the seat after the steps of the last Output.
func (m *Machine) View() View {
	v := View{
		Phase: m.phase(), MyTurn: m.myTurn(), Present: m.company() | only(m.me), Absent: m.absent(),
		CanStart: m.start == nil && m.company() != 0 && m.tableFree(), Quit: m.gone &^ only(m.me), Ousted: m.ousted, Rekeyed: m.rekeyed,
	}
	v.Liars, v.Split = m.liars, m.split
	v.Premise = Premise{Game: m.latest.Game, Step: m.latest.Step, News: m.news, Replaces: v.MyTurn}
	m.viewClaims(&v)
	g := &m.rec.Game
	for seat := range v.Absent.All() {
		if m.Grace(seat) == 0 {
			v.Overdue |= only(seat)
		}
	}
	if v.Phase == Paused {
		v.Absent = g.Members &^ m.fellows &^ only(m.me)
	}
	for seat := range v.Absent.All() {
		if s := m.peers[seat].status; s.ID != 0 && (s.ID != g.IDs[seat] || s.Game.ID.compare(g.ID) > 0) {
			v.Left |= only(seat)
		}
	}
	return v
}

func (m *Machine) viewClaims(v *View) {
	if !m.hasRoster() {
		return
	}
	for seat := range (m.gone & m.touch).All() {
		if !m.rec.Roster[seat].Quit {
			v.Unplaced |= only(seat)
		}
	}
	v.Claims = m.claims()
	for seat := range v.Claims.All() {
		agreed := m.agreed(seat)
		if agreed != 0 {
			v.Backed |= only(seat)
		}
		if agreed == v.Present {
			v.Granted |= only(seat)
		}
	}
}

// Grace returns how much longer play goes on before an absent member is overdue.
func (m *Machine) Grace(seat int) time.Duration {
	if m.gone.Has(seat) {
		return 0
	}
	return max(0, m.rec.Game.Away-m.peers[seat].away)
}

func (m *Machine) phase() Phase {
	showing := m.shown.last.Game == m.rec.Game.ID
	switch {
	case m.playing(), showing && m.shown.behind():
		return Playing
	case m.where(m.touch, func(s *Status) bool { return s.playing() && s.Game.ID != m.rec.Game.ID }) != 0:
		return Watching
	case showing && m.rec.Live():
		return Paused
	}
	return Lobby
}
