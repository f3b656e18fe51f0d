package play

import (
	"github.com/games/games/blackjack"
	"github.com/games/games/cmd/internal/blackjack/advice"
	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/store"
)

// A career is what a player who is alone carries from sitting to sitting, with Options.Continue.
type career struct {
	// opening is the player's account as this sitting found it, if they had one.
	opening []blackjack.Account
	// before is the tally then, and saved is what the disk has now.
	before, saved store.Tally
	warn          func(error)
}

// resumeCareer gives the player their chips, and tells them their record.
func (g *game) resumeCareer(name string) {
	if g.Continue == nil {
		return
	}
	c := &g.career
	c.warn = store.Warner(g.con)
	tally, err := g.Continue.Load()
	c.warn(err)
	c.before, c.saved = tally, tally
	// Two sittings at once can lose more than there was. The debt is counted as bought.
	debt := max(-tally.Chips, 0)
	c.opening = []blackjack.Account{{
		Name: name, Wins: tally.Wins, Funded: tally.Bought > 0, Chips: blackjack.Money(tally.Chips + debt), Bought: blackjack.Money(tally.Bought + debt),
	}}
	g.mine = &c.opening[0]
	g.tellRecord()
}

// saveCareer records what has changed since it was last called. It comes before a result is shown.
func (g *game) saveCareer(games int) {
	if g.Continue == nil || g.mine == nil {
		return
	}
	c := &g.career
	now := store.Tally{Chips: int64(g.mine.Chips), Bought: int64(g.mine.Bought), Wins: g.mine.Wins, Games: c.saved.Games + games}
	now.Decisions, now.Right = c.before.Decisions, c.before.Right
	if g.lesson.coach != nil {
		summary, _ := g.lesson.coach.Summary()
		now.Decisions, now.Right = now.Decisions+summary.Decisions, now.Right+summary.Right
	}
	if now == c.saved {
		return
	}
	err := g.Continue.Add(now.Plus(-1, c.saved))
	c.warn(err)
	if err == nil {
		c.saved = now
	}
}

func (g *game) tellRecord() {
	if t := g.career.saved; t.Games > 0 {
		g.con.Show(recordEvent{t.Games, t.Wins, money(max(t.Chips, 0)), money(t.Chips - t.Bought), t.Decisions, t.Right, t.Bought > 0})
	}
}

// A recordEvent sums up all of a player's sittings.
type recordEvent struct {
	Games     int   `json:"games"`
	Wins      int   `json:"wins"`
	Chips     money `json:"chips"`
	Net       money `json:"net"`
	Decisions int   `json:"decisions"`
	Right     int   `json:"right"`

	funded bool
}

func (recordEvent) EventName() string { return "record" }

func (e recordEvent) Text(v console.View) string {
	var chips, wins, right string
	if e.funded {
		chips = v.T("blackjack.record.chips", inChips(v, blackjack.Money(e.Chips)), signed(v, blackjack.Money(e.Net)))
	}
	if e.Wins > 0 {
		wins = v.N("blackjack.wins", e.Wins)
	}
	if e.Decisions > 0 {
		right = v.T("blackjack.record.right", advice.Share(v, e.Right, e.Decisions))
	}
	return v.Paint(console.Accent, v.T("blackjack.record.title", joinWords(", ", v.N("blackjack.record.games", e.Games), wins, chips, right)))
}
