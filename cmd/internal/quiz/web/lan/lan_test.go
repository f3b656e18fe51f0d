package lan

import (
	"net"
	"net/netip"
	"strings"
	"testing"
)

func TestRank(t *testing.T) {
	const live = net.FlagUp | net.FlagRunning
	on := func(name, ip string, flags net.Flags) candidate {
		return candidate{Address{netip.MustParseAddr(ip), name}, flags}
	}
	for name, c := range map[string]struct {
		found []candidate
		want  string
	}{
		"no network": {[]candidate{on("lo", "127.0.0.1", live|net.FlagLoopback), on("eth0", "10.0.0.2", 0)}, ""},
		"a Linux laptop": {[]candidate{
			on("docker0", "172.17.0.1", live), on("corp0", "10.8.0.2", live|net.FlagPointToPoint),
			on("wlp3s0", "fe80::1", live), on("wlp3s0", "2001:db8::7", live),
			on("enp1s0", "10.1.1.9", live), on("wlp3s0", "192.168.0.7", live),
		}, "192.168.0.7 10.1.1.9 2001:db8::7 172.17.0.1 10.8.0.2"},
		"a Windows laptop": {[]candidate{
			on("vEthernet (WSL)", "172.20.0.1", live), on("Ethernet 2", "192.168.56.1", live),
			on("Wi-Fi", "169.254.3.3", live), on("Ethernet", "203.0.113.5", live),
		}, "203.0.113.5 169.254.3.3 172.20.0.1 192.168.56.1"},
		"an unplugged cable": {[]candidate{on("eth0", "10.0.0.2", net.FlagUp), on("eth1", "10.0.1.2", live)}, "10.0.1.2 10.0.0.2"},
	} {
		var got []string
		for _, address := range rank(c.found) {
			got = append(got, address.IP.String())
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v, want %s", name, got, c.want)
		}
	}
}
