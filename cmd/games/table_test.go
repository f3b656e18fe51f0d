package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// An evening is a table of either kind, at which each name has a folder of its own.
type evening struct {
	t *testing.T
	// ring is empty at a table with a code, and code until somebody has hosted.
	ring, code, homes string
}

// atBothTables runs a test at a ring file of the names, and at a table with a code.
func atBothTables(t *testing.T, names []string, test func(*evening)) {
	t.Helper()
	t.Parallel()
	t.Run("file", func(t *testing.T) {
		t.Parallel()
		test(&evening{t: t, ring: writeRingFile(t, names...), homes: t.TempDir()})
	})
	t.Run("code", func(t *testing.T) {
		t.Parallel()
		test(&evening{t: t, homes: t.TempDir()})
	})
}

func (e *evening) command(name string, args ...string) *exec.Cmd {
	way := []string{"--ring", e.ring}
	switch {
	case e.code != "":
		way = []string{"join", e.code, "--listen", "127.0.0.1:0"}
	case e.ring == "":
		way = []string{"host", "--listen", "127.0.0.1:0"}
	}
	cmd := command(e.t, slices.Concat([]string{"blackjack"}, way, []string{"--name", name}, args)...)
	cmd.Env = append(cmd.Env, "GAMES_HOME="+filepath.Join(e.homes, name))
	return cmd
}

// seat starts a player in JSON. At a table with a code, the first one hosts.
func (e *evening) seat(name string, args ...string) *seatProcess {
	s := runSeat(e.t, e.command(name, append(args, "--json")...))
	if e.ring == "" && e.code == "" {
		e.code = s.next("invite").Code
	}
	return s
}

func meetAll(seats ...*seatProcess) {
	for _, s := range seats {
		s.meet(len(seats))
	}
}

// firstWins deals the first of two casino players 20, the second 16 and the dealer 19.
var firstWins = []string{"--rules", "casino", "--cards", "KS,KD,KC,QS,6D,9C"}

// playRound has the first seat start a round, and each bet and stand.
func playRound(first, second *seatProcess, firstBet, secondBet string) {
	first.say("new", firstBet, "stand")
	second.answer("bet", secondBet)
	second.answer("turn", "stand")
	first.next("result")
	second.next("result")
}

// openingRound seats Ana and Beto, and plays a round that she wins and he loses.
func (e *evening) openingRound(anasBet, betosBet string) (ana, beto *seatProcess) {
	ana, beto = e.seat("Ana", firstWins...), e.seat("Beto")
	meetAll(ana, beto)
	playRound(ana, beto, anasBet, betosBet)
	return ana, beto
}

func netOf(standings tableEvent) string {
	var words []string
	for _, p := range standings.Players {
		words = append(words, fmt.Sprint(p.Name, " ", p.Net))
	}
	return strings.Join(words, ", ")
}

func TestChatNeedsNoPromptAndHasItsLimits(t *testing.T) {
	atBothTables(t, []string{"Ana", "Beto"}, func(e *evening) {
		ana, beto := e.seat("Ana"), e.seat("Beto")
		meetAll(ana, beto)
		ana.say("new", "yes")
		beto.next("table")
		beto.say("say Olá, Ana!", "say", "say "+strings.Repeat("é", 201), "stand", "say not yet")
		if chat := ana.next("chat"); chat.Name != "Beto" || chat.Text != "Olá, Ana!" {
			e.t.Errorf("%+v", chat)
		}
		if first, second := beto.next("refused"), beto.next("refused"); first.Reason != "no-text" || second.Reason != "too-long" {
			e.t.Errorf("%+v, %+v", first, second)
		}
		ana.say("stand", "next")
		ana.next("chat")
		if !slices.ContainsFunc(ana.seen, func(e tableEvent) bool { return e.Holder == "Beto" }) {
			e.t.Error("a message overtook the line before it")
		}
		beto.say(slices.Repeat([]string{"falar oi"}, 50)...)
		beto.until("refused", func(e tableEvent) bool { return e.Reason == "too-fast" })
	})
}

func TestACasinoRoundNamesTheAbsentAndEndsInStandings(t *testing.T) {
	atBothTables(t, []string{"Ana", "Beto", "Carla"}, func(e *evening) {
		ana, beto, carla := e.seat("Ana", append(firstWins, "--chips", "50")...), e.seat("Beto"), e.seat("Carla")
		meetAll(ana, beto, carla)
		carla.kill()
		meetAll(ana, beto)
		playRound(ana, beto, "20", "50")
		if named := eventsNamed("left-out", beto.seen); len(named) != 1 || !slices.Equal(named[0].Names, []string{"Carla"}) {
			e.t.Errorf("left out: %+v", named)
		}
		ana.say("new", "pass")
		beto.answer("confirm", "yes")
		beto.answer("bet", "pass")
		beto.answer("lobby", "quit")
		if got := netOf(beto.next("standings")); got != "Ana 20, Beto -50" {
			e.t.Errorf("after a buy-in: %s", got)
		}
	})
}

func TestTheLobbyOffersEachGameByName(t *testing.T) {
	atBothTables(t, []string{"Ana", "Beto"}, func(e *evening) {
		ana, beto := e.seat("Ana"), e.seat("Beto")
		meetAll(ana, beto)
		beto.say("casino", "pass")
		ana.answer("bet", "pass")
		ana.answer("lobby", "simples")
		ana.answer("confirm", "yes")
		beto.until("table", func(e tableEvent) bool { return e.Rules == "simple" })
	})
}

func TestNewKeepsTheTablesRules(t *testing.T) {
	atBothTables(t, []string{"Ana", "Beto"}, func(e *evening) {
		ana, beto := e.seat("Ana", "--rules", "casino", "--chips", "77"), e.seat("Beto")
		meetAll(ana, beto)
		if e.ring != "" { // a ring file has no host, and so no rules before its first game
			ana.say("new", "pass")
			beto.answer("bet", "pass")
			ana.notice("no-bets")
		}
		beto.answer("lobby", "new")
		if table := ana.next("table"); table.Rules != "casino" || table.Players[1].Chips != 77 {
			e.t.Errorf("%+v", table)
		}
	})
}

func TestAScriptThatQuitsIsNotWaitedFor(t *testing.T) {
	atBothTables(t, trio, func(e *evening) {
		ana, beto, carla := e.seat("Ana"), e.seat("Beto"), e.seat("Carla")
		meetAll(ana, beto, carla)
		ana.say("new", "yes", "quit")
		beto.until("lobby", func(e tableEvent) bool { return e.Seats[0].Quit })
	})
}

// playThenAddSeats has Ana win 500 and Beto lose 100, ends their processes, and edits the ring file.
func playThenAddSeats(t *testing.T, names ...string) *evening {
	t.Helper()
	e := &evening{t: t, ring: writeRingFile(t, "Ana", "Beto"), homes: t.TempDir()}
	ana, beto := e.openingRound("500", "100")
	ana.kill()
	beto.kill()
	text, err := os.ReadFile(e.ring)
	must(t, err)
	for _, name := range names {
		text = fmt.Appendln(text, freeSeatAddress(t), name)
	}
	must(t, os.WriteFile(e.ring, text, 0o600))
	return e
}

func (s *seatProcess) noticed(reason string) bool {
	return slices.ContainsFunc(s.seen, func(e tableEvent) bool { return e.Reason == reason })
}

func TestAccountsFollowTheirNamesToAnEditedFileWhoeverStarts(t *testing.T) {
	t.Parallel()
	for _, starter := range []int{0, 2} {
		e := playThenAddSeats(t, "Carla")
		seats := []*seatProcess{e.seat("Ana"), e.seat("Beto"), e.seat("Carla")}
		meetAll(seats...)
		seats[starter].say("casino")
		for i := range seats {
			seats[(starter+i)%len(seats)].answer("bet", "pass")
		}
		seats[1].answer("lobby", "quit")
		if got := netOf(seats[1].next("standings")); got != "Ana 500, Carla 0, Beto -100" || !seats[1].noticed("accounts-carried") {
			t.Errorf("seat %d starts: %s, after %+v", starter, got, eventsNamed("notice", seats[1].seen))
		}
	}
}

func TestATraceTellsOfACutATakeoverAndTheMending(t *testing.T) {
	atBothTables(t, []string{"Ana", "Beto", "Carla"}, func(e *evening) {
		ana, beto, carla := e.seat("Ana", "--trace"), e.seat("Beto", "--trace"), e.seat("Carla")
		meetAll(ana, beto, carla)
		ana.say("new", "yes")
		ana.answer("turn", "cut Zed")
		if refusal := ana.next("refused"); refusal.Reason != "unknown-seat" {
			e.t.Errorf("%+v", refusal)
		}
		beto.next("table")
		carla.next("table")
		ana.say("cut beto", "cut Carla")
		ana.next("paused")
		takeover := beto.until("trace", func(e tableEvent) bool { return e.What == "takeover" })
		if takeover.Seat == "Ana" || takeover.Epoch < 2 || takeover.Message == "" {
			e.t.Errorf("%+v", takeover)
		}
		ana.say("mend Beto", "religar Carla")
		ana.until("notice", func(e tableEvent) bool { return e.Reason == "resumed" })
		if traces := eventsNamed("trace", carla.seen); len(traces) > 0 {
			e.t.Errorf("without --trace: %+v", traces)
		}
	})
}

func TestTheCasinoSeatsSevenAndNamesTheEighth(t *testing.T) {
	names := strings.Fields("A B C D E F G H")
	atBothTables(t, names, func(e *evening) {
		host := e.seat(names[0])
		for i, name := range names[1:] {
			e.seat(name, "--bot")
			host.meet(i + 2)
		}
		host.say("casino")
		if left, table := host.next("left-out"), host.next("table"); !slices.Equal(left.Names, names[7:]) || len(table.Players) != 7 {
			e.t.Errorf("%v is left out of %+v", left.Names, table.Players)
		}
	})
}

func TestASeatThatReturnsHasItsHandAndTheCount(t *testing.T) {
	atBothTables(t, []string{"Ana", "Beto"}, func(e *evening) {
		ana, beto := e.seat("Ana", firstWins...), e.seat("Beto")
		meetAll(ana, beto)
		ana.say("new", "10", "stand")
		beto.answer("bet", "10")
		beto.until("prompt", func(e tableEvent) bool { return e.Kind == "turn" })
		beto.kill()
		beto = e.seat("Beto", "--count", "hi-lo")
		beto.answer("turn", "count")
		if count := beto.next("count"); count.Running != -3 || count.True != -1 {
			e.t.Errorf("of four tens and a six: %+v", count)
		}
	})
}
