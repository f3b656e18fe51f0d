package play

import (
	"strings"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/blackjack/advice"
	"github.com/games/games/cmd/internal/blackjack/seat"
	"github.com/games/games/cmd/internal/console"
)

type tableEvent struct {
	Game     string       `json:"game"`
	Step     int          `json:"step"`
	Rules    string       `json:"rules"`
	Phase    string       `json:"phase"`
	Holder   string       `json:"holder"`
	Deck     int          `json:"deck"`
	Stacked  bool         `json:"stacked"`
	Seeded   bool         `json:"seeded"`
	Fair     bool         `json:"fair"`
	Players  []playerJSON `json:"players"`
	Dealer   *handJSON    `json:"dealer,omitzero"`
	Watching bool         `json:"watching,omitzero"`

	before, now stepView
}

// newTableEvent tells of a step, given the one that was told last.
func newTableEvent(before, now stepView) console.Event {
	return tableEvent{
		Game: now.Step.Game, Step: now.Step.Number, Rules: now.Rules.Variant.String(), Phase: now.Phase.String(),
		Holder: now.Players[now.Holder].Name, Deck: now.Deck, Stacked: now.Stacked, Seeded: now.Seeded, Fair: now.Fair,
		Players: playersJSON(now), Dealer: dealerJSON(now), Watching: now.Left, before: before, now: now,
	}
}

func (tableEvent) EventName() string { return "table" }

func (e tableEvent) Text(v console.View) string {
	n := narrator{v, e.now}
	return strings.Join(append(n.changes(e.before), n.turn(e.before)...), "\n")
}

type resultEvent struct {
	Game     string       `json:"game"`
	Winners  []string     `json:"winners"`
	Players  []playerJSON `json:"players"`
	Dealer   *handJSON    `json:"dealer,omitzero"`
	Watching bool         `json:"watching,omitzero"`

	now stepView
}

// newResultEvent tells how a game ended.
func newResultEvent(now stepView) console.Event {
	return resultEvent{Game: now.Step.Game, Winners: now.names(isWinner), Players: playersJSON(now), Dealer: dealerJSON(now), Watching: now.Left, now: now}
}

func (resultEvent) EventName() string { return "result" }

func (e resultEvent) Text(v console.View) string {
	return strings.Join(narrator{v, e.now}.result(), "\n")
}

type cardEvent struct {
	Game   string `json:"game"`
	Card   string `json:"card"`
	Points int    `json:"points"`
	Status string `json:"status"`
}

// cardEvents tell of the cards that this seat drew in a step.
func cardEvents(before, now stepView) []console.Event {
	if now.Me < 0 {
		return nil
	}
	var events []console.Event
	for _, d := range now.draws(before, now.Me) {
		events = append(events, cardEvent{Game: now.Step.Game, Card: d.card.String(), Points: d.hand.Points, Status: d.hand.Status.String()})
	}
	return events
}

func (cardEvent) EventName() string { return "card" }

// Text is empty because the table's news tells of everybody's cards.
func (cardEvent) Text(console.View) string { return "" }

// newHintEvent advises the holder.
func newHintEvent(t blackjack.Table) console.Event {
	if t.Rules.Variant == blackjack.Simple {
		return bustHint{Bust: t.BustChance(t.Holder)}
	}
	odds := strategy.Hint(t)
	return oddsHint{advice.NewValues(odds), odds}
}

type bustHint struct {
	Bust float64 `json:"bust"`
}

func (bustHint) EventName() string { return "hint" }

func (h bustHint) Text(v console.View) string {
	return v.Paint(console.Accent, v.T("blackjack.hint.bust", v.Float(100*h.Bust, 1)))
}

type oddsHint struct {
	advice.Values
	odds strategy.Odds
}

func (oddsHint) EventName() string            { return "hint" }
func (h oddsHint) Text(v console.View) string { return advice.OddsText(v, h.odds) }

// newRanOutEvent says that a game ended for want of cards: a refusal to whoever
// asked for one, and a notice to the others.
func newRanOutEvent(v console.View, now stepView) console.Event {
	notice := seat.Notice{Reason: "deck-empty", Message: narrator{v, now}.ranOut()}
	if now.Me >= 0 && now.Step.Mover == now.Step.Members[now.Me] {
		return refusal(notice)
	}
	return notice
}

type refusal seat.Notice

func (refusal) EventName() string            { return "refused" }
func (r refusal) Text(v console.View) string { return seat.Notice(r).Text(v) }
