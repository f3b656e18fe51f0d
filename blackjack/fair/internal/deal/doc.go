// Package deal is the cryptography of a fair deal. It does no I/O, and knows no rules.
//
// A [Key] is made by a quorum of a game's seats, and only a quorum can use it: each seat
// has a [Share], with which it helps to answer a question. A question is a point of the
// group, and its answer is that point times the key's secret. The answer to [Key.Coin] is
// a random value that nobody could foresee. The answer to [Key.Question] hands one card of
// a sealed [Deck] to the seat that asked.
//
// The group is ristretto255 (RFC 9496). It, Feldman's sharing, Lagrange's formula and Schnorr's
// proof are those of cloudflare/circl. The proofs of a shuffle and of help are written here.
//
// What another seat sends is checked, and refused with [ErrFalse]. A Key and a Deck are
// trusted: they must have been built by this package's functions.
package deal
