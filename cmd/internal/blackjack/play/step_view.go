package play

import (
	"slices"
	"time"

	"github.com/games/games/blackjack"
	"github.com/games/games/ringnet"
)

// A stepView is one step of a game as this seat sees it. The zero stepView is no game.
type stepView struct {
	blackjack.Table
	Step ringnet.Step
	// Me is this seat's index in Players, or -1 for an onlooker.
	Me int
	// Left is set for an onlooker who has a hand in the game, but has given up their place in it.
	Left bool
	// Limit, if positive, is how long another person may take over this turn, and
	// Grace how much longer the hands that the game waits for are kept.
	Limit, Grace time.Duration
	// Open marks a game with other people that is not fair.
	Open bool
	// Quit names the players who have left on purpose.
	Quit []string
}

// newStepView takes the holder and the absentees from the step: after a takeover
// the ring knows them before the croupier does.
func newStepView(step ringnet.Step, c *blackjack.Croupier, seat int) stepView {
	m := stepView{Step: step, Me: slices.Index(step.Members, seat)}
	m.Table = c.View(m.Me)
	if m.Fair {
		return m // no one seat's word counts
	}
	m.Holder = slices.Index(step.Members, step.Holder)
	for i, member := range step.Members {
		m.Players[i].Away = slices.Contains(step.Absent, member)
	}
	return m
}

// exists reports whether there is a game.
func (m stepView) exists() bool { return m.Step.Number > 0 }

// isOver reports whether the game has its result.
func (m stepView) isOver() bool { return m.Phase == blackjack.Over }

// isLive reports whether the game is under way.
func (m stepView) isLive() bool { return m.exists() && !m.isOver() }

// isCasino reports whether the game is played against a dealer.
func (m stepView) isCasino() bool { return m.Rules.Variant == blackjack.Casino }

// follows reports whether m is the very next step after before.
func (m stepView) follows(before stepView) bool {
	return m.Step.Game == before.Step.Game && m.Step.Number == before.Step.Number+1
}

// visible reports whether this seat can see a player's cards.
func (m stepView) visible(player int) bool { return player == m.Me || m.isCasino() || m.isOver() }

// dealt reports whether a Casino round has cards on the table.
func (m stepView) dealt() bool { return len(m.Dealer.Cards) > 0 }

func (m stepView) hasQuit(p blackjack.Player) bool { return p.Away && slices.Contains(m.Quit, p.Name) }

// names lists the players that match.
func (m stepView) names(match func(blackjack.Player) bool) []string {
	var names []string
	for _, p := range m.Players {
		if match(p) {
			names = append(names, p.Name)
		}
	}
	return names
}

func isWinner(p blackjack.Player) bool { return p.Winner }

// awaited lists the absent players, if the game waits for nobody else.
func (m stepView) awaited() []string {
	open := m.names(func(p blackjack.Player) bool { return p.Status == blackjack.InPlay })
	away := m.names(func(p blackjack.Player) bool { return p.Status == blackjack.InPlay && p.Away })
	if len(away) < len(open) || m.Phase != blackjack.Playing {
		return nil
	}
	return away
}

// activeHand returns the hand that a player is playing, which is empty before the bet.
func activeHand(p blackjack.Player) blackjack.Hand {
	if len(p.Hands) == 0 {
		return blackjack.Hand{Status: p.Status}
	}
	return p.Hands[p.Active]
}

// A draw is a card that a player took, and the hand as that card left it.
type draw struct {
	card blackjack.Card
	hand blackjack.Hand
}

// draws returns the cards that a player took since the step before, leaving out the opening deal.
func (m stepView) draws(before stepView, player int) []draw {
	if !m.follows(before) || m.isCasino() && !before.dealt() {
		return nil
	}
	was, is := before.Players[player], m.Players[player]
	var held []int
	for _, h := range was.Hands {
		held = append(held, len(h.Cards))
	}
	if len(is.Hands) > len(was.Hands) && len(held) > 0 {
		held = slices.Replace(held, was.Active, was.Active+1, 1, 1)
	}
	var draws []draw
	for i, h := range is.Hands[:min(len(held), len(is.Hands))] {
		for n := held[i] + 1; n <= len(h.Cards); n++ {
			after := h
			if n < len(h.Cards) { // a hand that is played for its player may draw several at once
				after = blackjack.Hand{Cards: h.Cards[:n]}
				after.Points, after.Soft = m.Rules.Points(after.Cards)
			}
			draws = append(draws, draw{h.Cards[n-1], after})
		}
	}
	return draws
}
