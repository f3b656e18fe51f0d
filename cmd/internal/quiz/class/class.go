// Package class runs a [quiz.Room] for phones, and keeps it in a journal.
//
// A [Class] is one goroutine that owns the room and its journal. Every change
// reaches the disk before anybody hears of it: commit.go applies records to the
// game (game.go) and saves them, and publish.go then tells phones and host. The
// host's actions are in actions.go, and the phones' in join.go and phone.go, to which
// package web gives routes. The files named exam* have the self-paced test.
//
// A sitting is one game or test, running or stored. [Load] and [Heads] read the
// stored ones, and [AddMarks] records what the teacher decides afterwards.
package class

import (
	"cmp"
	"errors"
	"sync"
	"time"

	"github.com/games/games/quiz"
)

var (
	// ErrNotSaved wraps the reason why the journal could not be written. The
	// change that met it has been undone.
	ErrNotSaved = errors.New("class: not saved")
	// ErrStopped is a class that has been closed.
	ErrStopped = errors.New("class: the class has stopped")
	// ErrFinished is a game that cannot be resumed: it has ended, or is a show.
	ErrFinished = errors.New("class: the game is over")
)

// checkEvery is how often an idle class makes sure that its journal is there,
// and tries again to save what it could not.
const checkEvery = time.Second

// A Class is a running game. Its methods are safe for concurrent use.
type Class struct {
	DataDir, ID string
	Plan        Plan
	// Damage is what its journal was found with, on resuming.
	Damage Damage

	changes       chan change
	reads         chan func()
	stop, stopped chan struct{}
	changed       chan struct{}
	pins          pinGuard
	// allowedPictures has those that phones may fetch, by hash.
	allowedPictures sync.Map

	// All below belongs to the goroutine of run.
	game    *game
	journal *journal
	// pending has the records that are applied, but not yet on disk.
	pending []record
	// held has the answers that came while saving failed, by their players.
	held    map[string]record
	saveErr error
	phones  map[string]*phone
	// opened is when the current question was asked, or resumed.
	opened time.Time
	// countdown is the clock that phones show.
	countdown Countdown
	// awaited has the players whom the open question waits for. If selfClosing
	// is set, it closes when none is left.
	awaited     map[string]bool
	selfClosing bool
	notices     []Notice
	// examTime is a self-paced test's clock, as it was at examTicked.
	examTime   time.Duration
	examTicked time.Time
	marked     Marked
	// clock closes the question; refresh tells the host of small changes.
	clock, refresh *time.Timer
	refreshing     bool
}

// Create starts a new game, with its journal under dataDir. It gives the plan a
// date, a PIN and a pass, unless it has them.
func Create(dataDir string, plan Plan) (*Class, error) {
	plan.Date, plan.PIN, plan.Pass = cmp.Or(plan.Date, time.Now()), cmp.Or(plan.PIN, newPIN()), cmp.Or(plan.Pass, newPass())
	plan.Rules.Decimal = cmp.Or(plan.Rules.Decimal, quiz.DecimalPoint)
	j, err := createJournal(dataDir, plan)
	if err != nil {
		return nil, err
	}
	return start(dataDir, j), nil
}

func start(dataDir string, j *journal) *Class {
	c := &Class{
		DataDir: dataDir, ID: j.id(), Plan: j.plan, Damage: j.damage, journal: j,
		changes: make(chan change), reads: make(chan func()), changed: make(chan struct{}, 1),
		stop: make(chan struct{}), stopped: make(chan struct{}), clock: stoppedTimer(), refresh: stoppedTimer(),
		pins: pinGuard{wrong: map[string]tries{}}, held: map[string]record{}, phones: map[string]*phone{},
	}
	var skipped int
	c.game, skipped = replay(j.plan, j.records)
	c.Damage.Lost += skipped
	phase, asked := c.game.Phase()
	for _, p := range c.game.Players() {
		c.phones[p.Name] = &phone{name: p.Name, lastSeen: asked}
	}
	for number := 1; number <= asked; number++ {
		c.allowPictures(number)
	}
	if phase == quiz.PhaseQuestion {
		c.openQuestion()
	}
	if c.game.exam != nil {
		c.examTime, c.examTicked = c.game.exam.now, time.Now()
		c.allowExamPictures()
	}
	go c.run()
	return c
}

func stoppedTimer() *time.Timer {
	t := time.NewTimer(time.Hour)
	t.Stop()
	return t
}

// Close ends the phones' streams, each after its last view. A game that nobody
// joined leaves no journal.
func (c *Class) Close() error {
	close(c.stop)
	<-c.stopped
	if _, asked := c.game.Phase(); asked+len(c.game.Players())+len(c.game.Kicked()) == 0 {
		return c.journal.discard()
	}
	return c.journal.close()
}

func (c *Class) run() {
	defer close(c.stopped)
	check := time.NewTicker(checkEvery)
	defer check.Stop()
	for {
		select {
		case first := <-c.changes:
			c.commit(first)
		case read := <-c.reads:
			read()
		case <-c.clock.C:
			c.commit()
		case <-check.C:
			c.commit(c.periodicChanges()...)
		case <-c.refresh.C:
			c.refreshing = false
			c.Wake()
		case <-c.stop:
			c.commit()
			for _, p := range c.phones {
				p.hangUp()
			}
			return
		}
	}
}

// periodicChanges returns what is to be done every second, beside the checks of any commit.
func (c *Class) periodicChanges() []change {
	if c.game.exam == nil {
		return nil
	}
	c.wakeHostSoon() // whose screen has the minutes that are left
	return []change{{c.superviseExam, make(chan error, 1)}}
}

// read has the class's goroutine run f at a time when all that it holds is on
// disk. f must not change the game.
func (c *Class) read(f func()) error {
	done := make(chan struct{})
	select {
	case c.reads <- func() { f(); close(done) }:
		<-done
		return nil
	case <-c.stopped:
		return ErrStopped
	}
}
