package seat

import (
	"context"
	"slices"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/ringnet"
)

// An Offer is a game that the player may start.
type Offer struct {
	Choice console.Choice
	// Quick starts without a confirmation, unless another game must be given up.
	Quick bool
	// MaxPlayers is how many it seats.
	MaxPlayers int
	// Open returns the first payload of a game, which players[first] holds.
	Open func(players []string, first int) ([]byte, error)
}

func (s *Session) askInLobby(ctx context.Context) error {
	offers := s.game.Offers()
	answer, err := s.Ask(ctx, s.lobbyPrompt(offers))
	if err != nil {
		return err
	}
	if same, err := s.checkRingFile(ctx); !same {
		return err
	}
	offer := offers[slices.IndexFunc(offers, func(o Offer) bool { return o.Choice.Word == answer.Word })]
	switch {
	case s.refuseStart():
	case offer.Quick && s.state.Phase == ringnet.Lobby:
		s.start.confirm(offer, time.Now())
	default:
		s.start.propose(offer)
	}
	return nil
}

func (s *Session) lobbyPrompt(offers []Offer) console.Prompt {
	p := console.Prompt{Kind: "lobby", Title: s.lobbyTitle(), Default: offers[0].Choice.Word}
	for _, o := range offers {
		p.Choices = append(p.Choices, o.Choice)
	}
	quit := console.QuitChoice()
	quit.Label = s.view.T("seat.menu.quit")
	p.Choices = append(p.Choices, quit)
	return p
}

func (s *Session) lobbyTitle() string {
	switch {
	case s.state.Phase == ringnet.Watching:
		return s.view.T("seat.ask.watching")
	case s.state.Phase == ringnet.Paused:
		return s.view.T("seat.ask.paused")
	case s.shown.Over:
		return s.view.T("seat.ask.again")
	}
	return s.view.T("seat.ask.lobby")
}

// Propose asks for a new game in place of the one under way. [Session.Confirm] must follow.
func (s *Session) Propose(o Offer) { s.start.propose(o) }

// Proposing reports whether a new game waits for [Session.Confirm].
func (s *Session) Proposing() bool { return s.start.stage == proposed }

// Confirm asks whether to start the game that was proposed.
func (s *Session) Confirm(ctx context.Context) error {
	answer, err := s.Ask(ctx, s.confirmPrompt())
	if err != nil {
		return err
	}
	offer := s.start.offer
	s.start.cancel()
	if answer.Word != console.Yes {
		return nil
	}
	same, err := s.checkRingFile(ctx)
	if same {
		s.start.confirm(offer, time.Now())
	}
	return err
}

// maxNames bounds, in columns, a list of names in a question.
const maxNames = 79

// confirmPrompt gives programs, which see no title, those left out as an event.
func (s *Session) confirmPrompt() console.Prompt {
	p := console.YesOrNo(s.view, "confirm", s.view.T("seat.ask.confirm"))
	if s.state.Phase != ringnet.Lobby {
		p.Title = s.view.T("seat.ask.confirm-give-up")
	}
	if leftOut := s.leftOut(s.members(s.start.offer)); len(leftOut) > 0 {
		p.Title += " " + s.view.T("seat.ask.left-out", console.Cut(ListNames(s.view, leftOut), maxNames))
		p.Subject = LeftOut{Names: leftOut}
	}
	return p
}
