package play

import (
	"math"
	"strings"
	"time"

	"github.com/games/games/blackjack"
	"github.com/games/games/cmd/internal/blackjack/seat"
	"github.com/games/games/cmd/internal/console"
)

// A narrator puts a stepView into sentences. They are all that plain mode shows, so
// each change is told once and the whole table only when it is needed.
type narrator struct {
	console.View
	now stepView
}

// subject is what a sentence calls a player. Sentences are in the past tense,
// in which one form of the verb serves "you" and a name.
func (n narrator) subject(player int) string {
	if player == n.now.Me {
		return n.T("blackjack.you")
	}
	return console.Clean(n.now.Players[player].Name)
}

// changes tells what has happened since the step before.
func (n narrator) changes(before stepView) []string {
	now := n.now
	switch {
	case now.Step.Number == 1:
		return n.opening()
	case !now.follows(before):
		return nil
	}
	var lines []string
	if now.Shuffled && !before.Shuffled {
		lines = append(lines, n.T("blackjack.tell.shuffled"))
	}
	if now.Refilled && !before.Refilled {
		lines = append(lines, n.T("blackjack.tell.refilled"))
	}
	for i := range now.Players {
		lines = append(lines, n.playerChanges(before, i)...)
	}
	if now.dealt() && !before.dealt() {
		lines = append(lines, n.T("blackjack.tell.up-card", spokenCard(n.View, now.Dealer.Cards[0])))
	}
	if before.Phase == blackjack.Insuring && now.Phase == blackjack.Playing {
		lines = append(lines, n.T("blackjack.tell.no-blackjack"))
	}
	return lines
}

func (n narrator) opening() []string {
	players := seat.ListNames(n.View, n.now.names(func(blackjack.Player) bool { return true }))
	if !n.now.isCasino() {
		return []string{n.T("blackjack.tell.new-game", players)}
	}
	round := n.T("blackjack.tell.new-round", players)
	if !n.now.Shuffled {
		return []string{round}
	}
	return []string{n.T("blackjack.tell.shuffled"), round, n.T("blackjack.tell.house", houseRules(n.View, n.now.Rules))}
}

func (n narrator) playerChanges(before stepView, player int) []string {
	was, is := before.Players[player], n.now.Players[player]
	var lines []string
	tell := func(happened bool, key string, args ...string) {
		if happened {
			lines = append(lines, n.T(key, append([]string{n.subject(player)}, args...)...))
		}
	}
	old, hand := activeHand(was), activeHand(is)
	if was.Active < len(is.Hands) {
		hand = is.Hands[was.Active]
	}
	betting := before.Phase == blackjack.Betting
	draws := n.now.draws(before, player)

	tell(is.Away && !was.Away && !n.now.hasQuit(is), "blackjack.tell.away")
	tell(n.now.hasQuit(is) && !before.hasQuit(was), "blackjack.tell.left")
	tell(was.Away && !is.Away, "blackjack.tell.back")
	tell(betting && len(is.Hands) == 0 && is.Chips > was.Chips, "blackjack.tell.bought-in")
	tell(betting && len(is.Hands) > len(was.Hands), "blackjack.tell.bet", amount(n.View, hand.Bet))
	tell(betting && len(is.Hands) == 0 && is.Status != was.Status, "blackjack.tell.sat-out")
	tell(is.Retired && !was.Retired && n.now.isCasino(), "blackjack.tell.retired")
	tell(is.Insurance > was.Insurance, "blackjack.tell.insured")
	tell(!betting && len(is.Hands) > len(was.Hands), "blackjack.tell.split")
	tell(hand.Doubled && !old.Doubled, "blackjack.tell.doubled")
	if before.Phase == blackjack.Playing && old.Status == blackjack.InPlay && len(hand.Cards) == len(old.Cards) && !n.now.RanOut {
		tell(hand.Outcome == blackjack.Surrendered, "blackjack.tell.surrendered")
		tell(hand.Outcome != blackjack.Surrendered && hand.Status == blackjack.Stood && len(is.Hands) == len(was.Hands), "blackjack.tell.stood")
	}
	tell(!n.now.isCasino() && len(draws) == 0 && is.Status == blackjack.Bust && was.Status != blackjack.Bust, "blackjack.tell.bust")
	for _, d := range draws {
		lines = append(lines, n.drew(player, d))
	}
	return lines
}

func (n narrator) drew(player int, d draw) string {
	name, bust := n.subject(player), d.hand.Status == blackjack.Bust
	switch {
	case d.card == blackjack.FaceDown && bust:
		return n.T("blackjack.tell.hidden-bust", name)
	case d.card == blackjack.FaceDown:
		return n.T("blackjack.tell.hidden-card", name)
	case bust:
		return n.T("blackjack.tell.drew-bust", name, spokenCard(n.View, d.card), handTotal(n.View, d.hand))
	}
	return n.T("blackjack.tell.drew", name, spokenCard(n.View, d.card), handTotal(n.View, d.hand))
}

// turn tells whose turn has come. The whole table comes first if it was just
// dealt, if steps were missed, or if the player is about to choose from it.
func (n narrator) turn(before stepView) []string {
	now := n.now
	if now.isOver() {
		return nil
	}
	fresh := !now.follows(before)
	passed := fresh || now.Holder != before.Holder || now.Phase != before.Phase
	var lines []string
	switch {
	case now.Step.Number == 1:
	case fresh, now.dealt() && !before.dealt(), passed && now.Holder == now.Me && !now.isCasino():
		lines = n.table()
	}
	awaited := now.awaited()
	switch {
	case len(awaited) > 0 && (fresh || len(before.awaited()) == 0):
		lines = append(lines, n.timed(n.waiting(), now.Grace))
	case passed && now.Holder != now.Me && len(awaited) == 0:
		lines = append(lines, n.timed(n.waiting(), now.Limit))
	}
	return lines
}

// timed adds the time left to a sentence, if there is any.
func (n narrator) timed(sentence string, left time.Duration) string {
	if left <= 0 {
		return sentence
	}
	return sentence + " " + n.N("blackjack.tell.seconds-left", int(math.Ceil(left.Seconds())))
}

// waiting says whom the game is waiting for.
func (n narrator) waiting() string {
	if awaited := n.now.awaited(); len(awaited) > 0 {
		return n.N("blackjack.tell.awaited", len(awaited), seat.ListNames(n.View, awaited))
	}
	return n.T("blackjack.tell.turn", console.Clean(n.now.Players[n.now.Holder].Name))
}

// table describes every hand, a line each.
func (n narrator) table() []string {
	var lines []string
	for _, s := range handRows(n.View, n.now) {
		cards := strings.Join(CardCodes(s.cards), " ")
		if s.hidden {
			cards = n.N("blackjack.cards", len(s.cards))
		}
		if about := joinWords(", ", cards, s.points, s.standing, s.stake, s.purse); about != "" {
			lines = append(lines, "  "+s.name+s.suffix+": "+about)
		}
	}
	return lines
}

func (n narrator) result() []string {
	lines := append([]string{n.T("blackjack.result.title")}, n.table()...)
	return append(lines, n.Paint(console.Strong, n.verdict()))
}

// verdict is the result in one sentence.
func (n narrator) verdict() string {
	if n.now.isCasino() {
		return n.casinoVerdict()
	}
	var names []string
	points := 0
	for i, p := range n.now.Players {
		if p.Winner {
			names, points = append(names, n.subject(i)), p.Hands[0].Points
		}
	}
	if len(names) == 0 {
		return n.T("blackjack.result.nobody")
	}
	return n.N("blackjack.result.won", len(names), n.And(names...), n.Int(points))
}

func (n narrator) casinoVerdict() string {
	now := n.now
	if now.Me < 0 || len(now.Players[now.Me].Hands) == 0 {
		return n.T("blackjack.result.round-over")
	}
	switch me := now.Players[now.Me]; {
	case me.Retired:
		ending := blackjack.Ending{Points: me.Hands[len(me.Hands)-1].Points, Dealer: now.Dealer.Points, Retired: true}
		return endingText(n.View, ending) + " " + netText(n.View, me.Net)
	case me.Net > 0 && me.Hands[0].Outcome == blackjack.Natural:
		return n.T("blackjack.result.natural", inChips(n.View, me.Net))
	}
	return netText(n.View, now.Players[now.Me].Net)
}

func (n narrator) ranOut() string {
	if n.now.isCasino() {
		return n.T("blackjack.result.shoe-empty")
	}
	return n.T("blackjack.result.deck-empty")
}
