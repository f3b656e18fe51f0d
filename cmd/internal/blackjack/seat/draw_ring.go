package seat

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/ringnet"
)

// A Trace is one event of the protocol.
type Trace struct {
	What    string `json:"what"`
	Seat    string `json:"seat"`
	Epoch   uint64 `json:"epoch"`
	Step    int    `json:"step"`
	Link    string `json:"link,omitzero"`
	Message string `json:"message"`
}

// EventName implements [console.Event].
func (Trace) EventName() string { return "trace" }

// Text implements [console.Event].
func (t Trace) Text(v console.View) string { return v.Paint(console.Faint, t.Message) }

// A Ring is the protocol's state, as this seat last heard it.
type Ring struct {
	// Names and Peers are by seat.
	Names []string
	Peers []ringnet.Peer
	Me    int
	// Step is the last one committed.
	Step ringnet.Step

	recent []string
}

// maxRecent is more events than any window has lines for.
const maxRecent = 40

// Record adds an event to those told under the ring.
func (r *Ring) Record(t Trace) {
	r.recent = append(r.recent[max(len(r.recent)-maxRecent+1, 0):], t.Message)
}

// epoch returns the highest that any seat has promised.
func (r *Ring) epoch() ringnet.Epoch {
	var highest ringnet.Epoch
	for _, p := range r.Peers {
		if cmp.Or(cmp.Compare(p.Promise.Number, highest.Number), cmp.Compare(p.Promise.Seat, highest.Seat)) > 0 {
			highest = p.Promise
		}
	}
	return highest
}

func (r *Ring) holds(seat int) bool {
	return r.Step.Number > 0 && !r.Step.Over && !r.Step.Abandoned && r.Step.Holder == seat
}

// hasSaved reports whether a seat is known to have the last committed step.
func (r *Ring) hasSaved(p ringnet.Peer) bool { return p.Step > 0 && p.Step >= r.Step.Number }

func (r *Ring) heading(v console.View) string {
	epoch := r.epoch()
	if epoch.Number == 0 {
		return v.T("seat.trace.idle")
	}
	return v.T("seat.trace.epoch", strconv.FormatUint(epoch.Number, 10), v.Int(r.Step.Number))
}

// summary is the ring in one line.
func (r *Ring) summary(v console.View) string {
	up := 0
	for seat, p := range r.Peers {
		if seat != r.Me && p.Link == ringnet.LinkUp {
			up++
		}
	}
	return v.Paint(console.Faint, v.T("seat.trace.summary", r.heading(v), v.Int(up), v.Int(max(len(r.Peers)-1, 0))))
}

// draw sets out the seats in a loop, and under them the latest events. It fills v's height.
func (r *Ring) draw(v console.View) []string {
	lines := append([]string{v.Paint(console.Strong, r.heading(v))}, r.drawSeats(v, v.Height-2)...)
	if members := len(r.Step.Members); members > 0 {
		lines = append(lines, v.Paint(console.Faint, v.T("seat.trace.quorum", v.Int(members/2+1), v.Int(members))))
	}
	lines = append(lines, "")
	rest := v
	rest.Height = max(v.Height-len(lines), 0)
	var events []string
	for _, message := range r.recent[max(len(r.recent)-rest.Height, 0):] {
		events = append(events, v.Glyph("· ", "- ")+message)
	}
	drawn := make([]string, v.Height)
	copy(drawn, append(lines, latest(rest, events)...))
	return drawn
}

// drawSeats returns a table of at most so many rows. Of a large ring it keeps the part around the holder.
func (r *Ring) drawSeats(v console.View, rows int) []string {
	titles := []string{v.T("seat.trace.link"), v.T("seat.trace.promised"), v.T("seat.trace.saved")}
	const leadWidth, cellWidth = 3, 5
	nameWidth := v.Width - leadWidth
	for i, title := range titles {
		titles[i] = console.PadLeft(title, cellWidth)
		nameWidth -= 1 + console.Width(titles[i])
	}
	nameWidth = max(min(nameWidth, console.Widest(r.Names)), 1)
	lines := []string{console.Pad("", leadWidth+nameWidth) + " " + v.Paint(console.Faint, strings.Join(titles, " "))}
	shown := min(len(r.Peers), max(rows-1, 0))
	first := min(max(r.Step.Holder-shown/2, 0), len(r.Peers)-shown)
	for seat := first; seat < first+shown; seat++ {
		name, cells := console.Cut(console.Clean(r.Names[seat]), nameWidth), r.cells(v, seat)
		for i := range cells {
			cells[i] = console.PadLeft(cells[i], console.Width(titles[i]))
		}
		lines = append(lines, r.lead(v, seat)+console.Pad(name, nameWidth+1)+strings.Join(cells, " "))
	}
	return lines
}

// lead draws a seat's part of the loop, and the token if the seat holds it.
func (r *Ring) lead(v console.View, seat int) string {
	arc, token := v.Glyph("├", "|"), v.Paint(console.Faint, v.Glyph("○ ", "o "))
	switch seat {
	case 0:
		arc = v.Glyph("╭", ".")
	case len(r.Peers) - 1:
		arc = v.Glyph("╰", "'")
	}
	if r.holds(seat) {
		token = v.Paint(console.Gold, v.Glyph("● ", "@ "))
	}
	return v.Paint(console.Faint, arc) + token
}

// cells are a seat's link, the epoch that it has promised and the step that it has saved.
func (r *Ring) cells(v console.View, seat int) []string {
	p := r.Peers[seat]
	link := v.T("seat.trace.links." + string(p.Link))
	switch {
	case seat == r.Me:
		link = v.T("seat.trace.me")
	case p.Link == ringnet.LinkUp:
		link = v.Paint(console.Good, link)
	default:
		link = v.Paint(console.Bad, link)
	}
	return []string{
		link,
		tick(v, strconv.FormatUint(p.Promise.Number, 10), p.Promise.Number > 0 && p.Promise == r.epoch()),
		tick(v, strconv.Itoa(p.Step), r.hasSaved(p)),
	}
}

// tick marks a number that is up to date. Zero is none.
func tick(v console.View, number string, current bool) string {
	switch {
	case current:
		return v.Paint(console.Good, number+v.Glyph("✓", "*"))
	case number == "0":
		return v.Paint(console.Faint, "- ")
	}
	return v.Paint(console.Warning, number+" ")
}
