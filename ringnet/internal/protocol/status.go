package protocol

import (
	"cmp"
	"fmt"
	"time"
)

// The types in this file travel as gob and are stored as JSON, both of which go by
// field name. A field may be added; renaming one needs a new wire and state version.

// MaxPayload is the size, in bytes, of the largest payload that a token carries.
const MaxPayload = 48 << 10

// A GameID names a game and ranks it among the others. The zero value is no game.
type GameID struct {
	Number uint64
	Nonce  uint64 // random, to break the tie between simultaneous starts
}

// String returns an id such as "12-9f3a01bc55aa0e11".
func (g GameID) String() string { return fmt.Sprintf("%d-%016x", g.Number, g.Nonce) }

func (g GameID) compare(h GameID) int {
	if g.Number != h.Number {
		return cmp.Compare(g.Number, h.Number)
	}
	return cmp.Compare(g.Nonce, h.Nonce)
}

// A Game is what an invitation fixes for good.
type Game struct {
	ID      GameID
	Starter int
	Members Set
	Order   Order         `json:",omitempty"`
	IDs     []uint64      // by seat: a member that loses its id is a member no more
	Keys    []string      `json:",omitempty"` // of the members, by seat; none in a game saved before seats had keys
	Away    time.Duration // how long an absent member's hand is kept for it
}

// has reports whether the token is of this game. An id fixes the members, unless a peer is faulty.
func (g *Game) has(t *Token) bool { return t.Game == g.ID && t.Members == g.Members }

// An Epoch is the right to write tokens: a ballot, in Paxos. The seat in it keeps any two
// askers apart.
type Epoch struct {
	Number uint64
	Seat   int
	// Place is the seat's position in the game's Order. It breaks ties where seat
	// numbers cannot, since each roster has its own.
	Place int `json:",omitempty"`
}

func (e Epoch) compare(f Epoch) int {
	if e.Number != f.Number || e == f {
		return cmp.Compare(e.Number, f.Number)
	}
	return cmp.Or(cmp.Compare(e.Place, f.Place), cmp.Compare(e.Seat, f.Seat))
}

// A Kind says what sort of move made a token.
type Kind uint8

// The kinds of move.
const (
	Played    Kind = iota // the game goes on
	Taken                 // the mover took the token from an absent holder
	Finished              // the game has its result
	Abandoned             // the holder ended the game to start another
)

// A Token is the value of a game at one step. Its payload is never modified.
type Token struct {
	Game    GameID
	Members Set
	Order   Order `json:",omitempty"`
	Epoch   Epoch
	Step    int // from 1; 0 is no token
	Kind    Kind
	Mover   int
	Holder  int
	Absent  Set // as the mover saw it
	Payload []byte

	// Signature is the mover's. Receipts are by place in the order of play: a saved
	// token has that of the seat that saved it, and a committed one a quorum's.
	Signature []byte   `json:",omitempty"`
	Receipts  [][]byte `json:",omitempty"`
}

// Last reports whether the token ends its game.
func (t *Token) Last() bool { return t.Kind == Finished || t.Kind == Abandoned }

// newer orders the saved tokens of one game. The epoch must come first: a writer
// that was cut off can be a step ahead with a move that nobody else ever saved.
func (t *Token) newer(u *Token) bool {
	return cmp.Or(t.Epoch.compare(u.Epoch), cmp.Compare(t.Step, u.Step)) > 0
}

// later orders committed tokens, of any games.
func (t *Token) later(u *Token) bool {
	return cmp.Or(t.Game.compare(u.Game), cmp.Compare(t.Step, u.Step)) > 0
}

// A Record is what a seat keeps on disk.
type Record struct {
	ID      uint64 // random; it lives and dies with the rest of the record
	Game    Game
	Promise Epoch // no token of a lower epoch will be saved
	Saved   Token
	// Committed is the newest token known to be committed. It outlasts its game
	// until the next commits a step, so that a lapsed invitation loses no result.
	Committed Token
	// Roster is empty on a ring file. Otherwise every seat number in the record is an
	// index into it. It is replaced, never modified.
	Roster Roster `json:",omitempty"`
	// Pins has, on a ring file, the key that each seat last proved. It is replaced, never
	// modified, and is not sent.
	Pins []string `json:",omitempty"`
}

// Resign returns the record of a seat that is a member of no game, and has kept all else
// that it knew. It has no id, so that it cannot pass for the member that it was.
func (r *Record) Resign() Record {
	return Record{Committed: r.Committed, Roster: r.Roster, Pins: r.Pins}
}

// step returns the number of the newest committed step of the record's own game.
func (r *Record) step() int {
	if r.Committed.Game != r.Game.ID {
		return 0
	}
	return r.Committed.Step
}

// Live reports whether the record's game has begun and is not known to have ended.
func (r *Record) Live() bool {
	if r.step() > 0 {
		return !r.Committed.Last()
	}
	return r.Saved.Step > 0
}

// holder returns the seat whose turn it is in a live game.
func (r *Record) holder() int {
	if r.step() > 0 {
		return r.Committed.Holder
	}
	return r.Game.Starter
}

// A Status is the protocol's one message: all that a seat knows about itself.
// Each replaces the one before, so losing, repeating or delaying one does no harm.
type Status struct {
	Record
	Hears    Set
	Present  Set  // the members that it counts as able to play; itself too, if it is
	Backs    int  // the seat that it wants to write, or Nobody
	Inviting bool // it is starting a game
	Quit     bool // it is leaving on purpose
	Carried  Carried
	Note     []byte // for the holder: see [Machine.Attach]
}

// playing reports whether the sender's game can go on.
func (s *Status) playing() bool { return s.Backs != Nobody }
