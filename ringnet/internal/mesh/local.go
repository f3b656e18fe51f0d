package mesh

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// LocalAddresses returns this machine's addresses, those most likely to be its LAN
// address first and the loopback ones last.
func LocalAddresses() []netip.Addr {
	var addresses []netip.Addr
	for _, network := range LocalNetworks() {
		addresses = append(addresses, network.Addr())
	}
	return addresses
}

// LocalNetworks is LocalAddresses with the length of each one's prefix.
func LocalNetworks() []netip.Prefix {
	// Without the interfaces there is still loopback, which every caller allows for.
	interfaces, _ := net.Interfaces()
	var physical, virtual []netip.Prefix
	for _, face := range interfaces {
		if face.Flags&net.FlagUp == 0 {
			continue
		}
		if isVirtual(face) {
			virtual = append(virtual, networksOf(face)...)
		} else {
			physical = append(physical, networksOf(face)...)
		}
	}
	all := slices.Concat(physical, virtual)
	slices.SortStableFunc(all, func(a, b netip.Prefix) int { return ByUsefulness(a.Addr(), b.Addr()) })
	return all
}

// isVirtual recognises tunnels, and the bridges of containers and virtual machines,
// whose private addresses would otherwise pass for the LAN's.
func isVirtual(face net.Interface) bool {
	return face.Flags&net.FlagPointToPoint != 0 ||
		slices.ContainsFunc([]string{"docker", "br-", "virbr", "vmnet", "vboxnet", "vEthernet"},
			func(prefix string) bool { return strings.HasPrefix(face.Name, prefix) })
}

func networksOf(face net.Interface) []netip.Prefix {
	addrs, _ := face.Addrs() // an interface that has just gone has none
	var networks []netip.Prefix
	for _, addr := range addrs {
		if prefix, err := netip.ParsePrefix(addr.String()); err == nil {
			networks = append(networks, prefix)
		}
	}
	return networks
}

// ByUsefulness orders addresses by how likely each is to be that of a LAN.
func ByUsefulness(a, b netip.Addr) int {
	rank := func(ip netip.Addr) int {
		switch {
		case ip.IsLoopback():
			return 4
		case ip.IsLinkLocalUnicast():
			return 3
		case ip.Is6():
			return 2
		case !ip.IsPrivate():
			return 1
		}
		return 0
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.BitLen(), b.BitLen()))
}
