package ringnet

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"net"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/games/games/ringnet/internal/invite"
	"github.com/games/games/ringnet/internal/memnet"
	"github.com/games/games/ringnet/internal/mesh"
	"github.com/games/games/ringnet/internal/protocol"
	"github.com/games/games/ringnet/internal/wire"
)

// A tape has all that has crossed a network in memory.
type tape struct {
	mu     sync.Mutex
	writes [][]byte
}

func record(cfg *Config) *tape {
	t := &tape{}
	cfg.Transport.(*memnet.Network).Tap = func(data []byte) {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.writes = append(t.writes, bytes.Clone(data))
	}
	return t
}

// take returns what has crossed since the last call.
func (t *tape) take() []byte {
	t.mu.Lock()
	defer t.mu.Unlock()
	all := slices.Concat(t.writes...)
	t.writes = nil
	return all
}

func TestOnlyARingFileCanBeReadOffTheNetwork(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		cfg, r := newRing(t, 2), newRoom(t)
		cfg.Seats[0].Name, cfg.Format, r.cfg.Format = "Carla", "blackjack", "blackjack"
		plain, sealed := record(&cfg), record(&r.cfg)
		ana, beto, carla := r.trio()
		for _, p := range []*player{fill(t, cfg, []byte("ace of spades"))[0], deal([]byte("ace of spades"), ana, beto, carla)[0]} {
			p.must(p.Say("good evening"))
		}
		synctest.Wait()
		ofFile, ofCode := plain.take(), sealed.take()
		for _, word := range []string{"Carla", "blackjack", "ace of spades", "good evening"} {
			if inFile, inCode := bytes.Contains(ofFile, []byte(word)), bytes.Contains(ofCode, []byte(word)); !inFile || inCode {
				t.Errorf("%q can be read on a ring file: %v; at a table with a code: %v", word, inFile, inCode)
			}
		}
	})
}

func (r *room) dial(from string, to netip.AddrPort) net.Conn {
	r.tb.Helper()
	conn, err := r.cfg.Transport.Dial(r.tb.Context(), netip.MustParseAddr(from), to)
	if err != nil {
		r.tb.Fatal(err)
	}
	r.tb.Cleanup(func() { _ = conn.Close() })
	return conn
}

func newIdentity(tb testing.TB) *wire.Identity {
	tb.Helper()
	id, err := wire.NewIdentity([]byte(rand.Text() + rand.Text())[:32])
	if err != nil {
		tb.Fatal(err)
	}
	return id
}

// prove goes as far as the proofs, under a new key.
func prove(tb testing.TB, conn net.Conn, purpose wire.Purpose, secret []byte) (*wire.Session, error) {
	tb.Helper()
	session, err := newIdentity(tb).Call(conn, version, "")
	if err != nil {
		tb.Fatal(err)
	}
	return session, session.Prove(purpose, secret)
}

func TestWrongGuessesAreSlowedAndKeepNoFriendOut(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t)
		code := r.host("Ana").Code()
		answered := 0
		for range 100 {
			if _, err := prove(t, r.dial("127.0.0.66", code.Address()), wire.ToJoin, []byte(rand.Text() + rand.Text())[:32]); errors.Is(err, wire.ErrSecret) {
				answered++
			} else if !errors.Is(err, wire.ErrThrottled) {
				t.Fatal(err)
			}
			time.Sleep(100 * time.Millisecond)
		}
		if want := invite.GuessBurst + 9; answered != want {
			t.Errorf("%d guesses were answered in ten seconds, not %d", answered, want)
		}
		start := time.Now()
		r.join("Beto", code)
		if time.Since(start) > 0 {
			t.Errorf("a friend waited %v", time.Since(start))
		}
	})
}

func TestCodeIsGoodOnlyForJoiningUnderOnesOwnKey(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t)
		ana := r.host("Ana")
		at, key := ana.Code().Address(), ana.Code().Stretch()
		if _, err := prove(t, r.dial("127.0.0.1", at), wire.ToLink, key); !errors.Is(err, wire.ErrSecret) {
			t.Errorf("a link by the code's secret: %v", err)
		}
		session, err := prove(t, r.dial("127.0.0.1", at), wire.ToJoin, key)
		ana.must(err)
		if w, err := session.Introduce(protocol.Roster{{Key: newIdentity(t).Key(), Name: "Beto", Address: "127.0.0.1:9"}}); err == nil {
			t.Errorf("another's key was answered with %+v", w)
		}
		if _, err := newIdentity(t).Call(r.dial("127.0.0.1", at), version, newIdentity(t).Key()); !errors.Is(err, wire.ErrOtherKey) {
			t.Errorf("a call pinned to another key: %v", err)
		}
		if len(ana.poll().Seats) != 1 {
			t.Errorf("the table has %v", ana.Seats)
		}
	})
}

type recordedConn struct {
	net.Conn
	sent bytes.Buffer
}

func (c *recordedConn) Write(p []byte) (int, error) {
	c.sent.Write(p)
	return c.Conn.Write(p)
}

func TestReplayedJoinIsRefusedAtOnce(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t)
		ana, id := r.host("Ana"), newIdentity(t)
		conn := &recordedConn{Conn: r.dial("127.0.0.1", ana.Code().Address())}
		session, err := id.Call(conn, version, "")
		ana.must(errors.Join(err, session.Prove(wire.ToJoin, ana.Code().Stretch())))
		_, err = session.Introduce(protocol.Roster{{Key: id.Key(), Name: "Beto", Address: "127.0.0.1:9"}})
		ana.must(err)
		roster := func() (roster protocol.Roster) {
			ana.must(ana.do(func(d *driver) error { roster = d.machine.Roster(); return nil }))
			return roster
		}
		before, start, again := roster(), time.Now(), r.dial("127.0.0.1", ana.Code().Address())
		_, err = conn.sent.WriteTo(again)
		ana.must(err)
		_, err = io.ReadAll(again)
		if err != nil || time.Since(start) > 0 || len(before) != 2 || !roster().Same(before) {
			t.Errorf("after %v: %v, and the roster is %v", time.Since(start), err, roster())
		}
	})
}

func TestFalseHostLearnsNoNameAndSeatsNobody(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r, id := newRoom(t), newIdentity(t)
		code := invite.NewCode(netip.MustParseAddrPort("127.0.0.1:21021"), []byte{1})
		listener, err := r.cfg.Transport.Listen(t.Context(), code.Address().String())
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = listener.Close() }()
		met := make(chan protocol.Roster)
		go func() {
			conn, _ := listener.Accept()
			session, _ := id.Accept(conn, version)
			_, _ = session.Hear()
			entry, _ := session.Meet([]byte("a guess"))
			met <- entry
		}()
		r.refuses("Beto", code, mesh.WrongSecret)
		if entry := <-met; entry != nil {
			t.Errorf("it was told %+v", entry)
		}
	})
}

func TestIdleCallersKeepNoFriendOut(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t)
		ana := r.host("Ana")
		first := r.dial("127.0.0.66", ana.Code().Address())
		for range 10 * mesh.MaxWaiting {
			r.dial("127.0.0.66", ana.Code().Address())
		}
		start := time.Now()
		_, err := io.ReadAll(first)
		gather(ana, r.join("Beto", ana.Code()))
		if err != nil || time.Since(start) > time.Second {
			t.Errorf("after %v: %v", time.Since(start), err)
		}
	})
}
