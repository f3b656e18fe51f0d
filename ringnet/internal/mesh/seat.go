package mesh

import (
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/games/games/ringnet/internal/protocol"
)

// Limits of a ring.
const (
	DefaultPort = 21021
	MinSeats    = 2
	MaxSeats    = protocol.MaxSeats
	MaxName     = 40 // characters
)

// A Seat is a player's name and address: a line of a ring file, or an entry of a roster.
type Seat struct {
	Name string
	Host string // an IP address in its standard form, or a host name in lower case
	Port int
}

// Address returns the seat's host and port, as for [net.Dial].
func (s Seat) Address() string { return net.JoinHostPort(s.Host, strconv.Itoa(s.Port)) }

// IP returns the seat's address if it needs no look-up.
func (s Seat) IP() (netip.Addr, bool) {
	if s.Host == "localhost" {
		return netip.AddrFrom4([4]byte{127, 0, 0, 1}), true
	}
	ip, err := netip.ParseAddr(s.Host)
	return ip, err == nil
}

// SameAddress reports whether two seats are at one place, however it is written.
func (s Seat) SameAddress(t Seat) bool {
	a, literal := s.IP()
	b, _ := t.IP()
	return s.Port == t.Port && (s.Host == t.Host || literal && a == b)
}

// TidyName gives one spelling to names that look the same.
func TidyName(name string) string { return norm.NFC.String(strings.Join(strings.Fields(name), " ")) }

// SameName reports whether two names would be taken for one player.
func SameName(a, b string) bool { return strings.EqualFold(TidyName(a), TidyName(b)) }

// ValidName reports whether a name is of a length, and of characters, that a screen can show.
func ValidName(name string) bool {
	return name != "" && utf8.ValidString(name) && utf8.RuneCountInString(name) <= MaxName &&
		!strings.ContainsFunc(name, func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) })
}

// SplitAddress separates a host from its port, if it has one.
func SplitAddress(text string) (host, port string, hasPort bool) {
	if host, port, err := net.SplitHostPort(text); err == nil {
		return host, port, true
	}
	if inner, ok := strings.CutPrefix(text, "["); ok && strings.HasSuffix(inner, "]") {
		return strings.TrimSuffix(inner, "]"), "", false
	}
	return text, "", false
}

// Excerpt bounds text that came from a file or a stranger.
func Excerpt(text string) string { return fmt.Sprintf("%.80s", text) }
