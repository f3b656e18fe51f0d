package invite

import (
	"context"
	"crypto/ed25519"
	"crypto/tls"
	"errors"
	"net"
	"net/netip"

	"github.com/games/games/ringnet/internal/mesh"
	"github.com/games/games/ringnet/internal/protocol"
	"github.com/games/games/ringnet/internal/wire"
)

// A gate links the seats of a table with a code, over TLS, and admits newcomers.
type gate struct {
	mesh     *mesh.Mesh
	identity *wire.Identity
	version  string
	secret   []byte // the table's
	terms    []byte
	codeKey  func() []byte // the stretched secret of this seat's code
	guesses  throttle
}

// Valid implements [mesh.Gate].
func (*gate) Valid(s, last *protocol.Status) bool {
	return (last != nil && s.Roster.Same(last.Roster) || validRoster(s.Roster)) && s.Valid(len(s.Roster))
}

func validRoster(r protocol.Roster) bool {
	for seat, e := range r {
		if seat == protocol.MaxRoster || !validEntry(e) || r.Find(e.Key) != seat {
			return false
		}
	}
	return len(r) > 0
}

func validEntry(e protocol.Entry) bool {
	address, err := netip.ParseAddrPort(e.Address)
	return err == nil && dialable(address) && wire.ValidKey(e.Key) && mesh.ValidName(e.Name) && e.Name == mesh.TidyName(e.Name) &&
		max(len(e.Signature), len(e.SponsorSignature)) <= ed25519.SignatureSize && max(len(e.Sponsor), len(e.Heir)) <= len(e.Key) &&
		0 <= e.Played && e.Played <= protocol.MaxRoster
}

// SeatsOf returns the seats of a valid roster.
func SeatsOf(r protocol.Roster) []mesh.Seat {
	seats := make([]mesh.Seat, len(r))
	for i, e := range r {
		address := netip.MustParseAddrPort(e.Address)
		seats[i] = mesh.Seat{Name: e.Name, Host: address.Addr().String(), Port: int(address.Port())}
	}
	return seats
}

func (g *gate) entry(seat int) protocol.Entry { return g.mesh.Owner.Roster()[seat] }

// Dial implements [mesh.Gate].
func (g *gate) Dial(ctx context.Context, seat int) (net.Conn, mesh.Cause) {
	conn, err := g.mesh.Dial(ctx, netip.MustParseAddrPort(g.entry(seat).Address))
	switch {
	case err == nil:
		return conn, ""
	case mesh.IsRefused(err):
		return nil, mesh.CauseGone
	}
	return nil, mesh.CauseNoAnswer
}

// Call implements [mesh.Gate].
func (g *gate) Call(conn net.Conn, seat int, claim *mesh.Claim) (*wire.Link, mesh.Problem) {
	session, err := g.identity.Call(conn, g.version, g.entry(seat).Key)
	if err == nil {
		err = session.Prove(wire.ToLink, g.secret)
	}
	if errors.Is(err, wire.ErrOtherKey) || errors.Is(err, wire.ErrSecret) || isNotTLS(err) {
		return nil, mesh.Problem{Cause: mesh.CauseGone} // the address now belongs to another player, table or program
	} else if err != nil {
		return nil, mesh.HandshakeProblem(err)
	}
	if g.identity.Key() < session.Peer && claim.Take(seat) != wire.Admitted {
		return nil, mesh.Problem{}
	}
	welcome, err := session.Introduce(g.mesh.Owner.Roster())
	if err != nil {
		return nil, mesh.HandshakeProblem(err)
	}
	if welcome.Verdict != wire.Admitted {
		return nil, mesh.PairProblem(welcome.Verdict)
	}
	return session.Link(), mesh.Problem{}
}

func isNotTLS(err error) bool {
	_, ok := errors.AsType[tls.RecordHeaderError](err)
	return ok
}

// Answer implements [mesh.Gate].
func (g *gate) Answer(ctx context.Context, conn net.Conn, claim *mesh.Claim) *wire.Link {
	session, err := g.identity.Accept(conn, g.version)
	if err != nil {
		return nil
	}
	switch purpose, _ := session.Hear(); purpose { // a failure has none
	case wire.ToLink:
		return g.link(ctx, session, claim)
	case wire.ToJoin:
		g.admit(ctx, session, mesh.AddressOf(conn.RemoteAddr()).Addr())
	}
	return nil
}

// link answers a caller that says it has a seat.
func (g *gate) link(ctx context.Context, session *wire.Session, claim *mesh.Claim) *wire.Link {
	if !session.Proved(g.secret) {
		_ = session.Refuse(false) // the connection ends either way
		return nil
	}
	roster, err := session.Meet(g.secret)
	if err != nil || !validRoster(roster) || session.Peer == g.identity.Key() {
		return nil
	}
	seat := protocol.Nobody
	if g.mesh.Owner.Ask(ctx, func(m *protocol.Machine) { seat = m.Meet(session.Peer, roster) }) != nil || seat == protocol.Nobody {
		return nil
	}
	verdict := claim.Take(seat)
	if session.Welcome(&wire.Welcome{Verdict: verdict}) != nil || verdict != wire.Admitted {
		return nil
	}
	return session.Link()
}

// admit answers a caller that says it has this seat's code. The newcomer is on the disk
// before it is told, and then calls again like any other seat.
func (g *gate) admit(ctx context.Context, session *wire.Session, source netip.Addr) {
	key := g.codeKey()
	if right, throttled := g.guesses.try(source, func() bool { return session.Proved(key) }); !right {
		_ = session.Refuse(throttled) // the connection ends either way
		return
	}
	roster, err := session.Meet(key)
	if err != nil || !validRoster(roster) {
		return
	}
	var welcome wire.Welcome
	err = g.mesh.Owner.Ask(ctx, func(m *protocol.Machine) {
		switch m.Admit(roster[roster.Find(session.Peer)]) {
		case protocol.NameTaken:
			welcome.Verdict = wire.NameTaken
		case protocol.NameKept:
			welcome.Verdict = wire.NameKept
		case protocol.Full:
			welcome.Verdict = wire.Full
		default:
			welcome = wire.Welcome{Verdict: wire.Admitted, Secret: g.secret, Terms: g.terms, Roster: m.Roster()}
		}
	})
	if err == nil {
		_ = session.Welcome(&welcome) // a newcomer that misses it asks again
	}
}
