package seat

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/games/games/ringnet"
)

// resumeTimeout is how long a bot, with everyone present, gives a paused game to resume.
const resumeTimeout = 5 * time.Second

// idleAsBot starts a game when one is wanted and the others are there.
func (s *Session) idleAsBot(ctx context.Context) error {
	switch giveUp := s.entered.Add(resumeTimeout); {
	case !s.Starts || !s.state.CanStart || !s.gathered():
		return s.Wait(ctx)
	case s.state.Phase == ringnet.Paused && time.Now().Before(giveUp):
		return s.waitUntil(ctx, giveUp)
	case s.shown.Over && time.Since(s.entered) < s.ResultPause:
		return s.waitUntil(ctx, s.entered.Add(s.ResultPause))
	}
	s.start.confirm(s.game.Offers()[0], time.Now())
	return s.tryStart(ctx)
}

// gathered reports whether a bot has nobody to wait for. A ring file lists who is
// expected; a table with a code lists all who ever came, and waits only in a pause.
func (s *Session) gathered() bool {
	return len(s.leftOut(s.state.Present)) == 0 || s.status.Invite != nil && s.state.Phase == ringnet.Lobby
}

// refuseStart says why no game can start now, if so.
func (s *Session) refuseStart() bool {
	switch {
	case s.state.Phase == ringnet.Watching:
		s.con.Refuse("busy", s.view.T("seat.refused.busy"))
	case s.ring != nil && len(s.state.Present) < ringnet.MinSeats:
		s.con.Refuse("too-few", s.view.T("seat.refused.too-few"))
	default:
		return false
	}
	return true
}

// tryStart puts a confirmed request to the ring. If the ring is busy, it waits for news before another try.
func (s *Session) tryStart(ctx context.Context) error {
	if s.refuseStart() {
		s.start.cancel()
		return nil
	}
	if s.start.expired(time.Now()) {
		s.start.cancel()
		s.con.Refuse("not-started", s.view.T("seat.refused.not-started"))
		return nil
	}
	err, expires := ringnet.ErrBusy, s.start.expires
	if s.state.CanStart || s.state.MyTurn {
		err = s.invite(ctx, s.start.offer)
	}
	switch {
	case err == nil:
		s.start.cancel()
		s.moved = time.Now()
		return nil
	case !errors.Is(err, ringnet.ErrBusy) && !errors.Is(err, ringnet.ErrLapsed):
		return err
	case s.Bot:
		s.start.cancel() // it looks again at who is present
	default:
		s.start.retry()
	}
	return s.waitUntil(ctx, expires)
}

// invite opens a game for those present.
func (s *Session) invite(ctx context.Context, o Offer) error {
	members := s.members(o)
	payload, err := o.Open(s.namesOf(members), slices.Index(members, s.Me()))
	if err != nil {
		return err
	}
	return s.log.Start(ctx, members, payload)
}

// members returns the seats that a game would have: the first of those present,
// but always the starter.
func (s *Session) members(o Offer) []int {
	members := slices.Clone(s.state.Present[:min(len(s.state.Present), o.MaxPlayers)])
	if !slices.Contains(members, s.Me()) {
		members[len(members)-1] = s.Me()
	}
	return members
}

// leftOut names the seats that are not among members, other than those that quit.
func (s *Session) leftOut(members []int) []string {
	var names []string
	for seat, name := range s.names {
		if !slices.Contains(members, seat) && !slices.Contains(s.state.Quit, seat) {
			names = append(names, name)
		}
	}
	return names
}
