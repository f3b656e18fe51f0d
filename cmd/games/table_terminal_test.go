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

// refuse fails if a screen has any of the texts.
func refuse(tb testing.TB, screen string, texts ...string) {
	tb.Helper()
	for _, text := range texts {
		if strings.Contains(screen, text) {
			tb.Errorf("%q is on the screen:\n%s", text, screen)
		}
	}
}

// leaveMidRound has Carla win 40 chips, and be killed on her turn of the next round with 300 bet.
func leaveMidRound(e *evening, away string) (ana, beto *seatProcess) {
	// In Ana's rounds everyone has 20 and the dealer 19. In Beto's, the dealer has 20 and the others 18.
	ana = e.seat("Ana", "--rules", "casino", "--away", away, "--cards", "KS,KD,KH,KC,QS,QD,QH,9C")
	beto = e.seat("Beto", "--away", away, "--cards", "JS,JD,JH,JC,8S,8D,8H,QC")
	ana.meet(2)
	carla := e.seat("Carla")
	meetAll(ana, beto, carla)
	ana.say("new", "10", "stand")
	beto.answer("bet", "10")
	carla.answer("bet", "40")
	beto.answer("turn", "stand")
	carla.answer("turn", "stand")
	sameResult(e.t, ana, beto, carla)
	beto.say("new", "10", "stand")
	carla.answer("bet", "300")
	ana.answer("bet", "10")
	carla.until("prompt", func(e tableEvent) bool { return e.Kind == "turn" })
	carla.kill()
	return ana, beto
}

func TestAPlayerWhoLeftMidRoundIsToldOnlyWhatIsTrue(t *testing.T) {
	for when, want := range map[string][]string{
		"mid-round":    {"with 740 chips and a bet of 300."},
		"at the end":   {"18 lost -300", "740 chips", "Play again?"},
		"rounds later": {"You lost 300 chips.", "740 chips.", "3 of 3 here"},
	} {
		t.Run(when, func(t *testing.T) {
			atBothTables(t, trio, func(e *evening) {
				if when == "mid-round" {
					leaveMidRound(e, "10m")
				} else {
					ana, beto := leaveMidRound(e, "300ms")
					ana.answer("turn", "stand")
					sameResult(e.t, ana, beto)
					if when == "rounds later" {
						ana.say("new", "pass")
						beto.answer("bet", "pass")
						ana.notice("no-bets")
					}
				}
				refuse(e.t, e.terminal("Carla").see(want...), "won 40", "1,040", ", away", "paused")
			})
		})
	}
}

func TestTheHeadingAndTheRulesSayWhetherTheDealIsFair(t *testing.T) {
	t.Parallel()
	for flag, want := range map[string][2]string{
		"--no-bell":  {"fair deal", "The deal is fair"},
		"--seed=1":   {"open game · seeded", "every seat holds the deck"},
		"--cards=2S": {"open game · stacked deck", "every seat holds the deck"},
	} {
		e := &evening{t: t, homes: t.TempDir()}
		ana, beto := e.seat("Ana", flag), startTerminal(t, e.command("Beto"), 80, 40)
		ana.meet(2)
		ana.say("new", "yes")
		beto.see("Ana is playing.", want[0])
		beto.press("?", enter)
		beto.see(want[1])
	}
}

func TestAMendedLinkIsNotSaidToBeDown(t *testing.T) {
	atBothTables(t, []string{"Ana", "Beto"}, func(e *evening) {
		ana, beto := e.seat("Ana"), e.seat("Beto", "--trace")
		meetAll(ana, beto)
		beto.say("cut Ana")
		beto.until("trace", func(e tableEvent) bool { return e.Link == "cut" })
		beto.say("mend Ana")
		if next := beto.until("trace", func(e tableEvent) bool { return e.Link != "" }); next.Link != "up" {
			e.t.Error(next.Message)
		}
	})
}

func TestAPlayerIsToldOfAnOpenBetAndOfAnotherWhoUsedHisName(t *testing.T) {
	t.Parallel()
	e := &evening{t: t, ring: writeRingFile(t, "Ana", "Beto"), homes: t.TempDir()}
	ana, beto := e.openingRound("100", "100")
	beto.quit()
	ana.meet(1)
	stranger := e.elsewhere().seat("Beto")
	meetAll(ana, stranger)
	playRound(ana, stranger, "100", "500")
	stranger.quit()
	ana.meet(1)

	tty := startTerminal(t, e.command("Beto"), 200, 50)
	ana.meet(2)
	ana.say("new")
	tty.see("your chips have changed by -500 chips", "somebody has used your name")
	ana.answer("bet", "100")
	tty.see("Your bet")
	tty.press("50", enter)
	ana.until("prompt", func(e tableEvent) bool { return e.Kind == "turn" })
	tty.see("bet 50")
	tty.press("quit", enter)
	tty.see("Your bet of 50 is still in play")
}

func TestAnInvitationToHandOverGoesWhenItsPlayerIsBack(t *testing.T) {
	t.Parallel()
	e := &evening{t: t, homes: t.TempDir()}
	ana, beto := e.openingRound("100", "100")
	beto.quit()
	tty := startTerminal(t, e.command("Carla"), 100, 30)
	ana.meet(2)
	expectRefusal(t, e.elsewhere().command("Beto"), "handover Beto")
	tty.see("asks for Beto's name")
	e.seat("Beto")
	tty.until("the invitation to go", func(screen string) bool { return !strings.Contains(screen, "asks for Beto's name") })
}
