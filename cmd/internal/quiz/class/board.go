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
	// Awaited names the players whom the open question waits for, in no order.
	Awaited []string
	// Deadline is when the open question's time is up, if it is limited.
	Deadline time.Time
	// Players are in order of arrival in the lobby, and best first afterwards.
	// While a question is open they are left out, with Teams.
	Players, Teams []quiz.Standing
	// Kicked names those who can be restored.
	Kicked []string
	// Polls has every question that was counted, at the end.
	Polls []quiz.Poll
	// Typed has the commonest answers to a typed question, at its reveal.
	Typed []quiz.TypedAnswer
	// Papers has everyone in a self-paced test, and Revealed says how that ended.
	Papers         []Progress
	Revealed       bool
	Locked, Hidden bool
	// ChosenURL is the last that was given to [Class.ChooseURL].
	ChosenURL string
	// SaveErr is why the last change could not be saved.
	SaveErr error
}

// Changed receives when the [Board] may have changed, or there is a [Notice].
func (c *Class) Changed() <-chan struct{} { return c.changed }

// Board returns how the game stands. Like the other readers, it finds nothing
// in a class that has stopped.
func (c *Class) Board() (b Board) {
	_ = c.read(func() { b = c.board() })
	return b
}

func (c *Class) board() Board {
	b := Board{
		Awaited: slices.Collect(maps.Keys(c.awaited)), Deadline: c.countdown.Deadline, Kicked: c.game.Kicked(),
		Locked: c.game.locked, Hidden: c.game.hidden, ChosenURL: c.game.chosenURL, SaveErr: c.saveErr,
	}
	b.Phase, b.Number = c.game.Phase()
	if b.Number > 0 {
		b.Poll = c.game.Poll(b.Number)
	}
	if e := c.game.exam; e != nil {
		b.Players = c.game.Players()
		b.Papers, b.Revealed, b.Locked = c.progress(b.Players), e.revealed, b.Locked || e.closed
		return b
	}
	switch b.Phase {
	case quiz.PhaseLobby:
		b.Players = c.game.Players()
	case quiz.PhaseReveal:
		const mostTyped = 10
		b.Players, b.Teams = c.game.Standings()
		b.Typed = c.game.TypedAnswers()
		b.Typed = b.Typed[:min(len(b.Typed), mostTyped)]
	case quiz.PhaseEnd:
		b.Players, b.Teams = c.game.Standings()
		b.Polls = c.game.Polls()
	}
	return b
}

// Players returns everyone, in order of arrival.
func (c *Class) Players() (players []quiz.Standing) {
	_ = c.read(func() { players = c.game.Players() })
	return players
}

// Attempt returns a player's work so far.
func (c *Class) Attempt(name string) (a quiz.Attempt) {
	_ = c.read(func() {
		a = c.game.Attempt(name)
		if e := c.game.exam; e != nil && c.game.Name(name) != "" {
			a.Entries = slices.Clone(e.papers[c.game.Name(name)].entries)
			a.Items = e.items[:len(a.Entries)]
		}
	})
	return a
}

// A Ballot is a player's vote on a show's open question.
type Ballot struct {
	quiz.Standing
	// Option is [quiz.NoOption] until the player votes.
	Option int
}

// Ballots returns one for each player who has voted or is awaited, the best placed first.
func (c *Class) Ballots() (ballots []Ballot) {
	_ = c.read(func() {
		players, _ := c.game.Standings()
		_, asked := c.game.Phase()
		for _, p := range players {
			if vote := c.game.Entry(p.Name).Response; !vote.IsZero() || c.awaited[p.Name] {
				ballots = append(ballots, Ballot{p, c.game.items[asked].Place(vote)})
			}
		}
	})
	return ballots
}
