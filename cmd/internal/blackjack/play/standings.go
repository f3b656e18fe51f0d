package play

import (
	"slices"
	"strings"

	"github.com/games/games/blackjack"
	"github.com/games/games/cmd/internal/console"
)

type standingsEvent struct {
	Players []standingJSON `json:"players"`
}

type standingJSON struct {
	Name string `json:"name"`
	Wins int    `json:"wins"`
	Net  money  `json:"net"`
}

// newStandingsEvent sums up an evening, for a player who leaves.
func newStandingsEvent(accounts []blackjack.Account) console.Event {
	var e standingsEvent
	blackjack.RankAccounts(accounts)
	for _, s := range accounts {
		e.Players = append(e.Players, standingJSON{s.Name, s.Wins, money(s.Net())})
	}
	return e
}

func (standingsEvent) EventName() string { return "standings" }

// Text leaves out the chips or the wins of a game that nobody played. Equal players share a place.
func (e standingsEvent) Text(v console.View) string {
	anyNet := slices.ContainsFunc(e.Players, func(p standingJSON) bool { return p.Net != 0 })
	anyWins := slices.ContainsFunc(e.Players, func(p standingJSON) bool { return p.Wins > 0 })
	if !anyNet && !anyWins {
		return v.T("blackjack.standings.level")
	}
	lines := []string{v.Paint(console.Strong, v.T("blackjack.standings.title"))}
	for _, p := range e.Players {
		var net, wins string
		if anyNet {
			net = gain(v, blackjack.Money(p.Net))
		}
		if anyWins {
			wins = v.N("blackjack.wins", p.Wins)
		}
		place := 1 + slices.IndexFunc(e.Players, func(q standingJSON) bool { return q.Net == p.Net && q.Wins == p.Wins })
		line := "  " + v.Int(place) + ". " + console.Clean(p.Name) + ": " + joinWords(", ", net, wins)
		if place == 1 {
			line = v.Paint(console.Gold, line)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// gain writes money with its sign and its unit.
func gain(v console.View, m blackjack.Money) string {
	switch {
	case m > 0:
		return "+" + inChips(v, m)
	case m < 0:
		return "-" + inChips(v, -m)
	}
	return inChips(v, m)
}
