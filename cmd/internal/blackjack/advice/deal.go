package advice

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/i18n"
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

// odds values the deal's moves. Its errors are worded for people.
func (d Deal) odds(p *i18n.Printer) (strategy.Odds, error) {
	odds, err := strategy.HandOdds(d.Rules, d.Cards, d.Up, d.Seen...)
	var shortage *strategy.ShortageError
	switch {
	case errors.As(err, &shortage):
		key := "odds.usage.shortage"
		if len(d.Seen) > 0 {
			key = "odds.usage.shortage-seen"
		}
		return nil, errors.New(p.N(key, d.Rules.Decks, p.Int(shortage.Wanted), blackjack.Rank(shortage.Value).String(), p.Int(shortage.Held)))
	case errors.Is(err, strategy.ErrShortHand):
		return nil, errors.New(p.T("odds.usage.short"))
	case errors.Is(err, strategy.ErrBustHand):
		return nil, errors.New(p.T("odds.usage.bust", d.names()))
	case errors.Is(err, strategy.ErrNoHoleCard):
		return nil, errors.New(p.T("odds.usage.no-hole-card"))
	}
	return odds, err
}

// names lists the hand's cards, as in "A,7".
func (d Deal) names() string {
	var names []string
	for _, rank := range d.Cards {
		names = append(names, rank.String())
	}
	return strings.Join(names, ",")
}

// ParseDeal reads the cards of a deal as they are typed after --hand, --up and
// --seen. Its errors are worded for people.
func ParseDeal(p *i18n.Printer, hand, up string, seen []string) (d Deal, err error) {
	if cards := cardsForTotal(hand); cards != "" {
		return d, errors.New(p.T("odds.usage.total", hand, cards))
	}
	if d.Cards, err = parseRanks(p, "--hand", hand); err != nil {
		return d, err
	}
	if d.Up, err = parseRank(p, "--up", up); err != nil {
		return d, err
	}
	for _, list := range seen {
		ranks, err := parseRanks(p, "--seen", list)
		if err != nil {
			return d, err
		}
		d.Seen = append(d.Seen, ranks...)
	}
	return d, nil
}

// cardsForTotal suggests cards for a hand that was given as a total, such as
// "16" or "soft 18". It returns nothing for any other text.
func cardsForTotal(text string) string {
	text, soft := strings.CutPrefix(strings.ToLower(strings.TrimSpace(text)), "soft")
	total, err := strconv.Atoi(strings.TrimSpace(strings.TrimPrefix(text, "hard")))
	switch {
	case err != nil || total < 4 || total > blackjack.Target:
		return ""
	case total == blackjack.Target || soft && total >= 12:
		return "A," + ValueCode(total-11)
	case total >= 12:
		return "T," + ValueCode(total-10)
	}
	return ValueCode(total-2) + ",2"
}

// parseRanks reads cards with commas between them or, as in "A7" and "10 6", with none.
func parseRanks(p *i18n.Printer, flag, list string) ([]blackjack.Rank, error) {
	if ranks, ok := runTogether(strings.Fields(list)); ok {
		return ranks, nil
	}
	var ranks []blackjack.Rank
	for name := range strings.SplitSeq(list, ",") {
		rank, err := parseRank(p, flag, name)
		if err != nil {
			return nil, err
		}
		ranks = append(ranks, rank)
	}
	return ranks, nil
}

// runTogether reads words that are nothing but cards, taking the longest name each time.
func runTogether(words []string) ([]blackjack.Rank, bool) {
	var ranks []blackjack.Rank
	for _, word := range words {
		for word != "" {
			size := min(len(word), len("10H"))
			for size > 0 && rankNamed(word[:size]) == 0 {
				size--
			}
			if size == 0 {
				return nil, false
			}
			ranks, word = append(ranks, rankNamed(word[:size])), word[size:]
		}
	}
	return ranks, true
}

func parseRank(p *i18n.Printer, flag, name string) (blackjack.Rank, error) {
	name = strings.TrimSpace(name)
	if rank := rankNamed(name); rank != 0 {
		return rank, nil
	}
	return 0, errors.New(p.T("odds.usage.card", name, flag))
}

// rankNamed reads a card with or without its suit, which changes no odds. It returns 0 for what is no card.
func rankNamed(name string) blackjack.Rank {
	for _, suit := range []string{"", blackjack.Spades.String()} {
		if card, err := blackjack.ParseCard(name + suit); err == nil {
			return card.Rank()
		}
	}
	return 0
}
