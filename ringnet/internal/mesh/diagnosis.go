package mesh

import (
	"slices"
	"time"

	"github.com/games/games/ringnet/internal/protocol"
)

const (
	// trustFor is how long a seat's own word outranks our failures to reach it.
	// A seat that is running calls again well within it.
	trustFor = 4 * time.Second
	// maxOutsiders bounds what strangers can add to the lobby.
	maxOutsiders = 4
)

// A finding is a problem with the time until which it stands.
type finding struct {
	Problem
	until time.Duration
}

// A Diagnosis keeps the best explanation of each absence.
type Diagnosis struct {
	seats     [protocol.MaxRoster]finding
	outsiders []finding
}

// Note takes a new explanation.
func (d *Diagnosis) Note(p Problem, now time.Duration) {
	f := finding{Problem: p}
	if !slices.Contains([]Cause{CauseNotStarted, CauseNoAnswer, CauseUnknownHost, CauseSilent, CauseOtherProgram, CauseOtherSeat, CauseGone}, p.Cause) {
		f.until = now + trustFor
	}
	if p.Seat >= 0 {
		if f.until > 0 || now >= d.seats[p.Seat].until {
			d.seats[p.Seat] = f
		}
	} else if i := slices.IndexFunc(d.outsiders, func(o finding) bool { return o.Name == p.Name }); i >= 0 {
		d.outsiders[i] = f
	} else if len(d.outsiders) < maxOutsiders {
		d.outsiders = append(d.outsiders, f)
	}
}

// Problems explains every seat that is not present, and forgets what is out of date.
func (d *Diagnosis) Problems(ring []Seat, view *protocol.View, cut protocol.Set, now time.Duration) []Problem {
	var list []Problem
	for seat := range ring {
		if view.Present.Has(seat) {
			d.seats[seat] = finding{}
			continue
		}
		p := d.seats[seat].Problem
		switch {
		case view.Unplaced.Has(seat):
			p = Problem{Cause: CauseNoPlace, Detail: ring[seat].Name}
		case view.Quit.Has(seat) && now >= d.seats[seat].until:
			p = Problem{Cause: CauseQuit}
		case view.Liars.Has(seat):
			p = Problem{Cause: CauseLied}
		case cut.Has(seat):
			p = Problem{Cause: CauseCut}
		case p.Cause == "":
			p.Cause = CauseConnecting
		}
		p.Seat, p.Name = seat, ring[seat].Name
		list = append(list, p)
	}
	d.outsiders = slices.DeleteFunc(d.outsiders, func(o finding) bool { return now >= o.until })
	for _, o := range d.outsiders {
		list = append(list, o.Problem)
	}
	return list
}
