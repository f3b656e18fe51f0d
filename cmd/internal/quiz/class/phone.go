package class

import (
	"time"

	"github.com/games/games/quiz"
)

// asPlayer is [Class.change] for the player who has a token.
func (c *Class) asPlayer(token string, f func(name string) error) error {
	key := digest(token)
	return c.change(func() error {
		name, ok := c.game.names[key]
		if !ok {
			return ErrNoToken
		}
		return f(name)
	})
}

// Rename is [quiz.Room.Rename].
func (c *Class) Rename(token, to string) error {
	to, refusal := c.listedName(to)
	return c.asPlayer(token, func(name string) error {
		if refusal != nil {
			return refusal
		}
		return c.enter(record{Do: doRename, Name: name, To: to})
	})
}

// Answer takes a reply to the question of a number. It times the answer by its
// first arrival, and not by its turn at the disk.
func (c *Class) Answer(token string, number int, reply quiz.Reply) error {
	arrived := time.Now()
	return c.asPlayer(token, func(name string) error {
		if reply.IsZero() {
			return quiz.ErrBadResponse
		}
		// A question that is not asked yet must not betray its form by its refusals.
		if _, asked := c.game.Phase(); number < 1 || number > asked {
			return quiz.ErrClosed
		}
		response, err := c.game.Poll(number).Item.Read(reply, c.Plan.Rules.Decimal)
		if err != nil {
			return err
		}
		if held, ok := c.held[name]; ok && held.Number == number && held.Response.Equal(response) {
			return c.enter(held)
		}
		return c.enter(record{Do: doAnswer, Name: name, Number: number, Response: response, Millis: max(arrived.Sub(c.opened), 0).Milliseconds()})
	})
}
