package wire

import (
	"bytes"
	"errors"
	"io"
	"net"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/games/games/ringnet/internal/protocol"
)

// An end is how a handshake went for one side.
type end struct {
	keys Keys
	err  error
}

type side struct{ version, secret string }

// shake runs both sides of a handshake, and also returns all that the caller sent.
func shake(caller, listener side, ring []Seat) (called, heard end, sent []byte) {
	a, b := net.Pipe()
	var tape bytes.Buffer
	done := make(chan struct{})
	go func() {
		defer close(done)
		h := NewHandshake(duplex{io.TeeReader(b, &tape), b}, listener.version, []byte(listener.secret), beto)
		_, heard.err = h.Hear()
		if heard.err == nil {
			heard.keys, heard.err = h.Answer(&Answer{Verdict: Admitted})
		}
		_ = b.Close()
	}()
	h := NewHandshake(a, caller.version, []byte(caller.secret), ana)
	called.err = h.Greet("Ana", "Beto", ring)
	if called.err == nil {
		_, called.keys, called.err = h.Prove()
	}
	_ = a.Close()
	<-done
	return called, heard, tape.Bytes()
}

var (
	ana, _  = NewIdentity(bytes.Repeat([]byte{1}, 32))
	beto, _ = NewIdentity(bytes.Repeat([]byte{2}, 32))
)

func TestEachSideProvesItsKey(t *testing.T) {
	called, heard, _ := shake(side{}, side{}, nil)
	if called.keys.peer != beto.Key() || heard.keys.peer != ana.Key() {
		t.Errorf("the caller met %q, and the listener %q", called.keys.peer, heard.keys.peer)
	}
	// A private key is its seed and then its public key, so this one claims Ana's.
	impostor := &Identity{Private: slices.Concat(beto.Private.Seed(), ana.Private[32:])}
	near, far := net.Pipe()
	go func() {
		h := NewHandshake(near, "", nil, impostor)
		_ = h.Greet("Ana", "Beto", nil)
		_, _, _ = h.Prove()
	}()
	_, err := NewHandshake(far, "", nil, beto).Hear()
	if err := errors.Join(err, far.Close()); !errors.Is(err, ErrOtherKey) {
		t.Errorf("another's key gave %v", err)
	}
}

type duplex struct {
	io.Reader
	io.Writer
}

func TestDifferentSecretsAreToldApart(t *testing.T) {
	for _, secrets := range [][2]string{{"a", "b"}, {"", "b"}, {"a", ""}} {
		called, heard, _ := shake(side{"1", secrets[0]}, side{"1", secrets[1]}, nil)
		if !errors.Is(called.err, ErrSecret) || !errors.Is(heard.err, ErrSecret) {
			t.Errorf("%q: the caller got %v and the listener %v", secrets, called.err, heard.err)
		}
	}
}

func TestBothSidesLearnTheOtherVersion(t *testing.T) {
	called, heard, _ := shake(side{"1", "a"}, side{"2", "b"}, nil)
	for want, err := range map[string]error{"2": called.err, "1": heard.err} {
		if v, ok := errors.AsType[*VersionError](err); !ok || v.Theirs != want {
			t.Errorf("got %v, want version %s", err, want)
		}
	}
}

func TestLargestRingFitsAHello(t *testing.T) {
	seat := Seat{Name: strings.Repeat("🂡", 40), Host: strings.Repeat("h", 253), Port: 65535}
	called, heard, _ := shake(side{}, side{}, slices.Repeat([]Seat{seat}, protocol.MaxSeats))
	if err := errors.Join(called.err, heard.err); err != nil {
		t.Error(err)
	}
	_, heard, _ = shake(side{}, side{}, make([]Seat, maxRing+1))
	if !errors.Is(heard.err, ErrMalformed) {
		t.Errorf("an oversized ring: %v", heard.err)
	}
}

func TestRecordedHandshakeIsOfNoUse(t *testing.T) {
	s := side{"1", "open sesame"}
	_, heard, tape := shake(s, s, nil)
	if heard.err != nil || bytes.Contains(tape, []byte(s.secret)) {
		t.Fatalf("the handshake failed (%v), or sent the secret", heard.err)
	}
	if _, err := NewHandshake(duplex{bytes.NewReader(tape), io.Discard}, s.version, []byte(s.secret), beto).Hear(); !errors.Is(err, ErrSecret) {
		t.Errorf("the replay got %v", err)
	}
}

func frames[T any](t *testing.T, keys Keys, values ...*T) [][]byte {
	t.Helper()
	var buf bytes.Buffer
	s := NewStream[T](&buf, keys)
	var all [][]byte
	for _, v := range values {
		if err := s.Send(v); err != nil {
			t.Fatal(err)
		}
		all = append(all, bytes.Clone(buf.Bytes()))
		buf.Reset()
	}
	return all
}

func TestOnlyTheFramesAsSentAreAccepted(t *testing.T) {
	s := side{"1", "secret"}
	called, heard, _ := shake(s, s, nil)
	other, _, _ := shake(s, s, nil)
	values := []*sample{fullSample(), {}, {Size: 3}}
	f := frames(t, called.keys, values...)
	flipped := bytes.Clone(f[1])
	flipped[len(flipped)-1] ^= 1
	for name, c := range map[string]struct {
		frames [][]byte
		good   int
	}{
		"as sent":            {f, 3},
		"repeated":           {[][]byte{f[0], f[1], f[1]}, 2},
		"one left out":       {[][]byte{f[0], f[2]}, 1},
		"altered":            {[][]byte{f[0], flipped}, 1},
		"reflected":          {frames(t, heard.keys, values...), 0},
		"another connection": {frames(t, other.keys, values...), 0},
		"too short":          {[][]byte{{0, 0, 0, 1, 0}}, 0},
		"too long":           {[][]byte{{0xff, 0xff, 0xff, 0xff}}, 0},
	} {
		stream := NewStream[sample](bytes.NewBuffer(slices.Concat(c.frames...)), heard.keys)
		for _, want := range values[:c.good] {
			if got, err := stream.Receive(); err != nil || !cmp.Equal(got, want) {
				t.Fatalf("%s: got %+v, %v", name, got, err)
			}
		}
		want := ErrMalformed
		if c.good == len(c.frames) {
			want = io.EOF
		}
		if _, err := stream.Receive(); !errors.Is(err, want) {
			t.Errorf("%s: frame %d gave %v, want %v", name, c.good+1, err, want)
		}
	}
}

func TestLargestStatusFitsAFrame(t *testing.T) {
	status := &protocol.Status{}
	status.Game.IDs = slices.Repeat([]uint64{1<<64 - 1}, protocol.MaxSeats)
	status.Saved.Payload = make([]byte, protocol.MaxPayload)
	status.Committed = status.Saved
	got, err := NewStream[protocol.Status](bytes.NewBuffer(frames(t, Keys{}, status)[0]), Keys{}).Receive()
	if err != nil || !cmp.Equal(got, status) {
		t.Errorf("it did not arrive whole: %v", err)
	}
}

// FuzzStream sends two sealed frames, as only an admitted seat could. Whatever passes
// both the checker and Valid must be safe to give to a machine.
func FuzzStream(f *testing.F) {
	id := protocol.GameID{Number: 1}
	token := protocol.Token{Game: id, Members: 7, Epoch: protocol.Epoch{Number: 1, Seat: 1}, Step: 1, Payload: []byte("x")}
	invite := protocol.Status{Hears: 7, Present: 7, Inviting: true, Backs: protocol.Nobody}
	invite.ID, invite.Game = 1, protocol.Game{ID: id, Starter: 1, Members: 7, IDs: []uint64{1, 1, 1}}
	play := invite
	play.Saved, play.Committed = token, token
	var e encoder[protocol.Status]
	first, _ := e.encode(&invite)
	first = bytes.Clone(first)
	second, _ := e.encode(&play)
	f.Add(first, second)
	f.Fuzz(func(t *testing.T, first, second []byte) {
		seal := newSealer(nil)
		data := appendFrame(nil, seal.seal(first), first)
		stream := NewStream[protocol.Status](bytes.NewBuffer(appendFrame(data, seal.seal(second), second)), Keys{})
		m := protocol.New(0, 3, protocol.Record{}, ana, func() uint64 { return 1 })
		for {
			s, err := stream.Receive()
			if err != nil || !s.Valid(3) {
				return
			}
			m.Receive(1, s)
			if out := m.Output(); !out.Status.Valid(3) {
				t.Fatalf("%+v led to the invalid %+v", s, out.Status)
			}
			m.View()
		}
	})
}

// FuzzHear gives a listener a stranger's bytes, which must never pass for the secret.
func FuzzHear(f *testing.F) {
	s := side{"1", "secret"}
	_, _, tape := shake(s, s, []Seat{{Name: "Ana", Host: "::1", Port: 1}})
	f.Add(tape)
	f.Add([]byte("GET / HTTP/1.1\r\n\r\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := NewHandshake(duplex{bytes.NewReader(data), io.Discard}, s.version, []byte(s.secret), beto).Hear(); err == nil {
			t.Error("admitted")
		}
	})
}
