package seat

import (
	"slices"

	"github.com/games/games/cmd/internal/console"
)

const (
	// markWidth is the room for a seat's mark, and gutter separates columns.
	markWidth, gutter = 2, 2
	minName           = 8
	// minColumn is the narrowest column of seats that is worth having.
	minColumn = 37
)

// Headcount says how many seats are present.
func (e *Lobby) Headcount(v console.View) string {
	present := 0
	for _, seat := range e.Seats {
		if seat.Present {
			present++
		}
	}
	return v.Paint(console.Faint, v.T("ring.present", v.Int(present), v.Int(len(e.Seats))))
}

// DrawLobby lists the seats, and under them the cure for each kind of absence.
func (s *Status) DrawLobby(v console.View) []string {
	var sections [][]string
	if s.Invite != nil {
		sections = append(sections, console.Wrap(s.Invite.call(v), v.Width))
	}
	if s.Pause != nil {
		sections = append(sections, console.Wrap(v.Paint(console.Warning, s.Pause.Text(v)), v.Width))
	}
	cures := s.Lobby.Cures(v)
	seats := drawSeats(v, s.Lobby, v.Width)
	if half := v.Width / 2; len(seats)+len(cures)+2 > v.Height && half >= minColumn {
		seats = drawSeats(v, s.Lobby, half-1)
		seats = console.Beside(seats[:(len(seats)+1)/2], half+1, seats[(len(seats)+1)/2:])
	}
	sections = append(sections, seats)
	if len(cures) > 0 {
		sections = append(sections, cures)
	}
	if s.Invite != nil {
		about := console.Wrap(v.Paint(console.Faint, s.Invite.about(v)), v.Width)
		if len(s.Lobby.Seats) == 1 || len(slices.Concat(sections...))+len(about) <= v.Height {
			sections = append(sections, about)
		}
	}
	lines := slices.Concat(sections...)
	if len(lines)+len(sections) > v.Height {
		return lines
	}
	lines = nil
	for _, section := range sections {
		lines = slices.Concat(lines, []string{""}, section)
	}
	return lines
}

// drawSeats gives each seat a line. Who admitted them, and then their addresses, are shown if there is room.
func drawSeats(v console.View, lobby *Lobby, width int) []string {
	var marks, names, states, sponsors, addresses []string
	for _, s := range lobby.Seats {
		mark, state := v.Paint(console.Faint, v.Glyph("○ ", "- ")), v.Paint(console.Warning, s.diagnosis.Label)
		if s.Present {
			mark, state = v.Paint(console.Good, v.Glyph("● ", "+ ")), v.Paint(console.Good, v.T("ring.here"))
		}
		if s.Name == lobby.Me && s.Present {
			state += MeSuffix(v)
		}
		sponsor := ""
		if s.AdmittedBy != "" {
			sponsor = v.T("ring.admitted-by", console.Cut(console.Clean(s.AdmittedBy), 2*minName))
		}
		marks, states, sponsors = append(marks, mark), append(states, state), append(sponsors, v.Paint(console.Faint, sponsor))
		names, addresses = append(names, console.Clean(s.Name)), append(addresses, v.Paint(console.Faint, console.Clean(s.Address)))
	}
	nameWidth := min(console.Widest(names), max(width-markWidth-gutter-console.Widest(states), minName))
	lines := make([]string, len(names))
	for i, name := range names {
		lines[i] = console.Cut(marks[i]+console.Pad(console.Cut(name, nameWidth), nameWidth+gutter)+states[i], width)
	}
	for _, column := range [][]string{sponsors, addresses} {
		if left, wide := console.Widest(lines)+gutter, console.Widest(column); wide > 0 && left+wide <= width {
			lines = console.Beside(lines, left, column)
		}
	}
	return lines
}

// Cures gives each diagnosis once, with all the seats that it applies to.
func (e *Lobby) Cures(v console.View) []string {
	var order []diagnosis
	names := map[diagnosis][]string{}
	for _, s := range e.everyone() {
		if s.diagnosis.Cure == "" {
			continue
		}
		if names[s.diagnosis] == nil {
			order = append(order, s.diagnosis)
		}
		names[s.diagnosis] = append(names[s.diagnosis], s.Name)
	}
	var lines []string
	for _, d := range order {
		lines = append(lines, console.Wrap(d.sentence(v.Printer, console.Cut(ListNames(v, names[d]), v.Width)), v.Width)...)
	}
	return lines
}
