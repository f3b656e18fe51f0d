package class

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/games/games/quiz"
)

// Next asks the plan's next question, or ends the game after the last. It
// reveals a question that is still open. In a self-paced test, it lets the pupils begin.
func (c *Class) Next() error {
	return c.change(func() error {
		if c.game.exam != nil {
			return cmp.Or(c.enter(record{Do: doStart}), c.superviseExam())
		}
		_, asked := c.game.Phase()
		for number := asked + 1; number <= len(c.Plan.Questions); number++ {
			if _, ok := c.game.items[number]; ok { // unless damage has taken it
				return c.enter(record{Do: doAsk, Number: number})
			}
		}
		return c.enter(record{Do: doEnd})
	})
}

// Ask opens a question that is not in the plan, as a show's are not. One that is
// still open was skipped, and is not counted.
func (c *Class) Ask(item quiz.Item) error {
	return c.change(func() error {
		phase, asked := c.game.Phase()
		ask := record{Do: doAsk, Number: asked + 1, Drop: phase == quiz.PhaseQuestion}
		for _, r := range append(questionRecords(ask.Number, item, maps.Clone(c.game.pictures)), ask) {
			if err := c.enter(r); err != nil {
				return err
			}
		}
		return nil
	})
}

// Reveal closes the open question, if there is one.
func (c *Class) Reveal() error { return c.submit(record{Do: doReveal}) }

// End finishes the game. A question that is still open is not counted, unless
// the whole class has answered it. A self-paced test is handed in, and not revealed.
func (c *Class) End() error {
	return c.change(func() error {
		if c.game.exam != nil {
			return c.closeExam(doEnd)
		}
		phase, _ := c.game.Phase()
		return c.enter(record{Do: doEnd, Drop: phase == quiz.PhaseQuestion && (c.Plan.isShow() || !c.allAnswered())})
	})
}

// Accept is [quiz.Room.Accept].
func (c *Class) Accept(text string) error {
	return c.submit(record{Do: doAccept, Response: quiz.Response{Text: text}})
}

// RemoveOptions is [quiz.Room.RemoveOptions], given all that are out so far.
func (c *Class) RemoveOptions(places []int) error {
	return c.change(func() error {
		if _, asked := c.game.Phase(); asked > 0 && slices.Equal(c.game.Poll(asked).Removed, places) {
			return nil
		}
		return c.enter(record{Do: doRemove, Places: slices.Clone(places)})
	})
}

// A Countdown is the time that is left for a question, out of a Limit. The zero
// Countdown is none.
type Countdown struct {
	Limit    time.Duration
	Deadline time.Time
}

// ShowCountdown puts a show's own clock on the phones. It closes nothing.
func (c *Class) ShowCountdown(countdown Countdown) {
	_ = c.read(func() { // a class that has stopped has no phones
		if c.countdown != countdown {
			c.countdown = countdown
			c.pushAll()
		}
	})
}

// Kick is [quiz.Room.Kick]. The player's token stops working.
func (c *Class) Kick(name string) error { return c.submit(record{Do: doKick, Name: name}) }

// Restore is [quiz.Room.Restore]. The player's token works again.
func (c *Class) Restore(name string) error { return c.submit(record{Do: doRestore, Name: name}) }

// Release is [quiz.Room.Release]. The old token works until the name is taken.
func (c *Class) Release(name string) error { return c.submit(record{Do: doRelease, Name: name}) }

// Lock keeps newcomers out, or lets them in again.
func (c *Class) Lock(locked bool) error {
	if locked {
		return c.submit(record{Do: doLock})
	}
	return c.submit(record{Do: doUnlock})
}

// HideRanking keeps ranks from the phones, or shows them again.
func (c *Class) HideRanking(hidden bool) error {
	if hidden {
		return c.submit(record{Do: doHide})
	}
	return c.submit(record{Do: doShow})
}

// ChooseURL records which of the machine's addresses the host shows to phones.
func (c *Class) ChooseURL(url string) error { return c.submit(record{Do: doAddress, URL: url}) }
