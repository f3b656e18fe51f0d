package wire

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/hex"
	"errors"
	"math/big"
	"net"
	"net/netip"
	"runtime"
	"strings"

	"golang.org/x/crypto/argon2"
)

// ErrOtherKey means that the other side does not have the key that was expected of it.
var ErrOtherKey = errors.New("the peer has another key")

// An Identity is a seat's key pair. TLS needs it wrapped in a certificate, but that is
// self-signed and names nobody: a seat is known by its key alone.
type Identity struct {
	Private     ed25519.PrivateKey
	certificate tls.Certificate
}

// NewIdentity returns the identity of a seed of [ed25519.SeedSize] bytes.
func NewIdentity(seed []byte) (*Identity, error) {
	if len(seed) != ed25519.SeedSize {
		return nil, errors.New("a key's seed has the wrong size")
	}
	private := ed25519.NewKeyFromSeed(seed)
	template := &x509.Certificate{SerialNumber: big.NewInt(1)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, private.Public(), private)
	if err != nil {
		return nil, err
	}
	return &Identity{
		Private:     private,
		certificate: tls.Certificate{Certificate: [][]byte{der}, PrivateKey: private},
	}, nil
}

// Key returns the public key, as a roster has it.
func (id *Identity) Key() string { return hex.EncodeToString(id.Private[ed25519.SeedSize:]) }

// Sign implements [protocol.Signer].
func (id *Identity) Sign(message []byte) []byte { return ed25519.Sign(id.Private, message) }

// Verify implements [protocol.Signer].
func (*Identity) Verify(key string, message, signature []byte) bool {
	public, _ := hex.DecodeString(key)
	return ValidKey(key) && ed25519.Verify(public, message, signature)
}

// ValidKey reports whether key has the form of an identity's.
func ValidKey(key string) bool {
	return len(key) == hex.EncodedLen(ed25519.PublicKeySize) && strings.Trim(key, "0123456789abcdef") == ""
}

// Call opens TLS to the seat with the pinned key. A newcomer has none to pin, and relies
// on the proof of the code's secret instead.
func (id *Identity) Call(conn net.Conn, version, pinned string) (*Session, error) {
	s := &Session{version: version}
	s.conn = tls.Client(conn, id.config(&s.Peer, pinned))
	return s, s.conn.Handshake()
}

// Accept opens TLS with a caller, whoever it is.
func (id *Identity) Accept(conn net.Conn, version string) (*Session, error) {
	s := &Session{version: version}
	s.conn = tls.Server(conn, id.config(&s.Peer, ""))
	return s, s.conn.Handshake()
}

func (id *Identity) config(peer *string, pinned string) *tls.Config {
	return &tls.Config{
		MinVersion:             tls.VersionTLS13,
		Certificates:           []tls.Certificate{id.certificate},
		ClientAuth:             tls.RequireAnyClientCert,
		SessionTicketsDisabled: true,
		// There is no authority to ask. TLS still checks that the peer holds its key.
		InsecureSkipVerify: true,
		VerifyConnection: func(state tls.ConnectionState) error {
			key, ok := state.PeerCertificates[0].PublicKey.(ed25519.PublicKey)
			*peer = hex.EncodeToString(key)
			if !ok || pinned != "" && *peer != pinned {
				return ErrOtherKey
			}
			return nil
		},
	}
}

// Argon2id's costs: a tenth of a second or so for a player, and for someone with a proof
// to guess at, that much memory and work for each of 2^40 secrets.
const (
	stretchPasses = 3
	stretchKiB    = 32 << 10
	stretchedSize = 32
)

// Stretch turns a code's short secret into the key of its proofs. The address is the salt,
// so that work done against one table is of no use against another.
func Stretch(secret []byte, address netip.AddrPort) []byte {
	defer runtime.GC() // or the collector, having seen that memory live, would let the heap grow to twice as much
	return argon2.IDKey(secret, []byte("games ring code "+address.String()), stretchPasses, stretchKiB, 1, stretchedSize)
}
