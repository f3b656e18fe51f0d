package play

import (
	"strings"

	"github.com/games/games/blackjack"
	"github.com/games/games/cmd/internal/console"
)

// amount writes money in chips.
func amount(v console.View, m blackjack.Money) string {
	return v.Float(float64(m)/float64(blackjack.Chip), -1)
}

// signed writes a gain with its plus sign.
func signed(v console.View, m blackjack.Money) string {
	if m > 0 {
		return "+" + amount(v, m)
	}
	return amount(v, m)
}

// inChips writes money with its unit.
func inChips(v console.View, m blackjack.Money) string {
	if m%blackjack.Chip == 0 && m <= blackjack.MaxBet {
		return v.N("blackjack.chips", int(m/blackjack.Chip))
	}
	return v.T("blackjack.some-chips", amount(v, m))
}

// handTotal writes a hand's points, such as "12", "soft 17" or "blackjack".
func handTotal(v console.View, h blackjack.Hand) string {
	switch {
	case h.Blackjack:
		return v.T("blackjack.natural")
	case h.Soft && h.Status == blackjack.InPlay:
		return v.T("blackjack.soft", v.Int(h.Points))
	}
	return v.Int(h.Points)
}

// spokenCard puts a card in a sentence. Off a terminal it is named for a screen
// reader, then by its code.
func spokenCard(v console.View, c blackjack.Card) string {
	if v.Width > 0 {
		return inlineCard(v, c)
	}
	rank := c.Rank().String()
	if r := c.Rank(); r == blackjack.Ace || r >= blackjack.Jack {
		rank = v.T("blackjack.rank." + rank)
	}
	return v.T("blackjack.card", rank, v.T("blackjack.suit."+c.Suit().String()), c.String())
}

// houseRules words the options of a Casino table.
func houseRules(v console.View, r blackjack.Rules) string {
	parts := []string{v.N("blackjack.house.decks", r.Decks), v.T("blackjack.house.payout", r.Payout.String()), v.T("blackjack.house.s17")}
	if r.HitSoft17 {
		parts[2] = v.T("blackjack.house.h17")
	}
	if r.NoDoubleAfterSplit {
		parts = append(parts, v.T("blackjack.house.no-das"))
	}
	if r.Surrender {
		parts = append(parts, v.T("blackjack.house.surrender"))
	}
	return strings.Join(parts, ", ")
}

// standing says in a word where a hand is. It is empty for one in play.
func standing(v console.View, h blackjack.Hand) (string, console.Tone) {
	switch {
	case h.Outcome == blackjack.Returned:
		return v.T("blackjack.hand.returned"), console.Normal
	case h.Outcome == blackjack.Surrendered:
		return v.T("blackjack.hand.surrendered"), console.Bad
	case h.Status == blackjack.Bust:
		return v.T("blackjack.hand.bust"), console.Bad
	case h.Outcome == blackjack.Lost:
		return v.T("blackjack.hand.lost"), console.Bad
	case h.Outcome == blackjack.Pushed:
		return v.T("blackjack.hand.push"), console.Normal
	case h.Net > 0:
		return v.T("blackjack.hand.won"), console.Good
	case h.Doubled:
		return v.T("blackjack.hand.doubled"), console.Normal
	case h.Status == blackjack.Stood && !h.Blackjack:
		return v.T("blackjack.hand.stood"), console.Normal
	}
	return "", console.Normal
}

// joinWords joins those parts that are not empty.
func joinWords(separator string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}

// rulesText is the text that "?" shows.
func rulesText(v console.View, r blackjack.Rules) string {
	if r.Variant == blackjack.Simple {
		return v.T("blackjack.manual.simple")
	}
	return v.T("blackjack.manual.casino", houseRules(v, r))
}
