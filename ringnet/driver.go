package ringnet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/games/games/ringnet/internal/invite"
	"github.com/games/games/ringnet/internal/mesh"
	"github.com/games/games/ringnet/internal/protocol"
	"github.com/games/games/ringnet/internal/saved"
	"github.com/games/games/ringnet/internal/wire"
)

// A driver gives the protocol's machine a clock, a disk and a network.
// It runs on one goroutine; others may use only Ask, Roster and the mailbox.
type driver struct {
	cfg      *Config
	machine  *protocol.Machine
	file     *saved.File[protocol.Record]
	unlock   func() error
	mesh     *mesh.Mesh
	requests chan request
	mailbox  *mailbox

	roster    atomic.Pointer[protocol.Roster] // as of seats
	seats     []Seat
	sponsors  []int
	links     [protocol.MaxRoster]*mesh.Link // nil where there is none
	chatRate  [protocol.MaxRoster]*rate.Limiter
	cut       protocol.Set
	validator validator
	absence   mesh.Diagnosis
	tracer    *tracer // nil without Config.Trace

	born     time.Time
	now      time.Duration
	shown    protocol.Token // the last put in the mailbox
	starting chan<- error   // where the outcome of Start goes
	exitBy   time.Duration  // zero until Close
}

func newDriver(cfg *Config, p *mesh.Place) *driver {
	d := &driver{
		cfg: cfg, machine: p.Machine, file: p.File, unlock: p.Close, mesh: p.Mesh,
		requests: make(chan request), mailbox: newMailbox(), seats: cfg.Seats, validator: validator{check: cfg.Check}, born: time.Now(),
	}
	d.roster.Store(new(protocol.Roster))
	if cfg.Referee != nil {
		d.machine.SetReferee(d.referee(p.Identity.Private))
	}
	if cfg.Trace {
		d.tracer = &tracer{machine: p.Machine}
	}
	return d
}

func (d *driver) run() error {
	ticker := time.NewTicker(protocol.TickEvery)
	defer ticker.Stop()
	batch := make([]mesh.Event, 0, mesh.MaxBatch)
	var err error
	for err == nil && (d.exitBy == 0 || d.now < d.exitBy && !d.machine.MayExit()) {
		d.mesh.Grow(len(d.seats))
		select {
		case <-ticker.C:
			d.tick()
			err = d.flush()
		case e := <-d.mesh.Events:
			d.tick()
			// All that has arrived shares one write to the disk.
			for _, e := range mesh.Drain(append(batch, e), d.mesh.Events) {
				d.handle(e)
			}
			if !d.machine.Spare() {
				err = d.flush()
			}
		case r := <-d.requests:
			d.tick()
			refusal := r.run(d)
			err = d.flush()
			if refusal != nil {
				d.mailbox.wakeUser()
			}
			r.reply <- cmp.Or(err, refusal)
		}
	}
	released := d.release()
	d.mailbox.stop(cmp.Or(err, d.stopReason()))
	return errors.Join(err, released)
}

func (d *driver) stopReason() error {
	switch name := d.seats[d.machine.Me()].Name; d.machine.View().Ousted {
	case protocol.Full:
		return &JoinError{Reason: mesh.Full, Name: name}
	case protocol.NameTaken:
		return &JoinError{Reason: NameTaken, Name: name}
	}
	return ErrClosed
}

func (d *driver) release() error {
	d.mesh.Close()
	return d.unlock()
}

// Roster implements [mesh.Owner].
func (d *driver) Roster() protocol.Roster { return *d.roster.Load() }

// Ask implements [mesh.Owner].
func (d *driver) Ask(ctx context.Context, run func(*protocol.Machine)) error {
	r := request{run: func(d *driver) error { run(d.machine); return nil }, reply: make(chan error, 1)}
	select {
	case d.requests <- r:
		return <-r.reply
	case <-ctx.Done():
		return ErrClosed
	}
}

func (d *driver) tick() {
	d.now = time.Since(d.born)
	d.machine.Tick(d.now)
}

// followRoster brings the seats up to date with the machine's.
func (d *driver) followRoster() {
	if r := d.machine.Roster(); !r.Same(d.Roster()) {
		d.seats, d.sponsors = invite.SeatsOf(r), nil
		for _, e := range r {
			d.sponsors = append(d.sponsors, r.Find(e.Sponsor))
		}
		d.roster.Store(new(r))
	}
}

// flush carries out the machine's output. The order is what makes the protocol safe:
// nothing is sent or shown before it is on the disk.
func (d *driver) flush() error {
	out := d.machine.Output()
	if out.Write {
		if err := d.file.Store(&out.Status.Record, out.Sync); err != nil {
			return fmt.Errorf("saving the ring's state: %w", err)
		}
	}
	d.send(out.To, wire.Message{Status: out.Status})
	d.show(&out)
	return nil
}

func (d *driver) send(to protocol.Set, m wire.Message) {
	for seat := range to.All() {
		if l := d.links[seat]; l != nil {
			l.Send(m)
		}
	}
}

func (d *driver) show(out *protocol.Output) {
	d.followRoster()
	if n := len(out.Steps); n > 0 {
		d.shown = out.Steps[n-1]
	}
	s := snapshot{game: out.Status.Game.ID, own: out.Status.Committed, view: d.machine.View(), seats: d.seats, previous: d.machine.Previous()}
	s.sponsors, s.carried = d.sponsors, d.machine.AllCarried()
	s.joined, s.notes, s.played = out.Status.Game, d.machine.Notes(), d.machine.Played()
	s.problems = d.absence.Problems(d.seats, &s.view, d.cut, d.now)
	if s.view.Phase == protocol.Playing && s.view.Absent != 0 {
		s.grace = map[int]time.Duration{}
		for seat := range s.view.Absent.All() {
			s.grace[seat] = d.machine.Grace(seat)
		}
	}
	d.mailbox.post(out.Steps, &s)
	if d.tracer != nil {
		d.mailbox.postTrace(d.tracer.flush(out, d.shown.Game, &s))
	}
	if out.Outcome != 0 {
		d.mailbox.wakeUser()
		d.starting <- startError(out.Outcome)
	}
	if s.view.Ousted != 0 {
		d.beginExit()
	}
}
