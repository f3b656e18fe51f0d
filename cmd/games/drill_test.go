//go:build unix

package main

import (
	"strings"
	"testing"
	"time"
)

func TestALetterAnswersADrill(t *testing.T) {
	term := startTerminal(t, command(t, "blackjack", "drill", "--only", "hard", "--surrender", "--questions", "2", "--seed", "1"), 40, 12)
	term.see("1/2", "Dealer", "(H) hit", "(R) surrender", "Your move?")
	term.press("p", enter)
	term.see("You cannot split here")
	term.press("r", enter)
	term.see("No: ", "Press Enter")
	term.press(enter)
	term.see("2/2", "Your move?")
	term.press("s", enter)
	if status := term.status(); status != 0 {
		t.Errorf("exit status %d", status)
	}
	term.see("missed last time", "1 of 2 right (50%)", "s an answer")
}

func TestTheCountDrillHidesItsCardsBeforeItAsks(t *testing.T) {
	term := startTerminal(t, command(t, "blackjack", "drill", "count", "--pace", "20ms"), 80, 24)
	term.see("+1  2 3 4 5 6", "Press Enter to start")
	term.press(enter)
	if screen := term.see("Running count?"); strings.ContainsAny(screen, "♠♥♦♣") || !strings.Contains(term.output(), "Card 6 of") {
		t.Errorf("want the cards to have gone by, and none in view:\n%s", screen)
	}
	term.press("99", enter)
	term.see("No: the count is", "Press Enter")
	term.press(ctrlC)
	if status := term.status(); status != 130 {
		t.Errorf("exit status %d, want 130", status)
	}
	term.see("0 of 1 right")
}

func TestADrillTakesWholeWords(t *testing.T) {
	for _, c := range []struct{ lang, prompt, typed, selected string }{
		{"en", "Your move?", "split", "▸ (P) split"},
		{"pt", "Sua jogada?", "pedir", "▸ (C) pedir"},
		{"en", "Your move?", "hh", "› hh"},
	} {
		term := startTerminal(t, command(t, "blackjack", "drill", "--only", "pairs", "--seed", "1", "--lang", c.lang), 80, 24)
		term.see(c.prompt)
		term.press(c.typed)
		term.see(c.selected, "› "+c.typed, "1/20 ✓0 ✗0")
	}
}

func TestTheTableTakesTheDrillsLetters(t *testing.T) {
	// Eights against a ten: split, hit and stand on the first hand, and double the second.
	for lang, letters := range map[string]string{"en": "p\nh\ns\nd\n", "pt": "v\nc\np\nd\n"} {
		play := func(moves string) string {
			cmd := command(t, "blackjack", "--rules", "casino", "--bots", "0", "--json", "--lang", lang, "--seed", "1", "--cards", "8S,10D,8H,9D,2C,7C,3C,10C")
			return finish(t, cmd, "10\n"+moves).stdout
		}
		if got, want := play(letters), play("split\nhit\nstand\ndouble\n"); got != want || strings.Contains(got, `"refused"`) {
			t.Errorf("%s: letters gave\n%sand words\n%s", lang, got, want)
		}
	}
}

func TestADoubledEnterDoesNotHitAHardTwenty(t *testing.T) {
	term := startTable(t, 80, 24, nil, "--rules", "casino", "--bots", "0", "--cards", "KS,9D,QH,9C,5S")
	term.see("▸ 10 chips")
	term.press(enter)
	time.Sleep(60 * time.Millisecond)
	term.pressAtOnce(enter)
	term.see("▸ (1) Hit")
	term.press("s", enter)
	term.see("You won 10 chips")
}
