// Package fair deals blackjack among players who need not trust each other. While at most half
// of them collude, nobody foresees or chooses a card or reads a hidden one, and any minority may
// crash. It does no I/O; docs/protocol.md explains the deal.
//
// A [Game] is all public, and changes one [Act] at a time. Whoever holds the token makes the
// act, through their [Seat], and everyone else makes it again with [Table.Check]. A move that
// needs a card only asks a question. Once that is committed, each seat sends a [Seat.Note] with
// its help, and any holder can write the answer from a quorum's notes.
//
// The caller must see to it that each act comes from the seat that it names, and that a game
// is given to [Seat.Note] only once a quorum have checked it and it cannot be taken back.
// Package ringnet does both.
package fair
