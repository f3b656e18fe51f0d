package strategy

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/games/games/blackjack"
)

// cells lists a chart as "hard 16" -> "H S S S S S H H H H", for the up-cards ace to ten.
func cells(c Chart) map[string]string {
	letters := [...]string{
		blackjack.Hit: "H", blackjack.Stand: "S", blackjack.Double: "D", blackjack.Split: "P", blackjack.Surrender: "R",
	}
	cells := map[string]string{}
	for kind, rows := range map[string][]Row{"hard": c.Hard, "soft": c.Soft, "pair": c.Pairs} {
		for _, row := range rows {
			var line []string
			for _, p := range row.Plays {
				line = append(line, letters[p.Move]+strings.ToLower(letters[p.Else]))
			}
			cells[fmt.Sprint(kind, " ", row.Value)] = strings.Join(line, " ")
		}
	}
	return cells
}

// textbook returns the well-known basic strategy for 4 to 8 decks.
func textbook(r blackjack.Rules) map[string]string {
	const hit, stand, stiff = "H H H H H H H H H H", "S S S S S S S S S S", "H S S S S S H H H H"
	const ten, splitTo7 = "H Dh Dh Dh Dh Dh Dh Dh Dh H", "H P P P P P P H H H"
	chart := map[string]string{
		"hard 4": hit, "hard 5": hit, "hard 6": hit, "hard 7": hit, "hard 8": hit,
		"hard 9": "H H Dh Dh Dh Dh H H H H", "hard 10": ten, "hard 11": "H Dh Dh Dh Dh Dh Dh Dh Dh Dh",
		"hard 12": "H H H S S S H H H H", "hard 13": stiff, "hard 14": stiff, "hard 15": stiff, "hard 16": stiff,
		"hard 17": stand, "hard 18": stand, "hard 19": stand, "hard 20": stand,
		"soft 13": "H H H H Dh Dh H H H H", "soft 14": "H H H H Dh Dh H H H H",
		"soft 15": "H H H Dh Dh Dh H H H H", "soft 16": "H H H Dh Dh Dh H H H H",
		"soft 17": "H H Dh Dh Dh Dh H H H H", "soft 18": "H S Ds Ds Ds Ds S S H H", "soft 19": stand, "soft 20": stand,
		"pair 1": "P P P P P P P P P P", "pair 2": splitTo7, "pair 3": splitTo7, "pair 4": "H H H H P P H H H H",
		"pair 5": ten, "pair 6": "H P P P P P H H H H", "pair 7": splitTo7, "pair 8": "P P P P P P P P P P",
		"pair 9": "S P P P P P S P P S", "pair 10": stand,
	}
	if r.HitSoft17 {
		chart["hard 11"] = "Dh Dh Dh Dh Dh Dh Dh Dh Dh Dh"
		chart["soft 18"], chart["soft 19"] = "H Ds Ds Ds Ds Ds S S H H", "S S S S S Ds S S S S"
	}
	if r.NoDoubleAfterSplit {
		chart["pair 2"], chart["pair 3"] = "H H H P P P P H H H", "H H H P P P P H H H"
		chart["pair 4"], chart["pair 6"] = hit, "H H P P P P H H H H"
	}
	if r.Surrender {
		chart["hard 15"], chart["hard 16"] = "H S S S S S H H H Rh", "Rh S S S S S H H Rh Rh"
	}
	if r.Surrender && r.HitSoft17 {
		chart["hard 15"], chart["hard 17"] = "Rh S S S S S H H H Rh", "Rs S S S S S S S S S"
		chart["pair 8"] = "Rp P P P P P P P P P"
	}
	return chart
}

// optionSets returns the eight ways to set the options that bear on play.
func optionSets(decks int) []blackjack.Rules {
	var sets []blackjack.Rules
	for bits := range 8 {
		r := blackjack.CasinoRules()
		r.Decks, r.HitSoft17, r.NoDoubleAfterSplit, r.Surrender = decks, bits&1 != 0, bits&2 != 0, bits&4 != 0
		sets = append(sets, r)
	}
	return sets
}

func TestTheComputedChartIsTheTextbookOne(t *testing.T) {
	for _, rules := range append(optionSets(6), optionSets(8)[0], optionSets(8)[7]) {
		got := cells(chartFor(rules))
		delete(got, "soft 12") // aces that cannot be split, which the books leave out
		if diff := cmp.Diff(textbook(rules), got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", describe(rules), diff)
		}
	}
}

// One deck is where a few cards matter most.
func TestNoBestSplitIsTakenForHopeless(t *testing.T) {
	for _, rules := range optionSets(1)[:4] {
		for up := range ranks {
			s, skipped := newSolver(rules, up), 0
			for pair := range ranks {
				sh := shoe{unseen: freshPile(rules.Decks).without(up).without(pair).without(pair)}
				if !s.splitIsClearlyWorse(pair, sh) {
					continue
				}
				skipped++
				if s.split(pair, sh, blackjack.MaxHands-2) > s.playOn(position{handOf(pair, pair), sh}) {
					t.Errorf("%s: a pair of %d against %d", describe(rules), pair+1, up+1)
				}
			}
			if skipped == 0 {
				t.Errorf("%s: nothing is saved against %d", describe(rules), up+1)
			}
		}
	}
}

func TestSixToFiveCostsThreeTenthsOfEachPaidNatural(t *testing.T) {
	rules := blackjack.CasinoRules()
	rules.Decks = 1
	usual := analyze(rules).HouseEdge
	rules.Payout = blackjack.SixToFive
	const paid = 2 * 4.0 / 52 * 16 / 51 * (1 - 2*3.0/50*15/49)
	if got := analyze(rules).HouseEdge - usual; math.Abs(got-0.3*paid) > noise {
		t.Errorf("6:5 adds %v to the edge, want %v", got, 0.3*paid)
	}
}
