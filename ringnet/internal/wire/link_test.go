package wire

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/games/games/ringnet/internal/protocol"
)

func TestWhatIsOmittedIsPutBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	payloads := [][]byte{nil, []byte("a"), []byte("b"), []byte("c")}
	rosters := []protocol.Roster{nil, {{Key: "k"}}, {{Key: "k", Quit: true}}}
	var conn bytes.Buffer
	link := NewLink(&conn, Keys{})
	for range 2000 {
		s := &protocol.Status{Backs: random.IntN(3), Quit: random.IntN(2) == 0}
		n := random.Uint64N(3)
		s.Game, s.Roster = protocol.Game{ID: protocol.GameID{Number: n}, Starter: int(n)}, rosters[random.IntN(3)]
		s.Saved.Payload, s.Committed.Payload = payloads[random.IntN(4)], payloads[random.IntN(4)]
		s.Carried.Data = payloads[random.IntN(4)]
		want := []Message{{Status: s}, {Status: s}, {Chat: "hello"}}[random.IntN(3)]
		sent := link.Send(want)
		got, err := link.Receive()
		if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" || sent != nil || err != nil {
			t.Fatal(sent, err, diff)
		}
	}
}

func TestLargestRosterFitsAWelcomeAndAFrame(t *testing.T) {
	entry := protocol.Entry{
		Key: strings.Repeat("f", 64), Name: strings.Repeat("🂡", 40), Address: strings.Repeat("a", 47), Quit: true, Version: 1<<64 - 1,
		Signature: make([]byte, 64), Sponsor: strings.Repeat("f", 64), SponsorSignature: make([]byte, 64), Played: 64, Heir: strings.Repeat("f", 64),
	}
	roster := slices.Repeat(protocol.Roster{entry}, protocol.MaxRoster)
	if body, err := Encode(&Welcome{Secret: make([]byte, 32), Terms: make([]byte, 512), Roster: roster}); err != nil || len(body) > maxHandshakeFrame {
		t.Errorf("a welcome of %d bytes: %v", len(body), err)
	}
	s := &protocol.Status{}
	s.Roster, s.Game.ID.Number, s.Game.IDs = roster, 1, slices.Repeat([]uint64{1<<64 - 1}, protocol.MaxRoster)
	s.Saved.Payload, s.Committed.Payload = make([]byte, protocol.MaxPayload), bytes.Repeat([]byte{1}, protocol.MaxPayload)
	s.Carried.Data, s.Game.Keys = make([]byte, protocol.MaxCarried), slices.Repeat([]string{entry.Key}, protocol.MaxRoster)
	link := NewLink(&bytes.Buffer{}, Keys{})
	sent := link.Send(Message{Status: s})
	if _, err := link.Receive(); err != nil || sent != nil {
		t.Error(sent, err)
	}
}

// opened returns both ends of a new session.
func opened(t *testing.T) (caller, listener *Session) {
	t.Helper()
	id, err := NewIdentity(make([]byte, 32))
	if err != nil {
		t.Fatal(err)
	}
	near, far := net.Pipe()
	accepted := make(chan error)
	go func() {
		var err error
		listener, err = id.Accept(far, "1")
		accepted <- err
	}()
	caller, err = id.Call(near, "1", id.Key())
	if err := errors.Join(err, <-accepted); err != nil {
		t.Fatal(err)
	}
	caller.opening, listener.opening = &opening{Purpose: ToJoin}, &opening{Purpose: ToJoin}
	return caller, listener
}

func TestProofIsGoodForOneSideOfOneConnection(t *testing.T) {
	secret := []byte("secret")
	caller, listener := opened(t)
	_, relayedTo := opened(t)
	proof := caller.proof("caller", secret)
	listener.opening.Proof, relayedTo.opening.Proof = proof, proof
	if version := caller.conn.ConnectionState().Version; !listener.Proved(secret) || version != 0x0304 {
		t.Fatalf("a good proof failed, or TLS has version %#x", version)
	}
	if relayedTo.Proved(secret) || caller.proves(proof, "listener", secret) || listener.Proved([]byte("other")) {
		t.Error("it passed when relayed, when reflected, or for another secret")
	}
}

func TestStretchIsSaltedWithAddressAndPort(t *testing.T) {
	seen := map[string]bool{}
	for _, address := range []string{"127.0.0.1:21021", "127.0.0.1:21022", "127.0.0.2:21021", "127.0.0.1:21021"} {
		seen[string(Stretch([]byte("12345"), netip.MustParseAddrPort(address)))] = true
	}
	if len(seen) != 3 {
		t.Errorf("three addresses gave %d keys", len(seen))
	}
}
