// Package invite is a table that friends join by a [Code]. [Host] opens one and [Join]
// takes a seat at it; its links are TLS.
package invite

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/games/games/ringnet/internal/mesh"
	"github.com/games/games/ringnet/internal/protocol"
	"github.com/games/games/ringnet/internal/saved"
)

// Options say who comes to a table, and how. They are as in ringnet.Config.
type Options struct {
	mesh.Options
	Prefer netip.Addr
	Fresh  bool
	Terms  []byte
}

// A Place is a seat at a table with a code.
type Place struct {
	mesh.Place
	// Code leads others to the table through this seat.
	Code Code
	// Terms are those with which the table was opened.
	Terms []byte
}

// Host opens a table, or returns to the one that the player last opened. If that is lost
// it opens no other unless asked to, since the guests may be waiting at the old one.
func Host(ctx context.Context, o *Options) (*Place, error) {
	if len(o.Terms) > maxTerms {
		return nil, fmt.Errorf("terms of %d bytes are over the limit of %d", len(o.Terms), maxTerms)
	}
	place, err := take(o, func(a *arrival) error { return a.host(ctx) })
	if o.Fresh {
		return place, err
	}
	return place, asLost(err)
}

// Return takes the player's seat at the last table that it was at, as host or as guest.
func Return(ctx context.Context, o *Options) (*Place, error) {
	place, err := take(o, func(a *arrival) error {
		if len(a.player.Tables) == 0 && !a.player.Lost {
			return &mesh.JoinError{Reason: mesh.NoTable, Name: o.Name}
		}
		return a.resume(ctx, func(saved.Table) bool { return true })
	})
	return place, asLost(err)
}

// asLost is for a player who has no code with which to go on without damaged state.
func asLost(err error) error {
	if mesh.ReasonOf(err) == mesh.Damaged {
		return &mesh.JoinError{Reason: mesh.Lost}
	}
	return err
}

// Join takes a seat at the table of a code, or returns to the one that the code has given before.
func Join(ctx context.Context, code Code, o *Options) (*Place, error) {
	if !code.address.IsValid() {
		return nil, &mesh.JoinError{Reason: mesh.CodeLength, Detail: "0"}
	}
	return take(o, func(a *arrival) error { return a.join(ctx, code) })
}

// LastName returns the name with which a player in dir last took a seat by
// a code or, given the zero Code, at any table. It is empty if there is none.
func LastName(dir string, code Code) string {
	for _, p := range saved.Players(dir, func(owner string) bool { return strings.HasPrefix(owner, playerKind) }) {
		if _, ok := p.Find(code.ledTo); p.Name != "" && (ok || code == Code{}) {
			return p.Name
		}
	}
	return ""
}

func (c Code) ledTo(t saved.Table) bool { return slices.Contains(t.Codes, c.String()) }

func (a *arrival) host(ctx context.Context) error {
	hosted := func(t saved.Table) bool { return t.Hosted }
	if _, ok := a.player.Find(hosted); (ok || a.player.Lost) && !a.cfg.Fresh {
		return a.resume(ctx, hosted)
	}
	table := newTable(randomBytes(tableSecretSize), a.cfg.Terms)
	table.Hosted = true
	if err := a.openTable(table); err != nil {
		return err
	}
	return a.listen(ctx, netip.Addr{}, shortPorts)
}

// resume returns to the player's seat at the newest table that passes a test.
func (a *arrival) resume(ctx context.Context, test func(saved.Table) bool) error {
	table, ok := a.player.Find(test)
	if ok {
		if err := a.openTable(table); err != nil {
			return err
		}
	}
	switch {
	case !a.hasSeat():
		return &mesh.JoinError{Reason: mesh.Lost}
	case table.Hosted:
		return a.listen(ctx, a.neighbour(), shortPorts)
	}
	return a.listen(ctx, a.neighbour(), 0)
}

func (a *arrival) join(ctx context.Context, code Code) error {
	if table, ok := a.player.Find(code.ledTo); ok {
		if err := a.openTable(table); err != nil {
			return err
		}
	}
	if err := a.listen(ctx, code.address.Addr(), 0); err != nil || a.hasSeat() {
		return err
	}
	welcome, err := a.knock(ctx, code)
	if err != nil {
		return err
	}
	table, ok := a.player.Find(func(t saved.Table) bool { return slices.Equal(t.Secret, welcome.Secret) })
	if !ok {
		table = newTable(welcome.Secret, welcome.Terms)
	}
	table.Codes, a.welcome = append(table.Codes, code.String()), welcome.Roster
	return a.openTable(table)
}

// take returns the place that find leads to, or else gives up all that was taken on the way.
func take(o *Options, find func(*arrival) error) (*Place, error) {
	a, err := arrive(o)
	if err != nil {
		return nil, err
	}
	if err := find(a); err != nil {
		return nil, errors.Join(err, a.release())
	}
	machine := a.machine()
	if err := a.remember(machine.Roster()); err != nil {
		return nil, errors.Join(err, a.release())
	}
	return a.place(machine), nil
}

// remember saves a new seat before the way back to it, so that a kill between the two does not look like a loss.
func (a *arrival) remember(roster protocol.Roster) error {
	if !a.hasSeat() {
		if err := a.file.Store(&protocol.Record{Roster: roster}, true); err != nil {
			return fmt.Errorf("saving the table's state: %w", err)
		}
	}
	a.player.Name = a.cfg.Name
	a.player.Remember(a.table)
	return a.savePlayer()
}
