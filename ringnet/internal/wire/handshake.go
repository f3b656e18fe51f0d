package wire

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
)

// The handshake takes four frames:
//
//	caller   → Hello      who calls whom, on which ring, in which version, with which key
//	listener → challenge  its version
//	caller   → proof      of the secret, and a signature of the first two frames
//	listener → answer     its verdict, and its own proof, key and signature
//
// The listener proves and reveals nothing until the caller has proved the secret. Having
// no secret is having the empty one, so both cases take the same path.
//
// Every future version must keep the Version fields, and the sender's name and ring in
// Hello, so that any two versions can tell their players why they cannot meet.

// maxRing bounds what a stranger's Hello can keep in memory: an empty seat is one byte
// on the wire and forty once decoded.
const maxRing = 256

// ErrSecret means that the two sides do not have the same secret.
var ErrSecret = errors.New("the secrets differ")

// A VersionError means that the other side speaks another version.
type VersionError struct{ Theirs string }

func (e *VersionError) Error() string { return fmt.Sprintf("the peer speaks version %q", e.Theirs) }

// A Seat is one line of a ring file.
type Seat struct {
	Name string
	Host string
	Port int
}

// A Hello opens a connection.
type Hello struct {
	Version  string
	From, To string // the names of two seats of Ring
	Ring     []Seat
	Nonce    string
	Key      string
}

// A Verdict is the listener's decision about a caller that has proved the secret.
type Verdict uint8

// The verdicts.
const (
	Admitted  Verdict = iota + 1
	Busy              // the pair has a connection already
	Unlisted          // the caller's address is not in the listener's ring file
	OtherRing         // the ring files differ
	OtherSeat         // the listener is not the seat that was called
	Cut               // the listener's player has cut this link
	NameTaken         // a newcomer's name is in use
	Full              // the table has no place left
	NameKept          // a newcomer's name is that of an absent player
)

// An Answer is a verdict, with what the caller needs to explain a refusal.
type Answer struct {
	Verdict Verdict
	Name    string // OtherSeat: the listener's
	Differs int    // OtherRing: the index of the first seat that differs
	Seat    Seat   // OtherRing: that seat in the listener's file, if it has one
	Source  string // Unlisted: the caller's address, as the listener sees it

	// The listener's key, and its signature of the handshake. [Handshake.Answer] fills them in.
	Key       string
	Signature []byte
}

type challenge struct{ Version, Nonce string }

// Keys seal the frames that follow a handshake.
type Keys struct {
	send, receive []byte
	peer          string // the other side's public key
}

// A Handshake is one side of the opening of a connection. A caller uses Greet and then
// Prove; a listener uses Hear and then Answer. Deadlines are the user's to set.
type Handshake struct {
	conn       io.ReadWriter
	version    string
	secret     []byte
	identity   *Identity
	peer       string // the other side's key, once it is proved
	transcript []byte // a digest of the Hello and the challenge, as they were sent
}

// NewHandshake prepares to open conn.
func NewHandshake(conn io.ReadWriter, version string, secret []byte, id *Identity) *Handshake {
	return &Handshake{conn: conn, version: version, secret: secret, identity: id}
}

// Greet calls seat to of the ring, as seat from.
func (h *Handshake) Greet(from, to string, ring []Seat) error {
	if err := send(h, &Hello{Version: h.version, From: from, To: to, Ring: ring, Nonce: rand.Text(), Key: h.identity.Key()}); err != nil {
		return err
	}
	c, err := receive[challenge](h)
	if err != nil {
		return err
	}
	return h.agree(c.Version)
}

// Prove completes a call. The keys are of use only if the verdict is Admitted.
func (h *Handshake) Prove() (*Answer, Keys, error) {
	if err := h.write(h.derive("caller's proof", nil), h.identity.Sign(h.signed("caller"))); err != nil {
		return nil, Keys{}, err
	}
	frame, err := h.read()
	if err != nil {
		return nil, Keys{}, err
	}
	if len(frame) < sha256.Size || !hmac.Equal(frame[:sha256.Size], h.derive("listener's proof", frame[sha256.Size:])) {
		return nil, Keys{}, ErrSecret
	}
	answer, err := Decode[Answer](frame[sha256.Size:])
	if err == nil {
		err = h.identify("listener", answer.Key, answer.Signature)
	}
	return answer, h.keys("caller", "listener"), err
}

// Hear takes a call as far as the caller's proof. With [ErrSecret], [ErrOtherKey] or a
// [VersionError] it also returns the Hello, which is then a stranger's word and no more.
func (h *Handshake) Hear() (*Hello, error) {
	hello, err := receive[Hello](h)
	if err != nil {
		return nil, err
	}
	if len(hello.Ring) > maxRing {
		return nil, fmt.Errorf("%w: a ring of %d seats", ErrMalformed, len(hello.Ring))
	}
	if err := send(h, &challenge{Version: h.version, Nonce: rand.Text()}); err != nil {
		return nil, err
	}
	if err := h.agree(hello.Version); err != nil {
		return hello, err
	}
	proof, err := h.read()
	if err != nil {
		return nil, err
	}
	if len(proof) < sha256.Size || !hmac.Equal(proof[:sha256.Size], h.derive("caller's proof", nil)) {
		return hello, errors.Join(ErrSecret, h.write()) // an empty answer proves nothing, and so says as much
	}
	return hello, h.identify("caller", hello.Key, proof[sha256.Size:])
}

// Answer completes a call that was heard.
func (h *Handshake) Answer(answer *Answer) (Keys, error) {
	answer.Key, answer.Signature = h.identity.Key(), h.identity.Sign(h.signed("listener"))
	body, err := Encode(answer)
	if err != nil {
		return Keys{}, err
	}
	return h.keys("listener", "caller"), h.write(h.derive("listener's proof", body), body)
}

// signed returns what a side signs to show that its key is its own.
func (h *Handshake) signed(side string) []byte {
	return append([]byte("games ring handshake, "+side+"\n"), h.transcript...)
}

func (h *Handshake) identify(side, key string, signature []byte) error {
	if !h.identity.Verify(key, h.signed(side), signature) {
		return ErrOtherKey
	}
	h.peer = key
	return nil
}

func (h *Handshake) agree(version string) error {
	if version != h.version {
		return &VersionError{Theirs: version}
	}
	return nil
}

func (h *Handshake) keys(mine, theirs string) Keys {
	return Keys{send: h.derive(mine+"'s key", nil), receive: h.derive(theirs+"'s key", nil), peer: h.peer}
}

// derive returns a value that only a holder of the secret can compute, and that is
// good for one purpose on this connection alone: the transcript holds both nonces.
func (h *Handshake) derive(purpose string, body []byte) []byte {
	mac := hmac.New(sha256.New, h.secret)
	mac.Write(appendFrame(nil, []byte(purpose)))
	mac.Write(h.transcript)
	mac.Write(body)
	return mac.Sum(nil)
}

func (h *Handshake) record(body []byte) {
	sum := sha256.Sum256(body)
	h.transcript = append(h.transcript, sum[:]...)
}

func (h *Handshake) write(parts ...[]byte) error {
	_, err := h.conn.Write(appendFrame(nil, parts...))
	return err
}

func (h *Handshake) read() ([]byte, error) { return readFrame(h.conn, nil, maxHandshakeFrame) }

func send[T Hello | challenge](h *Handshake, v *T) error {
	body, err := Encode(v)
	if err != nil {
		return err
	}
	h.record(body)
	return h.write(body)
}

func receive[T Hello | challenge](h *Handshake) (*T, error) {
	body, err := h.read()
	if err != nil {
		return nil, err
	}
	h.record(body)
	return Decode[T](body)
}
