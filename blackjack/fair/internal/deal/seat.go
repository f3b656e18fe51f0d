package deal

import (
	"crypto/ecdh"
	"crypto/ed25519"
	"crypto/sha512"

	"filippo.io/edwards25519"
)

// A share is encrypted to the Ed25519 key by which its seat is known, used as an X25519 key.
// Thormarker, "On using the same key pair for Ed25519 and an X25519 based KEM" (ePrint 2021/509), shows
// that the two uses do each other no harm.

// A Seat is one player's place in a game, and the secret that goes with it.
type Seat struct {
	Number int // in the order of play, from 0
	Secret ed25519.PrivateKey
}

// sharedWith returns the secret that a dealer's one-time key has in common with a seat's key.
// It is nil if the seat's key is no good, which gives away that seat's share and no other.
func sharedWith(once *ecdh.PrivateKey, seat ed25519.PublicKey) []byte {
	p, err := new(edwards25519.Point).SetBytes(seat)
	if err != nil {
		return nil
	}
	return exchange(once, p.BytesMontgomery())
}

// sharedWith is the seat's side of the function of that name.
func (s Seat) sharedWith(once []byte) []byte {
	expanded := sha512.Sum512(s.Secret.Seed())               // as in RFC 8032, section 5.1.5
	private, _ := ecdh.X25519().NewPrivateKey(expanded[:32]) // any 32 bytes will do
	return exchange(private, once)
}

func exchange(private *ecdh.PrivateKey, public []byte) []byte {
	theirs, err := ecdh.X25519().NewPublicKey(public)
	if err != nil {
		return nil
	}
	shared, _ := private.ECDH(theirs) // nil for a point of small order
	return shared
}
