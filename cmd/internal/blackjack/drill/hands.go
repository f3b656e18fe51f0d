package drill

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/blackjack/advice"
	"github.com/games/games/cmd/internal/console"
)

// askedRows are the rows of the chart that take any learning.
var askedRows = []struct {
	kind        strategy.Kind
	first, last int
}{{strategy.Hard, 8, 17}, {strategy.Soft, 13, 20}, {strategy.Pair, 1, 10}}

// Hands returns the drill of the chart for some rules: of one of its tables or, if only is zero, of all.
func Hands(rules blackjack.Rules, only strategy.Kind) (Drill, error) {
	book, err := strategy.NewPlaybook(rules, nil)
	if err != nil {
		return Drill{}, err
	}
	d := Drill{
		name:  "drill hands",
		title: func(v console.View) string { return v.T("drill.title.hands") },
		about: func(v console.View) string { return v.T("drill.about.hands") + "\n" + houseRules(v, rules) },
	}
	for _, rows := range askedRows {
		for value := rows.first; value <= rows.last && (only == 0 || only == rows.kind); value++ {
			for up := 1; up <= 10; up++ {
				d.items = append(d.items, chartItem(rules, book, cell{rows.kind, value, up}))
			}
		}
	}
	for _, it := range d.items {
		if longer, ok := longHandItem(book, it); ok {
			d.items = append(d.items, longer)
		}
	}
	return d, nil
}

// longHandItem asks the cell of an item with three or four cards, which can only hit or stand.
// It leaves out the cells in which two cards hit too, and there is never any doubt.
func longHandItem(book *strategy.Playbook, short item) (item, bool) {
	c := short.cell
	deal := dealer{c, 3, []blackjack.Move{blackjack.Hit, blackjack.Stand}}
	inDoubt := c.kind == strategy.Hard && c.value >= 12 || c.kind == strategy.Soft && c.value >= 17
	if c.kind == strategy.Pair || !inDoubt && short.move == blackjack.Hit || len(deal.hands()) == 0 {
		return item{}, false
	}
	move, _ := deal.sample().Answer(book)
	return item{id: fmt.Sprint(c, " long ", move), cell: c, move: short.move, pose: func(random *rand.Rand) question {
		dealt := deal
		if four := (dealer{c, 4, deal.moves}); random.IntN(3) == 0 && len(four.hands()) > 0 {
			dealt = four
		}
		return moveQuestion{dealt.spot(random), c, book, false}
	}}, true
}

func chartItem(rules blackjack.Rules, book *strategy.Playbook, c cell) item {
	deal := dealer{c, 2, openingMoves(rules, c.kind)}
	move, _ := deal.sample().Answer(book)
	return item{
		id: fmt.Sprint(c, " ", move), cell: c, move: move,
		pose: func(random *rand.Rand) question { return moveQuestion{deal.spot(random), c, book, false} },
	}
}

// Indices returns the drill of a count's indices under some rules. Each is asked
// on both of its sides. Those that a player would seldom meet are left out.
func Indices(ctx context.Context, rules blackjack.Rules, count strategy.Count) (Drill, error) {
	indices, err := strategy.ComputeIndices(ctx, rules, count, nil)
	if err != nil {
		return Drill{}, err
	}
	book, err := strategy.NewPlaybook(rules, indices)
	if err != nil {
		return Drill{}, err
	}
	d := Drill{
		name:  "drill indices " + count.String(),
		title: func(v console.View) string { return v.T("drill.title.indices", advice.CountName(v, count)) },
		about: func(v console.View) string { return v.T("drill.about.indices") + "\n" + houseRules(v, rules) },
	}
	farthest := -5 * count.Running(blackjack.NewCard(blackjack.King, blackjack.Spades))
	var asked []strategy.Index
	for _, x := range indices {
		if deal, ok := dealerFor(rules, book, x); ok && max(x.From, -x.From) <= farthest {
			d.items = append(d.items, indexItem(book, deal, x, x.Move), indexItem(book, deal, x, x.Below))
			asked = append(asked, x)
		}
	}
	d.answerKey = func(v console.View) string { return listIndices(v, asked) }
	return d, nil
}

// listIndices gives each index a line.
func listIndices(v console.View, indices []strategy.Index) string {
	var lines []string
	for _, x := range indices {
		from := v.Paint(console.Strong, advice.Signed(x.From))
		if x.Kind == strategy.Insurance {
			lines = append(lines, v.T("odds.index.insurance", from))
			continue
		}
		lines = append(lines, v.T("drill.index", advice.RowName(v, x.Kind, x.Value), blackjack.Rank(x.Up).String(),
			advice.MoveName(v, x.Move), from, advice.MoveName(v, x.Below)))
	}
	return strings.Join(lines, "\n")
}

// dealerFor finds hands that an index decides. One for standing may need three
// cards, where two would surrender or double instead.
func dealerFor(rules blackjack.Rules, book *strategy.Playbook, x strategy.Index) (dealer, bool) {
	c := cell{x.Kind, x.Value, x.Up}
	candidates := []dealer{{c, 2, openingMoves(rules, x.Kind)}}
	if x.Kind == strategy.Hard || x.Kind == strategy.Soft {
		candidates = append(candidates, dealer{c, 3, []blackjack.Move{blackjack.Hit, blackjack.Stand}})
	}
	i := slices.IndexFunc(candidates, func(d dealer) bool {
		if len(d.hands()) == 0 {
			return false
		}
		s := d.sample()
		s.TrueCount = x.From
		_, decisive := s.Answer(book)
		return decisive == x
	})
	return candidates[max(i, 0)], i >= 0
}

// indexItem asks for one of an index's two moves, at a count up to two past the first that calls for it.
func indexItem(book *strategy.Playbook, deal dealer, x strategy.Index, move blackjack.Move) item {
	first, step := x.From, 1
	if move == x.Below {
		first, step = x.From-1, -1
	}
	return item{
		id: fmt.Sprint(deal.cell, " ", x.Below, " ", x.From, " ", x.Move, " ", move), cell: deal.cell, move: x.Move,
		pose: func(random *rand.Rand) question {
			s := deal.spot(random)
			s.TrueCount = first + step*random.IntN(3)
			if there, _ := s.Answer(book); there != move { // another index has taken over
				s.TrueCount = first
			}
			return moveQuestion{s, deal.cell, book, true}
		},
	}
}

func houseRules(v console.View, rules blackjack.Rules) string {
	return v.Paint(console.Faint, strings.Join(advice.HouseRules(v, rules), v.Glyph(" · ", "; ")))
}
