package host

import (
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// leastBeside is the width that the address and the PIN need beside the QR code.
const leastBeside = 26

func (s *stage) lobby(v console.View) []string {
	const gap = 3
	code := s.code.draw(narrowed(v, v.Width-gap-leastBeside))
	if code == nil {
		return s.narrowLobby(v)
	}
	left := console.Widest(code) + gap
	v.Width -= left
	way := slices.Concat(console.Wrap(v.T("class.lobby.scan"), v.Width), console.Wrap(v.Paint(console.Strong, s.shortURL()), v.Width))
	lines := spaced(v.Height, way, s.pin(v))
	return console.Beside(code, left, slices.Concat(lines, []string{""}, s.arrivals(v, v.Height-len(lines)-1)))
}

// narrowLobby has the QR code under the address, if it fits there.
func (s *stage) narrowLobby(v console.View) []string {
	lines := console.Wrap(v.T("class.lobby.open", v.Paint(console.Strong, s.shortURL()), v.Paint(console.Gold, s.plan.PIN)), v.Width)
	v.Height -= len(lines)
	code := s.code.draw(v)
	if code == nil {
		code = console.Wrap(v.Paint(console.Faint, either(v.Unicode, v.T("class.lobby.enlarge"), v.T("class.lobby.no-unicode"))), v.Width)
	}
	return slices.Concat(lines, code, s.arrivals(v, v.Height-len(code)))
}

// pin is large enough for the back row, where it can be.
func (s *stage) pin(v console.View) []string {
	lines := []string{v.T("class.lobby.pin", v.Paint(console.Strong, s.plan.PIN))}
	if !v.Unicode {
		return lines
	}
	for _, row := range [...]string{
		"█▀█ ▄█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ",
		"█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ",
		"▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ",
	} {
		cells := []rune(row)
		var line strings.Builder
		for i, digit := range s.plan.PIN {
			line.WriteString(either(i == 3, "  ", "") + string(cells[4*(digit-'0'):][:4]))
		}
		lines = append(lines, v.Paint(console.Gold, line.String()))
	}
	return lines
}

// arrivals names the newest players that fit in some rows.
func (s *stage) arrivals(v console.View, rows int) []string {
	switch {
	case rows < 1 || s.Phase != quiz.PhaseLobby:
		return nil
	case len(s.Players) == 0 && s.longEmpty:
		return console.Wrap(v.Paint(console.Warning, v.T("class.lobby.lonely")), v.Width)
	}
	var names []string
	for _, p := range slices.Backward(s.Players[max(len(s.Players)-rows*v.Width/3, 0):]) {
		name := v.Paint(console.Accent, console.Clean(p.Name))
		if p.Team > 0 {
			name += v.Paint(console.Faint, " ("+v.Int(p.Team)+")")
		}
		names = append(names, console.Cut(name, v.Width))
	}
	lines := console.Flow(names, v.Glyph(" · ", ", "), v.Width)
	return lines[:min(len(lines), rows)]
}

func (s *stage) lobbyStatus(v console.View) string {
	switch {
	case s.Phase != quiz.PhaseLobby:
		return v.T(either(s.isTest(), "paced.lobby.back", "class.lobby.back"))
	case len(s.Players) == 0:
		return v.T(either(s.isTest(), "paced.lobby.empty", "class.lobby.empty"))
	default:
		return v.N(either(s.isTest(), "paced.lobby.players", "class.lobby.players"), len(s.Players))
	}
}
