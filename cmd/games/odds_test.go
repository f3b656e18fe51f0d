//go:build unix

package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestCtrlCPrintsTheSimulationSoFar(t *testing.T) {
	term := startTerminal(t, command(t, "blackjack", "sim", "--rounds", "1000000000000000", "--jobs", "1"), 40, 24)
	term.see("░", "0%")
	term.press(ctrlC)
	if status := term.status(); status != 130 {
		t.Errorf("exit status %d, want 130", status)
	}
	screen := term.see("House edge", "standard error", "Stopped short")
	if !regexp.MustCompile(`Rounds +[1-9][\d,]{6,}`).MatchString(screen) || strings.ContainsAny(screen, "░^") {
		t.Errorf("want the rounds so far, and no trace of the bar:\n%s", screen)
	}
}

func TestTheChartFitsOneScreen(t *testing.T) {
	term := startTerminal(t, command(t, "blackjack", "odds"), 80, 24)
	if status := term.status(); status != 0 {
		t.Errorf("exit status %d, want 0", status)
	}
	term.see("Basic strategy", "Hard", "Pairs", "0.403%")
}
