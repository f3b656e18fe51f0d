package seat

import (
	"context"
	"errors"
	"time"
)

// commitTime is ample for a move to be committed on a healthy ring.
const commitTime = 250 * time.Millisecond

// AwaitStep waits for another seat's move, or for the outcome of this seat's.
func (s *Session) AwaitStep(ctx context.Context) error {
	if s.awaitCommit() {
		return nil
	}
	return s.Wait(ctx)
}

// awaitCommit waits for news if this seat has only just moved, and reports whether it had.
// The console is left alone, so that an open menu neither blinks nor loses what was typed.
func (s *Session) awaitCommit() bool {
	left := time.Until(s.moved.Add(commitTime))
	if left <= 0 {
		return false
	}
	select {
	case <-s.log.Wake():
	case <-time.After(left):
	}
	return true
}

// Wait blocks until there is news.
func (s *Session) Wait(ctx context.Context) error {
	return s.con.Wait(ctx, s.log.Wake())
}

func (s *Session) waitUntil(ctx context.Context, end time.Time) error {
	timed, cancel := context.WithDeadline(ctx, end)
	defer cancel()
	if err := s.Wait(timed); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return context.Cause(ctx)
}
