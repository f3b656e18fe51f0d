package wire

import (
	"bufio"
	"crypto/hmac"
	"crypto/sha256"
	"crypto/tls"
	"errors"
	"fmt"

	"github.com/games/games/ringnet/internal/protocol"
)

// Inside TLS, a session opens with four frames:
//
//	caller   → opening  its version, and its proof of a secret
//	listener → reply    its version, and its own proof if the caller's was good
//	caller   → roster   a newcomer's has only its own entry
//	listener → Welcome  a verdict; for a newcomer, the table's secret, terms and roster
//
// A newcomer proves the stretched secret of a code, and a seat that of the table. A proof
// is an HMAC over keying material exported from this very connection (RFC 8446, 7.5), so it
// can be neither replayed nor relayed, and each side has its own label, so it cannot be
// reflected. The caller proves first: otherwise anyone could ask for a proof to guess at.

// ErrThrottled means that the listener has had too many wrong proofs from the caller's
// address, and did not look at this one.
var ErrThrottled = errors.New("too many wrong secrets")

// A Purpose is what a caller has come for.
type Purpose uint8

// The purposes.
const (
	ToLink Purpose = iota + 1 // it has a seat
	ToJoin                    // it has a code
)

type opening struct {
	Version string
	Purpose Purpose
	Proof   []byte
}

type reply struct {
	Version   string
	Throttled bool
	Proof     []byte
}

// A Welcome is the listener's decision about a caller that has proved the secret.
type Welcome struct {
	Verdict Verdict
	Secret  []byte // of the table, for a newcomer
	Terms   []byte
	Roster  protocol.Roster
}

// A Session is one side of the opening of a TLS connection. A caller uses Prove and then
// Introduce; a listener uses Hear and Proved, and then Refuse, or Meet and Welcome.
// Deadlines are the user's to set.
type Session struct {
	Peer    string // the other side's key
	conn    *tls.Conn
	version string
	opening *opening
}

// Prove exchanges proofs of the secret with the listener.
func (s *Session) Prove(purpose Purpose, secret []byte) error {
	s.opening = &opening{Version: s.version, Purpose: purpose}
	s.opening.Proof = s.proof("caller", secret)
	r, err := exchange[reply](s, s.opening)
	switch {
	case err != nil:
		return err
	case r.Version != s.version:
		return &VersionError{Theirs: r.Version}
	case r.Throttled:
		return ErrThrottled
	case !s.proves(r.Proof, "listener", secret):
		return ErrSecret
	}
	return nil
}

// Introduce completes a call.
func (s *Session) Introduce(own protocol.Roster) (*Welcome, error) {
	return exchange[Welcome](s, &own)
}

// Hear reads the caller's opening, and turns another version away.
func (s *Session) Hear() (purpose Purpose, err error) {
	if s.opening, err = read[opening](s); err != nil {
		return 0, err
	}
	if theirs := s.opening.Version; theirs != s.version {
		return 0, errors.Join(&VersionError{Theirs: theirs}, s.Refuse(false))
	}
	return s.opening.Purpose, nil
}

// Proved reports whether the caller that was heard has the secret.
func (s *Session) Proved(secret []byte) bool { return s.proves(s.opening.Proof, "caller", secret) }

// Refuse answers a caller whose proof was wrong, or was not looked at.
func (s *Session) Refuse(throttled bool) error {
	return write(s, &reply{Version: s.version, Throttled: throttled})
}

// Meet answers a caller that has proved the secret, and returns its roster, which has its key.
func (s *Session) Meet(secret []byte) (protocol.Roster, error) {
	r, err := exchange[protocol.Roster](s, &reply{Version: s.version, Proof: s.proof("listener", secret)})
	switch {
	case err != nil:
		return nil, err
	case r.Find(s.Peer) == protocol.Nobody:
		return nil, ErrOtherKey
	}
	return *r, nil
}

// Welcome completes a call that was met.
func (s *Session) Welcome(w *Welcome) error { return write(s, w) }

// Link returns the link that follows a caller's admission.
func (s *Session) Link() *Link {
	return &Link{Peer: s.Peer, stream: &Stream[frame]{w: s.conn, r: bufio.NewReader(s.conn)}}
}

func (s *Session) proves(proof []byte, side string, secret []byte) bool {
	return len(proof) > 0 && hmac.Equal(proof, s.proof(side, secret))
}

// proof returns nil, which proves nothing, if the connection has no keying material.
func (s *Session) proof(side string, secret []byte) []byte {
	state := s.conn.ConnectionState()
	binding, err := state.ExportKeyingMaterial("EXPORTER-games-ring", nil, sha256.Size)
	if err != nil {
		return nil
	}
	mac := hmac.New(sha256.New, secret)
	fmt.Fprintf(mac, "%s's proof %d\n", side, s.opening.Purpose)
	mac.Write(binding)
	return mac.Sum(nil)
}

func write[T any](s *Session, v *T) error {
	body, err := Encode(v)
	if err == nil {
		_, err = s.conn.Write(appendFrame(nil, body))
	}
	return err
}

func read[T any](s *Session) (*T, error) {
	body, err := readFrame(s.conn, nil, maxHandshakeFrame)
	if err != nil {
		return nil, err
	}
	return Decode[T](body)
}

func exchange[Reply, Request any](s *Session, request *Request) (*Reply, error) {
	if err := write(s, request); err != nil {
		return nil, err
	}
	return read[Reply](s)
}
