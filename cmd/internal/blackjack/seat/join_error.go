package seat

import (
	"errors"
	"fmt"
	"net"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/ringnet"
)

// JoinError says why a code could not be read, or a seat not be taken or kept under cfg,
// and what to do.
func JoinError(p *i18n.Printer, err error, cfg ringnet.Config) string {
	if e, ok := errors.AsType[*ringnet.CodeError](err); ok {
		return codeError(p, e)
	}
	if e, ok := errors.AsType[*ringnet.TableError](err); ok {
		return p.T("ring.table."+string(e.Reason), console.Clean(e.Address), console.Clean(e.Name), console.Clean(e.Detail),
			p.Int(ringnet.MaxSeats), p.Int(ringnet.MaxName))
	}
	if e, ok := errors.AsType[*ringnet.SeatError](err); ok {
		return seatError(p, e, cfg)
	}
	return p.T("ring.join.state", console.Clean(cfg.Dir), console.Clean(err.Error()))
}

func codeError(p *i18n.Printer, e *ringnet.CodeError) string {
	found := p.Int(e.Length)
	if e.Fault == ringnet.CodeCharacter {
		found = console.Clean(string(e.Character))
	}
	return p.T("ring.code."+string(e.Fault), found)
}

func seatError(p *i18n.Printer, e *ringnet.SeatError, cfg ringnet.Config) string {
	address := console.Clean(e.Address)
	switch {
	case e.Code == ringnet.SeatUnknownName:
		return p.T("ring.join.unknown-name", console.Clean(cfg.Name), Seats(cfg.Seats))
	case e.Code == ringnet.SeatNotLocal && e.Seat < 0:
		return p.T("ring.join.no-seat", Seats(cfg.Seats), localAddresses())
	case e.Code == ringnet.SeatNotLocal:
		return p.T("ring.join.not-local", seatLine(cfg.Seats[e.Seat]), localAddresses())
	case e.Code == ringnet.SeatTaken && len(cfg.Seats) == 0:
		return p.T("ring.join.port-in-use", address)
	case e.Code == ringnet.SeatTaken && cfg.Name == "" && cfg.Listen == "":
		return p.T("ring.join.all-taken", address)
	case e.Code == ringnet.SeatTaken:
		return p.T("ring.join.taken", address)
	}
	reason := e.Err
	if op, ok := errors.AsType[*net.OpError](reason); ok {
		reason = op.Err // the rest repeats the address
	}
	return p.T("ring.join.cannot-listen", address, console.Clean(fmt.Sprint(reason)))
}

func localAddresses() string {
	var addresses []string
	for _, a := range ringnet.LocalAddresses() {
		addresses = append(addresses, a.String())
	}
	return strings.Join(addresses, ", ")
}
