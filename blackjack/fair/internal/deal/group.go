package deal

import (
	"crypto/rand"
	"crypto/sha512"
	"encoding"
	"encoding/binary"
	"errors"

	"github.com/cloudflare/circl/group"
)

type (
	point  = group.Element
	scalar = group.Scalar
)

// size is that of a point or a scalar, in bytes.
const size = 32

// domain keeps these hashes apart from those of any other protocol or version.
const domain = "games deal 1"

// ErrFalse reports bytes that are malformed, or a proof that does not hold.
var ErrFalse = errors.New("the proof does not hold")

var (
	ristretto = group.Ristretto255
	base      = ristretto.Generator()
)

// The group's operations, as functions that leave their arguments alone.
func add(p, q point) point        { return ristretto.NewElement().Add(p, q) }
func sub(p, q point) point        { return add(p, ristretto.NewElement().Neg(q)) }
func mul(s scalar, p point) point { return ristretto.NewElement().Mul(p, s) }
func mulBase(s scalar) point      { return ristretto.NewElement().MulGen(s) }
func plus(a, b scalar) scalar     { return ristretto.NewScalar().Add(a, b) }
func minus(a, b scalar) scalar    { return ristretto.NewScalar().Sub(a, b) }
func times(a, b scalar) scalar    { return ristretto.NewScalar().Mul(a, b) }
func small(n int) scalar          { return ristretto.NewScalar().SetUint64(uint64(n)) }
func randomScalar() scalar        { return ristretto.RandomNonZeroScalar(rand.Reader) }

// secretSum returns the sum of each scalar times its point, in constant time.
func secretSum(scalars []scalar, points []point) point {
	total := ristretto.Identity()
	for i, p := range points {
		if p == base {
			total.Add(total, mulBase(scalars[i])) // from a table, and three times as fast
		} else {
			total.Add(total, mul(scalars[i], p))
		}
	}
	return total
}

// publicSum is secretSum for scalars that are no secret, since its time depends on them.
// The points share their doublings (Straus's method), four bits at a time.
func publicSum(scalars []scalar, points []point) point {
	digits, multiples := pack(scalars...), make([][16]point, len(points))
	for i, p := range points {
		multiples[i][1] = p
		for m := 2; m < 16; m++ {
			multiples[i][m] = add(multiples[i][m-1], p)
		}
	}
	total := ristretto.Identity()
	for at := 2*size - 1; at >= 0; at-- {
		total.Dbl(total).Dbl(total).Dbl(total).Dbl(total)
		for i := range points {
			if digit := digits[i*size+at/2] >> (at % 2 * 4) & 15; digit != 0 {
				total.Add(total, multiples[i][digit])
			}
		}
	}
	return total
}

func number(n int) []byte { return binary.BigEndian.AppendUint64(nil, uint64(n)) }

// Hash digests a label and some parts. Each goes in with its length, so that no two lists collide.
func Hash(label string, parts ...[]byte) []byte {
	h := sha512.New()
	for _, part := range append([][]byte{[]byte(domain), []byte(label)}, parts...) {
		h.Write(number(len(part)))
		h.Write(part)
	}
	return h.Sum(nil)
}

func hashScalar(label string, parts ...[]byte) scalar {
	return ristretto.HashToScalar(Hash(label, parts...), []byte(domain))
}

// hashPoint returns a point whose discrete logarithm nobody knows.
func hashPoint(label string, parts ...[]byte) point {
	return ristretto.HashToElement(Hash(label, parts...), []byte(domain))
}

// pack encodes points, scalars or proofs, end to end.
func pack[T encoding.BinaryMarshaler](items ...T) []byte {
	var data []byte
	for _, item := range items {
		encoded, _ := item.MarshalBinary() // it never fails in this group
		data = append(data, encoded...)
	}
	return data
}

// A reader takes points and scalars from untrusted bytes. Where those are
// malformed it returns zeros, and remembers the fault.
type reader struct {
	data []byte
	bad  bool
}

func read(data []byte) *reader { return &reader{data: data} }

// finished reports whether all that was read was well formed, and nothing is left.
func (r *reader) finished() bool { return !r.bad && len(r.data) == 0 }

func (r *reader) bytes() []byte {
	if len(r.data) < size {
		r.bad = true
		return make([]byte, size)
	}
	next := r.data[:size:size]
	r.data = r.data[size:]
	return next
}

func (r *reader) point() point {
	p := ristretto.NewElement()
	if p.UnmarshalBinary(r.bytes()) != nil {
		r.bad = true
		return ristretto.Identity()
	}
	return p
}

func (r *reader) scalar() scalar {
	s := ristretto.NewScalar()
	if s.UnmarshalBinary(r.bytes()) != nil {
		r.bad = true
		return small(0)
	}
	return s
}

func (r *reader) points(n int) []point   { return repeat(n, r.point) }
func (r *reader) scalars(n int) []scalar { return repeat(n, r.scalar) }

func repeat[T any](n int, next func() T) []T {
	items := make([]T, n)
	for i := range items {
		items[i] = next()
	}
	return items
}
