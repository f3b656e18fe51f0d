package seat

import (
	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/ringnet"
)

// A diagnosis says in a word or two why a seat is absent, and then what to try.
// It leaves out the seat's name, so that seats with the same trouble can share it.
type diagnosis struct {
	Label, Cure string
}

// sentence returns the whole diagnosis of the named seats.
func (d diagnosis) sentence(p *i18n.Printer, names string) string {
	sentence := p.T("ring.absent", console.Clean(names), d.Label)
	if d.Cure != "" {
		sentence += " " + d.Cure
	}
	return sentence
}

// diagnose words a problem.
func diagnose(p *i18n.Printer, problem ringnet.Problem) diagnosis {
	name := string(problem.Cause)
	d := diagnosis{Label: p.T("ring.cause." + name)}
	switch problem.Cause {
	case ringnet.CauseConnecting, ringnet.CauseQuit:
	case ringnet.CauseRingMismatch:
		d.Cure = p.T("ring.cure.ring-mismatch", p.Int(problem.Differs+1), seatOrNone(p, problem.Ours), seatOrNone(p, problem.Theirs))
	default:
		d.Cure = p.T("ring.cure."+name, console.Clean(problem.Detail))
	}
	return d
}

func seatOrNone(p *i18n.Printer, s ringnet.Seat) string {
	if s == (ringnet.Seat{}) {
		return p.T("ring.no-seat")
	}
	return `"` + seatLine(s) + `"`
}

// seatLine writes a seat as a ring file has it.
func seatLine(s ringnet.Seat) string { return console.Clean(s.Address() + " " + s.Name) }
