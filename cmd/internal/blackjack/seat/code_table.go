package seat

import (
	"context"
	"errors"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/ringnet"
)

// A CodeTable is a ring that is joined by a code.
type CodeTable struct {
	// Config needs no Stuck, which the session sets.
	Config ringnet.Config
	// Code is nil to host, or to return.
	Code *ringnet.Code
	// Return goes back to the player's last table, whoever opened it.
	Return bool
	// Naming says how far Config.Name is the player's own choice.
	Naming Naming
}

// RunCodeTable hosts or joins a table, and waits in its lobby.
func (s *Session) RunCodeTable(ctx context.Context, game Game, t CodeTable) error {
	s.prepare(game, t.Config)
	node, err := s.takeSeat(ctx, t)
	if err != nil {
		return ending(err)
	}
	s.attach(node)
	code := node.Code()
	s.status.Invite = &Invite{Code: code.String(), Address: code.Address(), Hosting: t.Code == nil && !t.Return}
	s.con.Narrate(s.status.Invite)
	if node.Resumed() {
		message := s.view.T("seat.notice.returned")
		if s.status.Invite.Hosting {
			message += " " + s.view.T("seat.notice.returned-host")
		}
		s.con.Show(Notice{Reason: "returned", Message: message})
	}
	game.Seated(node.Last())
	return s.serve(ctx)
}

// Terms returns what the host gave as [ringnet.Config.Terms], if anything.
func (s *Session) Terms() []byte {
	if s.ring == nil || s.ring.node == nil {
		return nil
	}
	return s.ring.node.Terms()
}

func (s *Session) takeSeat(ctx context.Context, t CodeTable) (*ringnet.Node, error) {
	names, err := s.namesToTry(ctx, t)
	if err != nil {
		return nil, err
	}
	for {
		s.ring.cfg.Name, names = names[0], names[1:]
		result, err := s.call(ctx, t)
		switch {
		case err != nil:
			return nil, err
		case result.refusal == nil:
			return result.node, nil
		case t.Naming == NameGiven || t.Naming == NameLast || !isAboutName(result.refusal):
			return nil, s.failure(result.refusal)
		case len(names) == 0:
			if names, err = s.askAnotherName(ctx, result.refusal); err != nil {
				return nil, err
			}
		}
	}
}

// A callResult is the ring's answer to a call: a node, or the reason for none.
type callResult struct {
	node    *ringnet.Node
	refusal error
}

// call keeps the console alive while the ring answers, which may take seconds. Its error is the console's.
func (s *Session) call(ctx context.Context, t CodeTable) (callResult, error) {
	if t.Code != nil {
		s.status.Arriving = s.view.T("seat.calling", t.Code.Address().String())
		s.con.Narrate(console.Note(s.status.Arriving))
		defer func() { s.status.Arriving = "" }()
	}
	calling, hangUp := context.WithCancel(ctx)
	defer hangUp()
	var result callResult
	answered := make(chan struct{})
	go func() {
		defer close(answered)
		switch {
		case t.Return:
			result.node, result.refusal = ringnet.Return(calling, s.ring.cfg)
		case t.Code == nil:
			result.node, result.refusal = ringnet.Host(calling, s.ring.cfg)
		default:
			result.node, result.refusal = ringnet.JoinCode(calling, *t.Code, s.ring.cfg)
		}
	}()
	s.con.Listen(quitCommand())
	defer s.con.Listen()
	err := s.con.Wait(ctx, answered)
	hangUp()
	<-answered
	if err != nil && result.node != nil {
		err = errors.Join(err, result.node.Close())
	}
	return result, err
}

// ParseCode reads a table's code, or words the slip in it. It dials nobody.
func ParseCode(p *i18n.Printer, text string) (*ringnet.Code, error) {
	if _, rest, whole := strings.Cut(text, "blackjack join "); whole {
		text = rest // the line that a lobby shows, pasted into the menu
	}
	code, err := ringnet.ParseCode(text)
	if err != nil {
		return nil, joinError(p, err, ringnet.Config{})
	}
	return &code, nil
}
