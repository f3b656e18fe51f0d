package invite

import (
	"context"
	"net"
	"net/netip"
	"slices"
	"strconv"

	"github.com/games/games/ringnet/internal/mesh"
	"github.com/games/games/ringnet/internal/protocol"
)

// listen chooses the seat's address, one that a seat at neighbour could call, and takes it.
// Unless Config.Listen has a port, it tries the seat's last, so that its code still holds,
// then so many of those that make a short code, and then any.
func (a *arrival) listen(ctx context.Context, neighbour netip.Addr, shortOnes int) error {
	last := a.lastAddress()
	chosen := chooseAddress(mesh.LocalNetworks(), neighbour, last.Addr(), a.cfg.Prefer)
	host, port, hasPort := mesh.SplitAddress(a.cfg.Listen)
	if _, err := strconv.Atoi(a.cfg.Listen); err == nil {
		host, port, hasPort = "", a.cfg.Listen, true
	} else if a.cfg.Listen == "" {
		host = chosen.String()
	}
	var ports []string
	if last.IsValid() && (!hasPort || port == "0") {
		ports = append(ports, strconv.Itoa(int(last.Port())))
	}
	if !hasPort {
		for i := range shortOnes {
			ports = append(ports, strconv.Itoa(mesh.DefaultPort+i))
		}
		port = "0"
	}
	var err error
	for _, port := range append(ports, port) {
		address := net.JoinHostPort(host, port)
		if a.listener, err = a.cfg.Transport.Listen(ctx, address); err == nil {
			return a.advertise(chosen)
		}
		err = mesh.ListenError(address, err, mesh.PortInUse)
	}
	return err
}

// advertise settles the address that goes in the code and the roster.
func (a *arrival) advertise(chosen netip.Addr) error {
	a.address = mesh.AddressOf(a.listener.Addr())
	if a.address.Addr().IsUnspecified() {
		a.address = netip.AddrPortFrom(chosen, a.address.Port())
	}
	if !dialable(a.address) {
		return &mesh.JoinError{Reason: mesh.CannotListen, Address: a.address.String(), Detail: "a code cannot hold this kind of address"}
	}
	return nil
}

// lastAddress returns where the seat was before, if it was anywhere.
func (a *arrival) lastAddress() netip.AddrPort {
	if seat := a.record.Roster.Find(a.identity.Key()); seat != protocol.Nobody {
		return netip.MustParseAddrPort(a.record.Roster[seat].Address)
	}
	return netip.AddrPort{}
}

// neighbour returns the address of the newest other seat in the saved roster, if any.
func (a *arrival) neighbour() netip.Addr {
	for _, e := range slices.Backward(a.record.Roster) {
		if e.Key != a.identity.Key() {
			return netip.MustParseAddrPort(e.Address).Addr()
		}
	}
	return netip.Addr{}
}

// chooseAddress picks among this machine's networks, which come likeliest first. Any of
// the addresses may be zero. Without a network, a table is for this machine alone.
func chooseAddress(networks []netip.Prefix, neighbour, last, preferred netip.Addr) netip.Addr {
	if neighbour.IsLoopback() {
		return neighbour
	}
	for _, suits := range []func(netip.Prefix) bool{
		func(p netip.Prefix) bool { return p.Addr() == last && (p.Contains(neighbour) || !neighbour.IsValid()) },
		func(p netip.Prefix) bool { return p.Contains(neighbour) },
		func(p netip.Prefix) bool { return p.Addr() == last },
		func(p netip.Prefix) bool { return p.Addr() == preferred },
		func(p netip.Prefix) bool { return p.Addr().BitLen() == neighbour.BitLen() },
		func(netip.Prefix) bool { return true },
	} {
		for _, p := range networks {
			if ip := p.Addr(); suits(p) && !ip.IsLoopback() && dialable(netip.AddrPortFrom(ip, mesh.DefaultPort)) {
				return ip
			}
		}
	}
	return netip.AddrFrom4([4]byte{127, 0, 0, 1})
}
