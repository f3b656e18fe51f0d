package advice

import (
	"strings"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/console"
)

// A Coach judges one player's moves in the casino game, and keeps their tally.
type Coach struct {
	count strategy.Count
	books playbookCache

	decisions, mistakes int
	bets, wrongBets     int     // which are not among those
	lost                float64 // in chips
	worst               *Remark
}

// NewCoach returns a coach who teaches the chart or, given a count, that count's plays.
func NewCoach(count strategy.Count) *Coach { return &Coach{count: count} }

// Prepare does the slow part of the first [Coach.Judge] under some rules, which
// is up to a second's work. Any goroutine may call it.
func (c *Coach) Prepare(rules blackjack.Rules) { c.books.get(rules, c.count) }

// A Remark is the event that tells of a mistake.
type Remark struct {
	Move string `json:"move"`
	// Best is the best move for the cards left, and Cost is against it, for each unit bet.
	Best string  `json:"best"`
	Cost float64 `json:"cost"`
	// Taught is the move that Rule asks for. It is nearly always Best.
	Taught  string `json:"taught"`
	Rule    string `json:"rule"`
	Message string `json:"message"`
	// Bet and Planned are set for a bet: the chips staked, and those that the spread asks for.
	Bet     *int `json:"bet,omitzero"`
	Planned *int `json:"planned,omitzero"`

	chips       float64
	description string // what was done, with which hand
}

// EventName implements [console.Event].
func (Remark) EventName() string { return "coach" }

// Text implements [console.Event].
func (r Remark) Text(v console.View) string { return v.Paint(console.Warning, r.Message) }

// Judge enters a move in the tally, and reports whether it was a mistake. The
// table is the holder's view before the move. What is neither the play of a
// hand nor an answer about insurance is ignored.
//
// A mistake is worse, for the cards left, than the move that is taught. So
// neither that move nor the best one can be a mistake.
func (c *Coach) Judge(v console.View, t blackjack.Table, move blackjack.Move) (Remark, bool) {
	if !strategy.HasHint(t) {
		return Remark{}, false
	}
	book := c.books.get(t.Rules, c.count)
	if book == nil {
		return Remark{}, false
	}
	player := t.Players[t.Holder]
	hand := player.Hands[player.Active]
	_, trueCount := c.count.At(t)
	s := Spot{Cards: hand.Cards, Up: t.Dealer.Cards[0], Moves: t.Moves, TrueCount: trueCount}
	taught, _ := s.Answer(book)

	c.decisions++
	if move == taught {
		return Remark{}, false
	}
	odds := strategy.Hint(t)
	if odds.Cost(move) <= odds.Cost(taught) {
		return Remark{}, false
	}
	r := Remark{
		Move: move.String(), Best: odds.Best().String(), Cost: odds.Cost(move),
		Taught: taught.String(), Rule: s.Rule(v, book, move),
		chips: odds.Cost(move) * float64(hand.Bet) / float64(blackjack.Chip), description: s.describe(v, move),
	}
	r.Message = v.T("odds.coach.remark", r.Rule, MoveName(v, move), small(v, r.chips), small(v, 100*r.Cost))
	if odds.Cost(taught) > 0 {
		r.Message += " " + v.T("odds.coach.best", MoveName(v, odds.Best()))
	}
	c.mistakes, c.lost = c.mistakes+1, c.lost+r.chips
	if c.worst == nil || r.chips > c.worst.chips {
		c.worst = &r
	}
	return r, true
}

// A Summary is the event that gives a coach's tally.
type Summary struct {
	Decisions    int     `json:"decisions"`
	Right        int     `json:"right"`
	RightPercent float64 `json:"right_percent"`
	// WrongBets are those of the mistakes that were bets.
	WrongBets int `json:"wrong_bets,omitzero"`
	// Cost is that of all the mistakes, in chips.
	Cost float64 `json:"cost"`
	// Worst is the mistake that cost the most chips.
	Worst *Remark `json:"worst,omitzero"`
}

// Summary returns the tally, and whether there has been any decision to sum up.
func (c *Coach) Summary() (Summary, bool) {
	all := c.decisions + c.bets
	right := all - c.mistakes - c.wrongBets
	share := float64(right) / float64(max(all, 1))
	return Summary{all, right, percent(share), c.wrongBets, round(c.lost, jsonDecimals), c.worst}, all > 0
}

// EventName implements [console.Event].
func (Summary) EventName() string { return "summary" }

// Text implements [console.Event].
func (s Summary) Text(v console.View) string {
	lines := []string{v.N("odds.coach.tally", s.Decisions, v.Int(s.Right), Share(v, s.Right, s.Decisions))}
	if s.WrongBets > 0 {
		lines = append(lines, v.N("odds.coach.wrong-bets", s.WrongBets))
	}
	if s.Worst != nil {
		lines = append(lines,
			v.N("odds.coach.lost", s.Decisions-s.Right-s.WrongBets, small(v, s.Cost)),
			v.T("odds.coach.worst", s.Worst.description, small(v, s.Worst.chips), s.Worst.Rule))
	}
	return strings.Join(lines, "\n")
}

// Share writes a part of a whole as a percentage. It is rounded down, so that only all of it reads as 100%.
func Share(v console.View, part, whole int) string { return v.Int(100*part/max(whole, 1)) + "%" }
