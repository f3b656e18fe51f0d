// Package lan finds the addresses at which people nearby can reach this
// machine. It reads the machine's interfaces, and sends nothing.
package lan

import (
	"net"
	"net/netip"
	"slices"
	"strings"
)

// An Address is one of this machine's, with the name of its interface.
type Address struct {
	IP        netip.Addr
	Interface string
}

// Addresses returns this machine's addresses, the likeliest to be reached from
// the same room first. Loopback is left out, so a machine that is on no network
// has none.
func Addresses() []Address {
	interfaces, _ := net.Interfaces() // a machine that cannot list them has none to offer
	var found []candidate
	for _, iface := range interfaces {
		addrs, _ := iface.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil {
				found = append(found, candidate{Address{prefix.Addr().Unmap(), iface.Name}, iface.Flags})
			}
		}
	}
	return rank(found)
}

type candidate struct {
	Address
	flags net.Flags
}

func rank(found []candidate) []Address {
	found = slices.DeleteFunc(found, candidate.useless)
	slices.SortStableFunc(found, func(a, b candidate) int { return slices.Compare(a.drawbacks(), b.drawbacks()) })
	var addresses []Address
	for _, c := range found {
		addresses = append(addresses, c.Address)
	}
	return addresses
}

// useless includes IPv6 link-local addresses, which need a zone that differs
// on each machine that dials them.
func (c candidate) useless() bool {
	return c.flags&net.FlagUp == 0 || c.flags&net.FlagLoopback != 0 || c.IP.IsLoopback() ||
		c.IP.Is6() && c.IP.IsLinkLocalUnicast()
}

// drawbacks has a 1 for each reason to prefer another address, the most serious first.
func (c candidate) drawbacks() []int {
	reasons := []bool{
		c.flags&net.FlagRunning == 0,
		c.virtual(),
		c.IP.IsLinkLocalUnicast(),
		c.IP.Is6(),
		!c.IP.IsPrivate(),
		!c.named("wl", "wi-fi", "wifi", "en0"),
	}
	drawbacks := make([]int, len(reasons))
	for i, holds := range reasons {
		if holds {
			drawbacks[i] = 1
		}
	}
	return drawbacks
}

// virtual recognises VPNs, and the bridges of containers and virtual machines.
// Windows calls VirtualBox's adapter "Ethernet 2", so its network is listed too.
func (c candidate) virtual() bool {
	return c.flags&net.FlagPointToPoint != 0 ||
		strings.Contains(strings.ToLower(c.Interface), "vpn") ||
		netip.MustParsePrefix("192.168.56.0/24").Contains(c.IP) ||
		c.named("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "lxc", "lxd", "incus",
			"podman", "cni", "flannel", "cali", "bridge", "tun", "tap", "utun", "wg", "wireguard", "tailscale",
			"zt", "zerotier", "ham", "nordlynx", "ppp", "ipsec")
}

func (c candidate) named(prefixes ...string) bool {
	name := strings.ToLower(c.Interface)
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}
