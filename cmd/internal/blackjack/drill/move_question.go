package drill

import (
	"slices"
	"strings"
	"time"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/blackjack/advice"
	"github.com/games/games/cmd/internal/blackjack/play"
	"github.com/games/games/cmd/internal/console"
)

// A moveQuestion asks how a playbook plays a hand.
type moveQuestion struct {
	advice.Spot
	cell    cell
	book    *strategy.Playbook
	counted bool
}

func (q moveQuestion) event() drillEvent {
	e := drillEvent{Hand: advice.RowCode(q.cell.kind, q.cell.value), Up: advice.ValueCode(q.cell.up), Cards: play.CardCodes(q.Cards)}
	if q.counted {
		e.True = &q.TrueCount
	}
	e.text = func(v console.View) string {
		return v.T("drill.hand", strings.Join(rankNames(q.Cards), ","), q.HandName(v), q.Up.Rank().String())
	}
	return e
}

func rankNames(cards []blackjack.Card) []string {
	var names []string
	for _, c := range cards {
		names = append(names, c.Rank().String())
	}
	return names
}

func (moveQuestion) frames() (int, time.Duration) { return 0, 0 }

func (q moveQuestion) draw(v console.View, _ int) []string {
	const dealerWidth = 12
	you := v.T("drill.you", q.HandName(v))
	lines := console.Beside(
		append([]string{v.T("drill.dealer")}, play.Cards(v, []blackjack.Card{q.Up}, dealerWidth, v.Height-1)...),
		dealerWidth,
		append([]string{you}, play.Cards(v, q.Cards, v.Width-dealerWidth, v.Height-1)...))
	if count := "   " + v.Paint(console.Gold, q.trueCount(v)); q.counted && console.Width(lines[0]+count) <= v.Width {
		lines[0] += count
	}
	return lines
}

func (q moveQuestion) trueCount(v console.View) string {
	return v.T("drill.true-count", advice.Signed(q.TrueCount))
}

var (
	handMoves      = []blackjack.Move{blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split, blackjack.Surrender}
	insuranceMoves = []blackjack.Move{blackjack.Insure, blackjack.Decline}
)

// prompt also knows the moves that are not on offer, to say so if one is typed.
func (q moveQuestion) prompt(v console.View) console.Prompt {
	p, moves := console.Prompt{Title: v.T("drill.ask.move")}, handMoves
	if q.cell.kind == strategy.Insurance {
		p.Title, moves = v.T("drill.ask.insurance"), slices.Concat(handMoves, insuranceMoves)
	}
	for _, m := range moves {
		c := advice.Choice(v, m)
		c.Key, c.Label, c.InScene, c.Unavailable = advice.Letter(v, m), advice.MoveName(v, m), true, !slices.Contains(q.Moves, m)
		p.Choices = append(p.Choices, c)
	}
	if q.counted {
		p.Title = q.trueCount(v) + " " + p.Title
	}
	return p
}

func (q moveQuestion) judge(v console.View, a console.Answer) (verdict, *refusal) {
	moves := slices.Concat(handMoves, insuranceMoves)
	chosen := moves[slices.IndexFunc(moves, func(m blackjack.Move) bool { return advice.Word(m) == a.Word })]
	if !slices.Contains(q.Moves, chosen) {
		return verdict{}, &refusal{"unknown-choice", v.T("drill.not-offered", advice.MoveName(v, chosen))}
	}
	right, _ := q.Answer(q.book)
	return verdict{Correct: chosen == right, Answer: advice.Word(right), Reason: q.Rule(v, q.book, chosen)}, nil
}
