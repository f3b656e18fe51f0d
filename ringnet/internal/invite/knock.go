package invite

import (
	"context"
	"errors"
	"time"

	"github.com/games/games/ringnet/internal/mesh"
	"github.com/games/games/ringnet/internal/protocol"
	"github.com/games/games/ringnet/internal/wire"
)

const (
	// knockTimeout is how long a newcomer tries a code that brings no answer.
	knockTimeout = 12 * time.Second
	knockPause   = 250 * time.Millisecond
)

// knock asks the seat of a code for a place. It goes on asking while there is no clear
// answer: the network may be slow, or the seat's port crowded.
func (a *arrival) knock(ctx context.Context, code Code) (*wire.Welcome, error) {
	timed, cancel := context.WithTimeout(ctx, knockTimeout)
	defer cancel()
	key := code.Stretch()
	failure := &mesh.JoinError{Reason: mesh.Unreachable, Name: a.cfg.Name, Address: code.address.String()}
	for {
		welcome, err := a.knockOnce(timed, code, key)
		if err == nil && welcome.Verdict == wire.Admitted {
			return welcome, nil
		}
		if explain(failure, welcome, err) {
			return nil, failure
		}
		if !mesh.Sleep(timed, knockPause) {
			if ctx.Err() != nil {
				return nil, context.Cause(ctx)
			}
			return nil, failure
		}
	}
}

func (a *arrival) knockOnce(ctx context.Context, code Code, key []byte) (*wire.Welcome, error) {
	conn, err := mesh.Dial(ctx, a.cfg.Transport, a.listener, code.address)
	if err != nil {
		return nil, err
	}
	defer func() { _ = conn.Close() }()
	defer mesh.BoundHandshake(ctx, conn)()
	session, err := a.identity.Call(conn, a.cfg.Version(), "")
	if err != nil {
		return nil, err
	}
	if err := session.Prove(wire.ToJoin, key); err != nil {
		return nil, err
	}
	w, err := session.Introduce(protocol.Roster{a.self()})
	if err == nil && w.Verdict == wire.Admitted &&
		(len(w.Secret) != tableSecretSize || len(w.Terms) > maxTerms ||
			!validRoster(w.Roster) || w.Roster.Find(a.identity.Key()) == protocol.Nobody) {
		return nil, wire.ErrMalformed
	}
	return w, err
}

// explain notes in e what a failed knock shows, and reports whether another would be in vain.
func explain(e *mesh.JoinError, w *wire.Welcome, err error) (final bool) {
	version, otherVersion := errors.AsType[*wire.VersionError](err)
	switch {
	case err == nil && w.Verdict == wire.NameTaken:
		e.Reason = mesh.NameTaken
	case err == nil && w.Verdict == wire.NameKept:
		e.Reason = mesh.NameKept
	case err == nil:
		e.Reason = mesh.Full
	case otherVersion:
		e.Reason, e.Detail = mesh.OtherVersion, mesh.Excerpt(version.Theirs)
	case errors.Is(err, wire.ErrSecret):
		e.Reason = mesh.WrongSecret
	case mesh.IsRefused(err), isNotTLS(err), errors.Is(err, wire.ErrOtherKey), errors.Is(err, wire.ErrMalformed):
		e.Reason = mesh.Closed
	case errors.Is(err, wire.ErrThrottled):
		e.Reason = mesh.Throttled
		return false
	default:
		return false
	}
	return true
}
