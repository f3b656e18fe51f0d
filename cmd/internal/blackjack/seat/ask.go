package seat

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/games/games/cmd/internal/console"
)

// Ask returns the player's answer, or [ErrLeft] if it is to quit. It ends with
// [console.ErrWoken] at any news and after a [Query], and with
// [console.ErrTimeout] when a timed turn runs out.
func (s *Session) Ask(ctx context.Context, p console.Prompt) (console.Answer, error) {
	queries := s.game.Queries()
	for _, q := range queries {
		p.Choices = slices.Insert(p.Choices, len(p.Choices)-1, q.Choice) // "quit" stays last
	}
	p.Deadline, p.Rules = s.turn.deadline, s.manual()
	s.listen()
	answer, err := s.con.Ask(ctx, p, s.log.Wake())
	if errors.Is(err, console.ErrTimeout) {
		s.start.cancel()
	}
	if err != nil {
		return answer, err
	}
	s.answered = time.Now()
	s.status.markRead()
	if i := slices.IndexFunc(queries, func(q Query) bool { return q.Choice.Word == answer.Word }); i >= 0 {
		s.con.Show(queries[i].Reply())
		return answer, console.ErrWoken
	}
	if answer.Word == console.Quit {
		return answer, errQuit
	}
	return answer, nil
}

// A turn is the player's time to make one move.
type turn struct {
	begun bool
	// deadline is zero if the turn is not timed.
	deadline time.Time
}

// longWait is enough for a player to have looked at another window.
const longWait = 2 * time.Second

// BeginTurn starts the player's clock, unless limit is zero, and calls them back
// if they have had to wait for others. It does nothing if the turn has begun.
func (s *Session) BeginTurn(limit time.Duration) {
	if s.turn.begun {
		return
	}
	s.turn.begun = true
	if limit > 0 {
		s.turn.deadline = time.Now().Add(limit)
	}
	if s.Shared() && time.Since(s.answered) >= longWait {
		s.con.Alert(s.view.T("seat.your-turn"), s.Bell)
	}
}

// EndTurn is for when the player has moved, or run out of time.
func (s *Session) EndTurn() { s.turn = turn{} }
