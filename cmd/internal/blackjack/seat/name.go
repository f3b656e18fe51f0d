package seat

import (
	"cmp"
	"context"
	"errors"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/ringnet"
)

// A Naming is how a player comes by their name at a table with a code.
type Naming int

// The ways to come by a name.
const (
	// NameGiven is the only one tried, and it is an error if it will not do.
	NameGiven Naming = iota
	// NameGuessed gives way to one that has had a seat by the code. If neither will do, the player is asked.
	NameGuessed
	// NameAsked is only suggested, and only if the player has never had another.
	NameAsked
	// NameLast is the one with which the player last sat at any table. It is an error if it will not do.
	NameLast
)

// namesToTry returns at least one, the likeliest first.
func (s *Session) namesToTry(ctx context.Context, t CodeTable) ([]string, error) {
	var returning string
	if t.Code != nil && t.Naming != NameGiven {
		returning = ringnet.LastName(t.Config.Dir, *t.Code)
	}
	switch {
	case t.Naming == NameLast:
		return []string{cmp.Or(ringnet.LastName(t.Config.Dir, ringnet.Code{}), t.Config.Name)}, nil
	case t.Naming == NameAsked:
		return s.askName(ctx, cmp.Or(returning, ringnet.LastName(t.Config.Dir, ringnet.Code{}), t.Config.Name))
	case returning != "":
		return []string{returning, t.Config.Name}, nil // another window may have that seat
	}
	return []string{t.Config.Name}, nil
}

func isAboutName(err error) bool {
	e, ok := errors.AsType[*ringnet.JoinError](err)
	return ok && (e.Reason == ringnet.NameTaken || e.Reason == ringnet.NameKept || e.Reason == ringnet.Seated || e.Reason == ringnet.BadName)
}

func (s *Session) askAnotherName(ctx context.Context, refusal error) ([]string, error) {
	key := "seat.refused.name"
	if e, ok := errors.AsType[*ringnet.JoinError](refusal); ok && e.Reason == ringnet.NameKept {
		key = "seat.refused.name-kept"
	}
	s.con.Refuse("bad-name", s.view.T(key, shortName(s.ring.cfg.Name), s.view.Int(ringnet.MaxName)))
	return s.askName(ctx, "")
}

func shortName(name string) string { return console.Cut(console.Clean(name), ringnet.MaxName) }

func (s *Session) askName(ctx context.Context, suggested string) ([]string, error) {
	p := console.Prompt{Kind: "name", Title: s.view.T("seat.ask.name"), FreeText: true}
	if suggested != "" {
		p.Default, s.status.Arriving = "suggested", s.view.T("seat.suggested")
		defer func() { s.status.Arriving = "" }()
		p.Choices = []console.Choice{{Word: p.Default, Label: shortName(suggested)}}
	}
	p.Choices = append(p.Choices, console.QuitChoice())
	answer, err := s.con.Ask(ctx, p, nil)
	if answer.Word == console.Quit {
		return nil, ErrLeft
	}
	if answer.Word != "" {
		return []string{suggested}, err
	}
	return []string{cmp.Or(answer.Text, suggested)}, err
}
