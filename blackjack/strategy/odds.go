package strategy

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/games/games/blackjack"
)

// An Option is a move and its expected gain for each unit of the hand's bet.
// The value of a split is the total of all the hands that come of it.
type Option struct {
	Move  blackjack.Move
	Value float64
}

// Odds lists the moves open to a player, best first.
type Odds []Option

// noise is far more than rounding adds to a value, and far less than any real difference.
const noise = 1e-12

func (o Odds) sorted() Odds {
	slices.SortStableFunc(o, func(a, b Option) int { return cmp.Compare(b.Value, a.Value) })
	return o
}

// Best returns the move of the highest value, or the zero Move if there is none.
func (o Odds) Best() blackjack.Move {
	if len(o) == 0 {
		return 0
	}
	return o[0].Move
}

// Cost returns how much less m is worth than the best move. It is exactly 0 for
// a move that ties with the best, and for one that is not listed.
func (o Odds) Cost(m blackjack.Move) float64 {
	for _, option := range o {
		if cost := o[0].Value - option.Value; option.Move == m && cost > noise {
			return cost
		}
	}
	return 0
}

// value returns what m is worth, or NaN if it is not listed.
func (o Odds) value(m blackjack.Move) float64 {
	for _, option := range o {
		if option.Move == m {
			return option.Value
		}
	}
	return math.NaN()
}

// Hint values the moves of the holder of a Casino table, as [blackjack.Croupier.View]
// shows it to that seat: the plays of the active hand, or Insure and Decline.
// It returns nil when the holder has neither choice to make.
func Hint(t blackjack.Table) Odds {
	if !HasHint(t) {
		return nil
	}
	sh := shoe{pileOf(t.Unseen), pileOf(t.Discards)}
	if t.Phase == blackjack.Insuring {
		return insuranceOdds(sh.unseen)
	}
	d := decision{activeCards(t), sh, len(t.Players[t.Holder].Hands), t.Moves}
	return newSolver(t.Rules, rankOf(t.Dealer.Cards[0])).odds(d)
}

// HasHint reports whether [Hint] has moves to value, without the work of valuing them.
func HasHint(t blackjack.Table) bool {
	return t.Rules.Variant == blackjack.Casino && len(t.Moves) > 0 && (t.Phase == blackjack.Insuring || t.Phase == blackjack.Playing)
}

// insuranceOdds values half a bet, which wins a whole one if the hole card is a ten.
func insuranceOdds(unseen pile) Odds {
	p := unseen.chance(ten)
	return Odds{{blackjack.Decline, 0}, {blackjack.Insure, p - (1-p)/2}}.sorted()
}

func activeCards(t blackjack.Table) []rank {
	p := t.Players[t.Holder]
	var cards []rank
	for _, c := range p.Hands[p.Active].Cards {
		cards = append(cards, rankOf(c))
	}
	return cards
}

// The hands that [HandOdds] refuses.
var (
	ErrShortHand = errors.New("a hand has at least two cards")
	ErrBustHand  = errors.New("the hand is bust")
	// ErrNoHoleCard reports that no unseen card could be the hole card of a dealer who has no blackjack.
	ErrNoHoleCard = errors.New("no card is left for the dealer's hole card")
)

// A ShortageError reports more cards of one value than the shoe holds.
type ShortageError struct {
	// Value is 1 for aces and 10 for all ten-value cards.
	Value        int
	Wanted, Held int
}

func (e *ShortageError) Error() string {
	return fmt.Sprintf("%d cards of value %d, but the shoe holds %d", e.Wanted, e.Value, e.Held)
}

// HandOdds values the moves of a hand, the dealer having peeked and found no
// blackjack. A natural can only stand; any other 21 is also given the value of a
// hit, though a table would not ask.
//
// The shoe is full but for the cards seen in earlier rounds. As at a table, those
// are shuffled and dealt again should it run out.
func HandOdds(rules blackjack.Rules, cards []blackjack.Rank, up blackjack.Rank, seen ...blackjack.Rank) (Odds, error) {
	if err := checkCasino(rules); err != nil {
		return nil, err
	}
	taken, left, err := take(freshPile(rules.Decks), slices.Concat([]blackjack.Rank{up}, cards, seen))
	if err != nil {
		return nil, err
	}
	s, held, discards := newSolver(rules, taken[0]), taken[1:1+len(cards)], taken[1+len(cards):]
	sh := shoe{left, noCards.plus(discards)}
	switch {
	case len(cards) < 2:
		return nil, ErrShortHand
	case noCards.plus(held).pips() > blackjack.Target:
		return nil, ErrBustHand
	case left == noCards || s.passesPeek(sh) == 0:
		return nil, ErrNoHoleCard
	}
	return s.odds(unsplitDecision(rules, sh, held...)), nil
}

func checkCasino(rules blackjack.Rules) error {
	if rules.Variant != blackjack.Casino {
		return fmt.Errorf("only the casino game has odds against a dealer: %w", blackjack.ErrRules)
	}
	return rules.Validate()
}

// take removes cards from a pile, and returns their ranks and what is left.
func take(from pile, cards []blackjack.Rank) (taken []rank, left pile, err error) {
	var wanted [ranks]int
	for _, r := range cards {
		c := blackjack.NewCard(r, blackjack.Spades)
		if c == blackjack.FaceDown {
			return nil, noCards, fmt.Errorf("rank %d: %w", r, blackjack.ErrBadCard)
		}
		taken = append(taken, rankOf(c))
		wanted[rankOf(c)]++
	}
	for r, n := range wanted {
		if held := from.count(rank(r)); n > held {
			return nil, noCards, &ShortageError{Value: r + 1, Wanted: n, Held: held}
		}
	}
	return taken, from - pileOf(wanted), nil
}

// unsplitDecision returns the decision of a player who holds one hand and has chips to spare.
func unsplitDecision(rules blackjack.Rules, sh shoe, cards ...rank) decision {
	d := decision{cards, sh, 1, []blackjack.Move{blackjack.Stand}}
	if d.natural() {
		return d
	}
	d.moves = append(d.moves, blackjack.Hit)
	if len(cards) > 2 {
		return d
	}
	d.moves = append(d.moves, blackjack.Double)
	if cards[0] == cards[1] {
		d.moves = append(d.moves, blackjack.Split)
	}
	if rules.Surrender {
		d.moves = append(d.moves, blackjack.Surrender)
	}
	return d
}
