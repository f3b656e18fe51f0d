package console

import (
	"context"
	"errors"
	"strings"
	"time"
)

// A wait lists what may end a blocking call. Nil channels never do.
type wait struct {
	wake    <-chan struct{}
	timeout <-chan time.Time
	// commands are taken even while no prompt is open.
	commands commands
	// skipAfter, unless zero, lets a key pressed after it end the wait.
	skipAfter time.Time
}

// errSkipped ends an animation.
var errSkipped = errors.New("skipped")

// Wait withdraws any prompt and blocks until wake delivers.
func (c *Console) Wait(ctx context.Context, wake <-chan struct{}) error {
	return c.idle(ctx, wait{wake: wake, commands: c.commands})
}

// Pause leaves the scene in view for d, so that a person can follow the
// game. Where no scene is drawn it takes no time.
func (c *Console) Pause(ctx context.Context, d time.Duration) error {
	if !c.isStaged() {
		c.Withdraw()
		return context.Cause(ctx)
	}
	return c.idle(ctx, wait{timeout: time.After(d), commands: c.commands})
}

// Animate calls step for each of a number of frames, and leaves each in view
// for an interval. Any key skips the rest. Where no scene is drawn it
// does nothing.
func (c *Console) Animate(ctx context.Context, frames int, interval time.Duration, step func(frame int)) error {
	if !c.isStaged() {
		return context.Cause(ctx)
	}
	began := time.Now()
	for frame := range frames {
		step(frame)
		if err := c.idle(ctx, wait{timeout: time.After(interval), skipAfter: began}); errors.Is(err, errSkipped) {
			break
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (c *Console) idle(ctx context.Context, w wait) error {
	c.Withdraw()
	for {
		line, err := c.next(ctx, w)
		switch run := w.commands.find(line); {
		case errors.Is(err, ErrWoken), errors.Is(err, ErrTimeout):
			return nil
		case err != nil:
			return err
		case run != nil:
			if err := run(); err != nil {
				return err
			}
		case strings.TrimSpace(line) != "":
			c.Show(refusal{"unknown-choice", c.view.T("console.not-now", c.view.Or(w.commands.spoken(c.view)...))})
		}
	}
}
