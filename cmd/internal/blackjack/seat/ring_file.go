package seat

import (
	"context"
	"slices"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/ringnet"
)

// A RingFile is a ring whose seats are listed in a file.
type RingFile struct {
	// Config needs no Stuck, which the session sets.
	Config ringnet.Config
	// Reread returns the seats in the file as it is now, or an error for people.
	Reread func() ([]ringnet.Seat, error)
}

// RunRingFile takes a seat on a ring and waits in its lobby.
func (s *Session) RunRingFile(ctx context.Context, game Game, r RingFile) error {
	s.prepare(game, r.Config)
	s.ring.reread = r.Reread
	if err := s.joinRingFile(ctx); err != nil {
		return err
	}
	return s.serve(ctx)
}

func (s *Session) joinRingFile(ctx context.Context) error {
	node, err := ringnet.Join(ctx, s.ring.cfg)
	if err != nil {
		return s.failure(err)
	}
	s.attach(node)
	s.names = seatNames(s.ring.cfg.Seats)
	if path := node.SetAside(); path != "" {
		s.con.Warn(s.view.T("seat.damaged", console.Clean(path)))
	}
	s.game.Seated(node.Last())
	return nil
}

// checkRingFile reports whether the ring file still has the same seats. If it
// has others, the session rejoins under them; if it is broken, nothing changes.
func (s *Session) checkRingFile(ctx context.Context) (same bool, err error) {
	if s.ring == nil || s.ring.reread == nil {
		return true, nil
	}
	seats, unreadable := s.ring.reread()
	switch {
	case unreadable != nil:
		s.con.Refuse("bad-ring-file", console.CleanLines(unreadable.Error())+"\n"+s.view.T("ring.file-kept"))
	case slices.Equal(seats, s.ring.cfg.Seats):
		same = true
	default:
		err = s.rejoin(ctx, seats)
	}
	return same, err
}

func (s *Session) rejoin(ctx context.Context, seats []ringnet.Seat) error {
	cfg := &s.ring.cfg
	cfg.Seats, cfg.Name = seats, s.Name()
	if !slices.Contains(seatNames(seats), cfg.Name) {
		cfg.Name = "" // renamed, perhaps: the address still tells the seat
	}
	if err := s.ring.leave((*ringnet.Node).Close); err != nil {
		return err
	}
	if err := s.joinRingFile(ctx); err != nil {
		return err
	}
	s.con.Show(Notice{Reason: "rejoined", Message: s.view.T("ring.rejoined")})
	return nil
}
