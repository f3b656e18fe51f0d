package ringnet

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"errors"

	"github.com/games/games/ringnet/internal/invite"
	"github.com/games/games/ringnet/internal/protocol"
)

// Errors of a [Node]. All but the last mean only that things changed since the last
// [Node.Poll], and a wake follows each.
var (
	ErrBusy        = errors.New("a game is being played or started")
	ErrLapsed      = errors.New("an invited seat did not join")
	ErrNotYourTurn = errors.New("it is not this seat's turn")
	ErrNoClaim     = errors.New("that seat asks for no absent player's name")
	ErrClosed      = errors.New("the node has stopped")
)

// A Node is one seat of a ring. Its methods may be called from any goroutine.
type Node struct {
	place    invite.Place // on a ring file it has no code or terms
	mailbox  *mailbox
	requests chan request
	done     chan struct{}
	closeErr error // set before done is closed
}

// Resumed reports whether the seat came from saved state.
func (n *Node) Resumed() bool { return n.place.Resumed }

// Last returns the newest step of the seat's own games when it was loaded, or the zero Step.
// Lapsed is set if that game had lain unfinished for twelve hours, and so has been given up.
func (n *Node) Last() (step Step, lapsed bool) { return newStep(&n.place.Last), n.place.Lapsed }

// HandOver agrees to give the name of an absent player, and so all that goes with it, to
// a seat of [State].Claims. The claimant can join once all who are present have agreed.
func (n *Node) HandOver(claimant int) error {
	return n.do(func(d *driver) error {
		if claimant < 0 || !d.machine.HandOver(claimant) {
			return ErrNoClaim
		}
		return nil
	})
}

// SetAside returns where [Join] has put the seat's saved state, if that was damaged.
// The seat is then a latecomer to any game under way.
func (n *Node) SetAside() string { return n.place.SetAside }

// Code returns the code by which others can join through this seat.
// On a ring file it is the zero Code.
func (n *Node) Code() Code { return n.place.Code }

// Terms returns the [Config].Terms with which the table was opened. On a ring file there are none.
func (n *Node) Terms() []byte { return bytes.Clone(n.place.Terms) }

// Key returns this seat's lasting key, which it proves on every link. Begin whatever is
// signed with it with a purpose of its own.
func (n *Node) Key() ed25519.PrivateKey { return n.place.Identity.Private }

// Me returns this node's seat.
func (n *Node) Me() int { return n.place.Machine.Me() }

// Wake returns a channel that receives whenever [Node.Poll] may have something new,
// or [Node.Messages] or [Node.Trace] may, and once more when the node has stopped.
func (n *Node) Wake() <-chan struct{} { return n.mailbox.wake }

// Poll returns the steps committed since the last call, in order, and the state after them.
// It never blocks, and the ring does not wait for it: beyond 1024 steps the oldest are
// dropped, results last. A node that rejoins a game first repeats the last step it had.
func (n *Node) Poll() ([]Step, State) { return n.mailbox.take() }

// Start begins a game among members, which are this seat and others from [State].Present.
// It returns once all have joined; the first step then has the payload, held by this seat.
//
// Start follows the state that [Node.Poll] last returned. That needs CanStart, or else MyTurn,
// and only then does Start first abandon the game under way. If a step has been committed
// since, or another seat has added to [State].Previous or Carried, or a game is in the way, it fails with [ErrBusy]; if a member does not join, with
// [ErrLapsed], within a few seconds. Ending ctx ends only the wait.
func (n *Node) Start(ctx context.Context, members []int, payload []byte) error {
	outcome := make(chan error, 1)
	premise, payload := n.mailbox.premise(), bytes.Clone(payload)
	if err := n.do(func(d *driver) error { return d.start(premise, members, payload, outcome) }); err != nil {
		return err
	}
	select {
	case err := <-outcome:
		return err
	case <-n.done:
		return ErrClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Pass makes a move that hands the token to seat to, which may be this one. If that is not
// a member who is present, the token goes to the next round the ring that is.
// On a ring file Me()+1 is always the next player; at a table with a code, take to from
// [Step].Members.
//
// Like every move it must follow the newest step on this seat's turn, or it fails with
// [ErrNotYourTurn]. It returns before the move is committed, and the move can still lose
// to a takeover: show nothing of it until [Node.Poll] returns its step.
func (n *Node) Pass(after Step, payload []byte, to int) error {
	return n.move(after, protocol.Played, to, payload)
}

// Finish makes the last move of a game.
func (n *Node) Finish(after Step, payload []byte) error {
	return n.move(after, protocol.Finished, n.Me(), payload)
}

func (n *Node) move(after Step, kind protocol.Kind, to int, payload []byte) error {
	move := protocol.Move{Kind: kind, To: to, Payload: bytes.Clone(payload)}
	return n.do(func(d *driver) error { return d.play(after, move) })
}

// Close leaves the ring; to the others that is absence. It first waits up to two seconds
// for them to have this seat's last step. Joining again with the same Dir resumes the game.
func (n *Node) Close() error {
	_ = n.do((*driver).leave) // it can only fail by having stopped already
	<-n.done
	return n.closeErr
}

// Quit is [Node.Close], but tells the others that this seat leaves on purpose. They do not
// keep its hand waiting, and at a table with a code its name is free for a newcomer,
// unless it has played.
// It is still a member of its game, and may still return.
func (n *Node) Quit() error {
	_ = n.do((*driver).quit) // as in Close
	return n.Close()
}

// A request runs on the node's goroutine. The reply comes once Poll shows its effects.
type request struct {
	run   func(*driver) error
	reply chan error
}

func (n *Node) do(run func(*driver) error) error {
	r := request{run: run, reply: make(chan error, 1)}
	select {
	case n.requests <- r:
		return <-r.reply
	case <-n.done:
		return ErrClosed
	}
}
