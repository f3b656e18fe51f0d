package ringnet

import (
	"bytes"
	"net/netip"
	"time"

	"github.com/games/games/ringnet/internal/invite"
	"github.com/games/games/ringnet/internal/mesh"
	"github.com/games/games/ringnet/internal/protocol"
)

// A Config says which ring to join, and how. [Host] and [JoinCode] use neither Seats nor Secret.
type Config struct {
	// Seats is the ring, as from [Parse]. Every seat must have the same.
	Seats []Seat
	// Name picks the seat. If it is empty, the first free seat of this machine is taken.
	// At a table with a code it is the player's, and is required.
	Name string
	// Listen is where to listen if not at the seat's own address, as behind NAT:
	// "host:port", ":port", "port" or "host". At a table with a code it overrides the
	// choice of address.
	Listen string
	// Prefer is the address of this machine to take, at a table with a code, when neither the
	// seat's last address nor another seat's settles it.
	Prefer netip.Addr
	// Secret admits any caller that proves it. Without one, only the ring's addresses are admitted.
	Secret []byte
	// Dir is the folder for saved state, which has a file for each seat of each ring.
	Dir string
	// Away is how long a member of a game that this seat starts may be absent before it is overdue.
	Away time.Duration
	// Format names the payloads' format. Seats with different formats do not meet.
	Format string
	// Check, if set, is given every payload received, loaded or written, with the names of
	// its game's members in the order of play. A peer that sends a bad one is cut off.
	// It runs on the node's goroutine, and must not call the node.
	Check func(payload []byte, members []string) error
	// Referee, if set, says why this seat must not vote for another's move, which has passed Check.
	// A step is committed only if a majority's referees allow it, so they must all judge alike. The
	// mover of one that is refused is put in [State].Liars. It runs as Check does.
	Referee func(Proposal) error
	// Carry, if set, returns up to 12 KiB that seat me brings to a ring file from
	// others: every seat then has it in [State].Carried. It is given the seat's own last step, which
	// may be zero, and those of the other ring files' seats in Dir, the last saved first.
	// Their payloads are unchecked, and may be of any format.
	Carry func(seats []Seat, me int, own Step, earlier []Step) []byte
	// Stuck, if set, reports that the program cannot play for now, as when its screen is
	// blocked. Meanwhile the seat is absent, so that nobody waits for it. Like Check, it
	// runs on the node's goroutine.
	Stuck func() bool
	// Fresh makes [Host] open a new table even if there is one to return to.
	Fresh bool
	// Terms is what a new table tells each player who joins, such as its rules: up to 512 bytes
	// that mean nothing to the ring. See [Node.Terms].
	Terms []byte
	// Trace makes the node keep the protocol's events for [Node.Trace].
	Trace bool
	// Transport carries the connections. If it is nil, they are TCP.
	Transport Transport
}

func (c *Config) options() mesh.Options {
	o := mesh.Options{Name: c.Name, Listen: c.Listen, Dir: c.Dir, Format: c.Format, Transport: c.Transport}
	if o.Transport == nil {
		o.Transport = mesh.TCP{}
	}
	o.Valid = func(r *protocol.Record, seats []Seat) bool {
		return r.ID == 0 && r.Committed.Step == 0 || r.Valid(len(seats)) && (&validator{check: c.Check}).record(r, seats) == nil
	}
	return o
}

func (c *Config) tableOptions() *invite.Options {
	return &invite.Options{Options: c.options(), Prefer: c.Prefer, Fresh: c.Fresh, Terms: bytes.Clone(c.Terms)}
}
