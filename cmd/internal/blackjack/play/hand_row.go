package play

import (
	"fmt"

	"github.com/games/games/blackjack"
	"github.com/games/games/cmd/internal/blackjack/seat"
	"github.com/games/games/cmd/internal/console"
)

// A handRow is one hand's place at the table, in words and cards. Every layout,
// and plain mode, shows the same rows.
type handRow struct {
	// suffix follows the name, and survives when the name is cut.
	name, suffix string
	cards        []blackjack.Card
	// points and standing are as in "19" and "stood"; stake and purse as in "bet 10" and "990 chips".
	points, standing, stake, purse string
	tone                           console.Tone

	dealer, mine, turn, winner, away, hidden bool
}

// rows returns the dealer's handRow, if there is a dealer, and then the players'.
func handRows(v console.View, m stepView) []handRow {
	var all []handRow
	if m.isCasino() {
		all = append(all, dealerRow(v, m))
	}
	for i, p := range m.Players {
		for hand := range max(len(p.Hands), 1) {
			all = append(all, playerRow(v, m, i, hand))
		}
	}
	return all
}

func dealerRow(v console.View, m stepView) handRow {
	s := handRow{name: v.T("blackjack.dealer"), cards: m.Dealer.Cards, dealer: true}
	switch {
	case !m.dealt():
	case !m.isOver():
		s.points = v.Int(m.Dealer.Points)
	case m.Dealer.Status == blackjack.Bust:
		s.standing, s.tone = standing(v, m.Dealer)
		fallthrough
	default:
		s.points = handTotal(v, m.Dealer)
	}
	return s
}

func playerRow(v console.View, m stepView, player, index int) handRow {
	p := m.Players[player]
	p.Away = p.Away && player != m.Me // whoever is looking is here
	h := activeHand(p)
	s := handRow{
		name: console.Clean(p.Name), mine: player == m.Me, away: p.Away, winner: p.Winner, hidden: !m.visible(player),
		turn: player == m.Holder && index == p.Active && !m.isOver(),
	}
	switch {
	case len(p.Hands) > 1:
		h = p.Hands[index]
		s.suffix, s.winner = fmt.Sprintf(" %d/%d", index+1, len(p.Hands)), h.Net > 0
	case s.mine && p.Name != v.T("blackjack.you"):
		s.suffix = seat.MeSuffix(v)
	}
	s.cards = h.Cards
	if len(h.Cards) > 0 && !s.hidden {
		s.points = handTotal(v, h)
	}
	s.standing, s.tone = standing(v, h)
	if m.isCasino() {
		s.addStakes(v, p, h, index)
	} else {
		s.addTally(v, p)
	}
	switch {
	case m.hasQuit(p):
		s.standing, s.tone = joinWords(", ", s.standing, v.T("blackjack.hand.left")), console.Warning
	case p.Away:
		s.standing, s.tone = joinWords(", ", s.standing, v.T("blackjack.hand.away")), console.Warning
	}
	return s
}

func (s *handRow) addTally(v console.View, p blackjack.Player) {
	if p.Winner {
		s.standing, s.tone = v.T("blackjack.hand.won"), console.Good
	}
	if p.Wins > 0 {
		s.purse = v.N("blackjack.wins", p.Wins)
	}
}

func (s *handRow) addStakes(v console.View, p blackjack.Player, h blackjack.Hand, index int) {
	switch {
	case len(p.Hands) == 0 && p.Status != blackjack.InPlay:
		s.standing = v.T("blackjack.hand.sitting-out")
	case h.Outcome == blackjack.Natural:
		s.standing = signed(v, h.Net)
	case h.Net != 0:
		s.standing += " " + signed(v, h.Net)
	}
	if h.Bet > 0 {
		s.stake = v.T("blackjack.bet", amount(v, h.Bet))
	}
	if index == 0 {
		s.purse = inChips(v, p.Chips)
		if p.Insurance > 0 {
			s.stake = v.T("blackjack.bet-insured", amount(v, h.Bet), amount(v, p.Insurance))
		}
	}
}

// label writes the handRow's mark and name in at most width columns.
func (s handRow) label(v console.View, width int) string {
	mark, tone := "  ", console.Normal
	switch {
	case s.turn:
		mark, tone = v.Paint(console.Accent, v.Glyph("▸ ", "> ")), console.Accent
	case s.winner:
		mark, tone = v.Paint(console.Gold, v.Glyph("★ ", "* ")), console.Gold
	case s.away:
		tone = console.Faint
	case s.mine || s.dealer:
		tone = console.Strong
	}
	room := width - markWidth - console.Width(s.suffix)
	if s.suffix == seat.MeSuffix(v) && room < min(console.Width(s.name), minName) {
		return mark + v.Paint(tone, v.T("blackjack.you")) // says more than a stump of the name
	}
	return mark + v.Paint(tone, console.Cut(s.name, room)+s.suffix)
}

// markWidth is the room for the mark of whose turn it is.
const markWidth = 2

func (s handRow) status(v console.View) string {
	return joinWords(" ", v.Paint(console.Strong, s.points), v.Paint(s.tone, s.standing))
}

func (s handRow) money(v console.View) string {
	return v.Paint(console.Faint, joinWords(dot(v), s.stake, s.purse))
}

func dot(v console.View) string { return v.Glyph(" · ", ", ") }
