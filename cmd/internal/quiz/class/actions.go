package class

import "github.com/games/games/quiz"

// Next asks the plan's next question, or ends the game after the last.
func (c *Class) Next() error {
	return c.change(func() error {
		_, asked := c.game.Phase()
		if asked >= len(c.Plan.Questions) {
			return c.enter(record{Do: doEnd})
		}
		return c.ask(c.Plan.Questions[asked])
	})
}

// Ask opens a question that is not in the plan, as a show's are not.
func (c *Class) Ask(item quiz.Item) error { return c.change(func() error { return c.ask(item) }) }

func (c *Class) ask(item quiz.Item) error {
	_, asked := c.game.Phase()
	return c.enter(record{Do: doAsk, Number: asked + 1, Question: new(saveQuestion(item))})
}

// Reveal closes the open question, if there is one.
func (c *Class) Reveal() error { return c.submit(record{Do: doReveal}) }

// End finishes the game.
func (c *Class) End() error { return c.submit(record{Do: doEnd}) }

// Kick is [quiz.Room.Kick]. The player's token stops working.
func (c *Class) Kick(name string) error { return c.submit(record{Do: doKick, Name: name}) }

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

// submit enters a record, and waits for the disk.
func (c *Class) submit(r record) error { return c.change(func() error { return c.enter(r) }) }
