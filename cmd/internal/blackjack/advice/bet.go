package advice

import (
	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/console"
)

// A BetPlan is the spread that a counter means to follow, and the chips in one of its units.
type BetPlan struct {
	Spread strategy.Spread
	Unit   int
}

// JudgeBet enters a bet in the tally, and reports whether it was off the plan. A bet of 0 is
// sitting out, and most is the highest that the player can afford. The table is as it was before the bet.
//
// A wrong bet is given no cost: one that is too high at a good count gains on average, and only risks too much.
func (c *Coach) JudgeBet(v console.View, t blackjack.Table, plan BetPlan, chips, most int) (Remark, bool) {
	_, trueCount := c.count.At(t)
	planned := min(plan.Spread.At(trueCount)*plan.Unit, most)
	c.bets++
	if chips == planned {
		return Remark{}, false
	}
	c.wrongBets++
	bet := blackjack.Bet.String()
	r := Remark{Move: bet, Best: bet, Taught: bet, Bet: &chips, Planned: &planned}
	if planned == 0 {
		r.Rule = v.T("odds.rule.sit-out", Signed(trueCount))
	} else {
		r.Rule = v.T("odds.rule.bet", Signed(trueCount), v.Int(planned))
	}
	if chips == 0 {
		r.Message = v.T("odds.coach.sat-out", r.Rule)
	} else {
		r.Message = v.T("odds.coach.bet", r.Rule, v.Int(chips))
	}
	return r, true
}
