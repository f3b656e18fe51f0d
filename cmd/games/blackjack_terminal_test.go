//go:build unix

package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode"
)

func startTable(t *testing.T, width, height int, env []string, args ...string) *terminal {
	t.Helper()
	cmd := command(t, append([]string{"blackjack"}, args...)...)
	cmd.Env = append(cmd.Env, env...)
	return startTerminal(t, cmd, width, height)
}

func TestBlackjackMenuByArrowsDigitsAndWords(t *testing.T) {
	t.Parallel()
	term := startTable(t, 80, 24, nil, "--lang", "pt", "--bots", "0", "--cards", "KS,5H,AD")
	term.see("(0) Novo jogo", "▸ (1) Carta", "(2) Sem mais cartas", "(3) Próximo", "baralho armado")
	term.press(enter)
	term.see("Você tirou K♠: 10.", "▸ (1) Carta")
	term.press("1", enter)
	term.see("Você tirou 5♥: 15.", "▸ (1) Carta")
	term.press("dica", enter)
	term.see("54,0%", "▸ (1) Carta")
	term.press(up, enter)
	term.see("Abandonar este jogo", "▸ Não")
	term.press(enter)
	term.see("▸ (1) Carta", "restam 50 cartas")
	term.press(down, enter)
	term.see("★ Você", "Você ganhou com 15!", "1 vitória", "Jogar de novo?")
	term.press("sair", enter)
	if status := term.status(); status != 0 {
		t.Errorf("status %d", status)
	}
	term.see("Você ganhou com 15!")
}

func TestARingTableUpdatesUnderAnOpenMenu(t *testing.T) {
	t.Parallel()
	ring := writeRingFile(t, "Ana", "Beto", "Carla")
	term := startTable(t, 80, 24, nil, "--ring", ring)
	term.see("1 of 3 here", "Beto and Carla: not running", "▸ (0) New game")
	beto, carla := startSeat(t, "--ring", ring, "--name", "Beto"), startSeat(t, "--ring", ring, "--name", "Carla")
	term.see("3 of 3 here")
	beto.meet(3)
	beto.say("new", "yes", "card")
	term.see("▸ Beto", "Beto took a card.", "51 cards left")
	beto.say("stand", "next")
	carla.answer("turn", "next")

	term.see("▸ Ana (you)", "▸ (1) Card")
	term.press("sta")
	term.see("› sta")
	carla.kill()
	term.see("Carla went away.", "Your turn", "(2) Stand")
	term.press(strings.Repeat("\x7f", 3), "stand", enter)
	term.see("Waiting for Carla, who is away.", "▸ (3) Next")
	beto.kill()
	term.see("The game is paused, waiting for Beto and Carla.", "(0) New game", "Quit")
	term.press(ctrlC)
	if status := term.status(); status != 130 {
		t.Errorf("status %d", status)
	}
}

func TestBlackjackScreens(t *testing.T) {
	const longName = "山田太郎 Conceição Gonçalves de Araújo e Albuquerque"
	for _, size := range [][2]int{{40, 12}, {80, 24}, {200, 50}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			t.Parallel()
			term := startTable(t, size[0], size[1], nil, "--rules", "casino", "--bots", "1", "--name", longName, "--cards", "KS,10D,9H,AD,QD,KC")
			term.see("Blackjack", "Dealer", "▸ 山田", "Bot 1", "Your bet", "▸ 10 chips")
			term.press(enter)
			screen := term.see("Blackjack! You won 15 chips.", "Dealer", "★ Bot 1", "blackjack +15", "won +10", "♠", "♥", "♦", "♣", "(0) New round")
			if drawn := strings.Contains(screen, "╭"); drawn != (size[1] > 12) || strings.Contains(screen, "more") {
				t.Errorf("the layout does not suit the size:\n%s", screen)
			}
			for _, tone := range []string{"38;5;160;48;5;231m", "38;5;16;48;5;231m"} {
				if !strings.Contains(term.output(), tone) {
					t.Errorf("no card in the colours %s", tone)
				}
			}
		})
	}
}

func TestTheTableFollowsAResize(t *testing.T) {
	t.Parallel()
	term := startTable(t, 80, 24, nil, "--cards", "10H")
	term.see("▸ (1) Card")
	term.press(enter)
	term.see("│10   │", "▸ (1) Card")
	term.resize(40, 12)
	term.until("rows", func(screen string) bool {
		return regexp.MustCompile(`▸ You +10♥ +10`).MatchString(screen) && strings.Count(screen, "(3) Next") == 1
	})
	term.resize(200, 50)
	term.see("│10     │", "▸ (1) Card")
}

func TestTheTableWithoutColourOrUTF8(t *testing.T) {
	t.Parallel()
	term := startTable(t, 80, 24, []string{"NO_COLOR=1", "LANG=C"}, "--rules", "casino", "--bots", "0", "--cards", "KS,9D,5H,9C")
	term.see("> 10 chips")
	term.press(enter)
	term.see("> You", "|K  |", "| S |", "|###|", "> (1) Hit")
	output := term.output()
	if regexp.MustCompile("\x1b\\[[0-9;]*[1-9][0-9;]*m").MatchString(output) || strings.ContainsFunc(output, func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Errorf("%q", output)
	}
}

func TestAFullTableKeepsThePlayerInView(t *testing.T) {
	t.Parallel()
	term := startTable(t, 40, 12, nil, "--bots", "31")
	term.see("▸ You", "Bot 1", "more →", "(3) Next")
	term.press(strings.Repeat(right, 10))
	term.see("Bot 31", "← more")
	term.resize(80, 24)
	term.see("▸ You", "Bot 31", "(3) Next")
}
