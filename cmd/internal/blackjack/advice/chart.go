package advice

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/console"
)

// A ChartReport gives the strategy chart and the house edge of a set of rules.
type ChartReport struct {
	HouseEdgePercent float64 `json:"house_edge_percent"`
	rules            blackjack.Rules
	chart            strategy.Chart
}

// NewChartReport returns the report of an analysis.
func NewChartReport(rules blackjack.Rules, a strategy.Analysis) ChartReport {
	return ChartReport{percent(a.HouseEdge), rules, a.Chart}
}

// Text returns the report for people.
func (r ChartReport) Text(v console.View) string {
	// The lowest totals are only ever a pair of twos or of aces.
	hard, soft := totalLines(r.chart.Hard[1:]), totalLines(r.chart.Soft[1:])
	pairs := pairLines(r.chart.Pairs)
	// The legend goes under the pairs, where two columns leave room, so that the chart fits 24 lines.
	narrow := v
	if sideBySide(v) {
		narrow.Width = v.Width - tableWidth - tableGap - 1
	}
	last := paragraphs(table(v, strategy.Pair, pairs), legend(narrow, playsIn(r.chart)))
	tables := Arrange(v, table(v, strategy.Hard, hard), table(v, strategy.Soft, soft), last)
	edge := v.T("odds.chart.edge", v.Paint(console.Strong, v.Float(r.HouseEdgePercent, 3)+"%"))
	if r.HouseEdgePercent < 0 {
		edge += " " + v.T("odds.chart.player-ahead")
	}
	head := heading(v, v.T("odds.chart.title"), HouseRules(v, r.rules))
	const headRows = 3 // the last is blank unless the rules need it
	return page(slices.Concat(console.Fill(head, max(len(head), headRows)), tables, console.Wrap(edge, textWidth(v))))
}

// A line is a row of a table, or several that are played alike.
type line struct {
	label string
	plays [10]strategy.Play
}

func totalLines(rows []strategy.Row) []line {
	var lines []line
	first := 0
	for i, row := range rows {
		if i+1 < len(rows) && rows[i+1].Plays == row.Plays {
			continue
		}
		label := strconv.Itoa(rows[first].Value)
		switch {
		case i == len(rows)-1:
			label += "+"
		case i > first:
			label += "-" + strconv.Itoa(row.Value)
		}
		lines, first = append(lines, line{label, row.Plays}), i+1
	}
	return lines
}

func pairLines(rows []strategy.Row) []line {
	var lines []line
	for _, row := range acesLast(rows) {
		lines = append(lines, line{RowLabel(strategy.Pair, row.Value), row.Plays})
	}
	return lines
}

// acesLast reorders what is indexed by card value to the order of printed charts.
func acesLast[T any](byValue []T) []T { return slices.Concat(byValue[1:], byValue[:1]) }

func table(v console.View, kind strategy.Kind, lines []line) []string {
	rows := []string{TableHead(v, kind)}
	for _, l := range lines {
		rows = append(rows, TableRow(l.label, func(up int) string { return symbol(v, l.plays[up-1]) }))
	}
	return rows
}

// Letter returns a move's letter in the chart.
func Letter(v console.View, m blackjack.Move) string { return v.T("odds.letter." + m.String()) }

// symbol is a play's letter, then in lower case the letter of its second choice.
func symbol(v console.View, p strategy.Play) string {
	text := Letter(v, p.Move)
	if p.Else != 0 {
		text += strings.ToLower(Letter(v, p.Else))
	}
	tones := [...]console.Tone{
		blackjack.Hit: console.Good, blackjack.Stand: console.Bad, blackjack.Double: console.Gold,
		blackjack.Split: console.Accent, blackjack.Surrender: console.Royal,
	}
	return v.Paint(tones[p.Move], text)
}

// playsIn returns every cell of the rows that are printed.
func playsIn(c strategy.Chart) []strategy.Play {
	var plays []strategy.Play
	for _, row := range slices.Concat(c.Hard[1:], c.Soft[1:], c.Pairs) {
		plays = append(plays, row.Plays[:]...)
	}
	return plays
}

// legend explains the symbols of some plays.
func legend(v console.View, plays []strategy.Play) []string {
	var items []string
	for _, p := range slices.Compact(slices.SortedFunc(slices.Values(plays), comparePlays)) {
		meaning := MoveName(v, p.Move)
		if p.Else != 0 {
			meaning = v.T("odds.chart.else", meaning, MoveName(v, p.Else))
		}
		items = append(items, symbol(v, p)+" "+meaning)
	}
	return console.Flow(items, "   ", textWidth(v))
}

// comparePlays puts the plain moves before those with a second choice.
func comparePlays(a, b strategy.Play) int {
	return cmp.Or(cmp.Compare(min(a.Else, 1), min(b.Else, 1)), cmp.Compare(a.Move, b.Move), cmp.Compare(a.Else, b.Else))
}
