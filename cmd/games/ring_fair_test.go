package main

import (
	"bytes"
	"encoding/base64"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/games/games/blackjack"
	"github.com/games/games/ringnet"
)

// beginFairGame is beginGame with no cards on top.
func beginFairGame(tb testing.TB, names []string, args ...string) []*seatProcess {
	tb.Helper()
	seats := sitDown(tb, writeRingFile(tb, names...), names, args...)
	seats[0].say("new")
	seats[0].answer("confirm", "yes")
	return seats
}

// A spiedRing is a ring whose every byte, on the wire and on disk, the test can read.
type spiedRing struct {
	t     *testing.T
	home  string
	seats []*seatProcess

	mu      sync.Mutex
	traffic []*bytes.Buffer // of each direction of each connection
}

// spyOn seats two players, each behind a relay at the address in the ring file.
func spyOn(t *testing.T, args ...string) *spiedRing {
	t.Helper()
	r, ring := &spiedRing{t: t, home: t.TempDir()}, writeRingFile(t, trio[:2]...)
	for _, s := range readRingFile(t, ring) {
		listener, err := net.Listen("tcp", s.Address())
		must(t, err)
		t.Cleanup(func() { _ = listener.Close() })
		behind := freeSeatAddress(t)
		go r.relay(listener, behind)
		cmd := command(t, append([]string{"blackjack", "--json", "--ring", ring, "--name", s.Name, "--listen", behind}, args...)...)
		cmd.Env = environment(r.home)
		r.seats = append(r.seats, runSeat(t, cmd))
	}
	for _, s := range r.seats {
		s.meet(2)
	}
	return r
}

func readRingFile(t *testing.T, path string) []ringnet.Seat {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	seats, faults := ringnet.Parse(text)
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return seats
}

func (r *spiedRing) relay(listener net.Listener, to string) {
	for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
		far, err := net.Dial("tcp", to)
		if err != nil {
			_ = near.Close()
			continue
		}
		go r.record(near, far)
		go r.record(far, near)
	}
}

func (r *spiedRing) record(from io.Reader, to io.WriteCloser) {
	defer func() { _ = to.Close() }()
	seen, buf := &bytes.Buffer{}, make([]byte, 4096)
	r.mu.Lock()
	r.traffic = append(r.traffic, seen)
	r.mu.Unlock()
	for n, err := from.Read(buf); err == nil; n, err = from.Read(buf) {
		r.mu.Lock()
		seen.Write(buf[:n])
		r.mu.Unlock()
		_, _ = to.Write(buf[:n]) // the other direction ends if this fails
	}
}

// spy returns all the traffic so far, and all that is saved, with the payloads in it decoded.
func (r *spiedRing) spy() (traffic, saved []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, seen := range r.traffic {
		traffic = append(traffic, seen.Bytes()...)
	}
	files, err := filepath.Glob(filepath.Join(r.home, "ring", "*"))
	must(r.t, err)
	for _, file := range files {
		data, _ := os.ReadFile(file) // Windows keeps a lock file to itself
		saved = append(saved, data...)
		for _, match := range regexp.MustCompile(`"Payload":"([^"]+)"`).FindAllSubmatch(data, -1) {
			saved, _ = base64.StdEncoding.AppendDecode(saved, match[1]) // a stale copy may be torn
		}
	}
	return traffic, saved
}

// asSent returns cards as a croupier holds them.
func asSent(t *testing.T, names ...string) (cards []byte) {
	t.Helper()
	for _, name := range names {
		card, err := blackjack.ParseCard(name)
		must(t, err)
		cards = append(cards, byte(card))
	}
	return cards
}

// TestOnlyAnOpenGameGivesItsCardsAway looks for the same cards in both kinds of
// game. That it finds them in an open one shows that it looks in the right way.
func TestOnlyAnOpenGameGivesItsCardsAway(t *testing.T) {
	t.Parallel()
	plays := map[string]func(r *spiedRing) (traffic, saved, secret []byte){
		"simple": func(r *spiedRing) (traffic, saved, hand []byte) {
			ana, beto := r.seats[0], r.seats[1]
			ana.say("new", "yes")
			hand = asSent(t, ana.draw(), ana.draw(), ana.draw())
			beto.until("table", func(e tableEvent) bool { return len(e.Players[0].Cards) == 3 })
			traffic, saved = r.spy()
			return traffic, saved, append([]byte{3}, hand...) // as gob writes a list of three
		},
		"casino": func(r *spiedRing) (traffic, saved, coming []byte) {
			ana, beto := r.seats[0], r.seats[1]
			ana.say("new", "10")
			beto.until("prompt", func(e tableEvent) bool { return e.Kind == "bet" })
			traffic, saved = r.spy()
			beto.say("10")
			e := ana.until("table", func(e tableEvent) bool { return len(e.Dealer.Cards) > 0 })
			first, second := e.Players[0].Cards, e.Players[1].Cards
			return traffic, saved, asSent(t, first[0], second[0], e.Dealer.Cards[0], first[1], second[1])
		},
	}
	for rules, play := range plays {
		for open, args := range map[bool][]string{false: nil, true: {"--seed", "1"}} {
			r := spyOn(t, append(args, "--rules", rules)...)
			traffic, saved, secret := play(r)
			if sent, kept := bytes.Contains(traffic, secret), bytes.Contains(saved, secret); sent != open || kept != open {
				t.Errorf("%s, open: %v: the cards are in the traffic: %v; in the files: %v", rules, open, sent, kept)
			}
			for _, s := range r.seats {
				announced := slices.ContainsFunc(s.seen, func(e tableEvent) bool { return e.Reason == "open" })
				if table := eventsNamed("table", s.seen)[0]; table.Fair == open || announced != open {
					t.Errorf("%s, open: %v: announced: %v, in %+v", rules, open, announced, table)
				}
			}
		}
	}
}

func TestAFairGameOutlivesEveryProcess(t *testing.T) {
	t.Parallel()
	seats := beginFairGame(t, trio)
	ana, beto, carla := seats[0], seats[1], seats[2]
	first := ana.draw()
	for _, s := range seats {
		s.kill()
	}
	ana.restart()
	carla.restart()
	second := ana.draw()
	beto.restart()
	ana.passOnceBack(1)
	beto.standAndPass()
	carla.answer("turn", "stand")
	expectHands(t, sameResult(t, seats...), first+","+second, "", "")
}

func TestTheLastToQuitStillOpensTheHands(t *testing.T) {
	t.Parallel()
	seats := beginFairGame(t, trio[:2])
	ana, beto := seats[0], seats[1]
	card := ana.draw()
	ana.standAndPass()
	beto.answer("turn", "quit")
	expectHands(t, ana.next("result"), card, "")
}

// TestAnOpenGameThatIsNotAnnouncedIsRefused has the test itself take a seat, as a changed program.
func TestAnOpenGameThatIsNotAnnouncedIsRefused(t *testing.T) {
	t.Parallel()
	ring := writeRingFile(t, trio[:2]...)
	ana := startSeat(t, "--ring", ring, "--name", "Ana")
	beto, err := ringnet.Join(t.Context(), ringnet.Config{Seats: readRingFile(t, ring), Name: "Beto", Dir: t.TempDir(), Format: "blackjack/1"})
	must(t, err)
	defer func() { must(t, beto.Close()) }()
	ana.meet(2)
	for _, state := beto.Poll(); !state.CanStart; _, state = beto.Poll() {
		<-beto.Wake()
	}
	c, err := blackjack.New(blackjack.Setup{Rules: blackjack.SimpleRules(), Players: trio[:2]}, rand.New(rand.NewPCG(1, 2)))
	must(t, err)
	payload, err := ringnet.Encode(struct{ Croupier blackjack.Snapshot }{c.Snapshot()})
	must(t, err)
	must(t, beto.Start(t.Context(), []int{0, 1}, payload))
	if e := ana.next("notice"); e.Reason != "false-message" || !strings.Contains(e.Message, "Beto") || len(eventsNamed("table", ana.seen)) > 0 {
		t.Errorf("%+v", ana.seen)
	}
}
