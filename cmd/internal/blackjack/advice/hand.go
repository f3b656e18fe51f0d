package advice

import (
	"slices"
	"strings"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/console"
)

// A Deal is a hand against an up-card, from a shoe that is full but for the cards Seen.
type Deal struct {
	Rules blackjack.Rules
	Cards []blackjack.Rank
	Up    blackjack.Rank
	Seen  []blackjack.Rank
	// Count, if any, is told for all those cards.
	Count strategy.Count
}

func spades(ranks ...blackjack.Rank) []blackjack.Card {
	var cards []blackjack.Card
	for _, rank := range ranks {
		cards = append(cards, blackjack.NewCard(rank, blackjack.Spades))
	}
	return cards
}

func (d Deal) counts() (running, trueCount int) {
	var t blackjack.Table
	for rank := blackjack.Ace; rank <= blackjack.King; rank++ {
		t.Unseen[min(rank, 10)-1] += 4 * d.Rules.Decks
	}
	for _, c := range spades(slices.Concat(d.Cards, d.Seen, []blackjack.Rank{d.Up})...) {
		t.Unseen[c.Value()-1]--
	}
	return d.Count.At(t)
}

// A HandReport gives the odds of a deal.
type HandReport struct {
	Values
	Running *int `json:"running,omitzero"`
	True    *int `json:"true,omitzero"`
	deal    Deal
	odds    strategy.Odds
}

// NewHandReport returns the report of a deal's odds.
func NewHandReport(d Deal, odds strategy.Odds) HandReport {
	r := HandReport{Values: NewValues(odds), deal: d, odds: odds}
	if d.Count != strategy.NoCount {
		running, trueCount := d.counts()
		r.Running, r.True = &running, &trueCount
	}
	return r
}

// Text returns the report for people.
func (r HandReport) Text(v console.View) string {
	nameWidth := 0
	for _, o := range r.odds {
		nameWidth = max(nameWidth, console.Width(MoveName(v, o.Move)))
	}
	var table []string
	for i, o := range r.odds {
		line := "  " + console.Pad(MoveName(v, o.Move), nameWidth) + console.PadLeft(signed(v, o.Value, 6), 11)
		if i == 0 {
			line = v.Paint(console.Good, line+"  "+v.T("odds.hand.best"))
		}
		table = append(table, line)
	}
	var count []string
	if r.Running != nil {
		count = console.Wrap(v.T("odds.hand.count", CountName(v, r.deal.Count), Signed(*r.Running), Signed(*r.True)), textWidth(v))
	}
	note := v.T("odds.hand.note")
	if seen := len(r.deal.Seen); seen > 0 {
		note = v.N("odds.hand.note-seen", seen)
	}
	return page(heading(v, r.title(v), HouseRules(v, r.deal.Rules)), table, count, footnote(v, note))
}

func (r HandReport) title(v console.View) string {
	var names []string
	for _, rank := range r.deal.Cards {
		names = append(names, rank.String())
	}
	cards := spades(r.deal.Cards...)
	total := totalName(v, cards)
	if points, _ := r.deal.Rules.Points(cards); points == blackjack.Target && len(cards) == 2 {
		total = v.T("odds.hand.natural")
	}
	return v.T("odds.hand.title", strings.Join(names, ","), total, r.deal.Up.String())
}
