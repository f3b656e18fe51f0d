// Package mesh keeps a seat connected to all the others, and explains why it is not.
// How a connection becomes a link is left to a [Gate]: packages ringfile and invite have
// one each. They begin with [Options], and end with a [Place], from which a node runs.
package mesh

import (
	"context"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/games/games/ringnet/internal/protocol"
	"github.com/games/games/ringnet/internal/wire"
)

// handshakeTimeout is how long a connection has to introduce itself.
const handshakeTimeout = 3 * time.Second

// A Mesh keeps one connection to every other seat, whichever side can make it,
// and reports all that happens on them as events.
type Mesh struct {
	// Events must be received from until the mesh is closed.
	Events chan Event
	// Owner is set by [Mesh.Open], before the gate is first used.
	Owner Owner

	me        int
	transport Transport
	listener  net.Listener
	gate      Gate
	pairs     [protocol.MaxRoster]pair
	calling   int // the seats below this number are being called
	waiting   waitingRoom

	ctx     context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup
}

// An Owner runs the protocol's machine, and lets a gate reach it from any goroutine.
type Owner interface {
	// Roster returns the machine's, as of its last output.
	Roster() protocol.Roster
	// Ask runs a function on the machine, and returns once its effects are saved.
	Ask(ctx context.Context, run func(*protocol.Machine)) error
}

// A Gate turns connections into links, in the manner of a ring file or of a table with a code.
//
// When two seats call each other at once, one of them must decide which call lives. Its
// gate takes the claim before it lets the listener judge, and so either refuses the other
// call or has already accepted it.
type Gate interface {
	// Dial connects to a seat, or says why it could not.
	Dial(ctx context.Context, seat int) (net.Conn, Cause)
	// Call returns the link, or else the reason if one is known.
	Call(conn net.Conn, seat int, claim *Claim) (*wire.Link, Problem)
	// Answer returns a link only with the claim taken.
	Answer(ctx context.Context, conn net.Conn, claim *Claim) *wire.Link
	// Valid reports whether a status suits this kind of ring. Last is the link's one before, or nil.
	Valid(s, last *protocol.Status) bool
}

// A pair is this seat's standing with one other.
type pair struct {
	linked atomic.Bool   // claimed by the one connection that may serve the pair
	cut    atomic.Bool   // by this seat's player
	freed  chan struct{} // signalled when either ends
}

// A Claim is one connection's hold on a pair.
type Claim struct {
	mesh  *Mesh
	seat  int
	taken bool
}

// Take claims the pair with a seat, unless it says why not. It may be repeated.
func (c *Claim) Take(seat int) wire.Verdict {
	switch p := &c.mesh.pairs[seat]; {
	case p.cut.Load():
		return wire.Cut
	case !c.taken && !p.linked.CompareAndSwap(false, true):
		return wire.Busy
	}
	c.seat, c.taken = seat, true
	return wire.Admitted
}

func (c *Claim) release() {
	if p := &c.mesh.pairs[c.seat]; c.taken {
		p.linked.Store(false)
		signal(p.freed)
	}
}

// signal leaves a mark in a channel of capacity 1, unless one is there.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// An EventKind says what an [Event] tells of.
type EventKind uint8

// The kinds of event.
const (
	LinkOpened EventKind = iota
	LinkHeard
	LinkClosed
	SeatRefused
)

// An Event comes from the mesh. Those of one seat's links are in order and never overlap.
type Event struct {
	Kind    EventKind
	Link    *Link
	Message wire.Message // for LinkHeard
	Problem *Problem     // for SeatRefused
}

// New returns the mesh of seat me, which takes over the listener.
func New(t Transport, listener net.Listener, me int) *Mesh {
	m := &Mesh{me: me, transport: t, listener: listener, Events: make(chan Event, MaxBatch)}
	m.ctx, m.stop = context.WithCancel(context.Background())
	for seat := range m.pairs {
		m.pairs[seat].freed = make(chan struct{}, 1)
	}
	return m
}

// Open starts taking calls.
func (m *Mesh) Open(g Gate, owner Owner) {
	m.gate, m.Owner = g, owner
	m.workers.Go(func() { m.accept(m.ctx) })
}

// Dial makes one bounded call from this seat.
func (m *Mesh) Dial(ctx context.Context, to netip.AddrPort) (net.Conn, error) {
	return Dial(ctx, m.transport, m.listener, to)
}

// SetCut refuses new links to a seat, or allows them again.
func (m *Mesh) SetCut(seat int, cut bool) {
	m.pairs[seat].cut.Store(cut)
	signal(m.pairs[seat].freed)
}

// Grow starts calling those of that many seats that are new.
func (m *Mesh) Grow(seats int) {
	for ; m.calling < seats; m.calling++ {
		if seat := m.calling; seat != m.me {
			m.workers.Go(func() { m.keepCalling(m.ctx, seat) })
		}
	}
}

// Close sends what is queued, and returns when every goroutine has ended.
func (m *Mesh) Close() {
	m.stop()
	_ = m.listener.Close()
	m.workers.Wait()
}

func (m *Mesh) post(ctx context.Context, e Event) {
	select {
	case m.Events <- e:
	case <-ctx.Done():
	}
}

// Report tells the owner why a seat has no link.
func (m *Mesh) Report(ctx context.Context, seat int, p Problem) {
	p.Seat, p.Detail = seat, Excerpt(p.Detail)
	m.post(ctx, Event{Kind: SeatRefused, Problem: &p})
}

// BoundHandshake ends a handshake by its deadline or with ctx, whichever is first.
// Call done when it is over.
func BoundHandshake(ctx context.Context, conn net.Conn) (done func() bool) {
	_ = conn.SetDeadline(time.Now().Add(handshakeTimeout)) // fails only if closed, as all else then will
	return context.AfterFunc(ctx, func() { _ = conn.Close() })
}
