package advice

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
)

func view(lang i18n.Lang, width int) console.View {
	return console.View{Printer: i18n.New(lang), Width: width}
}

func option(m blackjack.Move, value float64) strategy.Option {
	return strategy.Option{Move: m, Value: value}
}

func TestValuesKeepAZeroAndLeaveOutWhatIsIllegal(t *testing.T) {
	for want, odds := range map[string]strategy.Odds{
		`{"stand":0,"hit":-1,"best":"stand"}`: {option(blackjack.Stand, -1e-17), option(blackjack.Hit, -1)},
		`{"yes":-0.04,"no":0,"best":"no"}`:    {option(blackjack.Decline, 0), option(blackjack.Insure, -0.04)},
		`{}`:                                  nil,
	} {
		var got strings.Builder
		if err := console.WriteJSON(&got, NewValues(odds)); err != nil || got.String() != want+"\n" {
			t.Errorf("got %s, %v; want %s", &got, err, want)
		}
	}
}

func TestOddsText(t *testing.T) {
	five := strategy.Odds{
		option(blackjack.Split, 0.1), option(blackjack.Surrender, -0.5), option(blackjack.Hit, -0.51),
		option(blackjack.Stand, -0.66), option(blackjack.Double, -1.02),
	}
	for want, odds := range map[string]strategy.Odds{
		"split +0.100 (best); surrender -0.500\nhit -0.510; stand -0.660; double -1.020": five,
		"stand -0.5412 (best); hit -0.5413":                                              {option(blackjack.Stand, -0.541189), option(blackjack.Hit, -0.541323)},
		"stand -1.000 (best); hit -1.000":                                                {option(blackjack.Stand, -1), option(blackjack.Hit, -1)},
	} {
		if got := OddsText(view(i18n.English, 39), odds); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestReportsFitTheScreenAndReadTheSameWithoutColor(t *testing.T) {
	rules := blackjack.CasinoRules()
	rules.Decks, rules.HitSoft17, rules.Surrender = 1, true, true
	analysis, err := strategy.Analyze(rules)
	if err != nil {
		t.Fatal(err)
	}
	hand, err := NewHandReport(i18n.New(i18n.English), Deal{rules, []blackjack.Rank{10, 6}, 10, slices.Repeat([]blackjack.Rank{10, 6}, 3), strategy.Zen})
	if err != nil {
		t.Fatal(err)
	}
	indices, err := strategy.ComputeIndices(t.Context(), rules, strategy.OmegaII, nil)
	if err != nil {
		t.Fatal(err)
	}
	sim := strategy.Simulation{Rules: rules, Rounds: 100_000, Count: strategy.OmegaII, Indices: indices}
	sim.Bets = slices.Repeat([]int{1, strategy.MaxUnits}, strategy.MaxBets/2)
	result, err := sim.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	sim.Rounds = math.MaxInt64
	texts := []func(console.View) string{
		NewChartReport(rules, analysis).Text,
		hand.Text,
		NewIndexReport(view(i18n.English, 0), rules, strategy.OmegaII, analysis.Chart, indices).Text,
		NewSimReport(Study{Simulation: strategy.Simulation{Rules: rules, Rounds: math.MaxInt64}}, result).Text,
		NewSimReport(Study{sim, "computed", 1e6}, result).Text,
		func(v console.View) string { return progressLine(v, 0.5, time.Minute) },
		func(v console.View) string { return progressLine(v, 1e-14, time.Second) },
	}
	escapes := regexp.MustCompile("\x1b\\[[0-9;]*m")
	for _, v := range []console.View{view(i18n.English, 40), view(i18n.Portuguese, 40), view(i18n.Portuguese, 80)} {
		for _, text := range texts {
			v.Color = false
			plain := text(v)
			v.Color = true
			if painted := text(v); painted == plain || escapes.ReplaceAllString(painted, "") != plain {
				t.Errorf("colour must add to the text and change none of it:\n%s\n%s", plain, painted)
			}
			for line := range strings.SplitSeq(plain, "\n") {
				if console.Width(line) > v.Width || strings.Contains(line, "odds.") {
					t.Errorf("too wide for %d columns, or not translated: %q", v.Width, line)
				}
			}
		}
	}
}

func TestEveryChartFitsAnOrdinaryTerminalAboveItsPrompt(t *testing.T) {
	for _, c := range []struct {
		decks  int
		others bool
	}{{6, false}, {6, true}, {2, true}, {1, true}} {
		rules := blackjack.CasinoRules()
		rules.Decks, rules.HitSoft17, rules.Surrender = c.decks, c.others, c.others
		analysis, err := strategy.Analyze(rules)
		if err != nil {
			t.Fatal(err)
		}
		for _, lang := range []i18n.Lang{i18n.English, i18n.Portuguese} {
			text := NewChartReport(rules, analysis).Text(console.View{Printer: i18n.New(lang), Style: console.Style{Unicode: true}, Width: 80, Height: 24})
			if lines := strings.Split(text, "\n"); len(lines) > 23 || console.Widest(lines) > 80 {
				t.Errorf("%d lines:\n%s", len(lines), text)
			}
		}
	}
}
