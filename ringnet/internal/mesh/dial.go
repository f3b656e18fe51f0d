package mesh

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/games/games/ringnet/internal/protocol"
	"github.com/games/games/ringnet/internal/wire"
)

const (
	// dialTimeout outlasts the two seconds that Windows takes to report a refusal.
	dialTimeout = 2500 * time.Millisecond
	// The pause between calls doubles from the first of these to the second.
	firstPause, longestPause = 100 * time.Millisecond, time.Second
)

// keepCalling dials a seat whenever the pair has no connection.
func (m *Mesh) keepCalling(ctx context.Context, seat int) {
	pair := &m.pairs[seat]
	var refusedSince time.Time // as a duplicate
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		var again <-chan time.Time
		if pair.linked.Load() || pair.cut.Load() {
			refusedSince = time.Time{}
		} else {
			p := m.call(ctx, seat)
			if p.Cause != CauseDuplicate {
				refusedSince = time.Time{}
			} else if refusedSince.IsZero() {
				refusedSince = time.Now()
			}
			if time.Since(refusedSince) < protocol.Silence {
				p = Problem{} // calls may have crossed, or the link of our last process has yet to time out
			}
			if p.Cause != "" {
				m.Report(ctx, seat, p)
			}
			again = time.After(pause)
		}
		select {
		case <-again:
		case <-pair.freed:
			pause = firstPause
			if !Sleep(ctx, pause) {
				return
			}
		case <-ctx.Done():
			return
		}
	}
}

// Sleep reports whether it slept for all of d.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// call dials a seat and serves the link for as long as it lasts.
// It returns the reason if there was no link, and one is known.
func (m *Mesh) call(ctx context.Context, seat int) Problem {
	conn, cause := m.gate.Dial(ctx, seat)
	if conn == nil {
		return Problem{Cause: cause}
	}
	defer func() { _ = conn.Close() }()
	done := BoundHandshake(ctx, conn)
	defer done()
	claim := &Claim{mesh: m}
	defer claim.release()
	messages, problem := m.gate.Call(conn, seat, claim)
	if messages != nil && claim.Take(seat) == wire.Admitted {
		done()
		m.serve(ctx, newLink(seat, conn, messages))
	}
	return problem
}

// HandshakeProblem explains a failed handshake. A connection that just closed explains nothing.
func HandshakeProblem(err error) Problem {
	if version, ok := errors.AsType[*wire.VersionError](err); ok {
		return Problem{Cause: CauseVersion, Detail: version.Theirs}
	}
	switch {
	case errors.Is(err, wire.ErrSecret):
		return Problem{Cause: CauseWrongSecret}
	case errors.Is(err, wire.ErrMalformed):
		return Problem{Cause: CauseOtherProgram}
	case errors.Is(err, os.ErrDeadlineExceeded):
		return Problem{Cause: CauseSilent}
	}
	return Problem{}
}

// PairProblem explains a listener's failure to claim the pair.
func PairProblem(v wire.Verdict) Problem {
	switch v {
	case wire.Busy:
		return Problem{Cause: CauseDuplicate}
	case wire.Cut:
		return Problem{Cause: CauseCut}
	}
	return Problem{}
}
