package web

import (
	"net/netip"
	"strings"
	"testing"

	"github.com/games/games/cmd/internal/quiz/web/lan"
)

func TestRoomURLs(t *testing.T) {
	own := []lan.Address{{IP: netip.MustParseAddr("192.0.2.7")}, {IP: netip.MustParseAddr("2001:db8::7")}}
	for bound, want := range map[string]string{
		"[::]:21081":     "http://192.0.2.7:21081 http://[2001:db8::7]:21081",
		"127.0.0.1:8080": "http://127.0.0.1:8080",
	} {
		if got := strings.Join(roomURLs(netip.MustParseAddrPort(bound), own), " "); got != want {
			t.Errorf("%s: got %s, want %s", bound, got, want)
		}
	}
}
