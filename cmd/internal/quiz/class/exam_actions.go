package class

import (
	"time"

	"github.com/games/games/quiz"
)

// tickEvery is how often a timed test's clock is stored. After a kill it goes back
// by less than this, which is in the pupils' favour.
const tickEvery = 2 * time.Second

// examClock returns the reading of a self-paced test's clock. The class wakes every
// second, so a longer gap is a computer that slept, and is not counted.
func (c *Class) examClock() time.Duration {
	if c.saveErr != nil {
		return c.examTime
	}
	return c.examTime + min(time.Since(c.examTicked), 2*checkEvery)
}

// superviseExam begins the test for those who are connected, hands it in for those
// whose time is up, and stores the clock.
func (c *Class) superviseExam() error {
	e, isTicking := c.game.exam, false
	for name, p := range e.papers {
		if phone := c.phones[name]; phone != nil && len(phone.streams) > 0 {
			c.beginIfDue(name)
		}
		if p.isWorking() && e.isOutOfTime(p, c.examTime) {
			_ = c.enter(record{Do: doSubmit, Name: name}) // a test that is being worked on can always be handed in
		}
		isTicking = isTicking || p.isWorking() && e.Millis > 0
	}
	if isTicking && (c.examTime-e.now >= tickEvery || c.saveErr != nil) {
		return c.enter(record{Do: doTick})
	}
	return nil
}

// beginIfDue starts a pupil's clock. That waits until her phone can be shown the questions.
func (c *Class) beginIfDue(name string) {
	if e := c.game.exam; e.started && !e.closed && !e.papers[name].hasBegun() {
		_ = c.enter(record{Do: doBegin, Name: name}) // nothing can refuse it now
	}
}

// Respond saves a reply to the question of a number in a pupil's own order, in
// place of any before. A blank reply clears it. It returns the reply as it was read.
func (c *Class) Respond(token string, number int, reply quiz.Reply) (read quiz.Reply, err error) {
	err = c.asPlayer(token, func(name string) error {
		e := c.game.exam
		if number < 1 || number > len(e.items) {
			return quiz.ErrBadResponse
		}
		c.beginIfDue(name)
		p := e.papers[name]
		if !p.isWorking() || e.isOutOfTime(p, c.examTime) {
			return quiz.ErrClosed
		}
		placed := p.order[number-1]
		response, err := placed.Item(e.items).Read(reply, c.Plan.Rules.Decimal)
		if err != nil {
			return err
		}
		read = placed.Item(e.items).Reply(response, c.Plan.Rules.Decimal)
		return c.enter(record{Do: doRespond, Name: name, Number: e.numbers[placed.Index], Response: response})
	})
	return read, err
}

// Submit hands in a pupil's test.
func (c *Class) Submit(token string) error {
	return c.asPlayer(token, func(name string) error {
		e := c.game.exam
		if e == nil || !e.started {
			return quiz.ErrClosed
		}
		c.beginIfDue(name)
		if !e.papers[name].isWorking() {
			return nil
		}
		return c.enter(record{Do: doSubmit, Name: name})
	})
}

// Extend gives a pupil more time, and reopens her test if its time had run out.
func (c *Class) Extend(name string, more time.Duration) error {
	return c.submit(record{Do: doExtend, Name: name, More: more.Milliseconds()})
}

// Reopen gives a pupil back a test that was handed in, with the time that she had
// left, or else [ReopenTime].
func (c *Class) Reopen(name string) error { return c.submit(record{Do: doReopen, Name: name}) }

// CloseTest hands in for everyone who has begun, and keeps newcomers out.
func (c *Class) CloseTest() error { return c.change(func() error { return c.closeExam(doClose) }) }

func (c *Class) closeExam(how action) error {
	for _, player := range c.game.Players() {
		if c.game.exam.papers[player.Name].isWorking() {
			_ = c.enter(record{Do: doSubmit, Name: player.Name}) // a test that is being worked on can always be handed in
		}
	}
	return c.enter(record{Do: how})
}

// RevealTest ends a test, and shows each pupil her grade and the keys. Nothing
// else lets any of that reach a phone.
func (c *Class) RevealTest(marked Marked) error {
	return c.change(func() error {
		c.marked = marked
		return c.closeExam(doReveal)
	})
}

// UpdateGrades replaces what a revealed test shows, once the teacher has marked more.
func (c *Class) UpdateGrades(marked Marked) {
	_ = c.read(func() { // a class that has stopped has no phones
		c.marked = marked
		c.pushAll()
	})
}
