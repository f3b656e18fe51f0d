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

// Host opens a table, or returns to the one that the player last opened.
func Host(ctx context.Context, o *Options) (*Place, error) {
	if len(o.Terms) > maxTerms {
		return nil, fmt.Errorf("terms of %d bytes are over the limit of %d", len(o.Terms), maxTerms)
	}
	a, err := arrive(o)
	if err != nil {
		return nil, err
	}
	return a.finish(a.host(ctx))
}

// Join takes a seat at the table of a code, or returns to the one that the code has given before.
func Join(ctx context.Context, code Code, o *Options) (*Place, error) {
	if !code.address.IsValid() {
		return nil, &mesh.JoinError{Reason: mesh.CodeLength, Detail: "0"}
	}
	a, err := arrive(o)
	if err != nil {
		return nil, err
	}
	return a.finish(a.join(ctx, code))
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
	if table, ok := a.player.Find(func(t saved.Table) bool { return t.Hosted }); ok && !a.cfg.Fresh {
		if err := a.openTable(table); err != nil {
			return err
		}
	}
	if !a.hasSeat() {
		table := newTable(randomBytes(tableSecretSize), a.cfg.Terms)
		table.Hosted = true
		if err := a.openTable(table); err != nil {
			return err
		}
	}
	return a.listen(ctx, a.neighbour(), shortPorts)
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

// finish returns the place, or else gives up all that the arrival holds.
func (a *arrival) finish(err error) (*Place, error) {
	if err == nil {
		a.player.Name = a.cfg.Name
		a.player.Remember(a.table)
		err = a.savePlayer()
	}
	if err != nil {
		return nil, errors.Join(err, a.release())
	}
	return a.place(), nil
}
