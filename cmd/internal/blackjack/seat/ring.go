package seat

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/ringnet"
)

// A ringSeat is a seat taken on a ring, of either kind.
type ringSeat struct {
	cfg    ringnet.Config
	node   *ringnet.Node
	joined time.Time
	// reread is nil at a table with a code, which has no file.
	reread func() ([]ringnet.Seat, error)
}

func (s *Session) prepare(game Game, cfg ringnet.Config) {
	cfg.Stuck = s.con.Stuck
	s.game, s.ring = game, &ringSeat{cfg: cfg}
}

// attach begins afresh on a node that has just joined.
func (s *Session) attach(node *ringnet.Node) {
	s.ring.node, s.ring.joined, s.log = node, time.Now(), node
	s.state, s.status, s.inGame = ringnet.State{}, Status{}, gameMemory{}
	s.clear()
}

// serve plays until the player leaves, and then leaves the ring.
func (s *Session) serve(ctx context.Context) error {
	err := s.run(ctx)
	if errors.Is(err, errQuit) {
		return errors.Join(ending(s.resign()), s.ring.leave((*ringnet.Node).Quit))
	}
	return errors.Join(ending(err), s.ring.leave((*ringnet.Node).Close))
}

// resign has the holder stand their own hand, which at a table of two nobody could do for them.
func (s *Session) resign() error {
	if err := s.catchUp(); err != nil || !s.state.MyTurn {
		return err
	}
	for s.state.Step.Holder == s.Me() && s.state.Phase == ringnet.Playing {
		if s.state.MyTurn {
			if done, err := s.game.Resign(); done || err != nil {
				return err
			}
		}
		if !s.awaitCommit() {
			break
		}
		if err := s.catchUp(); err != nil {
			return err
		}
	}
	return nil
}

func (r *ringSeat) leave(how func(*ringnet.Node) error) error {
	node := r.node
	r.node = nil
	if node == nil {
		return nil
	}
	return how(node)
}

// unlessClosed drops the error of a node that has stopped, since the next poll says why it did.
func unlessClosed(err error) error {
	if errors.Is(err, ringnet.ErrClosed) {
		return nil
	}
	return err
}

// arrivalTime bounds the wait for the first round of calls to the other seats.
const arrivalTime = time.Second

// arriving reports whether it is too soon to know who is there. Until then no
// prompt opens, so that a "new" waiting in a pipe finds those already started.
func (s *Session) arriving() bool {
	connecting := func(p ringnet.Problem) bool { return p.Cause == ringnet.CauseConnecting }
	s.arrived = s.arrived || s.ring == nil || time.Since(s.ring.joined) >= arrivalTime || !slices.ContainsFunc(s.state.Problems, connecting)
	return !s.arrived
}

// joinError says why a code could not be read, or a seat not be taken or kept under cfg, and what to do.
func joinError(p *i18n.Printer, err error, cfg ringnet.Config) error {
	e, ok := errors.AsType[*ringnet.JoinError](err)
	if !ok {
		return errors.New(p.T("ring.join.state", console.Clean(cfg.Dir), console.Clean(err.Error())))
	}
	var local []string
	for _, a := range ringnet.LocalAddresses() {
		local = append(local, a.String())
	}
	return errors.New(p.T("ring.join."+string(e.Reason), console.Clean(e.Address), console.Clean(e.Name), console.Clean(e.Detail),
		p.Int(ringnet.MaxSeats), p.Int(ringnet.MaxName), listSeats(cfg.Seats), strings.Join(local, ", ")))
}

func (s *Session) failure(err error) error { return joinError(s.view.Printer, err, s.ring.cfg) }

func seatNames(seats []ringnet.Seat) []string {
	var names []string
	for _, s := range seats {
		names = append(names, s.Name)
	}
	return names
}
