package ringnet

import (
	"cmp"
	"slices"

	"github.com/games/games/ringnet/internal/mesh"
	"github.com/games/games/ringnet/internal/protocol"
)

// An Epoch is the right to write the token: a ballot, in Paxos. Each belongs to the seat
// that asked for it. The zero value is none.
type Epoch struct {
	Number uint64
	Seat   int
}

// An EventKind says what happened in the protocol.
type EventKind string

// The kinds of event.
const (
	EventAsk      EventKind = "ask"      // Seat asks for Epoch
	EventPromise  EventKind = "promise"  // Seat will save nothing below Epoch
	EventSave     EventKind = "save"     // Seat has saved Step, in Epoch
	EventCommit   EventKind = "commit"   // a majority have saved Step, which Seat wrote in Epoch
	EventTakeover EventKind = "takeover" // by Step, Seat took the token from an absent holder
	EventLink     EventKind = "link"     // the link to Seat is now Link
)

// A Link is the state of this seat's connection to another.
type Link string

// The states of a link.
const (
	LinkUp   Link = "up" // each hears the other
	LinkDown Link = "down"
	LinkCut  Link = "cut" // by [Node.Cut], at either end
)

// An Event is one thing that this seat did in the protocol, or heard that another did.
// For an ask or a promise, Step is the newest that the seat knew to be committed.
type Event struct {
	Kind  EventKind
	Seat  int
	Epoch Epoch
	Step  int
	Link  Link
}

// A Peer is what this seat last heard of one seat, in the game of the last step.
type Peer struct {
	Link    Link
	Promise Epoch
	Saved   Epoch // of the token that it has saved
	Step    int   // of that token
}

// Trace returns the events since the last call, and the state of every seat by number, this
// one included. It needs [Config].Trace. The seats are all in the [State] of any later
// [Node.Poll]. A vote goes at once only to the seat that needs it, so others' may come
// half a second late, or be overtaken by their next.
func (n *Node) Trace() ([]Event, []Peer) { return n.mailbox.takeTrace() }

// Cut drops this seat's link to another, and refuses a new one until [Node.Mend].
// It is for watching the protocol cope.
func (n *Node) Cut(seat int) error {
	return n.do(func(d *driver) error { return d.setCut(seat, true) })
}

// Mend undoes this seat's [Node.Cut].
func (n *Node) Mend(seat int) error {
	return n.do(func(d *driver) error { return d.setCut(seat, false) })
}

// A tracer finds events by comparing each seat's status with its last.
// The protocol itself has none: its only message is a whole status.
type tracer struct {
	machine *protocol.Machine
	votes   [protocol.MaxRoster]vote
	peers   []Peer
	pending []timedEvent
}

// A vote is the part of a status that events tell of.
type vote struct {
	game           protocol.GameID
	promise, saved protocol.Epoch
	step           int
}

// A timedEvent has its place in a game's history. One status can tell of a commit and of
// the ask that followed it, and they must be told in that order.
type timedEvent struct {
	Event
	game     uint64
	halfStep int // the commit of step n is 2n - 1, and what leads to the next is 2n
}

func epochOf(e protocol.Epoch) Epoch { return Epoch{Number: e.Number, Seat: e.Seat} }

func (t *tracer) observe(seat int, s *protocol.Status) {
	old, now := t.votes[seat], vote{game: s.Game.ID, promise: s.Promise, saved: s.Saved.Epoch, step: s.Saved.Step}
	t.votes[seat] = now
	if old.game != now.game {
		old = vote{}
	}
	committed := 0
	if s.Committed.Game == now.game {
		committed = s.Committed.Step
	}
	if now.promise != old.promise {
		e := Event{Kind: EventPromise, Seat: seat, Epoch: epochOf(now.promise), Step: committed}
		if now.promise.Seat == seat {
			e.Kind = EventAsk
		}
		if now.promise == now.saved {
			committed = min(committed, now.step-1)
		}
		t.add(e, now.game, 2*committed)
	}
	if now.step > 0 && (now.saved != old.saved || now.step != old.step) {
		t.add(Event{Kind: EventSave, Seat: seat, Epoch: epochOf(now.saved), Step: now.step}, now.game, 2*now.step-2)
	}
}

func (t *tracer) add(e Event, game protocol.GameID, halfStep int) {
	t.pending = append(t.pending, timedEvent{Event: e, game: game.Number, halfStep: halfStep})
}

// flush returns the events up to an output, and how the seats then stand in a game.
func (t *tracer) flush(out *protocol.Output, game protocol.GameID, s *snapshot) ([]Event, []Peer) {
	t.observe(t.machine.Me(), out.Status)
	for _, token := range out.Steps {
		e := Event{Kind: EventCommit, Seat: token.Epoch.Seat, Epoch: epochOf(token.Epoch), Step: token.Step}
		t.add(e, token.Game, 2*token.Step-1)
		if token.Kind == protocol.Taken {
			e.Kind, e.Seat = EventTakeover, token.Mover
			t.add(e, token.Game, 2*token.Step-1)
		}
	}
	slices.SortStableFunc(t.pending, func(a, b timedEvent) int {
		return cmp.Or(cmp.Compare(a.game, b.game), cmp.Compare(a.halfStep, b.halfStep))
	})
	events := t.followLinks(game, s)
	for _, e := range t.pending {
		events = append(events, e.Event)
	}
	t.pending = t.pending[:0]
	return events, t.peers
}

// followLinks makes the peers afresh, and returns the changes in their links.
func (t *tracer) followLinks(game protocol.GameID, s *snapshot) (events []Event) {
	peers := make([]Peer, len(s.seats))
	for seat := range peers {
		p := &peers[seat]
		if v := t.votes[seat]; v.game == game {
			p.Promise, p.Saved, p.Step = epochOf(v.promise), epochOf(v.saved), v.step
		}
		p.Link = linkTo(seat, s)
		was := LinkDown
		if seat < len(t.peers) {
			was = t.peers[seat].Link
		}
		mending := was == LinkCut && p.Link == LinkDown // the news will be that it is up
		if p.Link != was && !mending && seat != t.machine.Me() {
			events = append(events, Event{Kind: EventLink, Seat: seat, Link: p.Link})
		}
	}
	t.peers = peers
	return events
}

func linkTo(seat int, s *snapshot) Link {
	switch {
	case s.view.Present.Has(seat):
		return LinkUp
	case slices.ContainsFunc(s.problems, func(p Problem) bool { return p.Seat == seat && p.Cause == mesh.CauseCut }):
		return LinkCut
	}
	return LinkDown
}
