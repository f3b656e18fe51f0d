package solo

import (
	"context"
	"slices"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/store"
	"github.com/games/games/quiz"
)

// A climber is one player on a ladder of their own.
type climber struct {
	*quiz.Game
	name string
	// label is the name in events, which is empty for a player who is alone.
	label string
	right int
}

func (c *climber) playing() bool { return c.Outcome() == quiz.Playing }

// playLadder gives each player a question in turn, until all have ended.
func (s *session) playLadder(ctx context.Context) (err error) {
	if s.climbers, err = s.newClimbers(); err != nil {
		return err
	}
	for turn := 0; slices.ContainsFunc(s.climbers, (*climber).playing); turn++ {
		if c := s.climbers[turn%len(s.climbers)]; c.playing() {
			if err := s.playTurn(ctx, c); err != nil {
				return err
			}
		}
	}
	if len(s.Players) > 0 {
		standings := s.standings()
		s.con.SetScene(standings.scene(s.view))
		s.con.Narrate(standings)
	}
	return nil
}

func (s *session) newClimbers() ([]*climber, error) {
	games, err := quiz.NewGames(s.Rules, s.deck, max(len(s.Players), 1))
	climbers := make([]*climber, len(games))
	for i, game := range games {
		climbers[i] = &climber{Game: game, name: s.Name}
		if len(s.Players) > 0 {
			climbers[i].name, climbers[i].label = s.Players[i], s.Players[i]
		}
	}
	return climbers, err
}

// playTurn records a result before any of the show, which may be interrupted.
func (s *session) playTurn(ctx context.Context, c *climber) error {
	entry, answered, err := s.takeAnswer(ctx, c)
	if err != nil {
		return err
	}
	if entry.Right() {
		c.right++
	}
	if !c.playing() {
		s.records.score(store.Score{
			Name: c.name, Rules: s.Rules.Name, Bank: s.Bank, Prize: c.Prize(), Currency: s.Rules.Currency,
			Outcome: c.Outcome(), Date: time.Now().Truncate(time.Second), Right: new(c.right),
		})
	}
	if answered {
		err = s.showVerdict(ctx, c, entry)
	} else if !s.leaving {
		s.Audience.Revealed()
	}
	if err != nil || c.playing() {
		return err
	}
	return s.showEnd(ctx, c)
}

// takeAnswer returns once the player has answered, run out of time or stopped.
func (s *session) takeAnswer(ctx context.Context, c *climber) (entry quiz.Entry, answered bool, err error) {
	var advice []Advice
	for fresh := true; !s.leaving; {
		turn := c.Turn()
		q := ladderQuestion(s.Rules, turn, advice)
		q.Player = c.label
		if fresh {
			s.begin(q)
			s.Audience.Asked(turn.Item)
		}
		s.Audience.Update(turn.Removed, s.Time, s.deadline)
		if len(s.climbers) > 1 {
			s.stage.aside = s.standings().line(s.view)
		}
		s.stage.question, fresh = q, false
		word, err := s.askAndConfirm(ctx, c)
		switch option := quiz.PlaceOf(word); {
		case err != nil:
			return entry, false, err
		case word == stop, word == console.Quit:
			c.Stop()
			return entry, false, nil
		case word == timeUp:
			c.Miss()
			return entry, true, nil
		case option != quiz.NoOption:
			if entry, err = c.Answer(option); err == nil {
				return entry, true, nil
			}
			s.refuse(err, word)
		default:
			if advice, fresh, err = s.useLifeline(ctx, c, quiz.Lifeline(word), advice); err != nil {
				return entry, false, err
			}
		}
	}
	c.Stop()
	return entry, false, nil
}

func (s *session) standings() standingsEvent {
	players := make([]standing, len(s.climbers))
	for i, c := range s.climbers {
		players[i] = standing{Name: c.name, Prize: c.Prize(), Right: c.right}
	}
	return newStandings(s.Rules, players)
}
