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
	// Code is nil to host.
	Code *ringnet.Code
	// Naming says how far Config.Name is the player's own choice.
	Naming Naming
}

// RunCodeTable hosts or joins a table, and waits in its lobby.
func (s *Session) RunCodeTable(ctx context.Context, game Game, t CodeTable) error {
	s.prepare(game, t.Config)
	node, err := s.claimSeat(ctx, t)
	if err != nil {
		return ending(err)
	}
	s.attach(node)
	code := node.Code()
	s.status.Invite = &Invite{Code: code.String(), Address: code.Address(), Hosting: t.Code == nil}
	s.con.Narrate(s.status.Invite)
	if node.Resumed() {
		message := s.view.T("seat.notice.returned")
		if t.Code == nil {
			message += " " + s.view.T("seat.notice.returned-host")
		}
		s.con.Show(Notice{Reason: "returned", Message: message})
	}
	return s.serve(ctx)
}

// Terms returns what the host gave as [ringnet.Config.Terms], if anything.
func (s *Session) Terms() []byte {
	if s.ring == nil || s.ring.node == nil {
		return nil
	}
	return s.ring.node.Terms()
}

func (s *Session) claimSeat(ctx context.Context, t CodeTable) (*ringnet.Node, error) {
	names, err := s.namesToTry(ctx, t)
	if err != nil {
		return nil, err
	}
	for {
		s.ring.cfg.Name, names = names[0], names[1:]
		claim, err := s.call(ctx, t.Code)
		switch {
		case err != nil:
			return nil, err
		case claim.refusal == nil:
			return claim.node, nil
		case t.Naming == NameGiven || !isAboutName(claim.refusal):
			return nil, s.failure(claim.refusal)
		case len(names) == 0:
			if names, err = s.askAnotherName(ctx); err != nil {
				return nil, err
			}
		}
	}
}

// A seatClaim is the ring's answer to a call: a node, or the reason for none.
type seatClaim struct {
	node    *ringnet.Node
	refusal error
}

// call keeps the console alive while the ring answers, which may take seconds. Its error is the console's.
func (s *Session) call(ctx context.Context, code *ringnet.Code) (seatClaim, error) {
	if code != nil {
		s.status.Arriving = s.view.T("seat.calling", code.Address().String())
		s.con.Narrate(console.Note(s.status.Arriving))
		defer func() { s.status.Arriving = "" }()
	}
	calling, hangUp := context.WithCancel(ctx)
	defer hangUp()
	var claim seatClaim
	answered := make(chan struct{})
	go func() {
		defer close(answered)
		if code == nil {
			claim.node, claim.refusal = ringnet.Host(calling, s.ring.cfg)
		} else {
			claim.node, claim.refusal = ringnet.JoinCode(calling, *code, s.ring.cfg)
		}
	}()
	s.con.Listen(quitCommand())
	defer s.con.Listen()
	err := s.con.Wait(ctx, answered)
	hangUp()
	<-answered
	if err != nil && claim.node != nil {
		err = errors.Join(err, claim.node.Close())
	}
	return claim, err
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
