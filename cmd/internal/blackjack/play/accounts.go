package play

import (
	"slices"

	"github.com/games/games/blackjack"
)

// Editing a ring file makes another ring, which knows nothing of the last. The
// seats that played there bring its accounts along: by starting the first game
// from them, or by entering them in a first game that a newcomer started.

// Carry implements [seat.Game]. It takes the first of the payloads that is of
// this group: one with an account for this player and for another of the seats.
func (g *game) Carry(payloads [][]byte) bool {
	names := g.seat.Names()
	for _, data := range payloads {
		d, err := unpack(data)
		if err != nil {
			continue
		}
		here := slices.DeleteFunc(d.Standings(), func(s blackjack.Standing) bool { return !slices.Contains(names, s.Name) })
		if _, mine := g.myStanding(d.Croupier); mine && len(here) > 1 {
			g.carried = &d
			return true
		}
	}
	return g.carried != nil
}

// lastDeal returns the game that the next one carries on from, or nil.
func (g *game) lastDeal() *deal {
	if last, err := unpack(g.seat.State().Previous); err == nil {
		return &last
	}
	return g.carried
}

// inherit enters the carried accounts in a game that started from none, and reports whether it did.
func (g *game) inherit(d *deal) bool {
	if g.carried == nil || !d.Founding {
		return false
	}
	d.Inherit(g.carried.Croupier)
	d.Founding = false
	return true
}

// checkCarried says so if the new ring has got under way without this player's account.
func (g *game) checkCarried(d deal) {
	if g.carried == nil || d.Founding && !d.Over() {
		return
	}
	was, _ := g.myStanding(g.carried.Croupier)
	is, _ := g.myStanding(d.Croupier)
	g.carried = nil
	if was != is && (was.Wins > 0 || was.Net != 0) && (d.Founding || !d.Over()) {
		g.con.Show(g.notice("accounts-reset"))
	}
}

func (g *game) myStanding(c *blackjack.Croupier) (blackjack.Standing, bool) {
	for _, s := range c.Standings() {
		if s.Name == g.seat.Name() {
			return s, true
		}
	}
	return blackjack.Standing{}, false
}

// sumUp is the last word to a player who leaves: the standings, and the coach's tally.
func (g *game) sumUp() {
	g.scene.Left = true
	if last := g.finalDeal(); last != nil && (g.results > 0 || g.seat.Shared()) {
		g.con.Show(newStandingsEvent(last.Standings()))
	}
	if g.lesson.coach == nil {
		return
	}
	if summary, judged := g.lesson.coach.Summary(); judged {
		g.con.Show(summary)
	}
}

// finalDeal stops at the last result asked for, though the ring may have gone on.
func (g *game) finalDeal() *deal {
	if last, err := unpack(g.scene.Now.Step.Payload); err == nil && g.done() {
		return &last
	}
	return g.lastDeal()
}
