package invite

import (
	"strings"
	"testing"

	"github.com/games/games/ringnet/internal/protocol"
	"github.com/games/games/ringnet/internal/wire"
)

// FuzzTableStatus gives a seat two statuses, as only an admitted seat could. Whatever the
// gate lets through must leave the machine valid.
func FuzzTableStatus(f *testing.F) {
	entry := func(name string) protocol.Entry {
		return protocol.Entry{Key: strings.Repeat(name, 64), Name: name, Address: "127.0.0.1:9"}
	}
	id, order := protocol.GameID{Number: 1}, protocol.Order{2, 0, 1}
	invite := protocol.Status{Hears: 7, Present: 7, Inviting: true, Backs: protocol.Nobody}
	invite.ID, invite.Game = 1, protocol.Game{ID: id, Members: 7, Order: order, IDs: []uint64{1, 1, 1}}
	invite.Roster = protocol.Roster{entry("b"), entry("c"), entry("a")}
	play := invite
	play.Saved = protocol.Token{Game: id, Members: 7, Order: order, Epoch: protocol.Epoch{Number: 1}, Step: 1, Holder: 2}
	play.Committed, play.Backs = play.Saved, 2
	first, _ := wire.Encode(&invite)
	second, _ := wire.Encode(&play)
	f.Add(first, second)
	play.Roster = protocol.Roster{entry("b"), entry("d"), entry("a")} // the same game, with another member
	second, _ = wire.Encode(&play)
	f.Add(first, second)
	identity, err := wire.NewIdentity(make([]byte, 32))
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, first, second []byte) {
		m := protocol.NewAtTable(protocol.Arrival{Self: entry("a"), Welcome: protocol.Roster{entry("a"), entry("b")}}, protocol.Record{}, identity, func() uint64 { return 1 })
		from, gate := 1, &gate{}
		for _, data := range [][]byte{first, second} {
			s, err := wire.Decode[protocol.Status](data)
			if err != nil || !gate.Valid(s, nil) {
				return
			}
			if own := m.Translate(from, s); own != nil {
				m.Receive(from, own)
			}
			m.View()
			if out := m.Output(); !gate.Valid(out.Status, nil) {
				t.Fatalf("%+v led to the invalid %+v", s, out.Status)
			}
		}
	})
}
