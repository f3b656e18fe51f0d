package ringnet

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"

	"github.com/games/games/ringnet/internal/invite"
	"github.com/games/games/ringnet/internal/mesh"
	"github.com/games/games/ringnet/internal/protocol"
	"github.com/games/games/ringnet/internal/ringfile"
)

// Limits of a ring.
const (
	MinSeats = mesh.MinSeats
	MaxSeats = mesh.MaxSeats
	MaxName  = mesh.MaxName // characters
	// MaxFile is the size, in bytes, of the largest ring file.
	MaxFile = ringfile.MaxSize
)

type (
	// A Seat is a player's Name, and the Host and Port at which they listen.
	Seat = mesh.Seat
	// A Fault is a mistake in a ring file: its Line, a Code such as "bad-port", and the Text at fault.
	Fault = ringfile.Fault
	// A Code is an invitation to a table: the address of one seat, and a secret.
	Code = invite.Code
	// A JoinError means that a player has no seat, or has lost it. Its Reason is a word such as "full".
	JoinError = mesh.JoinError
	// A Transport makes connections that behave as TCP's do.
	Transport = mesh.Transport
)

// The reasons of a [JoinError] that another name would cure.
const (
	NameTaken = mesh.NameTaken
	NameKept  = mesh.NameKept // for an absent player, unless the table hands it over
	BadName   = mesh.BadName
	Seated    = mesh.Seated // by another process with this Config.Dir
)

// Parse reads a ring file: on each line an address, with or without a port, and then a
// name. A # starts a comment, except before a digit or inside a word of a name.
// The file may be UTF-8, Windows-1252, or UTF-16 with its mark, with any line ends.
//
// If there are no seats, the faults say why; otherwise they are warnings. Nothing is looked up.
func Parse(data []byte) ([]Seat, []Fault) { return ringfile.Parse(data) }

// ParseCode reads a code. Case, dashes and spaces do not matter, O is 0, and I and L are 1.
// It catches every slip in one character, and dials nothing. Its error is a [*JoinError].
func ParseCode(text string) (Code, error) { return invite.ParseCode(text) }

// LocalAddresses returns this machine's addresses, the likeliest to be that of its LAN first.
func LocalAddresses() []netip.Addr { return mesh.LocalAddresses() }

// LastName returns the name with which a player in dir, a [Config].Dir, last took a seat by
// a code or, given the zero Code, at any table. It is empty if there is none.
func LastName(dir string, code Code) string { return invite.LastName(dir, code) }

// Join takes a seat of a ring file and starts calling the others; ctx bounds only the
// search for the seat. If there is none to take, the error is a [*JoinError].
func Join(ctx context.Context, cfg Config) (*Node, error) {
	if n := len(cfg.Seats); n < MinSeats || n > MaxSeats {
		return nil, fmt.Errorf("a ring has %d to %d seats, not %d", MinSeats, MaxSeats, n)
	}
	cfg.Seats = slices.Clone(cfg.Seats)
	options := &ringfile.Options{Options: cfg.options(), Seats: cfg.Seats, Secret: bytes.Clone(cfg.Secret)}
	place, err := ringfile.Claim(ctx, options)
	if err != nil {
		return nil, err
	}
	if cfg.Carry != nil {
		place.Machine.Carry(carry(&cfg, place, options.Earlier()))
	}
	return launch(&Node{place: invite.Place{Place: *place}}, &cfg)
}

// carry asks the program what a seat brings from the last tokens of other ring files.
func carry(cfg *Config, place *mesh.Place, earlier []protocol.Token) protocol.Carried {
	var c protocol.Carried
	for _, t := range earlier {
		c.Number = max(c.Number, t.Game.Number)
	}
	if data := cfg.Carry(cfg.Seats, place.Machine.Me(), newStep(&place.Last), newSteps(earlier)); len(data) <= protocol.MaxCarried {
		c.Data = data
	}
	return c
}

// Host opens a table, which others join by [Node.Code]. If the player has hosted one,
// it returns to that seat instead, unless cfg.Fresh is set.
// The host is no server: once in, every seat is equal.
func Host(ctx context.Context, cfg Config) (*Node, error) {
	place, err := invite.Host(ctx, cfg.tableOptions())
	if err != nil {
		return nil, err
	}
	return launch(&Node{place: *place}, &cfg)
}

// JoinCode takes a seat at the table of a code, trying for up to twelve seconds. If the
// player has had one by this code, it returns to it at once,
// whoever is there. By any other code of that table it has the same seat too.
func JoinCode(ctx context.Context, code Code, cfg Config) (*Node, error) {
	place, err := invite.Join(ctx, code, cfg.tableOptions())
	if err != nil {
		return nil, err
	}
	return launch(&Node{place: *place}, &cfg)
}

// Return takes the player's seat at the last table with a code that it was at, whoever is there.
func Return(ctx context.Context, cfg Config) (*Node, error) {
	place, err := invite.Return(ctx, cfg.tableOptions())
	if err != nil {
		return nil, err
	}
	return launch(&Node{place: *place}, &cfg)
}

// launch saves the seat's state, and only then lets it meet the network.
func launch(n *Node, cfg *Config) (*Node, error) {
	d := newDriver(cfg, &n.place.Place)
	if err := d.flush(); err != nil {
		return nil, errors.Join(err, d.release())
	}
	d.mesh.Open(n.place.Gate, d)
	n.mailbox, n.requests, n.done = d.mailbox, d.requests, make(chan struct{})
	go func() {
		defer close(n.done)
		n.closeErr = d.run()
	}()
	return n, nil
}
