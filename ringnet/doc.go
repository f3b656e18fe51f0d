// Package ringnet passes a token round a ring of peers, with no server.
//
// The token carries an opaque payload, and whoever holds it may change it. Every change
// is a [Step], saved by a majority before anyone sees it, so all seats see one history and
// a crash cannot lose the token. An absent seat is skipped, and an absent holder replaced.
//
// There are two ways to a [Node]. [Host] opens a table, and friends come at any time with
// [ParseCode] and [JoinCode]; its links are TLS 1.3. Or [Parse] reads a ring file, which
// lists the seats, and [Join] takes one; its links are plain TCP, authenticated but not
// encrypted. Either way, moves and votes are signed, so no seat's word commits a step;
// [Config].Referee says which moves to vote for.
//
// Then loop: wait on [Node.Wake], call [Node.Poll], and act on the [State].
// [Node.Start] begins a game; [Node.Pass] and [Node.Finish] move in it.
// [Encode] and [Decode] turn a value into a payload and, safely, back.
//
// A seat is known by its index in [State].Seats. Every list of seats is in rising order,
// but for a step's members at a table with a code, which are in the order of play.
package ringnet
