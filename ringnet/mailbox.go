package ringnet

import (
	"bytes"
	"slices"
	"sync"
	"time"

	"github.com/games/games/ringnet/internal/protocol"
)

// maxUnread steps may wait for a caller that is not polling, and as many messages and events.
const maxUnread = 1024

// A mailbox is where the node's goroutine leaves news for its user, without ever waiting for it.
type mailbox struct {
	wake chan struct{}

	mu       sync.Mutex
	steps    []Step
	last     Step
	latest   snapshot
	polled   *protocol.Premise // of the state last taken, if any has been
	messages []Message
	events   []Event
	peers    []Peer
	err      error
}

// A snapshot is what a State is made from.
type snapshot struct {
	game     protocol.GameID
	own      protocol.Token // the last committed in the seat's own record
	view     protocol.View
	seats    []Seat
	joined   protocol.Game
	notes    [][]byte
	played   []byte
	problems []Problem
	sponsors []int
	previous []protocol.Token
	carried  [][]byte
	grace    map[int]time.Duration
}

func newMailbox() *mailbox { return &mailbox{wake: make(chan struct{}, 1)} }

func (b *mailbox) post(tokens []protocol.Token, s *snapshot) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if old := &b.latest; len(tokens) > 0 || s.game != old.game || s.view != old.view ||
		!slices.Equal(s.problems, old.problems) || !slices.Equal(s.seats, old.seats) || !slices.EqualFunc(s.notes, old.notes, bytes.Equal) {
		b.wakeUser()
	}
	b.latest = *s
	for i := range tokens {
		if len(b.steps) == maxUnread {
			drop := max(0, slices.IndexFunc(b.steps, func(s Step) bool { return !s.Over }))
			b.steps = slices.Delete(b.steps, drop, drop+1)
		}
		b.last = newStep(&tokens[i])
		b.last.Watched = b.last.ID != s.own.Game || b.last.Number > s.own.Step
		b.steps = append(b.steps, b.last)
	}
}

func (b *mailbox) postMessage(m Message) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.messages = keepNewest(append(b.messages, m))
	b.wakeUser()
}

func (b *mailbox) postTrace(events []Event, peers []Peer) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(events) > 0 || !slices.Equal(peers, b.peers) {
		b.wakeUser()
	}
	b.events, b.peers = keepNewest(append(b.events, events...)), peers
}

func keepNewest[T any](unread []T) []T { return unread[max(0, len(unread)-maxUnread):] }

// stop leaves the state of a node that plays no more, and is in touch with nobody.
func (b *mailbox) stop(reason error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.err, b.latest.view, b.latest.problems, b.latest.grace = reason, protocol.View{}, nil, nil
	b.wakeUser()
}

func (b *mailbox) take() ([]Step, State) {
	b.mu.Lock()
	defer b.mu.Unlock()
	steps, s, v := b.steps, &b.latest, &b.latest.view
	b.steps, b.polled = nil, new(v.Premise)
	return steps, State{
		Phase: Phase(v.Phase), Game: s.game.String(), Step: b.last, MyTurn: v.MyTurn, CanStart: v.CanStart, Seats: s.seats, Rekeyed: list(v.Rekeyed),
		Present: list(v.Present), Absent: list(v.Absent), Left: list(v.Left), Overdue: list(v.Overdue), Quit: list(v.Quit),
		Sponsors: s.sponsors, Claims: list(v.Claims), Backed: list(v.Backed), Granted: list(v.Granted),
		Keys: memberKeys(&s.joined), Notes: s.notes, Played: s.played, Liars: list(v.Liars), Split: v.Split,
		Grace: s.grace, Problems: s.problems, Previous: newSteps(s.previous), Carried: s.carried, Err: b.err,
	}
}

// premise returns what the user last saw. One who has never looked means to end no game.
func (b *mailbox) premise() protocol.Premise {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.polled != nil {
		return *b.polled
	}
	p := b.latest.view.Premise
	p.Replaces = false
	return p
}

func (b *mailbox) takeMessages() []Message {
	b.mu.Lock()
	defer b.mu.Unlock()
	messages := b.messages
	b.messages = nil
	return messages
}

func (b *mailbox) takeTrace() ([]Event, []Peer) {
	b.mu.Lock()
	defer b.mu.Unlock()
	events := b.events
	b.events = nil
	return events, b.peers
}

// wakeUser leaves a mark in the wake channel, unless one is there.
func (b *mailbox) wakeUser() {
	select {
	case b.wake <- struct{}{}:
	default:
	}
}
