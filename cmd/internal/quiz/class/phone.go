package class

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"slices"
	"time"
)

// maxStreams is how many streams a player may have. One more ends the oldest,
// which is likely to be a dead one from before the phone slept.
const maxStreams = 4

// ErrNoToken is a token that is unknown, or whose player was kicked or taken over.
var ErrNoToken = errors.New("class: no such token")

// digest is what is kept of a token, so that a journal lets nobody play as
// somebody else.
func digest(token string) string {
	sum := sha256.Sum256([]byte(token))
	return base64.RawURLEncoding.EncodeToString(sum[:16])
}

// Join admits a player who calls from an IP address, and returns the token by which their phone is known.
func (c *Class) Join(from, pin, name string) (token string, err error) {
	if err := c.pins.check(from, pin, c.Plan.PIN, time.Now()); err != nil {
		return "", err
	}
	token = rand.Text()
	return token, c.submit(record{Do: doJoin, Name: name, Digest: digest(token)})
}

// Answer takes a letter for the question of a number. It times the answer by its
// arrival, and not by its turn at the disk.
func (c *Class) Answer(token string, number int, chosen string) error {
	arrived, key := time.Now(), digest(token)
	return c.change(func() error {
		name, ok := c.game.names[key]
		if !ok {
			return ErrNoToken
		}
		after := max(arrived.Sub(c.opened), 0)
		return c.enter(record{Do: doAnswer, Name: name, Number: number, Answer: chosen, Millis: after.Milliseconds()})
	})
}

// A Stream holds the newest view that a phone has not been sent. Each view is
// whole, so a slow phone just misses some, and nobody waits for it.
type Stream struct {
	name  string
	views chan *View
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
func (c *Class) Subscribe(token string) (s *Stream, err error) {
	key := digest(token)
	err = c.read(func() {
		name, ok := c.game.names[key]
		if !ok {
			return
		}
		if streams := c.streams[name]; len(streams) == maxStreams {
			c.drop(streams[0])
		}
		s = &Stream{name, make(chan *View, 1)}
		c.streams[name] = append(c.streams[name], s)
		s.offer(c.view(name))
		c.await(name)
		c.wakeHostSoon()
	})
	if err == nil && s == nil {
		return nil, ErrNoToken
	}
	return s, err
}

// Unsubscribe ends a stream.
func (c *Class) Unsubscribe(s *Stream) {
	_ = c.read(func() { c.drop(s) }) // a class that has stopped has dropped it
}

func (c *Class) drop(s *Stream) {
	streams := c.streams[s.name]
	i := slices.Index(streams, s)
	if i < 0 {
		return
	}
	close(s.views)
	if c.streams[s.name] = slices.Delete(streams, i, i+1); len(streams) == 1 {
		delete(c.streams, s.name)
	}
}

func (c *Class) hangUp(name string) {
	for _, s := range c.streams[name] {
		close(s.views)
	}
	delete(c.streams, name)
}

func (c *Class) push(name string) {
	if streams := c.streams[name]; len(streams) > 0 {
		v := c.view(name)
		for _, s := range streams {
			s.offer(v)
		}
	}
}
