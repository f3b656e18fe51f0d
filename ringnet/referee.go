package ringnet

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"fmt"

	"github.com/games/games/ringnet/internal/protocol"
)

// A Proposal is another seat's move, for [Config].Referee to judge. Its mover has signed it.
type Proposal struct {
	Game string
	// Keys are the members', in the order of play. Me and Mover are places in that order.
	Keys      []ed25519.PublicKey
	Me, Mover int
	// Secret is this seat's key, as from [Node.Key].
	Secret ed25519.PrivateKey
	// Before is the committed payload that After is to follow, or nil if the game is to begin.
	Before, After []byte
	// Over reports that the move is to end the game with a result.
	Over bool
}

// ErrWronged is a referee's word for a move that is valid, but that cheats this seat in a way
// which no other can see. The mover counts as a liar here, and the move stands if the others take it.
var ErrWronged = protocol.ErrWronged

// MaxNote is the size, in bytes, of the longest note.
const MaxNote = protocol.MaxNote

// Attach gives whoever holds the token in a game this seat's note, in place of any before:
// see [State].Notes. Nothing stores it. It does nothing unless this seat is in that game.
func (n *Node) Attach(game string, note []byte) error {
	if len(note) > MaxNote {
		return fmt.Errorf("a note of %d bytes is over the limit of %d", len(note), MaxNote)
	}
	note = bytes.Clone(note)
	return n.do(func(d *driver) error {
		if game == d.machine.Joined().String() {
			d.machine.Attach(note)
		}
		return nil
	})
}

// referee puts the machine's question to Config.Referee.
func (d *driver) referee(secret ed25519.PrivateKey) protocol.Referee {
	return func(g *protocol.Game, before, after *protocol.Token) error {
		p := Proposal{
			Game: g.ID.String(), Keys: memberKeys(g), Me: g.Place(d.machine.Me()), Mover: g.Place(after.Mover),
			Secret: secret, After: after.Payload, Over: after.Kind == protocol.Finished,
		}
		if before != nil {
			p.Before = before.Payload
		}
		return d.cfg.Referee(p)
	}
}

// memberKeys returns those of a game in the order of play, if it has any.
func memberKeys(g *protocol.Game) []ed25519.PublicKey {
	if len(g.Keys) == 0 {
		return nil
	}
	var keys []ed25519.PublicKey
	for _, seat := range g.Order.List(g.Members) {
		key := make([]byte, ed25519.PublicKeySize)
		decoded, _ := hex.DecodeString(g.Keys[seat]) // each was proved on a link, or signed for in a roster
		copy(key, decoded)
		keys = append(keys, key)
	}
	return keys
}
