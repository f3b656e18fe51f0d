package seat

import (
	"net/netip"
	"strconv"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/ringnet"
)

// Fault says what is wrong in a ring file and how to mend it.
func Fault(p *i18n.Printer, f ringnet.Fault) string {
	text := console.Cut(console.Clean(f.Text), 60)
	var figure string
	switch f.Code {
	case ringnet.FaultRepeatedName, ringnet.FaultRepeatedAddress:
		figure = strconv.Itoa(f.Earlier)
	case ringnet.FaultBadName:
		figure = p.Int(ringnet.MaxName)
	case ringnet.FaultBadPort:
		figure = strconv.Itoa(ringnet.DefaultPort)
	case ringnet.FaultTooMany:
		figure = p.Int(ringnet.MaxSeats)
	}
	return p.T("ring.fault."+string(f.Code), text, figure)
}

// Faults lists the faults of a file, a line each, in the manner of a compiler.
func Faults(p *i18n.Printer, path string, faults []ringnet.Fault) string {
	var lines []string
	for _, f := range faults {
		place := console.Clean(path)
		if f.Line > 0 {
			place += ":" + strconv.Itoa(f.Line)
		}
		text := Fault(p, f)
		if f.Code == ringnet.FaultLoopback {
			text = p.T("ring.warning", text)
		}
		lines = append(lines, place+": "+text)
	}
	return strings.Join(lines, "\n")
}

// Template returns a ring file to start from, whose first seat is at the first
// of this machine's addresses. The others are comments, so that saving it as it
// is dials no stranger.
func Template(p *i18n.Printer, local []netip.Addr) string {
	mine := "127.0.0.1"
	if len(local) > 0 {
		mine = local[0].String()
	}
	return p.T("ring.template", console.Pad(mine, len("# 192.168.100.100")))
}

// Seats lists seats, a line each, indented.
func Seats(seats []ringnet.Seat) string {
	width := 0
	for _, s := range seats {
		width = max(width, console.Width(s.Address()))
	}
	var lines []string
	for _, s := range seats {
		lines = append(lines, console.Clean("  "+console.Pad(s.Address(), width+2)+s.Name))
	}
	return strings.Join(lines, "\n")
}
