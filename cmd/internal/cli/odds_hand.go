package cli

import (
	"errors"
	"strconv"
	"strings"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/blackjack/advice"
)

func (a *app) reportHand(rules blackjack.Rules, o oddsOptions) error {
	d, err := a.parseDeal(rules, o)
	if err != nil {
		return err
	}
	odds, err := strategy.HandOddsAfter(rules, d.Cards, d.Up, d.Seen)
	var shortage *strategy.ShortageError
	switch {
	case errors.As(err, &shortage):
		key := "odds.usage.shortage"
		if len(d.Seen) > 0 {
			key = "odds.usage.shortage-seen"
		}
		return errors.New(a.N(key, rules.Decks, a.Int(shortage.Wanted), blackjack.Rank(shortage.Value).String(), a.Int(shortage.Held)))
	case errors.Is(err, strategy.ErrShortHand):
		return errors.New(a.T("odds.usage.short"))
	case errors.Is(err, strategy.ErrBustHand):
		return errors.New(a.T("odds.usage.bust", o.hand))
	case errors.Is(err, strategy.ErrNoHoleCard):
		return errors.New(a.T("odds.usage.no-hole-card"))
	case err != nil:
		return err
	}
	return a.printAdvice(advice.NewHandReport(d, odds))
}

func (a *app) parseDeal(rules blackjack.Rules, o oddsOptions) (d advice.Deal, err error) {
	d.Rules, d.Count = rules, o.count
	if cards := cardsForTotal(o.hand); cards != "" {
		return d, errors.New(a.T("odds.usage.total", o.hand, cards))
	}
	if d.Cards, err = a.parseRanks("--hand", o.hand); err != nil {
		return d, err
	}
	if d.Up, err = a.parseRank("--up", o.up); err != nil {
		return d, err
	}
	for _, list := range o.seen {
		seen, err := a.parseRanks("--seen", list)
		if err != nil {
			return d, err
		}
		d.Seen = append(d.Seen, seen...)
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
		return "A," + advice.ValueCode(total-11)
	case total >= 12:
		return "T," + advice.ValueCode(total-10)
	}
	return advice.ValueCode(total-2) + ",2"
}

// parseRanks reads cards with commas between them or, as in "A7" and "10 6", with none.
func (a *app) parseRanks(flag, list string) ([]blackjack.Rank, error) {
	if ranks, ok := runTogether(strings.Fields(list)); ok {
		return ranks, nil
	}
	var ranks []blackjack.Rank
	for name := range strings.SplitSeq(list, ",") {
		rank, err := a.parseRank(flag, name)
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

func (a *app) parseRank(flag, name string) (blackjack.Rank, error) {
	name = strings.TrimSpace(name)
	if rank := rankNamed(name); rank != 0 {
		return rank, nil
	}
	return 0, errors.New(a.T("odds.usage.card", name, flag))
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
