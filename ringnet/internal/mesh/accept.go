package mesh

import (
	"context"
	"net"
	"slices"
	"sync"
)

// MaxWaiting connections may be introducing themselves: twice a full ring.
const MaxWaiting = 2 * MaxSeats

// A waitingRoom holds the connections that have not yet introduced themselves. When it is
// full the oldest makes way, so that idle strangers cannot keep a player out.
type waitingRoom struct {
	mu    sync.Mutex
	conns []net.Conn
}

func (w *waitingRoom) enter(conn net.Conn) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.conns) == MaxWaiting {
		_ = w.conns[0].Close()
		w.conns = slices.Delete(w.conns, 0, 1)
	}
	w.conns = append(w.conns, conn)
}

func (w *waitingRoom) leave(conn net.Conn) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.conns = slices.DeleteFunc(w.conns, func(c net.Conn) bool { return c == conn })
}

func (m *Mesh) accept(ctx context.Context) {
	for {
		conn, err := m.listener.Accept()
		if err == nil {
			m.waiting.enter(conn)
			m.workers.Go(func() { m.answer(ctx, conn) })
		} else if !Sleep(ctx, firstPause) { // running out of descriptors, say, passes
			return
		}
	}
}

// answer takes a call, and serves the link if the caller is admitted.
func (m *Mesh) answer(ctx context.Context, conn net.Conn) {
	defer func() { _ = conn.Close() }()
	defer m.waiting.leave(conn)
	done := BoundHandshake(ctx, conn)
	defer done()
	claim := &Claim{mesh: m}
	defer claim.release()
	if messages := m.gate.Answer(ctx, conn, claim); messages != nil {
		done()
		m.waiting.leave(conn)
		m.serve(ctx, newLink(claim.seat, conn, messages))
	}
}
