package advice

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/i18n"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func cards(t *testing.T, names string) []blackjack.Card {
	t.Helper()
	var cards []blackjack.Card
	for name := range strings.FieldsSeq(names) {
		card, err := blackjack.ParseCard(name + "S")
		must(t, err)
		cards = append(cards, card)
	}
	return cards
}

// coached plays rounds for 10 chips, and returns the tally and how many moves were not the best for the cards left.
func coached(t *testing.T, rules blackjack.Rules, count strategy.Count, rounds int, choose func(blackjack.Table) blackjack.Move) (s Summary, inexact int) {
	t.Helper()
	rules.Chips = blackjack.MaxBet
	coach, random, c := NewCoach(count), rand.New(rand.NewPCG(1, 2)), new(blackjack.Croupier)
	for range rounds {
		var err error
		c, err = c.NextGame(blackjack.Setup{Rules: rules, Players: []string{"Ana"}}, random)
		must(t, err)
		for must(t, c.Bet(10)); !c.Over(); {
			table := c.View(0)
			move := choose(table)
			if strategy.Hint(table).Cost(move) > 0 {
				inexact++
			}
			coach.Judge(view(i18n.English, 0), table, move)
			must(t, c.Play(move))
		}
	}
	s, _ = coach.Summary()
	return s, inexact
}

func TestAPlayerOfTheChartIsNeverCorrected(t *testing.T) {
	s, inexact := coached(t, blackjack.CasinoRules(), strategy.NoCount, 1000, strategy.BotMove)
	if s.Decisions < 1000 || s.Right != s.Decisions || s.Worst != nil || inexact == 0 {
		t.Errorf("got %+v, with %d moves that the cards left would have changed", s, inexact)
	}
}

func TestNeitherTheBestMoveNorTheCountsIsCorrected(t *testing.T) {
	rules := blackjack.CasinoRules()
	rules.Decks, rules.Surrender = 1, true
	for _, count := range []strategy.Count{strategy.HiLo, strategy.Zen} {
		indices, err := strategy.ComputeIndices(t.Context(), rules, count, nil)
		must(t, err)
		book, err := strategy.NewPlaybook(rules, indices)
		must(t, err)
		for name, choose := range map[string]func(blackjack.Table) blackjack.Move{
			"best": func(table blackjack.Table) blackjack.Move { return strategy.Hint(table).Best() },
			"count": func(table blackjack.Table) blackjack.Move {
				_, trueCount := count.At(table)
				p := table.Players[0]
				move, _ := book.Move(p.Hands[p.Active].Cards, table.Dealer.Cards[0], table.Moves, trueCount)
				return move
			},
		} {
			if s, _ := coached(t, rules, count, 300, choose); s.Right != s.Decisions {
				t.Errorf("%v, the %s move: got %+v", count, name, s)
			}
		}
		if s, _ := coached(t, rules, count, 300, strategy.BotMove); s.Right == s.Decisions {
			t.Errorf("%v: a player who ignores the count was never corrected", count)
		}
	}
}

func TestAMistakeIsToldWithItsRuleAndCostAndSummedUp(t *testing.T) {
	v, coach := view(i18n.English, 0), NewCoach(strategy.NoCount)
	if _, ok := coach.Summary(); ok {
		t.Error("a summary of no decisions")
	}
	judge := func(stack string, bet int, move blackjack.Move) Remark {
		c, err := blackjack.New(blackjack.Setup{Rules: blackjack.CasinoRules(), Players: []string{"Ana"}, Stack: cards(t, stack)}, rand.New(rand.NewPCG(1, 2)))
		must(t, err)
		must(t, c.Bet(bet))
		remark, _ := coach.Judge(v, c.View(0), move)
		return remark
	}
	small, large := judge("K 6 Q 5", 1, blackjack.Hit), judge("8 K 8 5", 100, blackjack.Stand)
	judge("K 6 Q 5", 10, blackjack.Stand)
	if want := "Coach: always split eights. Choosing stand costs 6.20 chips on average, 6.20% of the bet."; large.Message != want {
		t.Errorf("got %q, want %q", large.Message, want)
	}
	s, _ := coach.Summary()
	if math.Abs(s.Cost-small.Cost-100*large.Cost) > 1e-9 {
		t.Errorf("the total is %v, of %v and %v", s.Cost, small, large)
	}
	want := "Coach: 3 decisions, 1 right (33%).\nThe 2 wrong plays cost 7.75 chips in all, on average.\n" +
		"The worst: stand, with eights against 10 (6.20 chips). The rule: always split eights."
	if got := s.Text(v); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRules(t *testing.T) {
	const hit, stand, double, split = blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split
	type moves = []blackjack.Move
	chart, err := strategy.NewPlaybook(blackjack.CasinoRules(), nil)
	must(t, err)
	counter, err := strategy.NewPlaybook(blackjack.CasinoRules(), strategy.Illustrious18())
	must(t, err)
	rules := blackjack.CasinoRules()
	rules.Surrender = true
	lenient, err := strategy.NewPlaybook(rules, nil)
	must(t, err)
	for want, c := range map[string]struct {
		book      *strategy.Playbook
		hand, up  string
		legal     moves // the last is the one chosen
		trueCount int
	}{
		"never split tens":                                                   {chart, "K Q", "6", moves{hit, stand, double, split}, 0},
		"always stand on tens":                                               {chart, "K Q", "6", moves{stand, double, split, hit}, 0},
		"split nines against 2 to 6, 8 and 9":                                {chart, "9 9", "8", moves{hit, double, split, stand}, 0},
		"hit hard 16 against 7 to A":                                         {chart, "9 7", "J", moves{hit, double, stand}, 0},
		"always hit hard 11 when you cannot double":                          {chart, "2 4 5", "6", moves{hit, stand}, 0},
		"hit hard 16 against 7 to A when you cannot surrender":               {lenient, "9 4 3", "J", moves{hit, stand}, 0},
		"always split eights":                                                {counter, "8 8", "J", moves{hit, double, split, stand}, 7},
		"double soft 18 against 3 to 6":                                      {chart, "A 7", "4", moves{hit, double, stand}, 0},
		"never take insurance":                                               {chart, "9 7", "A", moves{blackjack.Decline, blackjack.Insure}, 9},
		"hit hard 16 against 7, 8 and A, whatever the count":                 {counter, "9 7", "7", moves{hit, double, stand}, -9},
		"take insurance at a true count of +3 or more (it is +3)":            {counter, "A K", "A", moves{blackjack.Insure, blackjack.Decline}, 3},
		"stand on hard 16 against 10 at a true count of 0 or more (it is 0)": {counter, "9 7", "J", moves{stand, double, hit}, 0},
		"stand on tens against 5 under a true count of +5 (it is +4)":        {counter, "K Q", "5", moves{hit, stand, split}, 4},
		"double fives against A at a true count of +4 or more (it is +6)":    {counter, "5 5", "A", moves{stand, double, split, hit}, 6},
	} {
		s := Spot{cards(t, c.hand), cards(t, c.up)[0], c.legal, c.trueCount}
		if got := s.Rule(view(i18n.English, 0), c.book, c.legal[len(c.legal)-1]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
