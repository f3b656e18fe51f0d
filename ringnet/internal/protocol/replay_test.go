package protocol_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/games/games/ringnet/internal/protocol"
)

// legend explains the lines of a replayed schedule.
const legend = `Legend. A line starts with the simulated time. Seats are letters, and {ABC} is a set of them.
  syncs, writes   the seat puts its record on disk, with or without waiting for the disk
  game 3/9f3a     its game: the number, and part of the random tie-breaker
  promise 2B      it will save nothing below epoch (ballot) 2, which B asked for
  saved 2B#7      it has accepted step 7, written in epoch 2B
  committed #6>C  step 6 is the newest that it knows a majority saved; C then has the token
  backs C         the seat that it wants to write; "-" if its game is paused or over
  hears {AC}      the seats that it has heard from in the last three seconds
  roster A B' C   at a table with a code, the seats in its own order; B has quit
  is killed       its connections close. "loses power" is silent, and loses unsynced writes
  freezes, thaws  it takes no input and sends nothing, and then takes all that has piled up`

func letter(seat int) string {
	if seat == protocol.Nobody {
		return "-"
	}
	return "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"[seat : seat+1]
}

func (h *host) String() string { return letter(h.seat) }

type letters protocol.Set

func (l letters) String() string {
	var b strings.Builder
	for seat := range protocol.Set(l).All() {
		b.WriteString(letter(seat))
	}
	return "{" + b.String() + "}"
}

func (w *world) tellf(format string, args ...any) {
	if w.log != nil {
		w.log(fmt.Sprintf("%8.4fs ", w.now.Seconds()) + fmt.Sprintf(format, args...))
	}
}

func (w *world) tell(h *host, what string) {
	if w.log != nil {
		w.tellf("%v %s", h, what)
	}
}

func (w *world) tellStatus(h *host, out *protocol.Output) {
	s, verb := out.Status, "writes"
	if out.Sync {
		verb = "syncs "
	}
	who := func(seat int) string { return letter(h.worldSeat(seat)) }
	epoch := func(e protocol.Epoch) string {
		if e.Number == 0 {
			return "-"
		}
		return fmt.Sprint(e.Number, who(e.Seat))
	}
	var roster strings.Builder
	for seat, e := range s.Roster {
		if seat == 0 {
			roster.WriteString(" roster")
		}
		roster.WriteString(" " + who(seat))
		if e.Quit {
			roster.WriteString("'")
		}
	}
	holder := protocol.Nobody
	if s.Committed.Step > 0 {
		holder = s.Committed.Holder
	}
	w.tellf("%v %s game %d/%04x promise %s saved %s#%d committed #%d>%s backs %s hears %v%s",
		h, verb, s.Game.ID.Number, uint16(s.Game.ID.Nonce), epoch(s.Promise), epoch(s.Saved.Epoch), s.Saved.Step,
		s.Committed.Step, who(holder), who(s.Backs), letters(h.worldSet(s.Hears)), &roster)
}

// describe says what kind of world it is.
func (w *world) describe() string {
	if !w.hasCode {
		return fmt.Sprintf("a ring file of %d seats", len(w.hosts))
	}
	text := fmt.Sprintf("a table with a code, for %d seats", len(w.hosts))
	for _, h := range w.hosts {
		if first := slices.IndexFunc(w.hosts, func(o *host) bool { return o.name == h.name }); first != h.seat {
			text += fmt.Sprintf(", of which %v and %v have one name", w.hosts[first], h)
		}
	}
	return text
}
