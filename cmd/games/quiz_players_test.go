package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPlayersTakeTurns(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	cmd := command(t, "quiz", "--players", "Ana, Beto,Carla")
	cmd.Env = environment(home)
	c, asked := newContestant(t, cmd), map[string]bool{}
	turn := func(player string, number, skips int) {
		t.Helper()
		if q := c.question; q.Player != player || q.Number != number || q.Lifelines["skip"] != skips || asked[q.Text] {
			t.Fatalf("want %s at rung %d with %d skips, got %+v", player, number, skips, q)
		}
		asked[c.question.Text] = true
	}
	leaves := func(player string, prize int64) {
		t.Helper()
		if end := c.next("end"); end.Player != player || end.Prize != prize {
			t.Fatalf("want %s to leave with %d, got %+v", player, prize, end)
		}
	}
	turn("Ana", 1, 3)
	c.use("skip")
	turn("Ana", 1, 2)
	c.say("stop")
	leaves("Ana", 0)
	c.listen()
	turn("Beto", 1, 3)
	c.climb(false)
	turn("Carla", 1, 3)
	c.climb(false)
	turn("Beto", 2, 3)
	c.say(c.letter(1))
	if verdict := c.next("verdict"); verdict.Player != "Beto" {
		t.Errorf("got %+v", verdict)
	}
	leaves("Beto", 0)
	c.listen()
	turn("Carla", 2, 3)
	c.say("stop")
	leaves("Carla", 1000)

	const want = "Carla 1000 1; Beto 0 1; Ana 0 0; "
	if got := ranks(c.next("standings").Players); got != want || c.stdout.Scan() {
		t.Errorf("standings %q, then %q", got, c.stdout.Text())
	}
	c.hangUp()
	if got := ranks(scoresIn(t, home)); got != want {
		t.Errorf("scores %q", got)
	}
	if got := ranks(scoresIn(t, home, "--name", "beto")) + ranks(scoresIn(t, home, "--limit", "1")); got != "Beto 0 1; Carla 1000 1; " {
		t.Errorf("filtered scores %q", got)
	}
}

func ranks(players []quizEvent) string {
	var all strings.Builder
	for _, p := range players {
		fmt.Fprintf(&all, "%s %d %d; ", p.Name, p.Prize, p.Right)
	}
	return all.String()
}

// wideBank writes 30 questions of so many options, the last of them right.
func wideBank(t *testing.T, options int) string {
	t.Helper()
	var text strings.Builder
	for i := range 30 {
		fmt.Fprintf(&text, "%d. Which is the largest number of set %d?\n", i+1, i)
		for option := range options {
			fmt.Fprintf(&text, "%c) %d\n", 'A'+option, 100*(option+1)+i)
		}
		fmt.Fprintf(&text, "Answer: %c\n\n", 'A'+options-1)
	}
	path := filepath.Join(t.TempDir(), "wide.txt")
	must(t, os.WriteFile(path, []byte(text.String()), 0o600))
	return path
}

func TestAProgramGetsEveryOptionUnlessItAsksForFour(t *testing.T) {
	t.Parallel()
	bank := wideBank(t, 10)
	c := newContestant(t, quizIn(t, t.TempDir(), "--bank", bank, "--options", "4"))
	c.hangUp()
	if len(c.question.Options) != 4 {
		t.Errorf("with --options 4: %+v", c.question)
	}
	c = newContestant(t, quizIn(t, t.TempDir(), "--bank", bank, "--no-shuffle", "--rules", "millionaire"))
	if votes, wrong := c.use("audience").Votes, c.use("fifty").Wrong; len(votes) != 10 || len(wrong) != 5 {
		t.Errorf("votes %v, removed %v", votes, wrong)
	}
	c.say("10")
	if verdict := c.next("verdict"); !verdict.Correct || verdict.Answer != "J" {
		t.Errorf("got %+v", verdict)
	}
	c.hangUp()
}

func TestTwoOptionsKeepTheLifelinesThatWouldTell(t *testing.T) {
	t.Parallel()
	for rules, lifeline := range map[string]string{"classic": "help", "milhao": "cards", "millionaire": "fifty"} {
		c := newContestant(t, quizIn(t, t.TempDir(), "--bank", wideBank(t, 2), "--options", "any", "--rules", rules))
		c.refused(lifeline, "one-option-left")
		c.refused("C", "unknown-choice")
		c.hangUp()
	}
}
