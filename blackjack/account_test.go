package blackjack_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/games/games/blackjack"
)

// roundAfter opens a round of 100 chips each, in which the first of two players is dealt 20, the second 16 and the dealer 19.
func roundAfter(t *testing.T, last *blackjack.Croupier, players ...string) *blackjack.Croupier {
	t.Helper()
	setup := blackjack.Setup{Rules: blackjack.CasinoRules(), Players: players}
	setup.Rules.Chips = 100
	for _, rank := range []blackjack.Rank{10, 10, 10, 10, 6, 9} {
		setup.Stack = append(setup.Stack, blackjack.NewCard(rank, blackjack.Spades))
	}
	c, err := last.NextGame(setup, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func betAndStand(t *testing.T, c *blackjack.Croupier, bets ...int) *blackjack.Croupier {
	t.Helper()
	for _, chips := range bets {
		if err := c.Bet(chips); err != nil {
			t.Fatal(err)
		}
	}
	for !c.Over() {
		if err := c.Play(blackjack.Stand); err != nil {
			t.Fatal(err)
		}
	}
	return c
}

// wantNet checks the standings, which want lists as names and net chips.
func wantNet(t *testing.T, accounts []blackjack.Account, want string) {
	t.Helper()
	blackjack.RankAccounts(accounts)
	var got []string
	for _, a := range accounts {
		got = append(got, fmt.Sprint(a.Name, " ", a.Net()))
	}
	if strings.Join(got, ", ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func asOf(game uint64, c *blackjack.Croupier) []blackjack.Account {
	return c.Accounts(blackjack.Moment{Game: game})
}

func TestStandingsCountBuyInsAndNotOpenBets(t *testing.T) {
	first := betAndStand(t, roundAfter(t, new(blackjack.Croupier), "Ana", "Beto"), 30, 100)
	wantNet(t, asOf(1, first), "Ana 30, Beto -100")

	second := roundAfter(t, first, "Beto", "Carla")
	if err := second.Play(blackjack.BuyIn); err != nil {
		t.Fatal(err)
	}
	if err := second.Bet(40); err != nil {
		t.Fatal(err)
	}
	wantNet(t, asOf(1, second), "Ana 30, Carla 0, Beto -100")
	wantNet(t, asOf(1, betAndStand(t, second, 5)), "Ana 30, Carla -5, Beto -60")
}

func TestEachAccountIsThatOfItsPlayersLastGame(t *testing.T) {
	next := func(accounts []blackjack.Account, players ...string) *blackjack.Croupier {
		setup := blackjack.Setup{Rules: blackjack.CasinoRules(), Players: players, Accounts: accounts}
		for _, rank := range []blackjack.Rank{10, 10, 10, 10, 6, 9} {
			setup.Stack = append(setup.Stack, blackjack.NewCard(rank, blackjack.Spades))
		}
		c, err := blackjack.New(setup, rand.New(rand.NewPCG(1, 2)))
		if err != nil {
			t.Fatal(err)
		}
		return c
	}
	together := asOf(1, next(nil, "Ana", "Beto", "Carla", "Dulce"))
	here := asOf(2, betAndStand(t, next(together, "Ana", "Beto"), 10, 20))
	there := asOf(3, betAndStand(t, next(together, "Carla", "Dulce"), 30, 40))
	for _, all := range [][]blackjack.Account{slices.Concat(here, there), slices.Concat(there, together, here)} {
		wantNet(t, asOf(4, next(blackjack.Merge(all), "Ana", "Carla")), "Carla 30, Ana 10, Beto -20, Dulce -40")
	}
}

func TestAHandPlayedForItsPlayerDrawsOnlyWhileThatCannotHurt(t *testing.T) {
	for deal, want := range map[string]string{
		"6S 5S KS":       "[6S 5S KS]",
		"2S 3S 4S 2H 5H": "[2S 3S 4S 2H 5H]",
		"KS 2S 9H":       "[KS 2S]",
		"AS 6S 5H 9H":    "[AS 6S 5H]",
		"AS 7S 2H":       "[AS 7S]",
	} {
		setup := blackjack.Setup{Rules: blackjack.CasinoRules(), Players: []string{"Ana"}}
		cards := strings.Fields(deal)
		for _, text := range slices.Concat(cards[:1], []string{"KD"}, cards[1:2], []string{"9D"}, cards[2:]) {
			card, _ := blackjack.ParseCard(text)
			setup.Stack = append(setup.Stack, card)
		}
		c, err := blackjack.New(setup, rand.New(rand.NewPCG(1, 2)))
		if err != nil || c.Bet(10) != nil {
			t.Fatal(err)
		}
		c.Retire(0)
		if p := c.View(0).Players[0]; fmt.Sprintf("%v", p.Hands[0].Cards) != want || !p.Retired || !c.Over() {
			t.Errorf("%s ended as %+v, want %s", deal, p, want)
		}
	}
}
