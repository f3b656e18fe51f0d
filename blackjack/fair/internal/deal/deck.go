package deal

import (
	"slices"
	"sync"
)

// A Deck is cards sealed under a game's key, as ElGamal pairs (r·G, face + r·key): first
// the left half of every pair, then the right. It follows Barnett and Smart, "Mental poker
// revisited" (Cryptography and Coding 2003), with a key that a quorum can use in place of one that needs everyone.
type Deck []byte

// MaxCards is the size of the largest deck.
const MaxCards = 52

// faces has the point that stands for each card, from 1.
var faces = constants("face")

func constants(label string) func() []point {
	return sync.OnceValue(func() []point {
		points := make([]point, MaxCards+1)
		for i := range points {
			points[i] = hashPoint(label, number(i))
		}
		return points
	})
}

// NewDeck returns the cards 1 to n in order, for all to see.
func NewDeck(n int) Deck { return append(make([]byte, n*size), pack(faces()[1:n+1]...)...) }

// Len returns the number of cards.
func (d Deck) Len() int { return len(d) / (2 * size) }

func (d Deck) pair(i int) (left, right point) {
	return read(d[i*size:]).point(), read(d[(d.Len()+i)*size:]).point()
}

// cardOf returns the card that a point stands for, or 0.
func cardOf(face point) int { return max(0, slices.IndexFunc(faces(), face.IsEqual)) }

// To draw the pair (A, B), a seat picks a mask m and asks the question A + m·G. All can take
// the answer from B, which leaves face − m·key: the card, sealed under the mask alone.

// mask is made from the seat's secret, so that a seat that restarts can still read its hand.
func (k Key) mask(s Seat, i int) scalar {
	return hashScalar("mask", s.Secret.Seed(), k.context("mask", number(i)))
}

// Ask returns a seat's request for card i: its mask times G, and a proof that it knows the
// mask. Without that, a mask could steer the question to another card.
func (k Key) Ask(s Seat, i int) []byte {
	m := k.mask(s, i)
	return append(pack(mulBase(m)), proveKnown(s.Number, k.context("ask", number(i)), m)...)
}

// Question checks a seat's request for card i, and returns the question that deals it.
func (k Key) Question(d Deck, i, seat int, request []byte) ([]byte, error) {
	r := read(request)
	mask := r.point()
	if !r.verifyKnown(seat, k.context("ask", number(i)), mask) {
		return nil, ErrFalse
	}
	left, _ := d.pair(i)
	return pack(add(left, mask)), nil
}

// Hand returns the deck with card i handed to the seat that asked the question. The pair
// becomes (−m·G, face − m·key), so the key's secret still opens it.
func (d Deck) Hand(i int, question, answer []byte) Deck {
	left, right := d.pair(i)
	d = slices.Clone(d)
	copy(d[i*size:], pack(sub(left, read(question).point())))
	copy(d[(d.Len()+i)*size:], pack(sub(right, read(answer).point())))
	return d
}

// Read returns card i if it was handed to this seat, and otherwise 0.
func (k Key) Read(s Seat, d Deck, i int) int {
	_, right := d.pair(i)
	return cardOf(add(right, mul(k.mask(s, i), k.public())))
}

// Open returns card i, given the key's secret.
func (d Deck) Open(secret []byte, i int) int {
	left, right := d.pair(i)
	return cardOf(sub(right, mul(read(secret).scalar(), left)))
}
