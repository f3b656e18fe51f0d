// Package ringfile is a ring whose seats are listed in a file: [Parse] reads the file, and
// [Claim] takes one of its seats, whose links are plain TCP.
package ringfile

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"net"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/ringnet/internal/mesh"
	"github.com/games/games/ringnet/internal/protocol"
	"github.com/games/games/ringnet/internal/saved"
	"github.com/games/games/ringnet/internal/wire"
)

// Options say which seat of which ring to take. They are as in ringnet.Config.
type Options struct {
	mesh.Options
	Seats  []mesh.Seat
	Secret []byte
}

// Claim takes the named seat, or else the first of this machine's that is free. It dials nobody.
func Claim(ctx context.Context, o *Options) (*mesh.Place, error) {
	if o.Name != "" {
		return claimNamed(ctx, o)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	failure := &mesh.JoinError{Reason: mesh.NoSeat}
	for seat := range localSeats(ctx, o.Seats) {
		place, err := claimAt(ctx, o, seat)
		if mesh.ReasonOf(err) != mesh.Taken {
			return place, err
		}
		failure = &mesh.JoinError{Reason: mesh.AllTaken, Address: listenAddress(o.Seats[seat], o.Listen)}
	}
	return nil, failure
}

func claimNamed(ctx context.Context, o *Options) (*mesh.Place, error) {
	seat := slices.IndexFunc(o.Seats, func(s mesh.Seat) bool { return mesh.SameName(s.Name, o.Name) })
	switch {
	case seat < 0:
		return nil, &mesh.JoinError{Reason: mesh.UnknownName, Name: o.Name}
	case o.Listen == "" && !isLocal(ctx, o.Seats[seat], mesh.LocalAddresses()):
		return nil, &mesh.JoinError{Reason: mesh.NotLocal, Name: o.Seats[seat].Name, Address: o.Seats[seat].Address()}
	}
	return claimAt(ctx, o, seat)
}

func claimAt(ctx context.Context, o *Options, seat int) (*mesh.Place, error) {
	address := listenAddress(o.Seats[seat], o.Listen)
	file, err := saved.Open(o.Dir, o.stateName(seat))
	if errors.Is(err, saved.ErrLocked) {
		return nil, &mesh.JoinError{Reason: mesh.Taken, Address: address}
	} else if err != nil {
		return nil, fmt.Errorf("opening the ring's saved state: %w", err)
	}
	listener, err := o.Transport.Listen(ctx, address)
	if err != nil {
		return nil, errors.Join(mesh.ListenError(address, err, mesh.Taken), file.Close())
	}
	rec, lapsed, aside, err := saved.LoadRecord(file, func(r *protocol.Record) bool { return len(r.Roster) == 0 && o.Valid(r, o.Seats) })
	var identity *wire.Identity
	if err == nil {
		identity, err = o.loadKey(seat)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("reading the ring's saved state: %w", err), listener.Close(), file.Close())
	}
	m := mesh.New(o.Transport, listener, seat)
	return &mesh.Place{
		Machine: protocol.New(seat, len(o.Seats), rec, identity, rand.Uint64), Identity: identity, Mesh: m, File: file, Close: file.Close,
		Gate: &gate{mesh: m, ring: o.Seats, me: seat, version: o.Version(), secret: o.Secret, identity: identity},
		Last: rec.Committed, Lapsed: lapsed, Resumed: rec.ID != 0 || lapsed, SetAside: aside,
	}, nil
}

// loadKey finds or makes a seat's key. The others are told when one has been lost.
func (o *Options) loadKey(seat int) (*wire.Identity, error) {
	file, err := saved.OpenPlayer(o.Dir, "key-"+o.stateName(seat))
	if err != nil {
		return nil, err
	}
	player, _, err := saved.LoadPlayer(file)
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	return wire.NewIdentity(player.Seed)
}

const statePrefix = "ring-"

// stateName gives each seat of each ring a file of its own.
func (o *Options) stateName(seat int) string { return o.ringPrefix() + strconv.Itoa(seat+1) }

func (o *Options) ringPrefix() string {
	digest := sha256.New()
	fmt.Fprintf(digest, "%q\n", o.Format)
	for _, s := range o.Seats {
		fmt.Fprintf(digest, "%s %s\n", s.Address(), s.Name)
	}
	return fmt.Sprintf("%s%x-", statePrefix, digest.Sum(nil)[:8])
}

// Earlier returns the last committed tokens of other ring files' seats in the folder, the last written first.
func (o *Options) Earlier() []protocol.Token {
	own := o.ringPrefix()
	other := func(owner string) bool {
		return strings.HasPrefix(owner, statePrefix) && !strings.HasPrefix(owner, own)
	}
	var tokens []protocol.Token
	for _, rec := range saved.Records(o.Dir, other) {
		if rec.Committed.Step > 0 {
			tokens = append(tokens, rec.Committed)
		}
	}
	return tokens
}

// localSeats yields this machine's seats in order. It looks all the names up at once,
// because each laptop that is switched off costs a time-out.
func localSeats(ctx context.Context, seats []mesh.Seat) iter.Seq[int] {
	return func(yield func(int) bool) {
		mine := mesh.LocalAddresses()
		answers := make([]chan bool, len(seats))
		for i, s := range seats {
			answers[i] = make(chan bool, 1)
			go func() { answers[i] <- isLocal(ctx, s, mine) }()
		}
		for i, answer := range answers {
			if <-answer && !yield(i) {
				return
			}
		}
	}
}

// listenAddress binds a seat to its own IP address, so that several can share a port on
// one machine. A host name may stand for any interface, and so gets them all.
func listenAddress(s mesh.Seat, listen string) string {
	if listen == "" {
		if ip, ok := s.IP(); ok {
			listen = ip.String()
		}
	} else if _, err := strconv.Atoi(listen); err == nil {
		return ":" + listen
	}
	host, port, hasPort := mesh.SplitAddress(listen)
	if !hasPort {
		port = strconv.Itoa(s.Port)
	}
	return net.JoinHostPort(host, port)
}
