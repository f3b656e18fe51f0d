package ringnet

import (
	"github.com/games/games/ringnet/internal/mesh"
	"github.com/games/games/ringnet/internal/protocol"
)

// This file is what the driver does with the mesh's events.

func (d *driver) handle(e mesh.Event) {
	switch {
	case e.Kind == mesh.SeatRefused:
		d.absence.Note(*e.Problem, d.now)
	case e.Kind == mesh.LinkClosed, d.cut.Has(e.Link.Seat):
		d.drop(e.Link)
	case e.Kind == mesh.LinkOpened:
		d.links[e.Link.Seat], e.Link.Heeded = e.Link, d.now
		d.machine.Pin(e.Link.Seat, e.Link.Key)
		d.machine.Connect(e.Link.Seat)
	case d.links[e.Link.Seat] != e.Link: // it has been dropped
	case e.Message.Status != nil:
		d.hear(e.Link, e.Message.Status)
	default:
		d.hearChat(e.Link.Seat, e.Message.Chat)
	}
}

func (d *driver) hear(l *mesh.Link, s *protocol.Status) {
	s = d.machine.Translate(l.Seat, s)
	d.followRoster()
	if s == nil {
		return
	}
	if d.validator.record(&s.Record, d.seats) != nil {
		d.absence.Note(Problem{Seat: l.Seat, Cause: mesh.CauseVersion, Detail: new(d.cfg.options()).Version()}, d.now)
		d.drop(l)
		return
	}
	if s.Hears.Has(d.machine.Me()) {
		l.Heeded = d.now
	} else if d.now-l.Heeded >= protocol.Silence {
		d.absence.Note(Problem{Seat: l.Seat, Cause: mesh.CauseSilent}, d.now)
	}
	if d.cfg.Stuck != nil && d.cfg.Stuck() {
		d.machine.Disconnect(l.Seat) // a seat that hears nobody is in touch with nobody
		return
	}
	d.machine.Receive(l.Seat, s)
	if d.tracer != nil {
		d.tracer.observe(l.Seat, s)
	}
}

func (d *driver) drop(l *mesh.Link) {
	l.Close()
	d.links[l.Seat] = nil
	d.machine.Disconnect(l.Seat)
}
