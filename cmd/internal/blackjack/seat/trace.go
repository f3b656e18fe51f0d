package seat

import (
	"slices"
	"strconv"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/ringnet"
)

func (s *Session) linkCommands() []console.Command {
	return []console.Command{
		takingText("cut", []string{"cortar"}, func(name string) error { return s.setLink(name, s.ring.node.Cut) }),
		takingText("mend", []string{"religar"}, func(name string) error { return s.setLink(name, s.ring.node.Mend) }),
	}
}

// setLink cuts or mends the link to the seat of a typed name.
func (s *Session) setLink(name string, set func(seat int) error) error {
	var others []int
	for seat := range s.names {
		if seat != s.Me() && !slices.Contains(s.state.Quit, seat) {
			others = append(others, seat)
		}
	}
	names := s.namesOf(others)
	at := slices.Index(names, name)
	if at < 0 {
		at = slices.IndexFunc(names, func(other string) bool { return console.Fold(other) == console.Fold(name) })
	}
	switch {
	case len(others) == 0:
		s.con.Refuse("unknown-seat", s.view.T("seat.refused.no-links"))
	case at < 0:
		s.con.Refuse("unknown-seat", s.view.T("seat.refused.unknown-seat", console.Clean(s.view.Or(names...))))
	default:
		return unlessClosed(set(others[at]))
	}
	return nil
}

func (s *Session) reportTrace(events []ringnet.Event, peers []ringnet.Peer) {
	if s.status.Ring == nil {
		s.status.Ring = &Ring{}
	}
	ring := s.status.Ring
	ring.Names, ring.Me, ring.Peers, ring.Step = s.names, s.Me(), peers, s.state.Step
	for _, e := range events {
		trace := Trace{
			What: string(e.Kind), Seat: s.names[e.Seat], Epoch: e.Epoch.Number, Step: e.Step, Link: string(e.Link),
			Message: traceMessage(s.view.Printer, e, s.state.Seats),
		}
		ring.Record(trace)
		s.con.Narrate(trace)
	}
}

// Trace tells of something that a seat did in a step of the game, if the ring is traced.
func (s *Session) Trace(what string, seat, step int, message string) {
	if ring := s.status.Ring; ring != nil {
		trace := Trace{What: what, Seat: s.names[seat], Epoch: ring.Peers[s.Me()].Saved.Number, Step: step, Message: message}
		ring.Record(trace)
		s.con.Narrate(trace)
	}
}

// traceMessage tells one of the protocol's events in a sentence, in the textbook's words.
func traceMessage(p *i18n.Printer, e ringnet.Event, seats []ringnet.Seat) string {
	name := func(seat int) string { return console.Clean(seats[seat].Name) }
	if e.Kind == ringnet.EventLink {
		return p.T("ring.trace.link."+string(e.Link), name(e.Seat))
	}
	return p.T("ring.trace."+string(e.Kind),
		name(e.Seat), strconv.FormatUint(e.Epoch.Number, 10), name(e.Epoch.Seat), strconv.Itoa(e.Step))
}
