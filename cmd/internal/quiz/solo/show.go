package solo

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// This file has the ritual of a television show. The console plays it only on a
// terminal or a page, and none of it draws on the game's randomness.

// askAndConfirm returns the player's word. An option counts only once it is
// confirmed, if the rules ask for that.
func (s *session) askAndConfirm(ctx context.Context, c *climber) (string, error) {
	for {
		s.stage.chosen = quiz.NoOption
		answer, err := s.ask(ctx, s.answerPrompt(c.Check))
		s.stage.manual = nil
		option := quiz.PlaceOf(answer.Word)
		if err != nil || !s.Rules.Confirm || option == quiz.NoOption || s.stage.question.isRemoved(option) {
			return answer.Word, err
		}
		s.stage.chosen = option
		switch sure, err := s.ask(ctx, s.confirmPrompt()); {
		case sure.Word == console.Yes:
			return answer.Word, err
		case sure.Word != console.No:
			return sure.Word, err
		}
	}
}

// showVerdict holds a beat, gives the verdict, and then lets the marker climb.
func (s *session) showVerdict(ctx context.Context, c *climber, entry quiz.Entry) error {
	s.stage.chosen = s.stage.question.item.Place(entry.Response)
	if s.Rules.Confirm && !entry.Response.IsZero() {
		err := s.con.Animate(ctx, 4, 350*time.Millisecond, func(frame int) {
			s.stage.waiting = s.view.T("quiz.beat", strings.Repeat(".", frame))
		})
		s.stage.waiting = ""
		if err != nil {
			return err
		}
	}
	s.judge(entry, entry.Response.IsZero(), c.Prize())
	s.Audience.Revealed()
	if err := s.acknowledge(ctx); err != nil || s.leaving || !s.stage.verdict.Correct {
		return err
	}
	return s.con.Animate(ctx, 1, 400*time.Millisecond, func(int) { s.stage.marker++ })
}

// actOut has a card picked, and then lets advice come a step at a time.
func (s *session) actOut(ctx context.Context, advice *Advice) error {
	frames, interval := advice.steps()
	s.stage.coming, advice.untold = advice, frames
	defer func() { s.stage.coming, advice.untold = nil, 0 }()
	if advice.Name == quiz.Cards {
		advice.picked = faceDown
		answer, err := s.ask(ctx, s.cardPrompt())
		place, _ := strconv.Atoi(answer.Word) // a player who picks none gets the first
		advice.picked = max(place-1, 0)
		if err != nil || s.leaving || answer.Word == timeUp {
			return err
		}
	}
	defer s.stopClock()()
	return s.con.Animate(ctx, frames, interval, func(frame int) { advice.untold = frames - frame })
}

// showEnd lets a winner's confetti fall for a moment before the result stands.
func (s *session) showEnd(ctx context.Context, c *climber) error {
	end := &endEvent{Player: c.label, Outcome: c.Outcome(), Prize: c.Prize(), name: c.name, rules: s.Rules, right: c.right}
	s.con.SetScene(end.scene(s.view))
	s.con.Narrate(*end)
	if end.Outcome == quiz.Won && !s.leaving {
		const fall = 16
		if err := s.con.Animate(ctx, fall, 110*time.Millisecond, func(frame int) { end.fall = fall - frame }); err != nil {
			return err
		}
	}
	if len(s.Players) == 0 {
		return nil
	}
	return s.acknowledge(ctx)
}
