package mesh

import (
	"errors"
	"net"
	"strings"

	"github.com/games/games/ringnet/internal/protocol"
	"github.com/games/games/ringnet/internal/saved"
	"github.com/games/games/ringnet/internal/wire"
)

// wireVersion changes whenever a seat of the old one could be misled by the new.
const wireVersion = "ring/2"

// Options are what a seat needs to take its place at either kind of table.
// All but Valid are as in ringnet.Config.
type Options struct {
	Name, Listen, Dir, Format string
	Transport                 Transport
	// Valid reports whether a ring of these seats could have saved a record.
	Valid func(*protocol.Record, []Seat) bool
}

// Version is what two seats must agree on.
func (o *Options) Version() string { return strings.TrimSpace(wireVersion + " " + o.Format) }

// A Place is a seat that this process has made its own, and has yet to run.
type Place struct {
	Machine  *protocol.Machine
	Identity *wire.Identity
	Mesh     *Mesh
	Gate     Gate
	File     *saved.File[protocol.Record]
	// Close gives up File and any other lock.
	Close func() error
	// Last is the newest committed token of the seat's own, as it was saved. Lapsed is set
	// if its game was unfinished, and has been given up for its age.
	Last   protocol.Token
	Lapsed bool
	// Resumed is set if the seat came from saved state. SetAside is where that state now is, if it was damaged.
	Resumed  bool
	SetAside string
}

// A Reason says why a player has no seat.
type Reason string

// The reasons for having no seat.
const (
	// On a ring file.
	UnknownName Reason = "unknown-name" // the name is not in the ring
	NoSeat      Reason = "no-seat"      // every seat is on another machine
	NotLocal    Reason = "not-local"    // the named seat is on another machine
	Taken       Reason = "taken"        // its port is in use, or its saved state is locked
	AllTaken    Reason = "all-taken"    // so it is with every seat of this machine

	// In the text of a code.
	CodeCharacter Reason = "code-character" // Detail is one that no code has
	CodeLength    Reason = "code-length"    // Detail is the length, without dashes and spaces
	CodeCheck     Reason = "code-check"     // a character is wrong, or two are swapped

	// At a table with a code.
	Unreachable  Reason = "unreachable"  // nothing answers at the code's address
	Closed       Reason = "closed"       // the machine is there, and no table is
	WrongSecret  Reason = "wrong-secret" // a seat is there, with another code
	Throttled    Reason = "throttled"    // it has had too many wrong codes from this address
	OtherVersion Reason = "version"      // it speaks Detail
	NameTaken    Reason = "name-taken"
	NameKept     Reason = "name-kept" // an absent player has played under it, and the table has not handed it over
	Lost         Reason = "lost"      // the saved table to return to is damaged or missing
	NoTable      Reason = "no-table"  // the player has been at none
	Full         Reason = "full"
	BadName      Reason = "bad-name" // empty, over MaxName characters, or with control characters
	Seated       Reason = "seated"   // another process with this folder is using the name
	Damaged      Reason = "damaged"  // saved state was unreadable, and is now at Detail
	PortInUse    Reason = "port-in-use"

	// CannotListen is for either kind. Detail is the system's reason.
	CannotListen Reason = "cannot-listen"
)

// A JoinError means that a player has no seat, or has lost it. Its text may come from the
// network, and must be cleaned before it is shown on a terminal.
type JoinError struct {
	Reason  Reason
	Name    string // the player's
	Address string // that was dialled, or where the seat would listen
	Detail  string
}

func (e *JoinError) Error() string { return "no seat: " + string(e.Reason) }

// ReasonOf returns the reason of a [*JoinError], and for any other error the empty one.
func ReasonOf(err error) Reason {
	if e, ok := errors.AsType[*JoinError](err); ok {
		return e.Reason
	}
	return ""
}

// ListenError explains the failure to listen at an address. InUse is the reason to give if its port is taken.
func ListenError(address string, err error, inUse Reason) *JoinError {
	if isAddrInUse(err) {
		return &JoinError{Reason: inUse, Address: address}
	}
	if op, ok := errors.AsType[*net.OpError](err); ok {
		err = op.Err // the rest repeats the address
	}
	return &JoinError{Reason: CannotListen, Address: address, Detail: err.Error()}
}
