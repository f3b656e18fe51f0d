package solo

import (
	"context"
	"errors"
	"time"

	"github.com/games/games/quiz"
)

// useLifeline returns the question's advice so far, and whether it was skipped.
func (s *session) useLifeline(ctx context.Context, c *climber, l quiz.Lifeline, earlier []Advice) (_ []Advice, skipped bool, _ error) {
	simulated, err := c.Use(l)
	if err != nil {
		s.refuse(err, LifelineChoice(l).Spoken(s.view))
		return earlier, false, nil
	}
	if l == quiz.Skip {
		s.con.Show(NewAdvice(l, simulated, nil))
		return nil, true, nil
	}
	advice, err := s.advise(ctx, l, c.Turn(), simulated)
	if err != nil {
		return nil, false, err
	}
	s.con.Narrate(advice)
	err = s.actOut(ctx, &advice)
	return append(earlier, advice), false, err
}

// advise lets a real audience speak for the people whom a lifeline asks.
func (s *session) advise(ctx context.Context, l quiz.Lifeline, turn quiz.Turn, simulated quiz.Advice) (Advice, error) {
	if l != quiz.Audience && l != quiz.Students && l != quiz.Phone {
		return NewAdvice(l, simulated, nil), nil
	}
	given, names, err := s.Audience.Advise(l, turn, simulated, func(until time.Time, wake <-chan struct{}) error {
		defer s.stopClock()()
		s.stage.Waiting, s.stage.Deadline = s.view.T("quiz.polling"), until
		defer func() { s.stage.Waiting, s.stage.Deadline = "", time.Time{} }()
		return s.con.Wait(ctx, wake)
	})
	return NewAdvice(l, given, names), err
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
