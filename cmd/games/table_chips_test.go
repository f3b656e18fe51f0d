package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// quit leaves the table, and waits for the process to end.
func (s *seatProcess) quit() {
	s.tb.Helper()
	s.say("quit")
	for range s.events {
	}
	must(s.tb, s.cmd.Wait())
}

// passANight makes all that the players have saved a day older.
func passANight(tb testing.TB, homes string) {
	tb.Helper()
	files, err := filepath.Glob(filepath.Join(homes, "*", "ring", "*"))
	must(tb, err)
	for _, file := range files {
		must(tb, os.Chtimes(file, time.Time{}, time.Now().Add(-24*time.Hour)))
	}
}

// elsewhere is the same table for players on other machines.
func (e *evening) elsewhere() *evening {
	return &evening{t: e.t, ring: e.ring, code: e.code, homes: e.t.TempDir()}
}

func TestChipsStayWithTheirMachineUnlessHandedOver(t *testing.T) {
	t.Parallel()
	e := &evening{t: t, homes: t.TempDir()}
	ana, beto := e.openingRound("100", "500")
	bot := e.seat("Carla", "--bot")
	if lobby := ana.until("lobby", func(e tableEvent) bool { return len(e.Seats) == 3 && e.Seats[2].Present }); lobby.Seats[2].AdmittedBy != "Ana" {
		t.Errorf("the lobby is %v", lobby)
	}
	beto.quit()
	ana.meet(2)

	newLaptop := e.elsewhere()
	expectRefusal(t, newLaptop.command("Beto"), "handover Beto")
	ana.notice("name-claimed")
	beto = e.seat("Beto")
	if account := beto.next("account"); account.Chips != 500 {
		t.Errorf("Beto is back with %v", account)
	}
	ana.meet(3)
	ana.say("handover Beto")
	ana.next("refused") // he is here

	beto.kill()
	ana.meet(2)
	ana.say("handover beto")
	ana.notice("name-granted")
	beto = newLaptop.seat("Beto")
	beto.meet(3)
	bot.until("lobby", func(e tableEvent) bool {
		return e.Seats[len(e.Seats)-1].Name == "Beto" && e.Seats[len(e.Seats)-1].Present
	})
	beto.say("new")
	beto.expectChips(bot.until("table", func(e tableEvent) bool { return len(e.Players) == 3 }), "Ana 1100, Carla 1000, Beto 500")
}

func TestChipsOutlastANightAndOpenBetsAreReturned(t *testing.T) {
	atBothTables(t, []string{"Ana", "Beto"}, func(e *evening) {
		ana, beto := e.openingRound("500", "100")
		ana.say("new", "300", "stand")
		beto.answer("bet", "300")
		beto.until("prompt", func(e tableEvent) bool { return e.Kind == "turn" })
		ana.kill()
		beto.kill()
		passANight(e.t, e.homes)

		if e.ring == "" {
			cmd := command(e.t, "blackjack", "return", "--json", "--listen", "127.0.0.1:0")
			cmd.Env = beto.cmd.Env
			beto = runSeat(e.t, cmd)
		} else {
			beto.restart()
		}
		ana.restart()
		beto.notice("lapsed")
		if account := beto.next("account"); account.Chips != 900 {
			e.t.Errorf("the next day, Beto has %v", account)
		}
		meetAll(ana, beto)
		beto.say("new")
		// If Ana was killed a step behind Beto, she is first shown that step of the old round.
		ana.expectChips(ana.until("table", func(e tableEvent) bool { return e.Step == 1 }), "Ana 1500, Beto 900")
	})
}

func TestBothSidesOfASplitKeepTheirChips(t *testing.T) {
	names := []string{"Ana", "Beto", "Carla", "Dulce", "Eva"}
	atBothTables(t, names, func(e *evening) {
		var seats []*seatProcess
		for i, name := range names {
			seats = append(seats, e.seat(name, firstWins...))
			seats[0].meet(i + 1)
		}
		for _, s := range seats[1:] {
			s.meet(len(seats))
		}
		sides := [][]*seatProcess{seats[:2], seats[3:]}
		for i, side := range sides {
			for _, s := range seats {
				s.kill()
			}
			for _, s := range side {
				s.restart()
			}
			meetAll(side...)
			playRound(side[0], side[1], fmt.Sprint(100+i), fmt.Sprint(200+i))
		}
		for _, s := range seats {
			s.restart()
		}
		meetAll(seats...)
		seats[2].say("new")
		seats[0].expectChips(seats[0].next("table"), "Ana 1100, Beto 800, Carla 1000, Dulce 1101, Eva 799")
	})
}

func TestAnAbsentHandDrawsAndItsPlayerIsToldEvenRoundsLater(t *testing.T) {
	// Ana and Beto have 20, Carla 11 and then a seven, and the dealer 19.
	cards := []string{"--rules", "casino", "--cards", "KS,KD,6H,KC,QS,QD,5H,9C,7S", "--away", "300ms"}
	atBothTables(t, trio, func(e *evening) {
		ana, beto := e.seat("Ana", cards...), e.seat("Beto")
		ana.meet(2)
		carla := e.seat("Carla")
		meetAll(ana, beto, carla)
		ana.say("new", "10", "stand")
		beto.answer("bet", "10")
		carla.answer("bet", "300")
		beto.answer("turn", "stand")
		carla.until("prompt", func(e tableEvent) bool { return e.Kind == "turn" })
		carla.kill()
		result := sameResult(e.t, ana, beto)
		expectHands(e.t, result, "KS,QS", "KD,QD", "6H,5H,7S")
		if !result.Players[2].Retired {
			e.t.Errorf("%v", result)
		}
		ana.say("new", "pass")
		beto.answer("bet", "pass")
		ana.notice("no-bets")

		carla.restart()
		ana.meet(3)
		ana.say("new")
		if account := carla.until("account", func(e tableEvent) bool { return e.Missed != 0 }); account.Missed != -300 || account.Chips != 700 {
			e.t.Errorf("Carla is told %v", account)
		}
	})
}

func TestAPlayerWhoMissesAnEditedFilesFirstGameKeepsHerChips(t *testing.T) {
	t.Parallel()
	e := playThenAddSeats(t, "Carla", "Davi")
	carla, davi := e.seat("Carla", firstWins...), e.seat("Davi")
	meetAll(carla, davi)
	playRound(carla, davi, "1", "1")
	ana := e.seat("Ana")
	carla.meet(3)
	carla.say("new")
	ana.expectChips(ana.next("table"), "Ana 1500, Carla 1001, Davi 999")
}

func TestChipsFollowAnEditThatIsUndone(t *testing.T) {
	t.Parallel()
	e := playThenAddSeats(t, "Carla")
	ana, beto := e.openingRound("1", "1")
	text, err := os.ReadFile(e.ring)
	must(t, err)
	must(t, os.WriteFile(e.ring, []byte(strings.Join(strings.SplitAfter(string(text), "\n")[:2], "")), 0o600))
	ana.restart()
	beto.restart()
	meetAll(ana, beto)
	ana.say("new")
	ana.expectChips(ana.next("table"), "Ana 1501, Beto 899")
}
