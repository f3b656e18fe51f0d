// Package solo is the quiz at one keyboard: a ladder for one or several players,
// or practice. [Play] is its loop. Its events are what programs and plain mode
// get, and [stage] is what a terminal draws.
package solo

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// Config describes a session.
type Config struct {
	// Rules are of no use in Practice.
	Rules     quiz.Rules
	Questions []quiz.Question
	// Bank names the questions' source among the scores.
	Bank string
	// Name is asked for if it is blank, unless there are Players to take turns.
	Name    string
	Players []string
	// Named, unless nil, is told the name that was asked for.
	Named func(name string)
	// Time limits each question, unless it is zero.
	Time time.Duration
	// Practice, unless nil, replaces the ladder.
	Practice *Practice
	// Audience, unless nil, plays along.
	Audience Audience
	// DataDir is the folder of stored data. If NoHistory is set, as for a game
	// that can be replayed, nothing is written there, and the past does not choose the questions.
	DataDir   string
	NoHistory bool
	Random    *rand.Rand
}

// A session is a run of games at one keyboard.
type session struct {
	Config
	con     *console.Console
	view    console.View
	deck    *quiz.Deck
	records records
	manual  manualEvent
	stage   stage
	// climbers are the players of the ladder game that is on.
	climbers []*climber
	// put counts the questions put; deadline is when the latest runs out.
	put      int
	deadline time.Time
	// leaving is set once the player has quit, or the input has ended.
	leaving bool
}

// Play runs games until the players have had enough.
func Play(ctx context.Context, con *console.Console, cfg Config) error {
	s := &session{Config: cfg, con: con, view: con.View(), deck: quiz.NewDeck(cfg.Questions, cfg.Random)}
	play := s.playLadder
	if cfg.Practice != nil {
		s.Rules, play = quiz.Rules{}, s.playPractice
	}
	if s.Audience == nil {
		s.Audience = noAudience{}
	}
	s.records = newRecords(con, cfg)
	s.records.recall(cfg.Questions, s.deck)
	s.manual = newManual(s.view, s.Rules, cfg.Time)

	if err := s.greet(ctx); err != nil || s.leaving {
		return err
	}
	again := console.YesOrNo(s.view, "again", s.view.T("quiz.ask.again"))
	again.TerminalOnly = len(cfg.Players) > 0 // a program's last event is the standings
	for {
		if err := play(ctx); err != nil || s.leaving {
			return err
		}
		if answer, err := s.ask(ctx, again); err != nil || answer.Word != console.Yes {
			return err
		}
	}
}

// greet asks for a name if there is none, and tells the rules.
func (s *session) greet(ctx context.Context) error {
	size := 0
	if s.Practice != nil && !s.Practice.Missed {
		size = s.Practice.size(len(s.Questions))
	}
	s.con.SetScene(s.manual.welcome(s.view, s.Rules, size))
	for s.Name = strings.TrimSpace(s.Name); s.Name == "" && len(s.Players) == 0; {
		answer, err := s.ask(ctx, namePrompt(s.view))
		if err != nil || s.leaving {
			return err
		}
		s.Name = answer.Text
		if s.Name == "" {
			s.con.Refuse("unknown-choice", s.view.T("quiz.refused.blank-name"))
		} else if s.Named != nil {
			s.Named(s.Name)
		}
	}
	s.manual.name = s.Name
	if len(s.Players) > 0 {
		s.manual.name = s.view.And(s.Players...)
	}
	s.con.Narrate(s.manual)
	return nil
}

// timeUp is the word that ask gives for a prompt that ran out of time.
const timeUp = "time-up"

// ask turns the end of the input into "quit", and the end of the time into
// timeUp.
func (s *session) ask(ctx context.Context, p console.Prompt) (console.Answer, error) {
	p.Rules = s.manual.Rules
	return s.withCommands(ctx, func() (console.Answer, error) { return s.con.Ask(ctx, p, s.Audience.Changed()) })
}

// asAnswer turns the end of the time and of the input into words, and notes a "quit".
func (s *session) asAnswer(answer console.Answer, err error) (console.Answer, error) {
	switch {
	case errors.Is(err, console.ErrTimeout):
		return console.Answer{Word: timeUp}, nil
	case errors.Is(err, io.EOF), answer.Word == console.Quit:
		s.leaving = true
		return console.Answer{Word: console.Quit}, nil
	}
	return answer, err
}

// begin puts a new question on the stage, notes it as seen, and starts its clock.
func (s *session) begin(q questionEvent) {
	s.stage = newStage(q)
	s.stage.caption, s.stage.roster = s.Audience.Caption, s.Audience.Roster
	s.put++
	if s.put == 1 {
		s.stage.manual = &s.manual
	}
	s.con.SetScene(s.stage.scene(s.view))
	s.records.saw(q.item.Question)
	if s.Time > 0 {
		s.deadline = time.Now().Add(s.Time)
	}
}

// judge shows the verdict on the stage's question.
func (s *session) judge(entry quiz.Entry, timedOut bool, prize int64) {
	q := s.stage.question
	s.stage.chosen, s.stage.verdict = q.item.Place(entry.Response), new(q.verdict(entry, prize))
	s.stage.verdict.Timeout = timedOut
	s.con.SetScene(s.stage.scene(s.view)) // to open its pages afresh
	s.con.Narrate(*s.stage.verdict)
}

// acknowledge leaves the scene for a person to read.
func (s *session) acknowledge(ctx context.Context) error {
	if s.leaving {
		return nil
	}
	_, err := s.withCommands(ctx, func() (console.Answer, error) { return s.con.Acknowledge(ctx, s.view.T("quiz.ask.go-on")) })
	return err
}
