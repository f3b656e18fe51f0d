package invite

import (
	"encoding/base32"
	"encoding/binary"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/games/games/ringnet/internal/mesh"
	"github.com/games/games/ringnet/internal/wire"
)

// A Code is an invitation to a table: the address of one seat, and a secret. Written out,
// it is groups of four characters of Crockford's base 32, of which the last is a check:
//
//	16 characters  secret (40 bits), IPv4 address (32), port less DefaultPort (3)
//	20 characters  secret, IPv4 address, port (16), zeros
//	40 characters  secret, IPv6 address (128), port, zeros
type Code struct {
	address netip.AddrPort
	secret  [codeSecretSize]byte
}

const (
	alphabet       = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeSecretSize = 5
	// shortPorts is how many ports, from DefaultPort, fit a short code.
	shortPorts = 8
	// A character more or less never gives another length that is allowed.
	shortCode, portCode, ipv6Code = 16, 20, 40
)

// ParseCode is ringnet.ParseCode.
func ParseCode(text string) (Code, error) {
	var symbols []byte
	for _, r := range text {
		switch symbol := symbolOf(r); {
		case unicode.IsSpace(r), unicode.In(r, unicode.Pd, unicode.Cf): // chat programs add their own
		case symbol == 0:
			return Code{}, &mesh.JoinError{Reason: mesh.CodeCharacter, Detail: string(r)}
		default:
			symbols = append(symbols, symbol)
		}
	}
	if !slices.Contains([]int{shortCode, portCode, ipv6Code}, len(symbols)) {
		return Code{}, &mesh.JoinError{Reason: mesh.CodeLength, Detail: strconv.Itoa(len(symbols))}
	}
	// Writing it again tests the check, the zeros, and that it has the form that it should.
	c := decodeCode(symbols)
	if !dialable(c.address) || c.symbols() != string(symbols) {
		return Code{}, &mesh.JoinError{Reason: mesh.CodeCheck}
	}
	return c, nil
}

// symbolOf returns the character of the alphabet that r stands for, or 0.
func symbolOf(r rune) byte {
	if 'a' <= r && r <= 'z' {
		r = unicode.ToUpper(r)
	}
	switch {
	case r == 'O':
		return '0'
	case r == 'I', r == 'L':
		return '1'
	case strings.ContainsRune(alphabet, r):
		return byte(r)
	}
	return 0
}

func codeEncoding() *base32.Encoding {
	return base32.NewEncoding(alphabet).WithPadding(base32.NoPadding)
}

func decodeCode(symbols []byte) (c Code) {
	data, _ := codeEncoding().AppendDecode(nil, symbols) // the symbols and their number are good
	data = data[copy(c.secret[:], data):]
	size := 4
	if len(symbols) == ipv6Code {
		size = 16
	}
	ip, _ := netip.AddrFromSlice(data[:size])
	port := mesh.DefaultPort + uint16(data[size]>>5)
	if len(symbols) != shortCode {
		port = binary.BigEndian.Uint16(data[size:])
	}
	c.address = netip.AddrPortFrom(ip, port)
	return c
}

func (c Code) symbols() string {
	ip, port := c.address.Addr(), c.address.Port()
	data, length := slices.Concat(c.secret[:], ip.AsSlice()), ipv6Code
	if ip.Is4() {
		length = portCode
	}
	if offset := port - mesh.DefaultPort; ip.Is4() && offset < shortPorts {
		data, length = append(data, byte(offset<<5)), shortCode
	} else {
		data = append(binary.BigEndian.AppendUint16(data, port), 0, 0)
	}
	body := codeEncoding().EncodeToString(data)[:length-1]
	return body + string(checkSymbol(body))
}

// checkSymbol evaluates the symbols as a polynomial at x in GF(32). A field has no
// divisors of zero, so one wrong symbol, or two neighbours swapped, always changes it.
func checkSymbol(body string) byte {
	const modulus = 0b100101 // x⁵ + x² + 1
	sum := 0
	for _, symbol := range body {
		sum = (sum ^ strings.IndexRune(alphabet, symbol)) << 1
		if sum >= len(alphabet) {
			sum ^= modulus
		}
	}
	return alphabet[sum]
}

// String returns the code as it is shown. That of the zero Code is empty.
func (c Code) String() string {
	if !c.address.IsValid() {
		return ""
	}
	var groups []string
	for group := range slices.Chunk([]byte(c.symbols()), 4) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

// Address returns where the code's seat listens.
func (c Code) Address() netip.AddrPort { return c.address }

// dialable reports whether the address could be that of one seat, on any machine.
func dialable(a netip.AddrPort) bool {
	ip := a.Addr()
	return a.Port() != 0 && ip.Zone() == "" && !ip.Is4In6() && (ip.IsGlobalUnicast() || ip.IsLoopback() || ip.Is4() && ip.IsLinkLocalUnicast())
}

// NewCode returns the code of the seat at an address. It uses the first five bytes of the secret.
func NewCode(address netip.AddrPort, secret []byte) Code {
	c := Code{address: address}
	copy(c.secret[:], secret)
	return c
}

// Stretch returns the key with which the code's secret is proved. It is slow on purpose.
func (c Code) Stretch() []byte { return wire.Stretch(c.secret[:], c.address) }
