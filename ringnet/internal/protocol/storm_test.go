package protocol_test

import (
	"slices"
	"time"

	"github.com/games/games/ringnet/internal/protocol"
)

// A schedule is a world with players, and a story in five acts.
type schedule struct {
	*world
	think    time.Duration // the longest that a player takes
	finish   float64       // the chance that a turn is a player's last
	restless bool          // players start games, and abandon them
}

func (s *schedule) play() {
	s.act = s.player
	if s.log != nil {
		s.log(legend)
		s.log("This is " + s.describe() + ".")
	}
	for i, act := range []func(){s.storm, s.lastingDamage, s.recovery, s.startTogether, s.loseHolder} {
		s.tellf("── act %d: %s", i+1, []string{"the storm", "lasting damage", "recovery", "several start at once", "the holder is lost"}[i])
		act()
	}
}

// player plays like a bot: it draws, finishes, stands the overdue, and passes to someone
// who has yet to finish. If they are all away it holds the token.
func (s *schedule) player(h *host) {
	p := h.process
	if p.thinking || !p.view.MyTurn && (!p.view.CanStart || !s.restless) {
		return
	}
	p.thinking = true
	seen := p.own
	s.after(s.upTo(s.think), func() {
		p.thinking = false
		if h.process != p {
			return
		}
		s.input(h, func() {
			if s.restless && s.chance(0.02) || s.restless && p.view.CanStart && s.chance(0.3) {
				s.startOn(h, pick(s.world, seen, p.own))
			} else if p.view.MyTurn {
				s.move(h)
			}
		})
	})
}

func (w *world) start(h *host) bool { return w.startOn(h, h.own) }

// startOn starts a game on the strength of a view that may be out of date.
func (w *world) startOn(h *host, v protocol.View) bool {
	h.outcome = 0
	opening := hand{card: w.rand.Uint64()}.bytes()
	if w.fair != nil {
		opening = w.fair.opening(h, v.Present)
	}
	allowed := h.Start(v.Premise, v.Present, away, opening)
	if allowed && v.MyTurn {
		w.judge.givenUp[h.status.Game.ID] = true
	}
	return allowed
}

func (s *schedule) move(h *host) {
	t := h.last()
	old := handOf(t)
	next := hand{card: s.rand.Uint64(), before: old.card, done: old.done | h.view.Overdue, stood: old.stood | h.view.Overdue&^old.done}
	if s.chance(s.finish) {
		next.done |= protocol.SetOf(h.seat)
	}
	move := protocol.Move{To: h.seat, Payload: next.bytes()}
	switch waiting := t.Members &^ next.done &^ h.view.Absent; {
	case next.done == t.Members:
		move.Kind = protocol.Finished
	case waiting == 0 && next.done == old.done:
		s.after(protocol.TickEvery, func() { s.input(h, func() {}) })
		return
	case waiting != 0 && (next.done.Has(h.seat) || s.chance(0.5)):
		move.To = waiting.From((h.seat + 1) % protocol.MaxRoster)
	}
	move.To = h.number(move.To)
	h.Play(t.Game, t.Step, move)
}

func pick[T any](w *world, choices ...T) T { return choices[w.rand.IntN(len(choices))] }

// storm is act one. Each schedule has weather of its own and leaves out some kinds of
// fault, because a bug that needs one kind is easily hidden by another.
func (s *schedule) storm() {
	s.think, s.finish, s.restless = pick(s.world, 10*ms, 50*ms, 400*ms), pick(s.world, 0.01, 0.1, 0.5), true
	for _, h := range s.hosts {
		if s.hasCode && h.seat == 0 {
			s.boot(h)
		} else {
			s.after(s.upTo(s.lateness()), func() { s.boot(h) })
		}
	}
	s.run(pick(s.world, 0, sec))
	s.weather = weather{
		lose: pick(s.world, 0, 0.02, 0.3), repeat: pick(s.world, 0, 0.05),
		delay: pick(s.world, 0, 0.05, 0.5), crash: pick(s.world, 0, 0.01, 0.1),
	}
	faults := slices.DeleteFunc(s.faults(), func(func(*host)) bool { return s.chance(0.4) })
	faults = append(faults, s.boot, s.thaw, func(*host) { s.heal() })
	pause := pick(s.world, 20*ms, 100*ms, sec)
	for range pick(s.world, 10, 20, 60) {
		s.run(s.upTo(pause))
		pick(s.world, faults...)(s.victim())
	}
}

// lateness bounds when a seat first comes. At a table with a code, many come in mid-storm.
func (s *schedule) lateness() time.Duration {
	if s.hasCode {
		return pick(s.world, 10*ms, 300*ms, 5*sec)
	}
	return 300 * ms
}

// victim favours a seat that is writing, whose loss hurts most.
func (s *schedule) victim() *host {
	h := pick(s.world, s.hosts...)
	if h.process != nil && h.status != nil && h.status.Backs != protocol.Nobody && s.chance(0.5) {
		return s.hosts[h.worldSeat(h.status.Backs)]
	}
	return h
}

func (s *schedule) faults() []func(*host) {
	some := func() protocol.Set { return protocol.Set(s.rand.Uint64()) & s.everyone() }
	forAWhile := func(harm, mend func(*host)) func(*host) {
		return func(h *host) {
			harm(h)
			s.after(s.upTo(pick(s.world, 20*ms, 500*ms, 6*sec)), func() { mend(h) })
		}
	}
	return []func(*host){
		forAWhile(s.kill, s.boot),
		forAWhile(s.unplug, s.boot),
		forAWhile(pick(s.world, s.close, s.quit), s.boot),
		forAWhile(s.freeze, s.thaw),
		func(h *host) {
			if s.chance(0.3) && (h.seat > 0 || !s.hasCode) { // a table that all have forgotten is no more
				forAWhile(s.wipe, s.boot)(h)
			}
		},
		func(*host) { // everyone
			for _, h := range s.hosts {
				forAWhile(s.kill, s.boot)(h)
			}
		},
		func(*host) { // a partition
			side := some()
			s.separate(side, s.everyone()&^side, s.chance(0.7))
		},
		func(h *host) { s.separate(protocol.SetOf(h.seat), some(), s.chance(0.7)) }, // not transitive
		func(h *host) { s.block(protocol.SetOf(h.seat), some(), s.chance(0.7)) },    // unheard
		func(h *host) { s.block(some(), protocol.SetOf(h.seat), s.chance(0.7)) },    // deaf
		func(h *host) { s.hangUp(h, s.hosts[(h.seat+1)%len(s.hosts)]) },
		func(*host) { // simultaneous joins and returns, one of them cut short
			for _, h := range s.hosts {
				s.boot(h)
			}
			h := pick(s.world, s.hosts...)
			s.after(s.upTo(8*ms), func() { s.kill(h) })
		},
		func(*host) { // simultaneous starts
			for _, h := range s.hosts {
				s.input(h, func() { s.start(h) })
			}
		},
	}
}
