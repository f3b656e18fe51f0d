package solo

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// An Audience is real people who see each question, and answer the lifelines.
type Audience interface {
	// Asked shows a new question. One that is skipped or abandoned gets no Revealed.
	Asked(quiz.Item)
	// Update shows which options are out, and the time left of a limit, unless that is zero.
	Update(removed []int, limit time.Duration, deadline time.Time)
	// Revealed shows the right option.
	Revealed()
	// Caption is a line about them for the stage, and Changed receives when it
	// is to be drawn again.
	Caption(console.View) string
	Changed() <-chan struct{}
	// Roster is what a page manages them from.
	Roster() *Roster
	// Commands manage them, at any prompt. They end it with [console.ErrWoken].
	Commands(context.Context) []console.Command
	// Advise returns what they say to a lifeline, or nil if none of them votes.
	// It calls wait while they do.
	Advise(l quiz.Lifeline, wait Wait) (*Advice, error)
}

// A Roster is how phones get into a game, and who is in it.
type Roster struct {
	Address string `json:"address"`
	PIN     string `json:"pin"`
	// Code has the rows of the QR code, with "#" for a dark module.
	Code    []string `json:"code"`
	Locked  bool     `json:"locked"`
	Players []Member `json:"players"`
	Kicked  []string `json:"kicked"`
}

// A Member is a player in a [Roster].
type Member struct {
	Name string `json:"name"`
	Team int    `json:"team,omitzero"`
}

// A Wait shows a countdown, and blocks until wake delivers.
type Wait = func(until time.Time, wake <-chan struct{}) error

// audienceLifelines are those that a real audience answers.
var audienceLifelines = []quiz.Lifeline{quiz.Audience, quiz.Students, quiz.Phone}

// AsksAudience reports whether some rules have a lifeline that phones answer.
func AsksAudience(rules quiz.Rules) bool {
	return slices.ContainsFunc(audienceLifelines, func(l quiz.Lifeline) bool { return rules.Lifelines[l] > 0 })
}

// withCommands repeats ask for as long as only the audience, or a look at a
// picture, interrupts it.
func (s *session) withCommands(ctx context.Context, ask func() (console.Answer, error)) (console.Answer, error) {
	defer s.con.Listen()
	for {
		s.con.Listen(s.Audience.Commands(ctx)...)
		switch answer, err := ask(); {
		case answer.Word == console.Picture:
			s.con.OpenPage()
		case !errors.Is(err, console.ErrWoken):
			return s.asAnswer(answer, err)
		}
	}
}

type noAudience struct{}

func (noAudience) Asked(quiz.Item)                             {}
func (noAudience) Update([]int, time.Duration, time.Time)      {}
func (noAudience) Roster() *Roster                             { return nil }
func (noAudience) Revealed()                                   {}
func (noAudience) Caption(console.View) string                 { return "" }
func (noAudience) Changed() <-chan struct{}                    { return nil }
func (noAudience) Commands(context.Context) []console.Command  { return nil }
func (noAudience) Advise(quiz.Lifeline, Wait) (*Advice, error) { return nil, nil }
