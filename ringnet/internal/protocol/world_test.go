package protocol_test

import (
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/games/games/ringnet/internal/protocol"
)

const (
	ms  = time.Millisecond
	sec = time.Second
	// away is the simulated --away.
	away = 4 * sec
)

// A world is a ring of machines with a simulated clock, disks and network.
// All its randomness comes from one seed.
type world struct {
	rand    *rand.Rand
	now     time.Duration
	agenda  agenda
	hosts   []*host
	weather weather
	// hasCode makes it a table that seats join, and not a ring file.
	hasCode bool
	// drop, if set, loses the messages that it picks.
	drop func(from, to int, s *protocol.Status) bool
	// act, if set, plays for a seat after each of its outputs.
	act func(*host)
	// fair, if set, is played in place of the simple game of hands.
	fair *fairTable
	// forge, if set, may replace what a seat sends.
	forge func(from *host, s *protocol.Status) *protocol.Status
	judge judge
	log   func(line string) // may be nil
}

// weather is how badly things go by chance. The zero value is a perfect LAN.
type weather struct {
	lose, repeat, delay float64 // of each message
	crash               float64 // of each write, part-way through the sending that follows it
}

// failure is what a broken promise panics with.
type failure string

func (w *world) failf(format string, args ...any) {
	panic(failure(fmt.Sprintf("at %v: ", w.now) + fmt.Sprintf(format, args...)))
}

// attempt returns the promise that run broke, if any.
func attempt(run func()) (broken failure) {
	defer func() {
		if r := recover(); r != nil {
			var ok bool
			if broken, ok = r.(failure); !ok {
				broken = failure(fmt.Sprint("panic: ", r))
			}
		}
	}()
	run()
	return ""
}

func newWorld(seed uint64, seats int) *world {
	w := &world{rand: rand.New(rand.NewPCG(seed, 0)), judge: newJudge()}
	for seat := range seats {
		w.hosts = append(w.hosts, &host{seat: seat, name: fmt.Sprint("P", seat), arrival: make([]time.Duration, seats), newcomer: newcomer{key: keyOf(0, seat)}})
	}
	return w
}

func (w *world) chance(p float64) bool { return p > 0 && w.rand.Float64() < p }

func (w *world) upTo(d time.Duration) time.Duration {
	return time.Duration(w.rand.Int64N(int64(d) + 1))
}

func (w *world) everyone() protocol.Set { return protocol.Everyone(len(w.hosts)) }

// running returns the hosts that have a process.
func (w *world) running() (hosts []*host, seats protocol.Set) {
	for _, h := range w.hosts {
		if h.process != nil {
			hosts, seats = append(hosts, h), seats|protocol.SetOf(h.seat)
		}
	}
	return hosts, seats
}

func (w *world) after(d time.Duration, run func()) {
	w.agenda.add(w.now+d, task{run: run})
}

// until runs the world until done, or for limit at most, and reports which.
func (w *world) until(limit time.Duration, done func() bool) bool {
	end := w.now + limit
	for !done() {
		if !w.agenda.hasBy(end) {
			w.now = end
			return false
		}
		w.step()
	}
	return true
}

func (w *world) step() {
	var t *task
	w.now, t = w.agenda.next()
	switch {
	case t.run != nil:
		t.run()
	case t.status != nil:
		w.deliver(t.from, t.to, t.status)
	case t.to.process != t.process: // it has died since
	case t.tick:
		w.tick(t.to)
	default:
		w.endBatch(t.to)
	}
}

func (w *world) run(d time.Duration) { w.until(d, func() bool { return false }) }

// within fails unless done comes true in time.
func (w *world) within(limit time.Duration, what string, done func() bool) {
	if !w.until(limit, done) {
		w.failf("not within %v: %s", limit, what)
	}
}
