package solo

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/games/games/quiz"
)

// useLifeline returns the question's advice so far, and whether it was skipped.
func (s *session) useLifeline(ctx context.Context, c *climber, l quiz.Lifeline, earlier []Advice) (_ []Advice, skipped bool, _ error) {
	if err := c.Check(l); err != nil {
		s.refuse(err, lifelineChoice(l).Spoken(s.view))
		return earlier, false, nil
	}
	advice, err := s.advise(ctx, c, l)
	switch {
	case err != nil:
		return nil, false, err
	case advice == nil:
		s.con.Refuse("no-votes", s.view.T("class.refused.no-votes"))
		return earlier, false, nil
	case l == quiz.Skip:
		s.con.Show(*advice)
		return nil, true, nil
	}
	s.con.Narrate(*advice)
	err = s.actOut(ctx, advice)
	return append(earlier, *advice), false, err
}

// advise spends a lifeline that [quiz.Game.Check] allows. A real audience speaks
// for the people whom it asks; if none of them does, it is kept, and gives nil.
func (s *session) advise(ctx context.Context, c *climber, l quiz.Lifeline) (*Advice, error) {
	if s.Audience == (noAudience{}) || !slices.Contains(audienceLifelines, l) {
		simulated, err := c.Use(l)
		return new(newAdvice(l, simulated)), err
	}
	advice, err := s.Audience.Advise(l, func(until time.Time, wake <-chan struct{}) error {
		defer s.stopClock()()
		s.stage.waiting, s.stage.deadline = s.view.T("quiz.polling"), until
		defer func() { s.stage.waiting, s.stage.deadline = "", time.Time{} }()
		return s.con.Wait(ctx, wake)
	})
	if advice != nil {
		_, err = c.Use(l)
	}
	return advice, err
}

// stopClock keeps a wait that is not the player's from using up their time,
// until the function that it returns is called.
func (s *session) stopClock() (restart func()) {
	stopped := time.Now()
	return func() {
		if !s.deadline.IsZero() {
			s.deadline = s.deadline.Add(time.Since(stopped))
		}
	}
}

func (s *session) refuse(err error, word string) {
	reason := "used-up"
	switch {
	case errors.Is(err, quiz.ErrRemoved):
		reason = "removed"
	case errors.Is(err, quiz.ErrOncePerQuestion):
		reason = "once-per-question"
	case errors.Is(err, quiz.ErrLastQuestion):
		reason = "last-question"
	case errors.Is(err, quiz.ErrOneOptionLeft):
		reason = "one-option-left"
	}
	s.con.Refuse(reason, s.view.T("quiz.refused."+reason, word))
}
