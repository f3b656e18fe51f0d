package mesh

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"syscall"
)

// A Transport makes connections that behave as TCP's do: they keep deadlines, their
// addresses are a [*net.TCPAddr], and a write does not wait for the reader.
type Transport interface {
	// Listen takes calls at "host:port". Port 0 is any that is free.
	Listen(ctx context.Context, address string) (net.Listener, error)
	// Dial calls an address. Unless from is the zero Addr, the call must come from it.
	Dial(ctx context.Context, from netip.Addr, to netip.AddrPort) (net.Conn, error)
}

// TCP is the Transport of a real network.
type TCP struct{}

// noKeepAlive saves each connection the setting up of probes that heartbeats make needless.
const noKeepAlive = -1

// Listen implements [Transport].
func (TCP) Listen(ctx context.Context, address string) (net.Listener, error) {
	return (&net.ListenConfig{KeepAlive: noKeepAlive}).Listen(ctx, "tcp", address)
}

// Dial implements [Transport].
func (TCP) Dial(ctx context.Context, from netip.Addr, to netip.AddrPort) (net.Conn, error) {
	dialer := net.Dialer{KeepAlive: noKeepAlive}
	if from.IsValid() {
		dialer.LocalAddr = net.TCPAddrFromAddrPort(netip.AddrPortFrom(from, 0))
	}
	return dialer.DialContext(ctx, "tcp", to.String())
}

// Dial makes one bounded call. A machine with several addresses calls from the one that
// it listens on, which is the one that the others know.
func Dial(ctx context.Context, t Transport, listener net.Listener, to netip.AddrPort) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	from := AddressOf(listener.Addr()).Addr()
	if !from.IsGlobalUnicast() || !to.Addr().IsGlobalUnicast() || from.Is4() != to.Addr().Is4() {
		from = netip.Addr{}
	}
	return t.Dial(ctx, from, to)
}

// AddressOf returns the address of one end of a connection, or of a listener.
func AddressOf(addr net.Addr) netip.AddrPort {
	tcp, _ := addr.(*net.TCPAddr)
	a := tcp.AddrPort()
	return netip.AddrPortFrom(a.Addr().Unmap(), a.Port())
}

// Windows has numbers of its own for socket errors, which package syscall does not map.
const (
	errWindowsAddrInUse   = syscall.Errno(10048)
	errWindowsConnRefused = syscall.Errno(10061)
)

func isAddrInUse(err error) bool {
	return errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, errWindowsAddrInUse)
}

// IsRefused reports whether a machine answered that nothing listens at the port.
func IsRefused(err error) bool {
	return errors.Is(err, syscall.ECONNREFUSED) || errors.Is(err, errWindowsConnRefused)
}
