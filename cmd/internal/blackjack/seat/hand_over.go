package seat

import (
	"errors"
	"slices"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/ringnet"
)

// A name that has played stays with its machine, and so do its chips. Another machine that
// asks for it, as after a lost laptop, has it only if the players at the table agree.

// A claimNews is one thing to tell of a seat that asks for a name.
type claimNews struct {
	seat   int
	reason string
}

// reportClaims tells once of each claim, and once when all have agreed to it.
// Those saved from an earlier evening are not told of again.
func (s *Session) reportClaims() error {
	saved := s.told == nil
	if saved {
		s.told = map[claimNews]bool{}
	}
	for _, seat := range s.state.Claims {
		if s.Bot && slices.Contains(s.state.Backed, seat) && !slices.Contains(s.state.Granted, seat) && !s.told[claimNews{seat, "agreed"}] {
			if err := s.agree(seat); err != nil { // a bot goes along with the people
				return err
			}
		}
		news := claimNews{seat, "name-claimed"}
		if slices.Contains(s.state.Granted, seat) {
			news.reason = "name-granted"
		}
		if !saved && !s.told[news] {
			s.notify(news.reason, s.names[seat], s.state.Seats[seat].Host)
		}
		s.told[news] = true
	}
	return nil
}

// forgetSettledClaims takes an invitation to hand a name over off the screen once
// its claim has gone, as it does when the name's own player comes back.
func (s *Session) forgetSettledClaims(state ringnet.State) {
	if slices.ContainsFunc(s.state.Claims, func(seat int) bool { return !slices.Contains(state.Claims, seat) }) {
		s.con.ClearNotes()
	}
}

// handOver agrees to the newest claim to a typed name.
func (s *Session) handOver(name string) error {
	for _, seat := range slices.Backward(s.state.Claims) {
		if console.Fold(s.names[seat]) == console.Fold(name) {
			s.notify("name-agreed", s.names[seat], s.state.Seats[seat].Host)
			return s.agree(seat)
		}
	}
	s.con.Refuse("no-claim", s.view.T("seat.refused.no-claim"))
	return nil
}

func (s *Session) agree(seat int) error {
	s.told[claimNews{seat, "agreed"}] = true
	if err := s.ring.node.HandOver(seat); !errors.Is(err, ringnet.ErrNoClaim) {
		return unlessClosed(err)
	}
	return nil // the next poll says what has changed
}
