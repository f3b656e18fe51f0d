package solo

import (
	"cmp"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// standingsEvent is the event that closes a game of several players.
type standingsEvent struct {
	Players []standing `json:"players"`

	rules quiz.Rules
}

// A standing is how one player's climb ended.
type standing struct {
	Name  string `json:"name"`
	Prize int64  `json:"prize"`
	Right int    `json:"right"`
}

func (s standing) compare(other standing) int {
	return cmp.Or(cmp.Compare(other.Prize, s.Prize), other.Right-s.Right)
}

// newStandings ranks players by prize, then by right answers.
func newStandings(rules quiz.Rules, players []standing) standingsEvent {
	return standingsEvent{slices.SortedStableFunc(slices.Values(players), standing.compare), rules}
}

func (standingsEvent) EventName() string { return "standings" }

func (e standingsEvent) Text(v console.View) string {
	return strings.Join(slices.Concat(gap, []string{v.Paint(console.Strong, v.T("quiz.standings"))}, e.table(v)), "\n")
}

// line returns the standings of a game that is still on, in one line.
func (e standingsEvent) line(v console.View) string {
	players := make([]string, len(e.Players))
	for i, p := range e.Players {
		players[i] = shortName(v, p.Name) + " " + money(v, e.rules, p.Prize)
	}
	return strings.Join(players, v.Glyph(" · ", ", "))
}

// scene returns the standings as they are drawn.
func (e standingsEvent) scene(v console.View) console.Scene {
	page := func() console.PageState { return standingsPage{v.T("quiz.standings"), e.rows(v)} }
	return console.Scene{Menu: console.MenuBar, Page: page, Draw: func(l console.Layout) console.Frame {
		return console.Frame{Header: l.Paint(console.Gold, l.T("quiz.standings")), Body: slices.Concat(margin(l.View), e.table(l.View))}
	}}
}

// rows gives equals the same rank.
func (e standingsEvent) rows(v console.View) (rows [][]string) {
	for _, p := range e.Players {
		rank := 1 + slices.IndexFunc(e.Players, func(other standing) bool { return p.compare(other) == 0 })
		rows = append(rows, []string{v.Int(rank), shortName(v, p.Name), money(v, e.rules, p.Prize), v.N("quiz.right", p.Right)})
	}
	return rows
}

func (e standingsEvent) table(v console.View) []string {
	rows := e.rows(v)
	lines := ranking(v, rows)
	for i, row := range rows {
		if row[0] == "1" {
			lines[i] = v.Paint(console.Gold, lines[i])
		}
	}
	return lines
}
