// Package seat is the life of one seat at a table: joining a ring, the lobby,
// starting games, waiting, pauses and leaving. It knows nothing of cards. What is
// played is a [Game], and a game's state is an opaque payload.
//
// A table of bots runs through the same loop as a ring. A move is never shown
// when it is made: it goes to the log, comes back as a committed step, and is
// reported from there like anybody else's. Start at [New].
package seat

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/ringnet"
)

// A Game is what is played at a table.
type Game interface {
	// Report shows a committed step.
	Report(ringnet.Step) error
	// FindEnding is called after all news. It reports whether the game that this seat
	// left has just been found to have ended, though no step has said so.
	FindEnding() bool
	// Clear takes off the screen a game that will have no result here.
	Clear()
	// TakeTurn is called for as long as this process may write the next step.
	TakeTurn(context.Context) error
	// Offers lists the games that the lobby can start, the usual one first.
	Offers() []Offer
	// Resign gives up the hand of a player who quits on their turn. It is called in
	// place of TakeTurn until it reports that it is done.
	Resign() (done bool, err error)
	// Note returns what the holder must hear from this seat, after the last step reported.
	Note() []byte
	// Seated is called on taking a seat on a ring, with the last step that the seat had saved, if any.
	Seated(last ringnet.Step, lapsed bool)
	// Queries lists the words that the game answers now.
	Queries() []Query
	// Manual is the text that "?" shows.
	Manual() string
}

// ErrLeft is what a [Game] returns when the player is done.
var ErrLeft = errors.New("left the table")

// errQuit is leaving because the player typed so.
var errQuit = fmt.Errorf("quit: %w", ErrLeft)

// Options say how a seat behaves.
type Options struct {
	// Bot has nobody to ask.
	Bot bool
	// Starts has a bot start a game whenever every seat is present.
	Starts bool
	// FirstChat, if set, is called when someone first speaks.
	FirstChat func()
	TerminalOptions
}

// TerminalOptions are what a person at a terminal expects, and a script does not.
type TerminalOptions struct {
	// ResultPause is how long a bot leaves a result on the screen before it starts a game.
	ResultPause time.Duration
	// Bell rings when the player's turn comes after a wait.
	Bell bool
}

// A Session is one player's time at a table, over any number of games.
type Session struct {
	Options
	con  *console.Console
	view console.View
	game Game
	log  stepLog
	// ring is nil at a table of bots.
	ring *ringSeat
	// names are those of all seats, playing or not.
	names []string

	state  ringnet.State
	status Status
	// shown is the last step given to the game, or the zero Step once that is cleared.
	shown ringnet.Step
	// ended is a game that the ring takes for paused, but whose result the player has been told.
	ended string
	// entered is when state.Phase began; moved is when this seat last sent a move.
	entered, moved time.Time
	// answered is when the player last answered a prompt.
	answered time.Time
	turn     turn
	inGame   gameMemory
	start    startRequest
	// told has what the player has heard of each claim to a name.
	told map[claimNews]bool
	// arrived stays set, so that a newcomer does not make this seat wait again.
	arrived bool
}

// New returns a session that has yet to take a seat.
func New(con *console.Console, o Options) *Session {
	return &Session{Options: o, con: con, view: con.View(), answered: time.Now()}
}

// RunLocal plays every seat in this process, and starts a game at once. The player is the first of names.
func (s *Session) RunLocal(ctx context.Context, game Game, names []string) error {
	s.game, s.names, s.log = game, names, newLocalLog(len(names))
	s.start.confirm(game.Offers()[0], time.Now())
	return ending(s.run(ctx))
}

// Me returns this player's seat.
func (s *Session) Me() int { return s.log.Me() }

// Name returns this player's name.
func (s *Session) Name() string { return s.names[s.Me()] }

// Shared reports whether there may be other people at the table.
func (s *Session) Shared() bool { return s.ring != nil }

// Names returns the names of all seats, playing or not.
func (s *Session) Names() []string { return s.names }

// State returns how things stood after the last step reported.
func (s *Session) State() ringnet.State { return s.state }

// Status returns what a screen shows of the seat. The session keeps it up to date.
func (s *Session) Status() *Status { return &s.status }

// run returns why the player's time at the table ended.
func (s *Session) run(ctx context.Context) error {
	defer s.con.Listen()
	for {
		err := s.catchUp()
		if err == nil {
			s.listen()
			err = s.act(ctx)
		}
		if err != nil && !errors.Is(err, console.ErrWoken) {
			return err
		}
	}
}

// ending returns nil for the ways of leaving that are no failure.
func ending(err error) error {
	if errors.Is(err, ErrLeft) || errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// act does the one thing that the state calls for, blocking until there is news.
func (s *Session) act(ctx context.Context) error {
	switch {
	case s.start.due():
		return s.tryStart(ctx)
	case s.state.MyTurn:
		return s.game.TakeTurn(ctx)
	case s.state.Phase == ringnet.Playing:
		return s.AwaitStep(ctx)
	case s.state.Phase == ringnet.Paused && !s.paused():
		return s.waitUntil(ctx, s.entered.Add(pauseGrace))
	case s.arriving():
		return s.waitUntil(ctx, s.ring.joined.Add(arrivalTime))
	case s.Bot:
		return s.idleAsBot(ctx)
	case s.Proposing():
		return s.Confirm(ctx)
	}
	return s.askInLobby(ctx)
}

// Commit sends the payload that follows the newest step, for a seat to hold next.
func (s *Session) Commit(payload []byte, holder int) error {
	return s.sent(s.log.Pass(s.state.Step, payload, holder))
}

// Finish sends the last payload of a game.
func (s *Session) Finish(payload []byte) error { return s.sent(s.log.Finish(s.state.Step, payload)) }

func (s *Session) sent(err error) error {
	s.moved = time.Now()
	if errors.Is(err, ringnet.ErrNotYourTurn) {
		return nil // the ring has moved on, and the next poll says where to
	}
	return err
}

func (s *Session) namesOf(seats []int) []string {
	var names []string
	for _, seat := range seats {
		names = append(names, s.names[seat])
	}
	return names
}
