package ringfile

import (
	"net/netip"
	"os"
	"strings"
	"testing"

	"github.com/games/games/ringnet/internal/mesh"
	"github.com/games/games/ringnet/internal/wire"
)

func TestThisMachineIsRecognised(t *testing.T) {
	name, err := os.Hostname()
	if err != nil {
		t.Fatal(err)
	}
	mine := mesh.LocalAddresses()
	name = strings.TrimSuffix(strings.ToLower(name), ".local")
	for _, host := range []string{"localhost", "::1", "127.8.8.8", name, name + ".local", mine[0].String()} {
		if !isLocal(t.Context(), mesh.Seat{Host: host}, mine) {
			t.Errorf("%s is not local", host)
		}
	}
}

func TestListenAddress(t *testing.T) {
	for _, c := range []struct{ host, listen, want string }{
		{"10.0.0.1", "", "10.0.0.1:7"},
		{"fd00::7", "", "[fd00::7]:7"},
		{"localhost", "", "127.0.0.1:7"},
		{"laptop.local", "", ":7"},
		{"10.0.0.1", "4000", ":4000"},
		{"10.0.0.1", ":4000", ":4000"},
		{"10.0.0.1", "0.0.0.0", "0.0.0.0:7"},
		{"10.0.0.1", "::", "[::]:7"},
		{"10.0.0.1", "[::1]:4000", "[::1]:4000"},
	} {
		if got := listenAddress(mesh.Seat{Host: c.host, Port: 7}, c.listen); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

// TestSourceCheck opens no socket.
func TestSourceCheck(t *testing.T) {
	ring := []mesh.Seat{{Name: "A", Host: "10.0.0.1", Port: 1}, {Name: "B", Host: "10.0.0.2", Port: 1}, {Name: "C", Host: "c.local", Port: 1}, {Name: "D", Host: "127.0.0.9", Port: 1}}
	var theirs []wire.Seat
	for _, s := range ring {
		theirs = append(theirs, wire.Seat(s))
	}
	for _, c := range []struct {
		source, secret, from, to string
		seats                    int
		verdict                  wire.Verdict
		cause                    mesh.Cause
	}{
		{"10.0.0.2", "", "B", "A", 4, wire.Admitted, ""},
		{"10.0.0.3", "", "C", "A", 4, wire.Admitted, ""},
		{"::1", "", "D", "A", 4, wire.Admitted, ""},
		{"10.0.0.66", "", "B", "A", 4, wire.Unlisted, mesh.CauseMoved},
		{"10.0.0.66", "s", "B", "A", 4, wire.Admitted, ""},
		{"10.0.0.66", "", "B", "A", 3, wire.OtherRing, mesh.CauseRingMismatch},
		{"10.0.0.66", "", "B", "?", 0, wire.Unlisted, ""},
		{"10.0.0.2", "", "A", "A", 4, wire.OtherSeat, ""},
		{"10.0.0.2", "", "?", "A", 4, wire.OtherSeat, ""},
	} {
		g := &gate{ring: ring, secret: []byte(c.secret)}
		g.sources[2].Store(&[]netip.Addr{netip.MustParseAddr("10.0.0.3")})
		answer, problem := g.judge(g.identify(&wire.Hello{From: c.from, To: c.to, Ring: theirs[:c.seats]}, netip.MustParseAddr(c.source)))
		if answer.Verdict != c.verdict || problem.Cause != c.cause {
			t.Errorf("%+v: got %+v and %+v", c, answer, problem)
		}
	}
}
