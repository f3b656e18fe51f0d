package protocol_test

import "github.com/games/games/ringnet/internal/protocol"

// hangUp tells to that its connection from from has closed.
func (w *world) hangUp(from, to *host) {
	w.inOrder(from, to, task{run: func() {
		w.input(to, func() {
			if seat := to.number(from.seat); seat != protocol.Nobody {
				to.Disconnect(seat)
			}
		})
	}})
}

// kill ends a process; the system closes its connections.
func (w *world) kill(h *host) {
	h.knock = nil
	if h.process == nil {
		return
	}
	w.tell(h, "is killed")
	h.process = nil
	for _, other := range w.hosts {
		if other != h && !h.cut.Has(other.seat) {
			w.hangUp(h, other)
		}
	}
}

// unplug ends a process in silence, and loses what was written but not synced.
func (w *world) unplug(h *host) {
	w.tell(h, "loses power")
	h.process, h.knock, h.written = nil, nil, h.disk
}

// wipe ends a process and loses its state. A damaged file reads as a lost one.
func (w *world) wipe(h *host) {
	w.kill(h)
	w.tell(h, "loses its state")
	h.disk, h.written = protocol.Record{}, protocol.Record{}
}

// close ends a process as Node.Close does.
func (w *world) close(h *host) {
	w.input(h, func() {
		w.tell(h, "closes")
		h.Leave()
		w.linger(h)
	})
}

// quit ends a process as Node.Quit does.
func (w *world) quit(h *host) {
	w.input(h, func() {
		w.tell(h, "quits")
		h.Quit()
		w.linger(h)
	})
}

func (w *world) linger(h *host) {
	p := h.process
	p.leaving = true
	w.after(protocol.Linger, func() {
		if h.process == p {
			w.kill(h)
		}
	})
}

func (w *world) freeze(h *host) {
	if h.awake() {
		w.flush(h) // or the judge would time absences from a view that is out of date
	}
	if h.process != nil {
		w.tell(h, "freezes")
		h.frozen = true
	}
}

func (w *world) thaw(h *host) {
	if h.process == nil || !h.frozen {
		return
	}
	w.tell(h, "thaws")
	backlog := h.backlog
	h.frozen, h.backlog = false, nil
	for _, give := range backlog {
		w.input(h, give)
	}
}

// block stops messages from any seat of from to any seat of to. With reset, the
// receivers find out at once; otherwise only the silence tells them.
func (w *world) block(from, to protocol.Set, reset bool) {
	w.tellf("%v no longer reach %v", letters(from), letters(to))
	for a := range from.All() {
		for b := range (to &^ protocol.SetOf(a)).All() {
			w.hosts[a].cut |= protocol.SetOf(b)
			if reset {
				w.hangUp(w.hosts[a], w.hosts[b])
			}
		}
	}
}

// separate blocks both ways.
func (w *world) separate(a, b protocol.Set, reset bool) {
	w.block(a, b, reset)
	w.block(b, a, reset)
}

func (w *world) heal() {
	w.tellf("the network heals")
	for _, h := range w.hosts {
		for seat := range h.cut.All() {
			w.connect(h, w.hosts[seat])
		}
		h.cut = 0
	}
}
