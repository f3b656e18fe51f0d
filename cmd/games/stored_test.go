package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// afterRelease runs a command on a copy of the data that release b94321d stored,
// and returns the first group of each match of a pattern in its JSON output.
func afterRelease(t *testing.T, input, pattern string, args ...string) []string {
	t.Helper()
	home := t.TempDir()
	must(t, os.CopyFS(home, os.DirFS("testdata/store-b94321d")))
	cmd := command(t, append(args, "--json")...)
	cmd.Env = environment(home)
	got := finish(t, cmd, input)
	if got.status != 0 || strings.Contains(got.stderr, "damaged") {
		t.Fatalf("%v: %+v", args, got)
	}
	var matches []string
	for _, m := range regexp.MustCompile(pattern).FindAllStringSubmatch(got.stdout, -1) {
		matches = append(matches, m[1])
	}
	return matches
}

func TestStoredScoresOpen(t *testing.T) {
	got := afterRelease(t, "", `"prize":(\d+)`, "scores")
	if want := []string{"100", "0", "0"}; !slices.Equal(got, want) {
		t.Errorf("got the prizes %v, want %v", got, want)
	}
}

// practice.bin says which questions were missed, and seen.bin puts them in order.
func TestStoredPracticeAndSeenQuestionsOpen(t *testing.T) {
	bank := filepath.Join("testdata", "store-b94321d", "bank.json")
	got := afterRelease(t, "C\nD\nB\n", `"event":"question".*?"text":"([^"]*)"`,
		"quiz", "--bank", bank, "--practice", "--missed", "--no-shuffle", "--name", "Conceição")
	if want := []string{"Qual é a fórmula da água?", "Quantos lados tem um hexágono?", "Quanto é 2³?"}; !slices.Equal(got, want) {
		t.Errorf("asked %q, want %q", got, want)
	}
}

func TestStoredDrillsOpen(t *testing.T) {
	for drill, missed := range map[string][]string{
		"hands":   {`hard 11","up":"T`, `hard 9","up":"6`, `hard 9","up":"8`},
		"indices": {`hard 12","up":"2`, `hard 12","up":"4`},
	} {
		got := afterRelease(t, strings.Repeat("hit\n", len(missed)-1), `"hand":"(.*?)","cards"`, "blackjack", "drill", drill)
		slices.Sort(got)
		if !slices.Equal(got, missed) {
			t.Errorf("%s began with %q, want the misses %q", drill, got, missed)
		}
	}
}
