package class

import (
	"maps"
	"slices"
	"time"

	"github.com/games/games/quiz"
)

// A Board is how a game stands, for the host's eyes.
type Board struct {
	Phase quiz.Phase
	// Number counts the questions asked, of which Poll is the last.
	Number int
	Poll   quiz.Poll
	// Awaited names the connected players who have yet to answer, in no order.
	Awaited []string
	// Deadline is when the clock closes the open question, if it does.
	Deadline time.Time
	// Players are in order of arrival in the lobby, and best first afterwards.
	// While a question is open they are left out, with Teams.
	Players, Teams []quiz.Standing
	// Polls has every question, at the end.
	Polls          []quiz.Poll
	Locked, Hidden bool
	// ChosenURL is the last that was given to [Class.ChooseURL].
	ChosenURL string
	// SaveErr is why the last change could not be saved.
	SaveErr error
}

// Changed receives when the [Board] may have changed.
func (c *Class) Changed() <-chan struct{} { return c.changed }

// Board returns how the game stands. Like the other readers, it finds nothing
// in a class that has stopped.
func (c *Class) Board() (b Board) {
	_ = c.read(func() { b = c.board() })
	return b
}

// Arrivals names those who have joined since the last call.
func (c *Class) Arrivals() (names []string) {
	_ = c.read(func() { names, c.arrivals = c.arrivals, nil })
	return names
}

// Players returns everyone, in order of arrival.
func (c *Class) Players() (players []quiz.Standing) {
	_ = c.read(func() { players = c.game.Players() })
	return players
}

func (c *Class) board() Board {
	b := Board{
		Awaited: slices.Collect(maps.Keys(c.awaited)), Locked: c.game.locked, Hidden: c.game.hidden,
		ChosenURL: c.game.chosenURL, SaveErr: c.saveErr,
	}
	b.Phase, b.Number = c.game.Phase()
	if b.Number > 0 {
		b.Poll = c.game.Poll(b.Number)
	}
	switch b.Phase {
	case quiz.PhaseLobby:
		b.Players = c.game.Players()
	case quiz.PhaseQuestion:
		if c.Plan.Rules.Time > 0 {
			b.Deadline = c.opened.Add(c.Plan.Rules.Time)
		}
	case quiz.PhaseEnd:
		b.Polls = c.game.Polls()
		fallthrough
	case quiz.PhaseReveal:
		b.Players, b.Teams = c.game.Standings()
	}
	return b
}

// A Ballot is a player's answer to the open question.
type Ballot struct {
	quiz.Standing
	// Option is [quiz.NoOption] until the player answers.
	Option int
}

// Ballots returns a ballot for each player, the best placed first.
func (c *Class) Ballots() (ballots []Ballot) {
	_ = c.read(func() {
		players, _ := c.game.Standings()
		for _, p := range players {
			if v, err := c.game.View(p.Name); err == nil && len(v.Sheet) > 0 {
				ballots = append(ballots, Ballot{p, quiz.PlaceOf(v.Sheet[len(v.Sheet)-1].Chosen)})
			}
		}
	})
	return ballots
}
