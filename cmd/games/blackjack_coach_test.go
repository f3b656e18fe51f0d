package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
)

func parseCards(t *testing.T, codes []string) []blackjack.Card {
	t.Helper()
	var cards []blackjack.Card
	for _, code := range codes {
		card, _ := blackjack.ParseCard(code) // "??" is a card face down
		cards = append(cards, card)
	}
	return cards
}

// chartMove is the chart's answer to a turn, from what a program is told of the table.
func chartMove(t *testing.T, table, prompt tableEvent) string {
	t.Helper()
	view := blackjack.Table{
		Rules:   blackjack.CasinoRules(),
		Players: []blackjack.Player{{Hands: []blackjack.Hand{{Cards: parseCards(t, table.Players[0].Cards)}}}},
		Dealer:  blackjack.Hand{Cards: parseCards(t, table.Dealer.Cards)},
	}
	for m := blackjack.Hit; m <= blackjack.Surrender; m++ {
		if slices.Contains(prompt.Choices, m.String()) {
			view.Moves = append(view.Moves, m)
		}
	}
	return strategy.BotMove(view).String()
}

func TestAThousandRoundsByTheChartAreNeverCorrected(t *testing.T) {
	t.Parallel()
	player := startSeat(t, "--rules", "casino", "--bots", "0", "--coach", "--games", "1000", "--chips", "100000", "--seed", "1")
	var table tableEvent
	decisions := 0
	summary := player.until("", func(e tableEvent) bool {
		switch {
		case e.Event == "table":
			table = e
		case e.Event == "coach":
			t.Errorf("corrected: %s", e.Message)
		case e.Kind == "turn":
			decisions++
			player.say(chartMove(t, table, e))
		case e.Kind == "insurance":
			decisions++
			player.say("no")
		case e.Event == "prompt":
			player.say(e.Choices[0])
		}
		return e.Event == "summary"
	})
	if rounds := len(eventsNamed("result", player.seen)); rounds != 1000 || summary.Decisions != decisions || summary.Right != decisions {
		t.Errorf("%d rounds and %d decisions end in %+v", rounds, decisions, summary)
	}
}

func TestAMistakeIsToldWithItsRuleAndCostAndSummedUp(t *testing.T) {
	t.Parallel()
	const args, input = "--rules casino --bots 0 --coach --cards 8S,6D,8H,KC,KH", "10,stand,new,10,split,quit"
	events := playAlone(t, args, input)
	remarks, summary := eventsNamed("coach", events), events[len(events)-1]
	if len(remarks) != 1 || !strings.Contains(remarks[0].Rule, "split eights") || remarks[0].Cost < 0.5 {
		t.Fatalf("%+v", remarks)
	}
	if gap := summary.Cost - 10*remarks[0].Cost; summary.Decisions != 2 || summary.Right != 1 || gap*gap > 1e-9 {
		t.Errorf("%+v", summary)
	}
	plain := finish(t, command(t, strings.Fields("blackjack "+args)...), strings.ReplaceAll(input, ",", "\n")).stdout
	if !strings.Contains(plain, remarks[0].Message) || !strings.Contains(plain, "50%") {
		t.Error(plain)
	}
}

func TestTheCountLeavesOutTheHoleCardUntilItIsTurned(t *testing.T) {
	t.Parallel()
	events := playAlone(t, "--rules casino --bots 0 --decks 1 --count zen --cards 5S,KD,4H,QC", "count,10,contagem,stand,count")
	var got [][2]int
	for _, e := range eventsNamed("count", events) {
		got = append(got, [2]int{e.Running, e.True})
	}
	if !slices.Equal(got, [][2]int{{0, 0}, {2, 2}, {0, 0}}) {
		t.Errorf("running and true counts: %v", got)
	}
}

func TestTheCoachAsksForTheRunningCountNowAndThen(t *testing.T) {
	t.Parallel()
	player := startSeat(t, "--rules", "casino", "--coach", "--count", "hi-lo", "--games", "20", "--decks", "8", "--seed", "2")
	running, asked := 0, 0 // twenty rounds do not reach the shuffle
	player.until("", func(e tableEvent) bool {
		switch {
		case e.Event == "result":
			running += strategy.HiLo.Running(parseCards(t, e.Dealer.Cards)...)
			for _, p := range e.Players {
				for _, h := range p.Hands {
					running += strategy.HiLo.Running(parseCards(t, h.Cards)...)
				}
			}
		case e.Kind == "count":
			asked++
			player.say([]string{strconv.Itoa(running), "many", strconv.Itoa(running + 1)}[asked%3])
		case e.Event == "count" && (e.Running != running || *e.Correct != (asked%3 == 0)):
			t.Errorf("answer %d, with a count of %d: %+v", asked, running, e)
		case e.Event == "prompt":
			player.say(map[string]string{"bet": "10", "turn": "stand", "insurance": "no", "lobby": "new"}[e.Kind])
		}
		return e.Event == "summary"
	})
	if checks := len(eventsNamed("count", player.seen)); checks < 3 || checks > 6 || eventsNamed("refused", player.seen)[0].Reason != "bad-count" {
		t.Errorf("%d checks in 20 rounds", checks)
	}
}

func TestTheCoachHoldsBetsToTheSpread(t *testing.T) {
	t.Parallel()
	const args = "--rules casino --bots 0 --coach --count hi-lo --cards KS,9D,QH,9C --bets "
	for _, c := range []struct {
		bets, input string
		planned     []int
	}{
		{"1,2,4", "500,stand", []int{10}},
		{"1,2,4", "10,stand", nil},
		{"2,4 --unit 25", "pass", []int{50}},
		{"0,1", "10,stand", []int{0}},
		{"0,1", "pass", nil},
		{"5 --chips 30", "30,stand", nil}, // all that there is
	} {
		events := playAlone(t, args+c.bets, c.input)
		var planned []int
		for _, e := range eventsNamed("coach", events) {
			planned = append(planned, e.Planned)
		}
		if summary := events[len(events)-1]; !slices.Equal(planned, c.planned) || summary.Decisions-summary.Right != len(c.planned) {
			t.Errorf("%+v: corrected to %v, and summed up as %v", c, planned, summary)
		}
	}
	expectRefusal(t, command(t, "blackjack", "--rules", "casino", "--bets", "1,2"), "--coach --count")
}

func TestPlannedBetsFollowTheTrueCount(t *testing.T) {
	t.Parallel()
	player := startSeat(t, strings.Fields("--rules casino --decks 1 --coach --count hi-lo --bets 1,2,3,4 --games 30 --seed 3")...)
	want, raised := 0, 0
	player.until("", func(e tableEvent) bool {
		switch {
		case e.Kind == "bet" && want == 0:
			player.say("count")
		case e.Event == "count":
			want = 10 * (1 + min(max(e.True, 0), 3))
		case e.Event == "coach" && e.Planned > 0:
			if e.Planned != want {
				t.Errorf("planned %d, want %d", e.Planned, want)
			}
			want, raised = 0, raised+e.Planned/20
		case e.Event == "prompt":
			player.say(map[string]string{"bet": "1", "count": "pass", "turn": "stand", "insurance": "no", "lobby": "new"}[e.Kind])
		}
		return e.Event == "summary"
	})
	if raised == 0 {
		t.Error("the count never rose")
	}
}

func TestContinueCarriesChipsAndRecordToTheNextSitting(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	sit := func(input string, args ...string) (first, last tableEvent, warnings string) {
		cmd := command(t, append(strings.Fields("blackjack --json --rules casino --bots 0 --coach --cards KS,9D,QH,9C"), args...)...)
		cmd.Env = environment(home)
		out := finish(t, cmd, input)
		var events []tableEvent
		for line := range strings.Lines(out.stdout) {
			events = append(events, parseTableEvent(t, line))
		}
		return eventsNamed("table", events)[0], events[len(events)-1], out.stderr
	}
	sit("100\nstand\nnew\n500\n", "--continue") // the open bet is returned
	first, record, _ := sit("50\nstand\n", "--continue", "--lang", "pt")
	if first.Players[0].Chips != 1100 || record.Games != 2 || record.Chips != 1150 || record.Net != 150 || record.Right != 2 {
		t.Errorf("the second sitting began with %v, and ended with %v", first, record)
	}
	for _, args := range [][]string{nil, {"--continue", "--name", "Beto"}} {
		if first, _, _ := sit("7\nstand\n", args...); first.Players[0].Chips != 1000 {
			t.Errorf("with %q: %v", args, first)
		}
	}

	path := filepath.Join(home, "blackjack.jsonl")
	data, err := os.ReadFile(path)
	must(t, errors.Join(err, os.WriteFile(path, append(data, `{"version":1,"na`...), 0o600)))
	for _, warnings := range []int{1, 0} {
		if first, _, stderr := sit("", "--continue"); first.Players[0].Chips != 1150 || strings.Count(stderr, "was damaged") != warnings {
			t.Errorf("after a torn line: %v, and %q", first, stderr)
		}
	}
}
