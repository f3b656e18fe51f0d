package class

import (
	"errors"
	"fmt"
	"time"

	"github.com/games/games/quiz"
)

// A change runs on the class's goroutine, and is done once it is on disk.
type change struct {
	run  func() error
	done chan error
}

// change has the class's goroutine run f, and waits for the disk.
func (c *Class) change(f func() error) error {
	done := make(chan error, 1)
	select {
	case c.changes <- change{f, done}:
		return <-done
	case <-c.stopped:
		return ErrStopped
	}
}

// submit enters a record, and waits for the disk.
func (c *Class) submit(r record) error { return c.change(func() error { return c.enter(r) }) }

// commit runs some changes and all others that are waiting, which share one
// sync. Then it closes the open question, if that is due.
func (c *Class) commit(batch ...change) {
	// The clock is read first, so that every answer that came in time is in the batch.
	timeUp := c.Plan.Rules.Time > 0 && time.Since(c.opened) >= c.Plan.Rules.Time
	_, asked := c.game.Phase()
	c.examTime, c.examTicked = c.examClock(), time.Now()
	batch = c.gather(batch)
	results := make([]error, len(batch))
	for i, change := range batch {
		results[i] = change.run()
	}
	c.enterHeld()
	failure := c.save()
	for i, change := range batch {
		if failure != nil {
			results[i] = failure // even a refusal may rest on what was undone
		}
		change.done <- results[i]
	}
	phase, current := c.game.Phase()
	if failure == nil && phase == quiz.PhaseQuestion && (timeUp && current == asked || c.selfClosing && c.allAnswered()) {
		_ = c.enter(record{Do: doReveal})
		_ = c.save() // the next commit tries again
	}
}

func (c *Class) gather(batch []change) []change {
	const most = 4096
	for len(batch) < most {
		select {
		case next := <-c.changes:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}

// enter applies a change to the game, for save to write or undo.
func (c *Class) enter(r record) error {
	if r.Do != doAnswer {
		c.enterHeld() // they came first, and r may close their question
	}
	if c.game.exam != nil {
		r.Millis = c.examTime.Milliseconds()
	}
	err := c.game.apply(&r)
	if err == nil {
		c.pending = append(c.pending, r)
	} else if !errors.Is(err, errNoChange) {
		return err
	}
	return nil
}

func (c *Class) enterHeld() {
	for _, answer := range c.held {
		_ = c.enter(answer) // it is refused if its player has sent another since
	}
	clear(c.held)
}

// save writes the pending records. If it cannot, it undoes them, but holds on to
// the answers: they arrived in time, and count as soon as they can be saved.
func (c *Class) save() error {
	records := c.pending
	c.pending = nil
	err := c.journal.add(records)
	if err == nil && len(records) == 0 {
		return nil
	}
	wasFailing := c.saveErr != nil
	c.saveErr = err
	if wasFailing != (err != nil) {
		c.Wake()
	}
	if err == nil {
		c.publish(records, wasFailing) // a test's clock has stood still meanwhile
		return nil
	}
	for _, r := range records {
		if r.Do == doAnswer {
			c.held[r.Name] = r
		}
	}
	saved, _ := decode(c.journal.data) // it was read or written by this class
	c.game, _ = replay(c.Plan, saved.records)
	return fmt.Errorf("%w: %w", ErrNotSaved, err)
}
