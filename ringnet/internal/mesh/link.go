package mesh

import (
	"context"
	"net"
	"time"

	"github.com/games/games/ringnet/internal/protocol"
	"github.com/games/games/ringnet/internal/wire"
)

const (
	// FlushTimeout is how long a closing link waits for the other side to read the rest.
	FlushTimeout = 200 * time.Millisecond
	// maxQueued messages may wait for a slow peer; then the oldest are dropped.
	maxQueued = 256
	// MaxBatch bounds the messages taken at once, in or out.
	MaxBatch = 64
)

// A Link is an open connection to a seat.
type Link struct {
	Seat int
	Key  string // that the seat has proved
	// Heeded is for the owner: when the link came up, or the seat last said that it hears us.
	Heeded time.Duration

	conn     net.Conn // beneath TLS, if there is any: closing that can block
	messages *wire.Link
	queue    chan wire.Message
}

func newLink(seat int, conn net.Conn, messages *wire.Link) *Link {
	return &Link{Seat: seat, Key: messages.Peer, conn: conn, messages: messages, queue: make(chan wire.Message, maxQueued)}
}

// serve runs a link until it fails or ctx ends. The caller holds the pair's claim.
func (m *Mesh) serve(ctx context.Context, l *Link) {
	_ = l.conn.SetDeadline(time.Time{})
	writing, stop := context.WithCancel(ctx)
	defer stop()
	context.AfterFunc(writing, func() { time.AfterFunc(FlushTimeout, l.Close) })
	m.workers.Go(func() { l.write(writing) })

	m.post(ctx, Event{Kind: LinkOpened, Link: l})
	for last := (*protocol.Status)(nil); ; {
		_ = l.conn.SetReadDeadline(time.Now().Add(protocol.Silence))
		message, err := l.messages.Receive()
		if err != nil {
			break
		}
		if s := message.Status; s != nil {
			if !m.gate.Valid(s, last) {
				break
			}
			last = s
		}
		m.post(ctx, Event{Kind: LinkHeard, Link: l, Message: message})
	}
	l.Close()
	m.post(ctx, Event{Kind: LinkClosed, Link: l})
}

// Send never blocks, so that a slow peer stalls nobody. Only one goroutine may call it.
func (l *Link) Send(m wire.Message) {
	if len(l.queue) == cap(l.queue) {
		select {
		case <-l.queue:
		default:
		}
	}
	l.queue <- m
}

// write sends the queue. At the end it closes only its own half of the connection:
// a full close with bytes unread would reset it, and could destroy the last status.
func (l *Link) write(ctx context.Context) {
	batch := make([]wire.Message, 0, MaxBatch)
	for ctx.Err() == nil || len(l.queue) > 0 {
		select {
		case m := <-l.queue:
			batch = Drain(append(batch[:0], m), l.queue)
			if l.messages.Send(batch...) != nil {
				l.Close()
				return
			}
			clear(batch)
		case <-ctx.Done():
		}
	}
	if half, ok := l.conn.(interface{ CloseWrite() error }); ok {
		_ = half.CloseWrite()
	}
}

// Close ends the link at once.
func (l *Link) Close() { _ = l.conn.Close() }

// Drain fills the rest of batch's capacity with whatever c has ready.
func Drain[T any](batch []T, c <-chan T) []T {
	for len(batch) < cap(batch) {
		select {
		case v := <-c:
			batch = append(batch, v)
		default:
			return batch
		}
	}
	return batch
}
