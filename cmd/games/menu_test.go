//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const mainMenu = "What shall we play?"

// A step types a line, and waits for a text.
type step struct{ line, want string }

func (t *terminal) walk(steps ...step) {
	t.tb.Helper()
	for _, s := range steps {
		t.press(s.line, enter)
		t.see(s.want)
	}
}

func TestTheMenuReachesEveryGameAndComesBack(t *testing.T) {
	t.Parallel()
	for name, steps := range map[string][]step{
		"classic":     {{"1", "The quiz for R$1,000,000"}, {"quit", mainMenu}},
		"milhao":      {{"milhão", "A miss pays half"}},
		"millionaire": {{"3", "The quiz for $1,000,000"}},
		"practice":    {{"practice", "due ones first"}, {"1", "Practice: 20 questions"}, {"Ana", "20 to go"}, {"stop", "Play again?"}, {"no", "due ones first"}},
		"category":    {{"practice", "due ones first"}, {"category", "animals"}, {"1", "your name?"}, {"Ana", "(animals, "}},
		"missed":      {{"practice", "due ones first"}, {"missed", "Practice: the questions that you missed"}, {"Ana", "no missed question"}},
		"exam":        {{"practice", "due ones first"}, {"exam", "(1) The built-in questions"}, {"1", "When is the exam?"}, {inDays(30), "your name?"}, {"Ana", "The plan is for 1,200 questions"}},
		"turns":       {{"together", "Take turns"}, {"turns", "Who plays?"}, {"Ana, Beto", "Ana, your answer?"}},
		"show":        {{"together", "Take turns"}, {"show", "Who plays?"}, {"Ana, Beto e Carla,", "Ana R$0 · Beto R$0 · Carla R$0"}, {"a", "Final answer?"}},
		"mistake":     {{"together", "Take turns"}, {"turns", "Who plays?"}, {"Ana,Ana", `"Ana,Ana": `}, {"Ana,Beto", "Ana, your answer?"}},
		"slip":        {{"blackjack", "With friends"}, {"friends", "ring file"}, {"join", "the table's code?"}, {"ABCD", `"ABCD": `}, {"", "(0) Back"}, {"0", "Race bots"}, {"0", mainMenu}},
		"blackjack":   {{"blackjack", "Race bots"}, {"1", "Card"}},
		"casino":      {{"blackjack", "Casino"}, {"casino", "chips"}},
		"ring":        {{"blackjack", "With friends"}, {"friends", "ring file"}, {"ring", "Which ring file?"}, {"none.txt", "none.txt"}},
		"chart":       {{"blackjack", "Learn"}, {"learn", "strategy chart"}, {"chart", "Press Enter"}},
		"teach":       {{"teach", "http://127.0.0.1:"}, {"quit", mainMenu}},
		"scores":      {{"scores", "No scores to show"}, {"", mainMenu}},
		"language":    {{"language", "O que vamos jogar?"}, {"1", "Qual é o seu nome?"}},
	} {
		t.Run(name, func(t *testing.T) {
			tty := startTerminal(t, command(t), 80, 24)
			tty.see(mainMenu, "(0) Quit")
			tty.walk(steps...)
		})
	}
}

func TestTheMenuAsksANameOnceAndLetsItBeChanged(t *testing.T) {
	t.Parallel()
	tty := startTerminal(t, command(t), 80, 24)
	tty.see(mainMenu)
	tty.walk(
		step{"1", "your name?"}, step{"Ana", "Your answer?"}, step{"quit", "I am not Ana"},
		step{"2", "Your answer?"}, step{"quit", mainMenu},
		step{"player", "Who plays the quiz now?"}, step{"", "I am not Ana"},
		step{"player", "Who plays the quiz now?"}, step{"-Beto", "I am not -Beto"},
		step{"3", "Your answer?"}, step{"quit", mainMenu},
		step{"scores", "-Beto"},
	)
}

func TestTheMenuOpensTheUsersBank(t *testing.T) {
	t.Parallel()
	bank := sumsBank(t, "Sums.")
	spaced := filepath.Join(t.TempDir(), "my sums.json")
	data, err := os.ReadFile(bank)
	must(t, err)
	must(t, os.WriteFile(spaced, data, 0o600))
	cmd := command(t)
	cmd.Dir = filepath.Dir(bank)
	tty := startTerminal(t, cmd, 80, 24)
	tty.see(mainMenu)
	tty.walk(
		step{"bank", "(1) sums.json"}, step{"nowhere.csv", "There is no file nowhere.csv"},
		step{"1", "quizzes now use sums.json"}, step{"", "Questions: sums.json"},
		step{"bank", "built-in"}, step{strings.ReplaceAll(spaced, " ", `\ `), "Press Enter"}, step{"", "Questions: my sums.json"},
		step{"1", "your name?"}, step{"Ana", "Sums. What is"}, step{"quit", mainMenu},
	)
	tty.press("0", enter)
	if tty.status() != 0 {
		t.Errorf("status %d", tty.status())
	}
}

func TestTheMenuOpensALongReportAtItsSummary(t *testing.T) {
	t.Parallel()
	bank := filepath.Join(t.TempDir(), "repeats.txt")
	must(t, os.WriteFile(bank, []byte(strings.Repeat("1+1?\nA) 2\nB) 3\nANSWER: A\n\n", 20)), 0o600))
	tty := startTerminal(t, command(t), 80, 24)
	tty.see(mainMenu)
	tty.walk(step{"bank", "drag its path"}, step{bank, "quizzes now use repeats.txt"})
	tty.see("1 playable question", "lines above")
}

func TestTheMenusSpreadOpensOnItsAnswer(t *testing.T) {
	t.Parallel()
	term := startTerminal(t, command(t), 80, 24)
	term.see(mainMenu)
	term.walk(step{"blackjack", "Learn"}, step{"learn", "betting spread"}, step{"spread", "Won in 100 rounds"})
}

func TestTheMenuAsksForABankAndSavesItAsAnkiCards(t *testing.T) {
	t.Parallel()
	cmd := command(t)
	cmd.Dir = filepath.Dir(sumsBank(t, "Sums."))
	tty := startTerminal(t, cmd, 80, 24)
	tty.see(mainMenu)
	tty.walk(
		step{"practice", "cards for Anki"}, step{"anki", "(1) sums.json"}, step{"1", "quizzes now use sums.json"},
		step{"", "Save as?"}, step{"sums.json", "is already there"}, step{"cards.txt", "File > Import"},
	)
	cards, err := os.ReadFile(filepath.Join(cmd.Dir, "cards.txt"))
	if err != nil || !strings.HasPrefix(string(cards), "#separator") || !strings.Contains(string(cards), "Sums. What is") {
		t.Errorf("%v: %.300s", err, cards)
	}
}
