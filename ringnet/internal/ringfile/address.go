package ringfile

import (
	"context"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/games/games/ringnet/internal/mesh"
)

const (
	maxHost       = 253
	lookupTimeout = 3 * time.Second
)

// parseAddress reads the first word of a line. The code is empty if it is good.
func parseAddress(text string) (mesh.Seat, FaultCode) {
	host, port, hasPort := mesh.SplitAddress(text)
	host, ok := parseHost(host)
	if !ok || strings.HasPrefix(port, "//") { // the second is a URL
		return mesh.Seat{}, FaultBadAddress
	}
	if !hasPort {
		return mesh.Seat{Host: host, Port: mesh.DefaultPort}, ""
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil || number == 0 {
		return mesh.Seat{}, FaultBadPort
	}
	return mesh.Seat{Host: host, Port: int(number)}, ""
}

func parseHost(text string) (string, bool) {
	if len(text) > maxHost {
		return "", false
	}
	if ip, err := netip.ParseAddr(text); err == nil {
		ip = ip.Unmap()
		return ip.String(), !ip.IsUnspecified() && !ip.IsMulticast() && (ip.Zone() == "" || mesh.ValidName(ip.Zone()))
	}
	host := strings.ToLower(strings.TrimSuffix(text, "."))
	var label string
	for label = range strings.SplitSeq(host, ".") {
		if label == "" || strings.Trim(label, "-") != label || strings.Trim(label, "abcdefghijklmnopqrstuvwxyz0123456789-_") != "" {
			return "", false
		}
	}
	// No host name ends in a number, so 192.168.0 and 192.168.0.300 are slips.
	return host, strings.Trim(label, "0123456789") != "" && !startsLikeIPv4(host)
}

// startsLikeIPv4 catches slips such as 192.168.0.1O and 192.168.0.7Ana.
func startsLikeIPv4(host string) bool {
	labels := strings.Split(host, ".")
	return len(labels) == 4 && strings.Trim(strings.Join(labels[:3], ""), "0123456789") == ""
}

// surelyAddress reports whether word could not well be a name. A bare word such as
// "carlos" could be either a player or a laptop.
func surelyAddress(word string) bool {
	seat, code := parseAddress(word)
	if code != "" {
		return false
	}
	if _, err := netip.ParseAddr(seat.Host); err == nil || strings.Contains(word, ":") {
		return true
	}
	last := seat.Host[strings.LastIndexByte(seat.Host, '.')+1:]
	return last == "localhost" ||
		last != seat.Host && slices.Contains([]string{"local", "lan", "home", "internal", "com", "net", "org"}, last)
}

// resolve returns the addresses of a seat, the likeliest to work first.
func resolve(ctx context.Context, s mesh.Seat) ([]netip.Addr, error) {
	if ip, ok := s.IP(); ok {
		return []netip.Addr{ip}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	ips, err := net.DefaultResolver.LookupNetIP(ctx, "ip", s.Host)
	for i := range ips {
		ips[i] = ips[i].Unmap()
	}
	slices.SortStableFunc(ips, mesh.ByUsefulness)
	return ips, err
}

// sameMachine compares two addresses, counting any loopback address as every other.
func sameMachine(a, b netip.Addr) bool {
	return a.WithZone("") == b.WithZone("") || a.IsLoopback() && b.IsLoopback()
}

// isLocal reports whether the seat's address is one of this machine's.
func isLocal(ctx context.Context, s mesh.Seat, mine []netip.Addr) bool {
	// A machine often cannot look up the name by which the others find it.
	if name, err := os.Hostname(); err == nil &&
		strings.TrimSuffix(s.Host, ".local") == strings.TrimSuffix(strings.ToLower(name), ".local") {
		return true
	}
	ips, _ := resolve(ctx, s) // a name that does not resolve is not ours
	return slices.ContainsFunc(ips, func(ip netip.Addr) bool {
		return ip.IsLoopback() || slices.Contains(mine, ip.WithZone(""))
	})
}
