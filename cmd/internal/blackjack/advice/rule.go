package advice

import (
	"slices"
	"strconv"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/console"
)

// A Spot is a choice put to a player: how to play a hand, or whether to insure it.
type Spot struct {
	Cards     []blackjack.Card
	Up        blackjack.Card
	Moves     []blackjack.Move
	TrueCount int
}

// Answer returns a playbook's move, and the index that decides it if one does.
func (s Spot) Answer(book *strategy.Playbook) (blackjack.Move, strategy.Index) {
	return book.Move(s.Cards, s.Up, s.Moves, s.TrueCount)
}

func (s Spot) allows(m blackjack.Move) bool { return slices.Contains(s.Moves, m) }

// Rule words the rule behind a playbook's move, such as "always split eights",
// for a player who chose another.
func (s Spot) Rule(v console.View, book *strategy.Playbook, chosen blackjack.Move) string {
	move, index := s.Answer(book)
	switch {
	case index != strategy.Index{}:
		return s.indexRule(v, move, index)
	case move == blackjack.Decline:
		return v.T("odds.rule.never", v.T("odds.rule.do.insure"))
	case chosen == blackjack.Split && s.neverSplit(book):
		return v.T("odds.rule.never", v.T("odds.rule.do.split", s.HandName(v)))
	}
	ups, elsewhere := s.upCards(book, move)
	rule := v.T("odds.rule.do."+move.String(), s.HandName(v))
	if len(ups) == len(upCards) {
		rule = v.T("odds.rule.always", rule)
	} else {
		rule = v.T("odds.rule.against", rule, ranges(v, ups))
	}
	rule += s.caveat(v, book, move, ups)
	if elsewhere {
		// Without this, the rule would seem to forbid the move against the other cards.
		return v.T("odds.rule.any-count", rule)
	}
	return rule
}

func (s Spot) indexRule(v console.View, move blackjack.Move, x strategy.Index) string {
	rule := v.T("odds.rule.do."+move.String(), s.HandName(v))
	if x.Kind != strategy.Insurance {
		rule = v.T("odds.rule.against", rule, valueName(x.Up))
	}
	key := "odds.rule.from"
	if move == x.Below {
		key = "odds.rule.under"
	}
	return v.T(key, rule, Signed(x.From), Signed(s.TrueCount))
}

func (s Spot) against(column int) Spot {
	s.Up = blackjack.NewCard(upCards[column], blackjack.Spades)
	return s
}

// upCards returns the columns in which the hand makes a move whatever the count,
// and whether there are others in which it does so at some counts.
func (s Spot) upCards(book *strategy.Playbook, move blackjack.Move) (columns []int, elsewhere bool) {
	for column := range upCards {
		switch m, x := s.against(column).Answer(book); {
		case x.Move == move || x.Below == move:
			elsewhere = true
		case m == move:
			columns = append(columns, column)
		}
	}
	return columns, elsewhere
}

func (s Spot) neverSplit(book *strategy.Playbook) bool {
	for column := range upCards {
		if m, x := s.against(column).Answer(book); m == blackjack.Split || x.Move == blackjack.Split || x.Below == blackjack.Split {
			return false
		}
	}
	return true
}

// caveat returns the words to add to a rule that holds only because the hand may not double, or surrender.
func (s Spot) caveat(v console.View, book *strategy.Playbook, move blackjack.Move, columns []int) string {
	s.Moves = append(slices.Clip(s.Moves), blackjack.Double, blackjack.Surrender)
	for _, column := range columns {
		if m, _ := s.against(column).Answer(book); m != move {
			return " " + v.T("odds.rule.cannot", MoveName(v, m))
		}
	}
	return ""
}

// ranges words columns of the chart as in "2 to 6, 8 and 9".
func ranges(v console.View, columns []int) string {
	var parts []string
	for len(columns) > 0 {
		run := 1
		for run < len(columns) && columns[run] == columns[0]+run {
			run++
		}
		if run < 3 {
			parts, columns = append(parts, upCards[columns[0]].String()), columns[1:]
			continue
		}
		parts = append(parts, v.T("odds.rule.range", upCards[columns[0]].String(), upCards[columns[run-1]].String()))
		columns = columns[run:]
	}
	return v.And(parts...)
}

// HandName is "eights" for a pair that may be split, and otherwise as in "hard 16".
func (s Spot) HandName(v console.View) string {
	if s.allows(blackjack.Split) {
		return RowName(v, strategy.Pair, s.Cards[0].Value())
	}
	return totalName(v, s.Cards)
}

// totalName words the total of some cards, as in "soft 18".
func totalName(v console.View, cards []blackjack.Card) string {
	points, soft := blackjack.CasinoRules().Points(cards)
	if soft {
		return RowName(v, strategy.Soft, points)
	}
	return RowName(v, strategy.Hard, points)
}

// RowName words a row of the chart: "hard 16", "soft 18" or "eights".
func RowName(v console.View, kind strategy.Kind, value int) string {
	switch kind {
	case strategy.Pair:
		return v.T("odds.pair." + strconv.Itoa(value))
	case strategy.Soft:
		return v.T("odds.hand.soft", v.Int(value))
	}
	return v.T("odds.hand.hard", v.Int(value))
}

// describe words a move with the hand that made it, as in "stand, with eights against 10".
func (s Spot) describe(v console.View, move blackjack.Move) string {
	if s.allows(blackjack.Insure) {
		return MoveName(v, move)
	}
	return v.T("odds.coach.deed", MoveName(v, move), s.HandName(v), valueName(s.Up.Value()))
}

// valueName names the cards of a value, with aces as 1.
func valueName(value int) string { return blackjack.Rank(value).String() }
