package ringnet

import (
	"fmt"
	"slices"

	"github.com/games/games/ringnet/internal/mesh"
	"github.com/games/games/ringnet/internal/protocol"
)

// This file is what the driver does for the methods of a Node.

func (d *driver) start(premise protocol.Premise, members []int, payload []byte, outcome chan<- error) error {
	if slices.ContainsFunc(members, func(seat int) bool { return seat < 0 || seat >= len(d.seats) }) {
		return fmt.Errorf("members %v are not all among the ring's %d seats", members, len(d.seats))
	}
	set := protocol.SetOf(members...)
	if err := d.validator.token(protocol.Token{Members: set, Payload: payload}, d.seats); err != nil {
		return err
	}
	if !d.machine.Start(premise, set, d.cfg.Away, payload) {
		return ErrBusy
	}
	d.starting = outcome
	return nil
}

func startError(o protocol.Outcome) error {
	switch o {
	case protocol.Busy:
		return ErrBusy
	case protocol.Lapsed:
		return ErrLapsed
	}
	return nil
}

func (d *driver) play(after Step, move protocol.Move) error {
	if after.Game != d.shown.Game.String() {
		return ErrNotYourTurn
	}
	if move.To < 0 {
		return fmt.Errorf("there is no seat %d to pass to", move.To)
	}
	move.To %= len(d.seats)
	if err := d.validator.token(protocol.Token{Members: d.shown.Members, Order: d.shown.Order, Payload: move.Payload}, d.seats); err != nil {
		return err
	}
	if !d.machine.Play(d.shown.Game, after.Number, move) {
		return ErrNotYourTurn
	}
	return nil
}

func (d *driver) setCut(seat int, cut bool) error {
	if seat < 0 || seat >= len(d.seats) || seat == d.machine.Me() {
		return fmt.Errorf("there is no link to seat %d", seat)
	}
	d.mesh.SetCut(seat, cut)
	if !cut {
		d.cut &^= protocol.SetOf(seat)
		return nil
	}
	d.cut |= protocol.SetOf(seat)
	if l := d.links[seat]; l != nil {
		d.drop(l)
	}
	return nil
}

func (d *driver) leave() error {
	if d.beginExit() {
		d.machine.Leave()
	}
	return nil
}

func (d *driver) quit() error {
	if d.beginExit() {
		d.machine.Quit()
	}
	return nil
}

// beginExit reports whether the exit had not begun already.
func (d *driver) beginExit() bool {
	if d.exitBy != 0 {
		return false
	}
	d.exitBy = d.now + protocol.Linger - protocol.TickEvery - mesh.FlushTimeout
	return true
}
