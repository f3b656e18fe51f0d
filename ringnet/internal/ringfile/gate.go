package ringfile

import (
	"context"
	"net"
	"net/netip"
	"sync/atomic"

	"github.com/games/games/ringnet/internal/mesh"
	"github.com/games/games/ringnet/internal/protocol"
	"github.com/games/games/ringnet/internal/wire"
)

// maxTries bounds the addresses tried for one host name.
const maxTries = 3

// A gate links the seats of a ring file, in the clear.
type gate struct {
	mesh     *mesh.Mesh
	ring     []mesh.Seat
	me       int
	version  string
	secret   []byte
	identity *wire.Identity
	sources  [mesh.MaxSeats]atomic.Pointer[[]netip.Addr] // what each seat's host last resolved to
}

// Valid implements [mesh.Gate].
func (g *gate) Valid(s, _ *protocol.Status) bool {
	return len(s.Roster) == 0 && s.Valid(len(g.ring))
}

// Dial implements [mesh.Gate].
func (g *gate) Dial(ctx context.Context, seat int) (net.Conn, mesh.Cause) {
	ips, err := resolve(ctx, g.ring[seat])
	if err != nil {
		return nil, mesh.CauseUnknownHost
	}
	g.sources[seat].Store(&ips)
	cause := mesh.CauseNoAnswer
	for _, ip := range ips[:min(len(ips), maxTries)] {
		conn, err := g.mesh.Dial(ctx, netip.AddrPortFrom(ip, uint16(g.ring[seat].Port)))
		if err == nil {
			return conn, ""
		}
		if mesh.IsRefused(err) {
			cause = mesh.CauseNotStarted
		}
	}
	return nil, cause
}

// Call implements [mesh.Gate].
func (g *gate) Call(conn net.Conn, seat int, claim *mesh.Claim) (*wire.Link, mesh.Problem) {
	ring := make([]wire.Seat, len(g.ring))
	for i, s := range g.ring {
		ring[i] = wire.Seat(s)
	}
	h := wire.NewHandshake(conn, g.version, g.secret, g.identity)
	if err := h.Greet(g.ring[g.me].Name, g.ring[seat].Name, ring); err != nil {
		return nil, mesh.HandshakeProblem(err)
	}
	if g.me < seat && claim.Take(seat) != wire.Admitted {
		return nil, mesh.Problem{}
	}
	answer, keys, err := h.Prove()
	if err != nil {
		return nil, mesh.HandshakeProblem(err)
	}
	if answer.Verdict != wire.Admitted {
		return nil, g.refusal(answer)
	}
	return wire.NewLink(conn, keys), mesh.Problem{}
}

func (g *gate) refusal(a *wire.Answer) mesh.Problem {
	switch a.Verdict {
	case wire.Unlisted:
		return mesh.Problem{Cause: mesh.CauseUnlisted, Detail: a.Source}
	case wire.OtherRing:
		return mismatch(g.ring, a.Differs, mesh.Seat(a.Seat))
	case wire.OtherSeat:
		return mesh.Problem{Cause: mesh.CauseOtherSeat, Detail: a.Name}
	}
	return mesh.PairProblem(a.Verdict)
}

// Answer implements [mesh.Gate].
func (g *gate) Answer(ctx context.Context, conn net.Conn, claim *mesh.Claim) *wire.Link {
	h := wire.NewHandshake(conn, g.version, g.secret, g.identity)
	hello, err := h.Hear()
	if hello == nil {
		return nil
	}
	c := g.identify(hello, mesh.AddressOf(conn.RemoteAddr()).Addr())
	if err != nil {
		g.explain(ctx, c, mesh.HandshakeProblem(err))
		return nil
	}
	answer, problem := g.judge(c)
	if answer.Verdict == wire.Admitted {
		answer.Verdict = claim.Take(c.seat)
	}
	keys, err := h.Answer(&answer)
	if err != nil || answer.Verdict != wire.Admitted {
		g.explain(ctx, c, problem)
		return nil
	}
	return wire.NewLink(conn, keys)
}
