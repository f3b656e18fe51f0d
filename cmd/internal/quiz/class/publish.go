package class

import (
	"time"

	"github.com/games/games/quiz"
)

// refreshEvery spaces out the host's redrawing while a class joins or answers.
const refreshEvery = 50 * time.Millisecond

// publish tells the phones and the host of records that are now on disk.
func (c *Class) publish(records []record) {
	everyone := false
	for _, r := range records {
		everyone = c.follow(r) || everyone
	}
	if everyone {
		for name := range c.streams {
			c.push(name)
		}
		c.Wake()
		return
	}
	for _, r := range records {
		if r.Do == doAnswer {
			c.push(r.Name)
		}
	}
	c.wakeHostSoon()
}

// follow updates what is kept beside the game, and reports whether the record
// may change every player's view.
func (c *Class) follow(r record) (everyone bool) {
	switch r.Do {
	case doJoin:
		c.hangUp(r.Name) // a released player's old phone
		c.await(r.Name)
		c.arrivals = append(c.arrivals, r.Name)
	case doAnswer:
		delete(c.awaited, r.Name)
	case doKick:
		c.hangUp(r.Name)
		delete(c.awaited, r.Name)
		return true
	case doAsk:
		c.openQuestion()
		c.selfClosing = !c.Plan.isShow()
		return true
	case doReveal, doEnd:
		c.clock.Stop()
		c.awaited, c.selfClosing = nil, false
		return true
	case doHide, doShow:
		return true
	}
	return false
}

func (c *Class) openQuestion() {
	c.opened, c.awaited = time.Now(), make(map[string]bool, len(c.streams))
	for name := range c.streams {
		c.awaited[name] = true
	}
	if c.Plan.Rules.Time > 0 {
		c.clock.Reset(c.Plan.Rules.Time)
	}
}

// await makes the open question wait for a player who has not answered it.
func (c *Class) await(name string) {
	if phase, _ := c.game.Phase(); phase != quiz.PhaseQuestion || c.awaited == nil {
		return
	}
	if v, err := c.game.View(name); err == nil && v.Sheet[0].Chosen == "" {
		c.awaited[name] = true
	}
}

func (c *Class) allAnswered() bool {
	if !c.selfClosing || len(c.awaited) > 0 {
		return false
	}
	_, asked := c.game.Phase()
	return c.game.Poll(asked).Answered > 0
}

// Wake makes [Class.Changed] receive, for a host that has a timer of its own.
func (c *Class) Wake() {
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

func (c *Class) wakeHostSoon() {
	if !c.refreshing {
		c.refreshing = true
		c.refresh.Reset(refreshEvery)
	}
}
