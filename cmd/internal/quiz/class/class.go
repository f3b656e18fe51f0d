// Package class runs a [quiz.Room] for phones on a network.
//
// A [Class] is one goroutine that owns the room and its journal. Every change
// reaches the disk before anybody hears of it. The host's actions are in
// actions.go, and the phones' in phone.go, to which package web gives routes.
package class

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/games/games/quiz"
)

// ErrNotSaved wraps the reason why the journal could not be written. The change
// that met it has been undone.
var ErrNotSaved = errors.New("class: not saved")

// ErrStopped is a class that has been closed.
var ErrStopped = errors.New("class: the class has stopped")

// ErrNothingToResume says that no game is unfinished.
var ErrNothingToResume = errors.New("class: no game is unfinished")

// retryAfter is the wait between tries to close a question on a failing disk.
const retryAfter = time.Second

// A Class is a running game. Its methods are safe for concurrent use.
type Class struct {
	ID   string
	Plan Plan
	// Damaged counts the lines that had to be skipped on resuming.
	Damaged int

	changes       chan change
	reads         chan func()
	stop, stopped chan struct{}
	changed       chan struct{}
	pins          pinGuard

	// All below belongs to the goroutine of run.
	game    *game
	journal *journal
	// pending has the records that are applied, but not yet on disk.
	pending []record
	saveErr error
	streams map[string][]*Stream
	// opened is when the current question was asked, or resumed.
	opened time.Time
	// awaited has those who were connected during the open question, and have
	// not answered. If selfClosing is set, it closes when none is left.
	awaited     map[string]bool
	selfClosing bool
	arrivals    []string
	// clock closes the question; refresh tells the host of small changes.
	clock, refresh *time.Timer
	refreshing     bool
}

// A change runs on the class's goroutine, and is done once it is on disk.
type change struct {
	run  func() error
	done chan error
}

// Create starts a new game, with its journal under dataDir. It dates the plan
// and gives it a PIN, unless it has them.
func Create(dataDir string, plan Plan) (*Class, error) {
	plan.Date, plan.PIN = cmp.Or(plan.Date, time.Now()), cmp.Or(plan.PIN, newPIN())
	j, err := createJournal(dataDir, plan)
	if err != nil {
		return nil, err
	}
	return start(j), nil
}

// Resume carries on with a game, or with no id the newest that is unfinished. An
// open question gets a fresh clock, and is left for the host or the clock to close.
func Resume(dataDir, id string) (*Class, error) {
	if id == "" {
		games, _, err := List(dataDir)
		i := slices.IndexFunc(games, func(saved Saved) bool { return saved.Resumable })
		if i < 0 {
			return nil, cmp.Or(err, ErrNothingToResume)
		}
		id = games[i].ID
	}
	j, err := reopenJournal(journalPath(dataDir, id))
	if err != nil {
		return nil, err
	}
	return start(j), nil
}

func start(j *journal) *Class {
	c := &Class{
		ID: j.id(), Plan: j.plan, journal: j, streams: map[string][]*Stream{}, pins: pinGuard{wrong: map[string]tries{}},
		changes: make(chan change), reads: make(chan func()), changed: make(chan struct{}, 1),
		stop: make(chan struct{}), stopped: make(chan struct{}),
		clock: stoppedTimer(), refresh: stoppedTimer(),
	}
	c.game, c.Damaged = replay(j.plan, j.records)
	c.Damaged += j.damaged
	if phase, _ := c.game.Phase(); phase == quiz.PhaseQuestion {
		c.openQuestion()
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
// joined leaves no journal, so that it hides no game that is worth resuming.
func (c *Class) Close() error {
	close(c.stop)
	<-c.stopped
	if !slices.ContainsFunc(c.journal.records, func(r record) bool { return r.Do == doJoin || r.Do == doAsk }) {
		return c.journal.discard()
	}
	return c.journal.close()
}

func (c *Class) run() {
	defer close(c.stopped)
	for {
		select {
		case first := <-c.changes:
			c.commit(c.gather(first))
		case read := <-c.reads:
			read()
		case <-c.clock.C:
			c.closeQuestion()
		case <-c.refresh.C:
			c.refreshing = false
			c.Wake()
		case <-c.stop:
			for name := range c.streams {
				c.hangUp(name)
			}
			return
		}
	}
}

// gather adds the changes that are waiting, so that they share one sync.
func (c *Class) gather(first change) []change {
	const most = 4096
	batch := []change{first}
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

func (c *Class) commit(batch []change) {
	results := make([]error, len(batch))
	for i, change := range batch {
		results[i] = change.run()
	}
	failure := c.save()
	for i, change := range batch {
		if failure != nil {
			results[i] = failure // even a refusal may rest on what was undone
		}
		change.done <- results[i]
	}
	if c.allAnswered() {
		c.closeQuestion()
	}
}

// enter applies a change to the game, for save to write or undo.
func (c *Class) enter(r record) error {
	err := c.game.apply(&r)
	if err == nil {
		c.pending = append(c.pending, r)
	} else if !errors.Is(err, errNoChange) {
		return err
	}
	return nil
}

func (c *Class) save() error {
	records := c.pending
	c.pending = nil
	if len(records) == 0 {
		return nil
	}
	c.saveErr = c.journal.add(records)
	if c.saveErr != nil {
		c.game, _ = replay(c.Plan, c.journal.records)
		c.Wake()
		return fmt.Errorf("%w: %w", ErrNotSaved, c.saveErr)
	}
	c.publish(records)
	return nil
}

func (c *Class) closeQuestion() {
	if c.enter(record{Do: doReveal}) != nil || c.save() != nil {
		c.clock.Reset(retryAfter)
	}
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
