package class

import (
	"slices"

	"github.com/games/games/quiz"
)

const (
	// maxStreams is how many streams a player may have. One more ends the oldest,
	// which is likely to be a dead one from before the phone slept.
	maxStreams = 4
	// awayQuestions is how many whole questions wait for a phone that is not
	// connected. Phones lock and drop off all the time, and come back.
	awayQuestions = 2
)

// A phone is what is known of a player's connection. None of it is stored.
type phone struct {
	name    string
	streams []*Stream
	// lastSeen is the number of the question during or after which the phone was
	// last heard from, and left is set if that was its last stream closing.
	lastSeen int
	left     bool
}

// A Stream holds the newest view that a phone has not been sent. Each view is
// whole, so a slow phone just misses some, and nobody waits for it.
type Stream struct {
	phone  *phone
	views  chan *View
	noEcho bool
}

// Views is closed when the stream ends.
func (s *Stream) Views() <-chan *View { return s.views }

// offer never blocks, since the class's goroutine is the only sender.
func (s *Stream) offer(v *View) {
	select {
	case <-s.views:
	default:
	}
	s.views <- v
}

// Subscribe opens a stream, which already holds the player's view.
func (c *Class) Subscribe(token string) (*Stream, error) { return c.subscribe(token, false) }

// SubscribeWithoutEcho spares a phone a whole self-paced test after each of its own responses.
func (c *Class) SubscribeWithoutEcho(token string) (*Stream, error) { return c.subscribe(token, true) }

func (c *Class) subscribe(token string, noEcho bool) (s *Stream, err error) {
	if c.Plan.SelfPaced != nil {
		// If this cannot be saved, she waits in the lobby until it can.
		_ = c.asPlayer(token, func(name string) error { c.beginIfDue(name); return nil })
	}
	key := digest(token)
	err = c.read(func() {
		name, ok := c.game.names[key]
		if !ok {
			return
		}
		p := c.phones[name]
		if len(p.streams) == maxStreams {
			p.drop(p.streams[0])
		}
		s = &Stream{p, make(chan *View, 1), noEcho}
		p.streams = append(p.streams, s)
		s.offer(c.view(name))
		c.markSeen(p, false)
	})
	if err == nil && s == nil {
		return nil, ErrNoToken
	}
	return s, err
}

// Unsubscribe ends a stream.
func (c *Class) Unsubscribe(s *Stream) {
	_ = c.read(func() { // a class that has stopped has ended it
		if s.phone.drop(s) && len(s.phone.streams) == 0 {
			c.markSeen(s.phone, true)
		}
	})
}

func (p *phone) drop(s *Stream) (wasOpen bool) {
	i := slices.Index(p.streams, s)
	if i >= 0 {
		close(s.views)
		p.streams = slices.Delete(p.streams, i, i+1)
	}
	return i >= 0
}

func (p *phone) hangUp() {
	for len(p.streams) > 0 {
		p.drop(p.streams[0])
	}
}

// markSeen notes that a phone was just heard from.
func (c *Class) markSeen(p *phone, leaving bool) {
	_, p.lastSeen = c.game.Phase()
	p.left = leaving
	c.updateAwaited(p)
	c.wakeHostSoon()
}

// updateAwaited decides whether the open question waits for a player. In a class
// a mark is at stake, so it waits long. A show's vote waits for nobody who has left.
func (c *Class) updateAwaited(p *phone) {
	phase, asked := c.game.Phase()
	isAway := len(p.streams) == 0 && (asked-p.lastSeen > awayQuestions || p.left && c.Plan.isShow())
	if phase == quiz.PhaseQuestion && c.awaited != nil && !isAway && c.game.Entry(p.name).Response.IsZero() {
		c.awaited[p.name] = true
	} else {
		delete(c.awaited, p.name)
	}
}

func (c *Class) allAnswered() bool {
	_, asked := c.game.Phase()
	return len(c.awaited) == 0 && c.game.Poll(asked).Answered > 0
}
