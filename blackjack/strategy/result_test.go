package strategy

import (
	"math"
	"testing"

	"github.com/games/games/blackjack"
)

func TestTheErrorOfTheRiskOfRuinIsItsSpreadOverSeeds(t *testing.T) {
	const seeds, bankroll = 30, 100
	rules := blackjack.CasinoRules()
	rules.Decks = 1
	var sum, squares, stated float64
	for seed := range uint64(seeds) {
		r, err := Simulation{Rules: rules, Rounds: 300_000, Seed: seed, Count: HiLo, Bets: []int{1, 2, 4, 8}}.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		risk := r.RiskOfRuin(bankroll)
		sum, squares, stated = sum+risk, squares+risk*risk, stated+r.RiskOfRuinError(bankroll)/seeds
	}
	if spread := math.Sqrt((squares - sum*sum/seeds) / (seeds - 1)); stated < 0.7*spread || stated > 1.4*spread {
		t.Errorf("the error is given as %.4f, but the risk varies by %.4f", stated, spread)
	}
}
