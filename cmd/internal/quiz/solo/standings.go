package solo

import (
	"cmp"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// Standings is the event that closes a game of several players.
type Standings struct {
	Players []Standing `json:"players"`

	rules quiz.Rules
}

// A Standing is how one player's climb ended.
type Standing struct {
	Name  string `json:"name"`
	Prize int64  `json:"prize"`
	Right int    `json:"right"`
}

func (s Standing) compare(other Standing) int {
	return cmp.Or(cmp.Compare(other.Prize, s.Prize), other.Right-s.Right)
}

// NewStandings ranks players by prize, then by right answers.
func NewStandings(rules quiz.Rules, players []Standing) Standings {
	return Standings{slices.SortedStableFunc(slices.Values(players), Standing.compare), rules}
}

// EventName implements [console.Event].
func (Standings) EventName() string { return "standings" }

// Text implements [console.Event].
func (e Standings) Text(v console.View) string {
	return strings.Join(slices.Concat(gap, []string{v.Paint(console.Strong, v.T("quiz.standings"))}, e.table(v)), "\n")
}

// Line returns the standings of a game that is still on, in one line.
func (e Standings) Line(v console.View) string {
	players := make([]string, len(e.Players))
	for i, p := range e.Players {
		players[i] = shortName(v, p.Name) + " " + money(v, e.rules, p.Prize)
	}
	return strings.Join(players, v.Glyph(" · ", ", "))
}

// Scene returns the standings as they are drawn.
func (e Standings) Scene(v console.View) console.Scene {
	page := func() console.PageState { return standingsPage{v.T("quiz.standings"), e.rows(v)} }
	return console.Scene{Menu: console.MenuBar, Page: page, Draw: func(l console.Layout) console.Frame {
		return console.Frame{Header: l.Paint(console.Gold, l.T("quiz.standings")), Body: slices.Concat(margin(l.View), e.table(l.View))}
	}}
}

// rows gives equals the same rank.
func (e Standings) rows(v console.View) (rows [][]string) {
	for _, p := range e.Players {
		rank := 1 + slices.IndexFunc(e.Players, func(other Standing) bool { return p.compare(other) == 0 })
		rows = append(rows, []string{v.Int(rank), shortName(v, p.Name), money(v, e.rules, p.Prize), v.N("quiz.right", p.Right)})
	}
	return rows
}

func (e Standings) table(v console.View) []string {
	rows := e.rows(v)
	lines := ranking(v, rows)
	for i, row := range rows {
		if row[0] == "1" {
			lines[i] = v.Paint(console.Gold, lines[i])
		}
	}
	return lines
}
