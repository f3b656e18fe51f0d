package advice

import (
	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
)

// A HandReport gives the odds of a deal.
type HandReport struct {
	Values
	Running *int `json:"running,omitzero"`
	True    *int `json:"true,omitzero"`
	deal    Deal
	odds    strategy.Odds
}

// NewHandReport works out a deal's odds, or says why no shoe could give that deal.
func NewHandReport(p *i18n.Printer, d Deal) (HandReport, error) {
	odds, err := d.odds(p)
	if err != nil {
		return HandReport{}, err
	}
	r := HandReport{Values: NewValues(odds), deal: d, odds: odds}
	if d.Count != strategy.NoCount {
		running, trueCount := d.counts()
		r.Running, r.True = &running, &trueCount
	}
	return r, nil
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
	cards := spades(r.deal.Cards...)
	total := totalName(v, cards)
	if points, _ := r.deal.Rules.Points(cards); points == blackjack.Target && len(cards) == 2 {
		total = v.T("odds.hand.natural")
	}
	return v.T("odds.hand.title", r.deal.names(), total, r.deal.Up.String())
}
