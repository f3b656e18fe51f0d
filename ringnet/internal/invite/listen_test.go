package invite

import (
	"net/netip"
	"testing"
)

func TestChosenAddressIsOnTheNeighboursNetwork(t *testing.T) {
	var networks []netip.Prefix
	for _, text := range []string{"192.168.0.5/24", "10.8.0.2/16", "fd00::7/64", "fe80::1/64", "127.0.0.1/8"} {
		networks = append(networks, netip.MustParsePrefix(text))
	}
	for _, c := range []struct{ neighbour, last, want string }{
		{"", "", "192.168.0.5"},
		{"", "10.8.0.2", "10.8.0.2"},
		{"", "127.0.0.1", "192.168.0.5"},
		{"10.8.3.3", "192.168.0.5", "10.8.0.2"},
		{"172.16.0.1", "", "192.168.0.5"},
		{"172.16.0.1", "10.8.0.2", "10.8.0.2"},
		{"fd01::1", "", "fd00::7"},
		{"127.0.0.1", "192.168.0.5", "127.0.0.1"},
	} {
		neighbour, _ := netip.ParseAddr(c.neighbour)
		last, _ := netip.ParseAddr(c.last)
		if got := chooseAddress(networks, neighbour, last, netip.Addr{}); got.String() != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
	var none netip.Addr
	if got := chooseAddress(networks, none, netip.MustParseAddr("10.9.9.9"), networks[1].Addr()); got != networks[1].Addr() {
		t.Errorf("with a last address that is gone, and a preferred one: %v", got)
	}
	if got := chooseAddress(networks[3:], none, none, none); !got.IsLoopback() {
		t.Errorf("with no network: %v", got)
	}
}
