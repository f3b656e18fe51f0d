package solo

import (
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// An Audience is real people who see each question, and answer the lifelines.
type Audience interface {
	// Asked shows a new question. One that was skipped gets no Revealed.
	Asked(quiz.Item)
	// Revealed shows the right option.
	Revealed()
	// Caption is a line about them for the stage, and Changed receives when it
	// is to be drawn again.
	Caption(console.View) string
	Changed() <-chan struct{}
	// Advise replaces as much of some simulated advice as people give, and names
	// those who gave its first answers. It calls wait while they vote.
	Advise(l quiz.Lifeline, turn quiz.Turn, simulated quiz.Advice, wait Wait) (advice quiz.Advice, names []string, err error)
}

// A Wait shows a countdown, and blocks until wake delivers.
type Wait = func(until time.Time, wake <-chan struct{}) error

type noAudience struct{}

func (noAudience) Asked(quiz.Item)             {}
func (noAudience) Revealed()                   {}
func (noAudience) Caption(console.View) string { return "" }
func (noAudience) Changed() <-chan struct{}    { return nil }

func (noAudience) Advise(_ quiz.Lifeline, _ quiz.Turn, simulated quiz.Advice, _ Wait) (quiz.Advice, []string, error) {
	return simulated, nil, nil
}
