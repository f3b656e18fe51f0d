package play

import (
	"context"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/blackjack/advice"
	"github.com/games/games/cmd/internal/blackjack/seat"
	"github.com/games/games/cmd/internal/console"
)

// A lesson is what the coach and the count keep from round to round.
type lesson struct {
	// coach is nil without Options.Coach.
	coach *advice.Coach
	// prepared are the rules for which the coach last did its sums.
	prepared blackjack.Rules
	// bets counts those made since the running count was last asked for.
	bets int
	// checking is set while it is being asked for.
	checking bool
}

// prepareCoach has the slow sums done while the bets go round.
func (g *game) prepareCoach(rules blackjack.Rules) {
	if l := &g.lesson; l.coach != nil && rules.Variant == blackjack.Casino && rules != l.prepared {
		l.prepared = rules
		go l.coach.Prepare(rules)
	}
}

// judge tells of a move that was a mistake. The table is as it was before the move.
func (g *game) judge(table blackjack.Table, move blackjack.Move) {
	if g.lesson.coach == nil || table.Rules.Variant != blackjack.Casino {
		return
	}
	if remark, mistake := g.lesson.coach.Judge(g.view, table, move); mistake {
		g.con.Show(remark)
	}
}

// judgeBet tells of a bet that is off the player's spread, if they have one. To sit out is to bet 0.
func (g *game) judgeBet(table blackjack.Table, chips, most int) {
	if g.lesson.coach == nil || g.Plan.Spread == nil {
		return
	}
	if remark, mistake := g.lesson.coach.JudgeBet(g.view, table, g.Plan, chips, most); mistake {
		g.con.Show(remark)
	}
}

// Queries implements [seat.Game].
func (g *game) Queries() []seat.Query {
	if g.Count == strategy.NoCount || !g.scene.Now.isCasino() || g.lesson.checking {
		return nil
	}
	return []seat.Query{{
		Choice: console.Choice{Word: wordCount, Portuguese: []string{"contagem"}},
		Reply:  func() console.Event { return newCountEvent(g.Count, g.scene.Now.Table) },
	}}
}

// countIsDue picks one bet in three to five, and none on a new shoe, whose count
// is 0. The cards left stand in for chance, so that a seed deals the same game
// with and without a coach.
func (g *game) countIsDue(t blackjack.Table) bool {
	return g.Coach && g.Count != strategy.NoCount && !t.Shuffled && g.lesson.bets >= 3+t.Deck%3
}

// checkCount asks for the running count, and says whether it is right.
func (g *game) checkCount(ctx context.Context, t blackjack.Table) error {
	g.lesson.checking = true
	defer func() { g.lesson.checking = false }()
	answer, err := g.seat.Ask(ctx, console.Prompt{
		Kind: wordCount, Title: g.view.T("blackjack.ask.count"), FreeText: true,
		Choices: []console.Choice{passChoice(""), console.QuitChoice()},
	})
	if err != nil {
		return err
	}
	told := newCountEvent(g.Count, t)
	if answer.Word != wordPass {
		given, ok := advice.ParseSigned(answer.Text)
		if !ok {
			g.con.Refuse("bad-count", g.view.T("blackjack.refused.bad-count"))
			return nil
		}
		told.Correct = new(given == told.Running)
	}
	g.lesson.bets = 0
	g.con.Show(told)
	return nil
}

// A countEvent gives the count of the cards seen since the shuffle.
type countEvent struct {
	Running int `json:"running"`
	True    int `json:"true"`
	// Correct is set if the player was asked for the running count.
	Correct *bool `json:"correct,omitzero"`

	unseen int
}

// newCountEvent counts a Casino table.
func newCountEvent(count strategy.Count, t blackjack.Table) countEvent {
	var e countEvent
	e.Running, e.True = count.At(t)
	for _, n := range t.Unseen {
		e.unseen += n
	}
	return e
}

// EventName implements [console.Event].
func (countEvent) EventName() string { return "count" }

// Text implements [console.Event].
func (e countEvent) Text(v console.View) string {
	const deckSize = 52
	text := v.T("blackjack.count.told", advice.Signed(e.Running), advice.Signed(e.True), v.Float(float64(e.unseen)/deckSize, 1))
	switch {
	case e.Correct == nil:
		return v.Paint(console.Accent, text)
	case *e.Correct:
		return v.Paint(console.Good, v.T("blackjack.count.right")+" "+text)
	}
	return v.Paint(console.Warning, v.T("blackjack.count.wrong")+" "+text)
}
