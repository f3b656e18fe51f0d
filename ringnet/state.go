package ringnet

import (
	"crypto/ed25519"
	"slices"
	"time"

	"github.com/games/games/ringnet/internal/mesh"
	"github.com/games/games/ringnet/internal/protocol"
)

// A Step is one committed value of a game. It is the same on every seat, and is never
// taken back. Its slices are shared, and must not be modified.
type Step struct {
	Game    string // an id, such as "12-9f3a01bc55aa0e11"
	ID      GameID // the same, in a form that ranks a player's games: the later has the higher Number, or else Nonce
	Number  int    // from 1; a seat that was away misses some
	Members []int  // the seats that play in this game, in the order of play
	Holder  int    // whose turn it is
	Mover   int    // who made this step
	Absent  []int  // the members whom the mover saw as absent

	Over      bool // the game has its result
	Abandoned bool // the holder ended the game without a result; the payload is as it was

	// Watched is set if this seat is only looking on: it is not a member, or has given up its
	// place for another game or with its saved state. It alone may differ from seat to seat.
	Watched bool

	Payload []byte
}

// A GameID names a game. Its fields are Number and Nonce.
type GameID = protocol.GameID

// A Phase is what a seat is doing.
type Phase int

// The phases.
const (
	Lobby    = Phase(protocol.Lobby)    // there is no game, or it is over
	Playing  = Phase(protocol.Playing)  // this seat is a member of a game that can go on
	Watching = Phase(protocol.Watching) // others are playing without this seat
	Paused   = Phase(protocol.Paused)   // this seat's game lacks a majority of its members
)

// A State is how things stand at one seat. Its slices must not be modified.
type State struct {
	Phase    Phase
	Game     string // the last that this seat joined; it need not be Step's, nor have begun
	Step     Step   // the last one handed out; its Number is 0 if there is none
	MyTurn   bool   // a move may follow Step
	CanStart bool   // another seat is present, and nobody is playing or starting a game

	// Seats has every seat, by number. At a table with a code it grows, and the numbers are
	// this node's own, so a payload must not hold them. A seat that has quit may then
	// share its name with another.
	Seats []Seat

	// Keys are those of the members of Game, in the order of play, as its invitation fixed
	// them. There are none in a game saved before seats had keys.
	Keys []ed25519.PublicKey
	// Notes has, when it is MyTurn, each other member's newest note, in the order of play: see [Node.Attach].
	Notes [][]byte
	// Played is the last payload of this seat's game before the newest. Unlike what it
	// hears of other games, it was proved. A restart forgets it.
	Played []byte
	// Liars are the seats that have sent something false in Game. They count as absent from it.
	Liars []int
	// Split reports that a step of Game has been committed with two values, which takes a liar.
	Split bool
	// Rekeyed are the seats of a ring file that have come with another key than they had
	// before. Such a seat has no part in a game that began with its old key.
	Rekeyed []int

	Present []int // this seat and those in touch with it: whom a new game can have
	Absent  []int // the members being skipped or, when Paused, waited for
	Left    []int // those of Absent known to have left the game for good
	Overdue []int // those of Absent away for longer than Config.Away of unpaused play, or that quit
	Quit    []int // the seats that left on purpose and have not come back, or have no place

	// Sponsors has, by seat, the one that admitted it to a table with a code, or -1.
	Sponsors []int
	// Claims are seats without a place that ask for the name of an absent player: see
	// [Node.HandOver]. Backed are those to which a seat present agrees, and Granted those to which all do.
	Claims, Backed, Granted []int

	// Grace is how much longer each of Absent has before it is overdue, when Playing.
	// No wake marks its running down.
	Grace map[int]time.Duration

	// Problems has an entry for each seat that is not present, in order, and then
	// one for each recent caller who is not in the ring file.
	Problems []Problem

	// Previous has the last committed step of each seat heard from: one for each game, the
	// newest first. Some may be of games that were never finished. There are several when seats
	// have missed games or played apart, and the next game must carry on from them all.
	Previous []Step
	// Carried has what each seat heard from has brought by [Config].Carry. It is unchecked.
	Carried [][]byte

	// Err is set when the node has stopped. It is [ErrClosed] after [Node.Close], a
	// [*JoinError] if the seat has lost its place, or else why its state could not be saved.
	Err error
}

func list(s protocol.Set) []int { return slices.Collect(s.All()) }

func newSteps(tokens []protocol.Token) []Step {
	var steps []Step
	for i := range tokens {
		steps = append(steps, newStep(&tokens[i]))
	}
	return steps
}

func newStep(t *protocol.Token) Step {
	return Step{
		Game: t.Game.String(), ID: t.Game, Number: t.Step, Members: t.Order.List(t.Members),
		Holder: t.Holder, Mover: t.Mover, Absent: list(t.Absent), Payload: t.Payload,
		Over: t.Kind == protocol.Finished, Abandoned: t.Kind == protocol.Abandoned,
	}
}

type (
	// A Problem says why a seat is not present: its Seat and Name, the Cause, and perhaps a Detail.
	// Its text may come from the network, and must be cleaned before it is shown on a terminal.
	Problem = mesh.Problem
	// A Cause is a word such as "no-answer".
	Cause = mesh.Cause
)

// The causes that a screen may treat apart from the others.
const (
	CauseConnecting   = mesh.CauseConnecting   // not tried yet, or only just lost
	CauseQuit         = mesh.CauseQuit         // it left with [Node.Quit], or lost its place at the table
	CauseRingMismatch = mesh.CauseRingMismatch // its ring file differs
)
