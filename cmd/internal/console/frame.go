package console

import (
	"slices"
	"strings"
)

// maxNotes is how many notes are kept while no answer clears them.
const maxNotes = 6

// A display is all that a terminal shows above the menu.
type display struct {
	scene Scene
	notes []Event
	// refusal and rules last until the player's next key.
	refusal, rules Event
	// unread lets notes take rows that the body needs, until the next key.
	unread bool
	pager  pager
}

func (d *display) show(e Event) {
	switch e := e.(type) {
	case refusal:
		d.refusal, d.unread = e, true
	case rulesPage:
		d.rules, d.pager = e, pager{}
	default:
		d.notes, d.unread = append(d.notes, e), true
		d.notes = d.notes[max(len(d.notes)-maxNotes, 0):]
	}
}

func (d *display) clear() { *d = display{scene: d.scene} }

// dismiss takes away the rules and the refusal.
func (d *display) dismiss() {
	if d.rules != nil {
		d.pager = pager{}
	}
	d.rules, d.refusal = nil, nil
}

// markRead is for a key of the player's, who has had the time to read the notes.
func (d *display) markRead() {
	d.dismiss()
	d.unread = false
}

func (d *display) frame(l Layout) Frame {
	if d.scene.Draw == nil {
		return Frame{}
	}
	f := d.scene.Draw(l)
	f.Body, f.Foot = wrapEach(f.Body, l.Width), wrapEach(f.Foot, l.Width)
	return f
}

// compose returns the header, the body and the status, in exactly the rows
// that they are given. Long notes grow upwards, so the top never moves.
func (d *display) compose(f Frame, g geometry, v View) []string {
	lines, rows := []string{Cut(f.Header, g.width)}, g.bodyRows+g.statusRows
	if d.rules != nil {
		return append(lines, Fill(d.pager.page(v, Wrap(d.rules.Text(v), g.width), rows), rows)...)
	}
	status := d.status(f, g, v)
	room := rows - len(status)
	foot := f.Foot[:min(len(f.Foot), max(room-min(len(f.Body), 1), 0))]
	body := Fill(append(d.pager.page(v, f.Body, room-len(foot)), foot...), room)
	return slices.Concat(lines, g.beside(body, f.Side), status)
}

func (d *display) status(f Frame, g geometry, v View) []string {
	most := g.statusRows + max(g.bodyRows-max(len(f.Body)+len(f.Foot), len(f.Side)), 0)
	if d.unread {
		most = max(most, g.statusRows+g.bodyRows/2)
	}
	lines := newest(d.wrapNotes(v), most, g.width)
	if standing := Wrap(f.Status, g.width); len(lines) < g.statusRows {
		lines = append(standing[:min(len(standing), g.statusRows-len(lines))], lines...)
	}
	return Fill(lines, g.statusRows)
}

func (d *display) wrapNotes(v View) [][]string {
	var notes [][]string
	for _, note := range append(slices.Clone(d.notes), d.refusal) {
		if note != nil {
			notes = append(notes, Wrap(note.Text(v), v.Width))
		}
	}
	return notes
}

// newest returns the latest notes that fit whole in some rows, or else the
// beginning of the last.
func newest(notes [][]string, rows, width int) []string {
	var lines []string
	for _, note := range slices.Backward(notes) {
		switch {
		case len(lines)+len(note) <= rows:
			lines = append(note, lines...)
		case len(lines) == 0:
			return append(note[:rows-1], Cut(note[rows-1]+" "+note[rows], width))
		default:
			return lines
		}
	}
	return lines
}

// whole returns everything, for a terminal that can no longer be paged.
func (d *display) whole(f Frame, g geometry, v View) []string {
	d.dismiss()
	body := slices.Concat(f.Body, f.Foot)
	body = g.beside(Fill(body, min(len(f.Side), g.bodyRows)), f.Side)
	if f.Header != "" {
		body = append([]string{Cut(f.Header, g.width)}, body...)
	}
	return slices.Concat(body, Wrap(f.Status, g.width), slices.Concat(d.wrapNotes(v)...))
}

func (g geometry) beside(body, side []string) []string {
	if g.sideWidth == 0 {
		return body
	}
	side = slices.Clone(side[:min(len(side), len(body), g.bodyRows)])
	for i := range side {
		side[i] = Cut(side[i], g.sideWidth)
	}
	return Beside(body, g.bodyWidth+sideGap, side)
}

// wrapEach is [Wrap] for lines, of which the empty ones stay.
func wrapEach(lines []string, width int) []string {
	if len(lines) == 1 && lines[0] == "" {
		return lines
	}
	return Wrap(strings.Join(lines, "\n"), width)
}
