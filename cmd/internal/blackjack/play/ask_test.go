package play

import (
	"slices"
	"testing"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
)

func TestABetMayBeGroupedOnlyAsTheScreenWritesIt(t *testing.T) {
	en, pt := console.View{Printer: i18n.New(i18n.English)}, console.View{Printer: i18n.New(i18n.Portuguese)}
	for text, want := range map[string][2]int{
		"25": {25, 25}, "1,000": {1000, 0}, "1.000": {0, 1000}, "2.5": {}, "2,5": {}, "1e3": {}, "0x10": {}, "": {},
	} {
		if got := [2]int{parseBet(en, text), parseBet(pt, text)}; got != want {
			t.Errorf("%q in English and Portuguese: %v, want %v", text, got, want)
		}
	}
}

func TestEnterNeverBetsEverythingUnlessOnlyTheLeastBetIsLeft(t *testing.T) {
	v := console.View{Printer: i18n.New(i18n.English)}
	for most := 1; most <= 120; most++ {
		for _, last := range []int{1, 10, 100, 1000} {
			chips := suggestBet(last, most)
			p := betPrompt(v, chips, most)
			offered := slices.ContainsFunc(p.Choices, func(c console.Choice) bool { return c.Word == p.Default })
			if chips < 1 || chips >= max(most, 2) || last < most && chips != last || !offered {
				t.Fatalf("with %d chips after a bet of %d: %d, offered: %t", most, last, chips, offered)
			}
		}
	}
}
