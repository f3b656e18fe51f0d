package strategy

import (
	"slices"
	"sync"

	"github.com/games/games/blackjack"
)

// BotMove chooses one of the holder's moves at a table, as [blackjack.Croupier.View]
// shows it to that seat. It returns the zero Move if there is none to choose.
//
// In the Casino game a bot always bets, for an amount that the caller picks, never
// insures, and plays the [Chart] of the table's rules. In the Simple game it draws
// while that makes a win more likely, and passes only when it is finished.
func BotMove(t blackjack.Table) blackjack.Move {
	if !slices.Contains(t.Moves, blackjack.Hit) {
		return routineMove(t.Moves)
	}
	if t.Rules.Variant == blackjack.Simple {
		return raceMove(t)
	}
	book := Playbook{chart: chartFor(t.Rules)}
	return book.move(handOf(activeCards(t)...), rankOf(t.Dealer.Cards[0]), setOf(t.Moves...), 0)
}

// routineMove chooses when there is no hand to play.
func routineMove(legal []blackjack.Move) blackjack.Move {
	for _, m := range []blackjack.Move{blackjack.Bet, blackjack.BuyIn, blackjack.Decline, blackjack.Next} {
		if slices.Contains(legal, m) {
			return m
		}
	}
	return 0
}

// charts caches the chart of each rule set that has been played, of which there can be 64.
var (
	charts   = map[blackjack.Rules]Chart{}
	chartsMu sync.Mutex
)

func chartFor(rules blackjack.Rules) Chart {
	rules.Payout, rules.Penetration, rules.Chips = 0, 0, 0 // they change no move
	chartsMu.Lock()
	defer chartsMu.Unlock()
	chart, ok := charts[rules]
	if !ok {
		chart = analyze(rules).Chart
		charts[rules] = chart
	}
	return chart
}
