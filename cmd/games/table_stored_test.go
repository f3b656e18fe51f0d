package main

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The first release saved these files in the second round of an evening, with Beto to play.
// They are filed under the ring's addresses, so its ports cannot be chosen.
func TestARoundSavedByTheFirstReleaseResumes(t *testing.T) {
	t.Parallel()
	e := &evening{t: t, ring: "testdata/blackjack-v1/ring.txt", homes: t.TempDir()}
	for name, address := range map[string]string{"Ana": "127.0.0.1:21871", "Beto": "127.0.0.1:21872"} {
		l, err := net.Listen("tcp", address)
		if err != nil {
			t.Skip(err)
		}
		must(t, l.Close())
		must(t, os.CopyFS(filepath.Join(e.homes, name), os.DirFS("testdata/blackjack-v1")))
	}
	ana, beto := e.seat("Ana"), e.seat("Beto")
	beto.answer("turn", "stand")
	if p := ana.next("result").Players; p[0].Chips != 240 || p[1].Chips != 130 {
		t.Errorf("%+v", p)
	}
	ana.answer("lobby", "new")
	ana.expectChips(ana.next("table"), "Ana 240, Beto 130")
	expectOpenThenFair(t, ana)
	ana.answer("bet", "quit")
	if got := netOf(ana.next("standings")); got != "Ana 40, Beto -70" {
		t.Error(got)
	}
}

// storedEvening copies the folders of Ana, Beto and Carla that the second release left, when
// it was killed in their second game with Beto to play. It skips the test if their ports,
// which begin at firstPort, are in use.
func storedEvening(t *testing.T, sample string, firstPort int) *evening {
	t.Helper()
	for port := range 3 {
		l, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", firstPort+port))
		if err != nil {
			t.Skip(err)
		}
		must(t, l.Close())
	}
	e := &evening{t: t, homes: t.TempDir()}
	must(t, os.CopyFS(e.homes, os.DirFS(filepath.Join("testdata", "blackjack-v2", sample))))
	if !strings.HasPrefix(sample, "code") {
		e.ring = filepath.Join(e.homes, "ring.txt")
	}
	return e
}

func TestTablesSavedByTheSecondReleaseGoOn(t *testing.T) {
	t.Parallel()
	for i, sample := range []string{"code-casino", "code-simple", "file-casino", "file-simple"} {
		t.Run(sample, func(t *testing.T) {
			t.Parallel()
			e := storedEvening(t, sample, 21881+3*i)
			ana, beto := e.seat("Ana"), e.seat("Beto")
			ana.meet(2) // or the other two might take Beto's turn from him
			carla := e.seat("Carla")
			ana.meet(3)
			if code, err := os.ReadFile(filepath.Join(e.homes, "code.txt")); err == nil && e.code != strings.TrimSpace(string(code)) {
				t.Errorf("the host's code was %s, and is %s", code, e.code)
			}
			if strings.HasSuffix(sample, "casino") {
				finishStoredRound(t, ana, beto, carla)
			} else {
				finishStoredSimpleGame(t, ana, beto, carla)
			}
		})
	}
}

func TestTablesSavedLongAgoKeepTheirChips(t *testing.T) {
	for i, sample := range []string{"code-casino", "file-casino"} {
		t.Run(sample, func(t *testing.T) { // not in parallel, as the test above has the same ports
			e := storedEvening(t, sample, 21881+6*i)
			passANight(t, e.homes)
			ana, beto := e.seat("Ana"), e.seat("Beto")
			meetAll(ana, beto)
			if e.ring == "" {
				expectRefusal(t, e.elsewhere().command("Carla"), "handover Carla")
			}
			ana.say("new", "pass")
			beto.answer("bet", "pass")
			beto.answer("lobby", "quit")
			if got := netOf(beto.next("standings")); got != "Ana 100, Carla 0, Beto -200" {
				t.Error(got)
			}
		})
	}
}

func finishStoredRound(t *testing.T, ana, beto, carla *seatProcess) {
	t.Helper()
	beto.answer("turn", "stand")
	carla.answer("turn", "stand")
	result := sameResult(t, ana, beto, carla)
	expectHands(t, result, "KS,QS", "KD,6D", "KH,9H")
	ana.expectChips(result, "Ana 1110, Beto 780, Carla 1000")
	beto.answer("lobby", "new")
	ana.expectChips(ana.next("table"), "Ana 1110, Beto 780, Carla 1000")
	expectOpenThenFair(t, ana)
	beto.answer("bet", "1")
}

func finishStoredSimpleGame(t *testing.T, ana, beto, carla *seatProcess) {
	t.Helper()
	beto.answer("turn", "stand")
	beto.until("table", func(e tableEvent) bool { return e.Players[1].Status == "stood" && !e.Players[2].Away })
	beto.say("next")
	carla.answer("turn", "stand")
	expectHands(t, sameResult(t, ana, beto, carla), "KS", "9D", "")
	beto.answer("lobby", "new")
	beto.answer("confirm", "yes")
	if p := ana.next("table").Players; p[0].Wins != 2 || p[1].Wins != 0 {
		t.Errorf("the next game begins with %+v", p)
	}
	expectOpenThenFair(t, ana)
	beto.draw()
}

// expectOpenThenFair checks that a seat was told that its first game was open, and that its last is fair.
func expectOpenThenFair(t *testing.T, s *seatProcess) {
	t.Helper()
	told := slices.ContainsFunc(s.seen, func(e tableEvent) bool { return e.Reason == "open" })
	if tables := eventsNamed("table", s.seen); !told || tables[0].Fair || !tables[len(tables)-1].Fair {
		t.Errorf("%+v", s.seen)
	}
}
