package deal

import (
	"bytes"
	"crypto/ecdh"
	"crypto/ed25519"
	"crypto/rand"
	"math/bits"
	"slices"

	"github.com/cloudflare/circl/secretsharing"
)

// A Key is one game's key: the sum of a quorum's random polynomials, whose value at 0 is the
// secret and at n the nth seat's share. All of it is public.
//
// Each polynomial is shared as in Feldman, "A practical scheme for non-interactive verifiable
// secret sharing" (FOCS 1987), and they are added as in Pedersen, "A threshold cryptosystem without a
// trusted party" (EUROCRYPT 1991). A proof of knowledge keeps the last dealer from cancelling the others,
// as in Komlo and Goldberg, "FROST" (SAC 2020).
//
// Unlike those, it has no round of complaints. A seat that is given a false share knows by
// whom, but cannot prove it, and cannot help: for this key it is as if it had crashed.
type Key struct {
	Game    string
	Seats   int
	Terms   []byte // the coefficients, each times G; the first is the public key
	Shares  []byte // each seat's share, plus a pad from each dealer
	Dealers []Dealer
}

// A Dealer is a seat that has added to a key.
type Dealer struct {
	Seat int
	Once []byte // the one-time X25519 key of its pads
}

// NewKey returns the key of a game, to which nobody has added yet.
func NewKey(game string, seats int) Key {
	k := Key{Game: game, Seats: seats, Shares: make([]byte, size*seats)}
	k.Terms = make([]byte, size*k.Quorum())
	return k
}

// Quorum is how many seats must add to the key, shuffle, or help with a question: over half.
func (k Key) Quorum() int { return k.Seats/2 + 1 }

// Fits reports whether a key from anywhere has the shape of one for that many seats, or is
// the zero Key. Its methods then may give nonsense, but do not panic.
func (k Key) Fits(seats int) bool {
	if len(k.Dealers) == 0 {
		return true
	}
	stranger := func(d Dealer) bool { return d.Seat < 0 || d.Seat >= seats }
	return k.Seats == seats && len(k.Shares) == size*seats && len(k.Dealers) <= seats && !slices.ContainsFunc(k.Dealers, stranger)
}

func (k Key) terms() []point { return read(k.Terms).points(k.Quorum()) }
func (k Key) public() point  { return read(k.Terms).point() }

// context ties a proof to its purpose and to this key, as it now is.
func (k Key) context(label string, parts ...[]byte) []byte {
	return Hash(label, append([][]byte{[]byte(k.Game), k.Terms}, parts...)...)
}

func (k Key) pad(d Dealer, seat int, shared []byte) scalar {
	return hashScalar("pad", []byte(k.Game), number(d.Seat), d.Once, number(seat), shared)
}

// Deal returns a seat's part of the key: its polynomial's terms, a one-time key, a padded share
// for each of the seats, and a proof. The secrets in it are forgotten at once.
func (k Key) Deal(dealer int, seats []ed25519.PublicKey) []byte {
	secret := randomScalar()
	sharing := secretsharing.New(rand.Reader, uint(k.Quorum()-1), secret)
	once, _ := ecdh.X25519().GenerateKey(rand.Reader) // crypto/rand never fails
	d := Dealer{dealer, once.PublicKey().Bytes()}
	body := append(pack(sharing.CommitSecret()...), d.Once...)
	for seat, share := range sharing.Share(uint(k.Seats)) {
		body = append(body, pack(plus(share.Value, k.pad(d, seat, sharedWith(once, seats[seat]))))...)
	}
	return append(body, proveKnown(dealer, k.context("dealing", body), secret)...)
}

// Add checks a dealer's part, and returns the key with it added. Only each seat can check
// its own share of the part: see [Key.Gives].
func (k Key) Add(dealer int, part []byte) (Key, error) {
	r := read(part)
	terms, once, shares := r.points(k.Quorum()), r.bytes(), r.scalars(k.Seats)
	body := part[:len(part)-len(r.data)]
	if !r.verifyKnown(dealer, k.context("dealing", body), terms[0]) {
		return Key{}, ErrFalse
	}
	for i, old := range k.terms() {
		terms[i] = add(terms[i], old)
	}
	for i, old := range read(k.Shares).scalars(k.Seats) {
		shares[i] = plus(shares[i], old)
	}
	k.Terms, k.Shares, k.Dealers = pack(terms...), pack(shares...), append(slices.Clip(k.Dealers), Dealer{dealer, once})
	return k, nil
}

// Gives reports whether a part that [Key.Add] accepts gives a seat a true share.
func (k Key) Gives(s Seat, dealer int, part []byte) bool {
	r := read(part)
	terms, once, shares := r.points(k.Quorum()), r.bytes(), r.scalars(k.Seats)
	share := minus(shares[s.Number], k.pad(Dealer{dealer, once}, s.Number, s.sharedWith(once)))
	return mulBase(share).IsEqual(publicShare(terms, s.Number))
}

// A Share is one seat's secret part of a finished key.
type Share struct {
	key   Key
	seat  int
	value scalar
}

// Of reports whether the share is of that key.
func (s Share) Of(k Key) bool { return bytes.Equal(s.key.Terms, k.Terms) }

// Share returns a seat's share, or [ErrFalse] if a dealer has given it a false one.
func (k Key) Share(s Seat) (Share, error) {
	value := read(k.Shares[s.Number*size:]).scalar()
	for _, d := range k.Dealers {
		value = minus(value, k.pad(d, s.Number, s.sharedWith(d.Once)))
	}
	if !mulBase(value).IsEqual(publicShare(k.terms(), s.Number)) {
		return Share{}, ErrFalse
	}
	return Share{k, s.Number, value}, nil
}

// publicShare returns a seat's share times G: the terms' polynomial at seat + 1, by Horner's rule.
func publicShare(terms []point, seat int) point {
	value := ristretto.Identity()
	for _, term := range slices.Backward(terms) {
		value = add(mulSmall(uint(seat+1), value), term)
	}
	return value
}

// mulSmall doubles and adds, which for a seat's number is a fortieth of the work of mul.
func mulSmall(n uint, p point) point {
	product := ristretto.Identity()
	for bit := bits.Len(n) - 1; bit >= 0; bit-- {
		product.Dbl(product)
		if n>>bit&1 == 1 {
			product.Add(product, p)
		}
	}
	return product
}
