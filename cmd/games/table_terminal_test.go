//go:build unix

package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

func (e *evening) terminal(name string, args ...string) *terminal {
	return startTerminal(e.t, e.command(name, args...), 80, 24)
}

func (t *terminal) seeMatch(pattern string) {
	t.tb.Helper()
	t.until(pattern, regexp.MustCompile(pattern).MatchString)
}

// bells counts those rung, leaving out the ones that end a window's title.
func (t *terminal) bells() int {
	return strings.Count(regexp.MustCompile("\x1b\\][^\a\x1b]*\a").ReplaceAllString(t.output(), ""), "\a")
}

func TestOnATerminalNewKeepsTheTablesRules(t *testing.T) {
	atBothTables(t, []string{"Ana", "Beto"}, func(e *evening) {
		ana := e.seat("Ana", "--rules", "casino", "--payout", "6:5")
		beto := e.terminal("Beto")
		ana.meet(2)
		ana.say("new", "pass")
		beto.see("Your bet", "Pass")
		beto.press("pass", enter)
		beto.see("▸ (0) New round", "Simple game", "Casino")
		beto.press(enter)
		beto.see("pays 6:5", "Your bet")
	})
}

func TestAWaitingPlayerTalksReadsTheRulesAndQuits(t *testing.T) {
	atBothTables(t, []string{"Ana", "Beto", "Carla"}, func(e *evening) {
		ana, carla := e.seat("Ana", "--turn-time", "5m", "--away", "10m"), e.seat("Carla")
		beto := e.terminal("Beto")
		ana.meet(3)
		carla.meet(3)
		ana.say("new", "yes", "say boa sorte")
		beto.see("Ana: boa sorte")
		beto.seeMatch(`Ana is playing\. +\[[45]:\d\d\]`)
		beto.press("say obrigado", enter)
		carla.until("chat", func(e tableEvent) bool { return e.Text == "obrigado" })
		beto.press("?", enter)
		beto.see("Get closest to 21")
		beto.press("quit", enter)
		if status := beto.status(); status != 0 {
			e.t.Errorf("status %d", status)
		}
		ana.until("table", func(e tableEvent) bool {
			return slices.ContainsFunc(e.Players, func(p tablePlayer) bool { return p.Name == "Beto" && p.Status == "stood" })
		})
		if lobby := eventsNamed("lobby", ana.seen); !slices.ContainsFunc(lobby[len(lobby)-1].Seats, func(s tableSeat) bool { return s.Quit }) {
			e.t.Errorf("%+v", lobby)
		}
	})
}

func TestAHolderWhoQuitsATableOfTwoStandsAndPausesIt(t *testing.T) {
	atBothTables(t, []string{"Ana", "Beto"}, func(e *evening) {
		ana := e.seat("Ana")
		beto := e.terminal("Beto")
		ana.meet(2)
		ana.say("new", "yes", "next")
		beto.see("▸ (1) Card")
		beto.press("quit", enter)
		ana.until("paused", func(e tableEvent) bool { return strings.Join(e.Quit, "") == "Beto" })
		if tables := eventsNamed("table", ana.seen); tables[len(tables)-1].Players[1].Status != "stood" {
			e.t.Errorf("%+v", tables)
		}
	})
}

func TestAnAbsentHandIsCountedDown(t *testing.T) {
	atBothTables(t, []string{"Ana", "Beto", "Carla"}, func(e *evening) {
		ana, carla := e.seat("Ana", "--away", "10m"), e.seat("Carla")
		beto := e.terminal("Beto")
		ana.meet(3)
		ana.say("new", "yes", "stand")
		carla.next("table")
		carla.kill()
		ana.meet(2)
		ana.say("next")
		beto.see("▸ (1) Card")
		beto.press("stand", enter)
		beto.see("Waiting for Carla, who is away.")
		beto.seeMatch(`\[9:\d\d\]`)
	})
}

func TestABellAndTheTitleCallAPlayerWhoHasWaited(t *testing.T) {
	t.Parallel()
	for flag, want := range map[string]int{"--no-bell=false": 1, "--no-bell": 0} {
		t.Run(flag, func(t *testing.T) {
			t.Parallel()
			e := &evening{t: t, ring: writeRingFile(t, "Ana", "Beto"), homes: t.TempDir()}
			ana, beto := e.seat("Ana", "--cards", "2S"), e.terminal("Beto", flag)
			ana.meet(2)
			ana.say("new", "yes")
			beto.see("Ana is playing.")
			time.Sleep(2 * time.Second) // the least that counts as a wait
			ana.say("next")
			beto.see("▸ (1) Card")
			if rung := beto.bells(); rung != want || !strings.Contains(beto.output(), ";Your turn!") {
				t.Errorf("%d bells in %q", rung, beto.output())
			}
		})
	}
}

func TestTheLobbyShowsTheCodeAndATakenNameIsAskedAgain(t *testing.T) {
	t.Parallel()
	e := &evening{t: t, homes: t.TempDir()}
	host := e.terminal("aluno", "--trace")
	code := regexp.MustCompile(`code is (\S+)`).FindStringSubmatch(host.see("Your own code is", "1 of 1 here"))[1]
	cmd := command(t, "blackjack", "join", strings.ToLower(code), "--listen", "127.0.0.1:0")
	cmd.Env = append(cmd.Env, "USER=aluno")
	guest := startTerminal(t, cmd, 40, 12)
	guest.see(`The name "aluno" is in use`)
	guest.press("Beto", enter)
	guest.see("2 of 2 here")
	host.seeMatch(`Beto +up`)
	host.press("cut Beto", enter)
	host.seeMatch(`Beto +cut`)
}

func TestNewsTakesNoColumnUntilSomeoneSpeaks(t *testing.T) {
	t.Parallel()
	e := &evening{t: t, homes: t.TempDir()}
	ana := e.seat("Ana")
	beto := e.terminal("Beto")
	ana.meet(2)
	ana.say("new", "yes")
	beto.see("Ana is playing.")
	e.seat("Carla")
	if screen := beto.see("Ana is playing.", "Carla is here, let in by Ana."); strings.Contains(screen, "│") {
		t.Errorf("there is a column beside the table:\n%s", screen)
	}
	ana.say("say oi")
	beto.see("│ Your invitation code", "│ Ana: oi")
}

func TestTheHeadingSaysHowTheDealerPlaysASoft17(t *testing.T) {
	t.Parallel()
	startTable(t, 80, 24, nil, "--rules", "casino", "--h17").see("pays 3:2, hits soft 17")
	startTable(t, 40, 12, nil, "--rules", "casino").see("S17")
}

func TestASeatsOwnTurnTimeIsCountedDownByTheOthers(t *testing.T) {
	t.Parallel()
	e := &evening{t: t, ring: writeRingFile(t, "Ana", "Beto"), homes: t.TempDir()}
	e.seat("Ana", "--turn-time", "10m").next("lobby")
	beto := e.terminal("Beto")
	beto.see("2 of 2 here", "(0) New game")
	beto.press("casino", enter)
	beto.see("Your bet")
	beto.press(enter)
	beto.seeMatch(`Ana is playing\. +\[(10:00|9:\d\d)\]`)
}

func TestTheSameJoinReturnsToANameThatWasTyped(t *testing.T) {
	t.Parallel()
	ana, code := hostAt(t, freeSeatAddress(t))
	home := t.TempDir()
	join := func() *terminal {
		cmd := command(t, "blackjack", "join", code)
		cmd.Env = append(environment(home), "USER=ana")
		return startTerminal(t, cmd, 80, 24)
	}
	beto := join()
	beto.see(`"ana" is in use`, "Your name")
	beto.walk(step{"Beto", "2 of 2 here"})
	beto.press(ctrlC)
	beto.status()
	ana.kill()
	join().see("You have your seat back")
}
