package protocol_test

import (
	"testing"

	"github.com/games/games/ringnet/internal/protocol"
)

// This file has seats that do not keep the rules, or are not who they say.

func TestChangedKeyPlaysFromTheNextGame(t *testing.T) {
	scenario(t, 3, func(w *world) {
		w.begin(a)
		// All that C's statuses have told the ring is enough to pass for it, but for the key.
		impostor := w.hosts[c]
		w.kill(impostor)
		w.run(sec)
		key := impostor.key
		w.launch(impostor, protocol.New(c, 3, impostor.written, signer(key), w.rand.Uint64))
		impostor.key = "another"
		w.run(sec)
		view := w.hosts[a].view
		w.expect(view.Absent == set(c) && view.Rekeyed == set(c), "A is told of the new key, and keeps the old one's hand")
		w.quit(impostor)
		w.run(100 * ms)
		w.expect(w.hosts[a].view.Overdue == 0, "the new key cannot give up that hand")

		w.run(protocol.Linger)
		w.boot(impostor)
		w.run(sec)
		w.play(a, protocol.Finished, a)
		w.run(sec)
		w.begin(a)
		w.expect(w.hosts[a].last().Members == set(a, b, c) && w.hosts[b].written.Game.Keys[c] == "another", "it is in the next game")
	})
}

func TestInvitationMustHaveTheKeysHeardFromTheirOwners(t *testing.T) {
	scenario(t, 3, func(w *world) {
		starter := w.hosts[a]
		w.input(starter, func() {
			starter.Pin(c, "one of A's own")
			w.start(starter)
		})
		w.run(protocol.Lapse + sec)
		w.expect(starter.outcome == protocol.Lapsed && w.hosts[b].written.Game.Members == 0, "B does not join")
	})
}
