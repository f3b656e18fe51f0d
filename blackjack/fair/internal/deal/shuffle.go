package deal

import (
	crand "crypto/rand"
	"math/rand/v2"
	"slices"
)

// This file is the proof of Terelius and Wikström, "Proofs of restricted shuffles" (AFRICACRYPT 2010), as
// Haenni, Locher, Koenig and Dubuis set it out in "Pseudo-code algorithms for verifiable
// re-encryption mix-nets" (2017). The letters in the comments are theirs.

// generators are h, then h₁ to hₙ.
var generators = constants("generator")

// The places of the proof's secrets. After these, each card has two: u′ᵢ and r̂ᵢ.
const (
	sumBlind    = iota // r̄
	chainBlind         // r̂
	weightBlind        // r̃
	resealing          // −r′
	perCard
)

// Shuffle returns the deck in a secret order and sealed afresh, followed by a proof
// that it has the same cards.
func (k Key) Shuffle(seat int, d Deck) []byte {
	var seed [32]byte
	_, _ = crand.Read(seed[:]) // it never fails
	order := rand.New(rand.NewChaCha8(seed)).Perm(d.Len())
	out, seals := k.reseal(d, order)
	return k.proveShuffle(seat, d, out, order, seals)
}

// reseal returns the halves of a deck whose card i is card order[i] of d, under one more seal.
func (k Key) reseal(d Deck, order []int) (out []point, seals []scalar) {
	n, key := d.Len(), k.public()
	in := read(d).points(2 * n)
	out, seals = make([]point, 2*n), repeat(n, randomScalar)
	for i, from := range order {
		out[i], out[n+i] = add(in[from], mulBase(seals[i])), add(in[n+from], mul(seals[i], key))
	}
	return out, seals
}

// proveShuffle returns the new deck, the commitment to the order (c), the chain (ĉ) and the proof.
func (k Key) proveShuffle(seat int, d Deck, out []point, order []int, seals []scalar) []byte {
	n, h := d.Len(), generators()
	commits, blinds := make([]point, n), repeat(n, randomScalar)
	for i, from := range order {
		commits[from] = add(mulBase(blinds[i]), h[i+1])
	}
	body := append(pack(out...), pack(commits...)...)
	context, weights := k.shuffleWeights(seat, d, body)

	secrets, chain := repeat(perCard, ristretto.NewScalar), []point{h[0]}
	for i, from := range order {
		weight, link := weights[from], randomScalar()
		chain = append(chain, add(mulBase(link), mul(weight, chain[i])))
		secrets[sumBlind] = plus(secrets[sumBlind], blinds[i])
		secrets[chainBlind] = plus(link, times(weight, secrets[chainBlind]))
		secrets[weightBlind] = plus(secrets[weightBlind], times(weight, blinds[i]))
		secrets[resealing] = minus(secrets[resealing], times(weight, seals[i]))
		secrets = append(secrets, weight, link)
	}
	links := pack(chain[1:]...)
	equations := shuffleEquations(k.public(), read(d).points(2*n), out, commits, chain, weights)
	return slices.Concat(body, links, prove(Hash("chain", context, links), equations, secrets))
}

// Shuffled checks what [Key.Shuffle] returned, and returns the new deck.
func (k Key) Shuffled(seat int, d Deck, shuffle []byte) (Deck, error) {
	n, r := d.Len(), read(shuffle)
	out, commits := r.points(2*n), r.points(n)
	chain := append([]point{generators()[0]}, r.points(n)...)
	if r.bad {
		return nil, ErrFalse
	}
	body, links := shuffle[:3*n*size], shuffle[3*n*size:4*n*size]
	context, weights := k.shuffleWeights(seat, d, body)
	equations := shuffleEquations(k.public(), read(d).points(2*n), out, commits, chain, weights)
	if !r.verify(Hash("chain", context, links), equations, perCard+2*n) {
		return nil, ErrFalse
	}
	return slices.Clone(shuffle[:len(d)]), nil
}

// shuffleWeights hashes both decks and the commitment, and draws from that a weight (u) for each card.
func (k Key) shuffleWeights(seat int, d Deck, body []byte) (context []byte, weights []scalar) {
	context = k.context("shuffle", number(seat), d, body)
	for i := range d.Len() {
		weights = append(weights, hashScalar("weight", context, number(i)))
	}
	return context, weights
}

// shuffleEquations say that commits hide a permutation, and that out is in, so permuted and sealed afresh.
func shuffleEquations(key point, in, out, commits, chain []point, weights []scalar) []equation {
	n, h := len(commits), generators()
	var equations []equation
	var moved []int // the places of the permuted weights
	total, product := ristretto.Identity(), small(1)
	for i := range n {
		total, product = add(total, sub(commits[i], h[i+1])), times(product, weights[i])
		moved = append(moved, perCard+2*i)
		equations = append(equations, equation{chain[i+1], []int{moved[i], moved[i] + 1}, []point{chain[i], base}}) // t̂ᵢ
	}
	// weighed says that from under the weights is to under the permuted weights, plus a secret times b.
	weighed := func(from, to []point, secret int, b point) equation {
		return equation{publicSum(weights, from), append([]int{secret}, moved...), append([]point{b}, to...)}
	}
	return append(equations,
		equation{total, []int{sumBlind}, []point{base}},                               // t₁
		equation{sub(chain[n], mul(product, h[0])), []int{chainBlind}, []point{base}}, // t₂
		weighed(commits, h[1:n+1], weightBlind, base),                                 // t₃
		weighed(in[n:], out[n:], resealing, key),                                      // t₄,₁
		weighed(in[:n], out[:n], resealing, base),                                     // t₄,₂
	)
}
