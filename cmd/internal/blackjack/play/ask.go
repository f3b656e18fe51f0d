package play

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/blackjack"
	"github.com/games/games/cmd/internal/console"
)

// askMove asks the holder for one answer and acts on it.
func (g *game) askMove(ctx context.Context, d deal) error {
	table := g.look(d).View(d.Holder())
	if table.Moves[0] == blackjack.Bet {
		if g.countIsDue(table) {
			return g.checkCount(ctx, table)
		}
		return g.askBet(ctx, d, table)
	}
	prompt := movePrompt(g.view, table)
	answer, err := g.seat.Ask(ctx, prompt)
	if err != nil {
		return err
	}
	move := moveFor(answer.Word, table)
	switch {
	case answer.Word == wordNew:
		g.seat.Propose(g.Offers()[0])
	case answer.Word == wordHint && table.Moves[0] != blackjack.Next:
		g.con.Show(newHintEvent(table))
	case slices.Contains(table.Moves, move):
		return g.play(d, table, move)
	case table.Rules.Variant == blackjack.Simple:
		g.con.Refuse("finished", g.view.T("blackjack.refused.finished"))
	default:
		g.con.Refuse("unknown-choice", g.view.T("blackjack.refused.illegal", g.view.Or(prompt.Spoken(g.view)...)))
	}
	return nil
}

func (g *game) play(d deal, table blackjack.Table, move blackjack.Move) error {
	g.judge(table, move)
	return g.endMove(g.move(d, move, 0))
}

// endMove commits what the player did, unless that failed.
func (g *game) endMove(d deal, err error) error {
	if err != nil {
		return err
	}
	g.seat.EndTurn()
	g.scene.LastGame = stepView{}
	return g.commit(d)
}

func (g *game) askBet(ctx context.Context, d deal, table blackjack.Table) error {
	most := d.HighestBet()
	answer, err := g.seat.Ask(ctx, betPrompt(g.view, suggestBet(g.lastBet, most), most))
	if err != nil {
		return err
	}
	if answer.Word == wordPass {
		g.judgeBet(table, 0, most)
		return g.endMove(g.retire(d))
	}
	chips := parseBet(g.view, cmp.Or(answer.Word, answer.Text))
	if next, err := g.move(d, blackjack.Bet, chips); err == nil {
		g.lastBet = chips
		g.lesson.bets++
		g.judgeBet(table, chips, most)
		return g.endMove(next, nil)
	}
	g.con.Refuse("bad-bet", g.view.T("blackjack.refused.bad-bet", g.view.Int(most)))
	return nil
}

// suggestBet is the last bet, unless Enter would then stake everything.
func suggestBet(last, most int) int {
	if last < most {
		return last
	}
	return max(min(usualBet, most/2), 1)
}

// parseBet reads a whole number, bare or grouped as the screen writes it.
// Anything else is 0, which is no bet.
func parseBet(v console.View, text string) int {
	digits := strings.NewReplacer(",", "", ".", "").Replace(text)
	chips, err := strconv.Atoi(digits)
	if err != nil || text != digits && text != v.Int(chips) {
		return 0
	}
	return chips
}
