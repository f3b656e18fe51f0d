package deal

import (
	"crypto/rand"
	"slices"

	"github.com/cloudflare/circl/zk/dl"
)

// proveKnown shows that a seat knows the secret of the point secret·G, and is good in one
// context only. It is Schnorr's proof, as in RFC 8235.
func proveKnown(seat int, context []byte, secret scalar) []byte {
	proof := dl.Prove(ristretto, base, mulBase(secret), secret, number(seat), context, rand.Reader)
	return append(pack(proof.V), pack(proof.R)...)
}

// verifyKnown reads what proveKnown wrote, which must be the last thing in r.
func (r *reader) verifyKnown(seat int, context []byte, public point) bool {
	proof := dl.Proof{V: r.point(), R: r.scalar()}
	return r.finished() && dl.Verify(ristretto, base, public, proof, number(seat), context)
}

// An equation says that result is the sum of secrets[uses[i]] times bases[i].
type equation struct {
	result point
	uses   []int
	bases  []point
}

func (e equation) pick(all []scalar) []scalar {
	picked := make([]scalar, len(e.uses))
	for i, at := range e.uses {
		picked[i] = all[at]
	}
	return picked
}

// prove shows knowledge of secrets that satisfy all the equations. It is Schnorr's proof for
// linear relations (Camenisch and Stadler, "Proof systems for general statements about discrete
// logarithms", ETH report 260, 1997), with the challenge of Fiat and Shamir. The context must be a hash of all
// that the equations are made from.
func prove(context []byte, equations []equation, secrets []scalar) []byte {
	blinds := repeat(len(secrets), randomScalar)
	var commitments []point
	for _, e := range equations {
		commitments = append(commitments, secretSum(e.pick(blinds), e.bases))
	}
	c := challenge(context, commitments)
	proof := pack(c)
	for i, blind := range blinds {
		proof = append(proof, pack(minus(blind, times(c, secrets[i])))...)
	}
	return proof
}

// verify reads a proof about that many secrets, which must be the last thing in r.
func (r *reader) verify(context []byte, equations []equation, secrets int) bool {
	c, responses := r.scalar(), r.scalars(secrets)
	if !r.finished() {
		return false
	}
	var commitments []point
	for _, e := range equations {
		commitments = append(commitments, publicSum(append(e.pick(responses), c), append(slices.Clip(e.bases), e.result)))
	}
	return c.IsEqual(challenge(context, commitments))
}

func challenge(context []byte, commitments []point) scalar {
	return hashScalar("challenge", context, pack(commitments...))
}
