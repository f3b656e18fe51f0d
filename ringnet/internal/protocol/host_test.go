package protocol_test

import (
	"time"

	"github.com/games/games/ringnet/internal/protocol"
)

// A host is a seat's machine and disk, and the process on it if there is one.
// Its seat is its number in the world; at a table with a code, each process has others.
type host struct {
	seat          int
	name          string
	disk, written protocol.Record // what outlives a power cut, and what outlives a kill
	cut           protocol.Set    // the seats that its messages do not reach
	arrival       []time.Duration // of its last message to each seat, to keep them in order
	lag           time.Duration   // added to each of its messages
	newcomer
	*process
}

type process struct {
	*protocol.Machine
	numbers
	born              time.Duration
	frozen            bool
	backlog           []func() // inputs that came while it was frozen
	answers           []func() // to newcomers, which wait for the next write
	flushing, leaving bool
	thinking          bool

	status  *protocol.Status
	own     protocol.View // in the process's numbers, as status is
	view    protocol.View // in the world's, as shown is
	shown   []*protocol.Token
	judged  stepKey // the committed step last checked
	outcome protocol.Outcome
	absence absence
}

// boot starts a process from what is on the host's disk, unless one is running.
func (w *world) boot(h *host) {
	switch {
	case h.process != nil:
	case w.hasCode:
		w.arrive(h)
	default:
		w.launch(h, protocol.New(h.seat, len(w.hosts), h.written, signer(h.key), w.rand.Uint64))
	}
}

func (w *world) launch(h *host, m *protocol.Machine) {
	w.tell(h, "boots")
	p := &process{Machine: m, born: w.now}
	h.process = p
	if w.fair != nil {
		m.SetReferee(w.fair.referee(h))
	}
	w.flush(h)
	w.agenda.add(w.now+w.upTo(protocol.TickEvery), task{to: h, process: p, tick: true})
	for _, other := range w.hosts {
		w.connect(other, h)
	}
}

func (w *world) tick(h *host) {
	w.agenda.add(w.now+protocol.TickEvery, task{to: h, process: h.process, tick: true})
	if !h.frozen {
		h.Tick(w.now - h.born)
		if !h.flushing {
			w.flush(h)
		}
	}
}

// connect tells h of a new connection to another.
func (w *world) connect(h, other *host) {
	w.input(h, func() {
		if seat := h.number(other.seat); seat != protocol.Nobody {
			h.Connect(seat)
		}
	})
}

// input gives the host's machine an input as the real driver does: a tick first, and
// the output a moment later, so that inputs which come together share both.
func (w *world) input(h *host, give func()) {
	switch {
	case h.process == nil:
	case h.frozen:
		h.backlog = append(h.backlog, give)
	default:
		w.beginBatch(h)
		give()
	}
}

func (w *world) beginBatch(h *host) {
	if !h.flushing {
		h.Tick(w.now - h.born)
		h.flushing = true
		w.agenda.add(w.now+w.upTo(ms), task{to: h, process: h.process})
	}
}

func (w *world) endBatch(h *host) {
	h.flushing = false
	switch {
	case h.frozen:
	case h.Spare(): // its output waits for the tick, but it is timing absences already
		w.checkOverdue(h, new(h.worldView(h.View())))
	default:
		w.flush(h)
	}
}

func (w *world) deliver(from, to *host, s *protocol.Status) {
	if to.awake() {
		w.beginBatch(to)
		to.receive(from, s)
	} else if to.process != nil {
		w.input(to, func() { to.receive(from, s) })
	}
}

func (h *host) receive(from *host, s *protocol.Status) {
	seat := h.number(from.seat)
	if seat == protocol.Nobody {
		seat = h.Meet(from.key, s.Roster)
		if seat == protocol.Nobody {
			return
		}
		h.Connect(seat)
	}
	h.Pin(seat, from.key)
	h.Receive(seat, h.Translate(seat, s))
}

func (w *world) flush(h *host) {
	out := h.Output()
	h.follow(h.Roster())
	if out.Write {
		w.write(h, &out)
	}
	crash := out.Sync && w.chance(w.weather.crash)
	for to := range out.To.All() {
		if !crash || w.chance(0.7) {
			w.send(h, w.hosts[h.worldSeat(to)], out.Status)
		}
	}
	for _, answer := range h.answers {
		if !crash || w.chance(0.7) {
			answer()
		}
	}
	h.answers = nil
	if crash {
		w.kill(h)
		w.after(w.upTo(20*ms), func() { w.boot(h) })
		return
	}
	w.show(h, &out)
}

func (w *world) write(h *host, out *protocol.Output) {
	if w.log != nil {
		w.tellStatus(h, out)
	}
	seats := len(w.hosts)
	if w.hasCode {
		seats = len(out.Status.Roster)
		w.checkOusted(h)
	}
	if !out.Status.Valid(seats) {
		w.failf("%v made an invalid status: %+v", h, out.Status)
	}
	h.written = out.Status.Record
	if out.Sync {
		h.disk = h.written
	}
	if t := &out.Status.Committed; t.Step > 0 && h.judged != (stepKey{t.Game, t.Step}) {
		h.judged = stepKey{t.Game, t.Step}
		w.checkCommitted(h, t)
	}
}

func (w *world) show(h *host, out *protocol.Output) {
	if v := h.View(); v != h.own {
		h.own, h.view = v, h.worldView(v)
	}
	h.status = out.Status
	if out.Outcome != 0 {
		h.outcome = out.Outcome
	}
	w.checkShown(h, out.Steps)
	w.checkOverdue(h, &h.view)
	if h.view.Ousted != 0 && !h.leaving {
		w.tell(h, "has lost its place")
		w.linger(h)
	}
	if h.leaving && h.MayExit() {
		w.kill(h)
	} else if w.act != nil {
		w.act(h)
	}
}

const longestDelay = 4 * sec

func (w *world) send(from, to *host, s *protocol.Status) {
	if from.cut.Has(to.seat) || w.chance(w.weather.lose) || w.drop != nil && w.drop(from.seat, to.seat, s) {
		return
	}
	if w.forge != nil {
		s = w.forge(from, s)
	}
	delivery := task{from: from, to: to, status: s}
	if w.chance(w.weather.repeat) {
		w.agenda.add(w.now+w.upTo(longestDelay), delivery)
	}
	if w.chance(w.weather.delay) {
		w.agenda.add(w.now+w.upTo(longestDelay>>w.rand.IntN(8)), delivery)
	} else {
		w.inOrder(from, to, delivery)
	}
}

func (w *world) inOrder(from, to *host, t task) {
	from.arrival[to.seat] = max(from.arrival[to.seat], w.now+from.lag+w.upTo(3*ms))
	w.agenda.add(from.arrival[to.seat], t)
}
