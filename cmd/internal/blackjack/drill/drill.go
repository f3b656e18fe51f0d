// Package drill quizzes a player on the strategy chart, on keeping a running
// and a true count, and on a count's indices. What is missed comes back sooner.
package drill

import (
	"math/rand/v2"
	"time"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/console"
)

// A Drill is some things to learn.
type Drill struct {
	// name keeps its history apart from that of other drills.
	name  string
	items []item
	// title and about say what it is; about is also what "?" shows.
	title, about func(console.View) string
	// answerKey, if any, has the answers. Only "?" shows it.
	answerKey func(console.View) string
	// flashes is set if the questions are over in a moment. The player then says
	// when to start, and a miss is not asked again while its answer is fresh.
	flashes bool
}

// An item is one thing to learn, and is scheduled on its own.
type item struct {
	// id is stored, so it must stay the same from release to release. It includes
	// the answer, so that a record carries over to rules with the same play.
	id string
	// cell and move place the item in the chart of the player's record.
	cell cell
	move blackjack.Move
	pose func(*rand.Rand) question
}

// A cell is a place in the chart, by values in which an ace is 1.
type cell struct {
	kind      strategy.Kind
	value, up int
}

// A question is an item as it is asked once.
type question interface {
	// event tells of it off a terminal.
	event() drillEvent
	// frames is how many pictures go by before the prompt, and how long each stays.
	frames() (int, time.Duration)
	// draw returns the picture of a frame, or of the [asking] or [answered] question.
	draw(v console.View, frame int) []string
	// prompt need give only the title, the choices, and how they are entered.
	prompt(console.View) console.Prompt
	// judge refuses what is no answer at all.
	judge(console.View, console.Answer) (verdict, *refusal)
}

type refusal struct{ reason, message string }

// The frames that follow those of a question's own.
const (
	asking   = -1
	answered = -2
)
