package ringfile

import (
	"context"
	"net/netip"
	"slices"

	"github.com/games/games/ringnet/internal/mesh"
	"github.com/games/games/ringnet/internal/wire"
)

// A caller is what a Hello claims, set against our own ring file.
type caller struct {
	name    string
	seat    int // in our file, or -1
	ring    []mesh.Seat
	source  netip.Addr
	listed  bool // its address is in our file
	callsMe bool // it asks for this seat by name
}

func (g *gate) identify(hello *wire.Hello, source netip.Addr) *caller {
	c := &caller{name: hello.From, source: source, listed: g.listed(source), callsMe: hello.To == g.ring[g.me].Name}
	var itself mesh.Seat
	for _, s := range hello.Ring {
		c.ring = append(c.ring, mesh.Seat(s))
		if s.Name == c.name {
			itself = mesh.Seat(s)
		}
	}
	// Its file may give it another name than ours does.
	c.seat = slices.IndexFunc(g.ring, func(s mesh.Seat) bool { return s.Name == c.name })
	if c.seat < 0 {
		c.seat = slices.IndexFunc(g.ring, itself.SameAddress)
	}
	return c
}

// listed reports whether the ring file has the address, by itself or by a name.
func (g *gate) listed(source netip.Addr) bool {
	for seat, s := range g.ring {
		if ip, ok := s.IP(); ok && sameMachine(ip, source) {
			return true
		}
		if ips := g.sources[seat].Load(); ips != nil &&
			slices.ContainsFunc(*ips, func(ip netip.Addr) bool { return sameMachine(ip, source) }) {
			return true
		}
	}
	return false
}

// judge decides on a caller that has our secret, or like us has none. A refusal
// comes with what our own player should be told.
func (g *gate) judge(c *caller) (wire.Answer, mesh.Problem) {
	admitted := len(g.secret) > 0 || c.listed
	unlisted := wire.Answer{Verdict: wire.Unlisted, Source: c.source.String()}
	differs := firstDifference(g.ring, c.ring)
	switch {
	case !admitted && !c.callsMe: // a stranger learns nothing of the ring
		return unlisted, mesh.Problem{}
	case differs >= 0:
		return wire.Answer{Verdict: wire.OtherRing, Differs: differs, Seat: wire.Seat(seatAt(g.ring, differs))},
			mismatch(g.ring, differs, seatAt(c.ring, differs))
	case !admitted:
		return unlisted, mesh.Problem{Cause: mesh.CauseMoved, Detail: c.source.String()}
	case !c.callsMe || c.seat < 0 || c.seat == g.me:
		return wire.Answer{Verdict: wire.OtherSeat, Name: g.ring[g.me].Name}, mesh.Problem{}
	}
	return wire.Answer{Verdict: wire.Admitted}, mesh.Problem{}
}

// explain tells our player about a refused caller, unless it is a complete stranger.
func (g *gate) explain(ctx context.Context, c *caller, p mesh.Problem) {
	if p.Cause != "" && c.seat != g.me && (c.listed || c.callsMe) && mesh.ValidName(c.name) {
		p.Name = c.name
		g.mesh.Report(ctx, c.seat, p)
	}
}

// mismatch describes a ring that has theirs at index differs, where ours has not.
func mismatch(ours []mesh.Seat, differs int, theirs mesh.Seat) mesh.Problem {
	theirs.Name, theirs.Host = mesh.Excerpt(theirs.Name), mesh.Excerpt(theirs.Host)
	return mesh.Problem{Cause: mesh.CauseRingMismatch, Differs: differs, Ours: seatAt(ours, differs), Theirs: theirs}
}

// firstDifference returns the index at which two rings part, or -1.
func firstDifference(a, b []mesh.Seat) int {
	for i := range max(len(a), len(b)) {
		if i >= min(len(a), len(b)) || a[i] != b[i] {
			return i
		}
	}
	return -1
}

func seatAt(ring []mesh.Seat, i int) mesh.Seat {
	if i < 0 || i >= len(ring) {
		return mesh.Seat{}
	}
	return ring[i]
}
