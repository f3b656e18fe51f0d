package advice

import (
	"strconv"
	"strings"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/console"
)

// The measures of one table of the chart, which must fit 40 columns.
const (
	labelWidth = 7
	cellWidth  = 3
	tableWidth = labelWidth + 10*cellWidth
	tableGap   = 3
)

// upCards are in the order of a chart's columns.
var upCards = [...]blackjack.Rank{2, 3, 4, 5, 6, 7, 8, 9, 10, blackjack.Ace}

// Arrange sets out the three tables of a chart, with the pairs beside the totals where there is room.
func Arrange(v console.View, hard, soft, pairs []string) []string {
	if sideBySide(v) && len(hard)+len(soft) > 0 {
		return console.Beside(paragraphs(hard, soft), tableWidth+tableGap, pairs)
	}
	return paragraphs(hard, soft, pairs)
}

func sideBySide(v console.View) bool { return v.Width >= 2*tableWidth+tableGap }

// TableHead returns the first line of a table: its name and the up-cards.
func TableHead(v console.View, kind strategy.Kind) string {
	return tableHead(v, kind, upCards[:], cellWidth)
}

func tableHead(v console.View, kind strategy.Kind, ups []blackjack.Rank, width int) string {
	keys := [...]string{strategy.Hard: "odds.chart.hard", strategy.Soft: "odds.chart.soft", strategy.Pair: "odds.chart.pairs"}
	var names []string
	for _, up := range ups {
		names = append(names, up.String())
	}
	return v.Paint(console.Strong, tableRow(v.T(keys[kind]), names, width))
}

// TableRow returns a line of a table. It asks for the cell of each up-card by its value, with an ace as 1.
func TableRow(label string, cell func(up int) string) string {
	var cells []string
	for _, up := range upCards {
		cells = append(cells, cell(int(up)))
	}
	return tableRow(label, cells, cellWidth)
}

func tableRow(label string, cells []string, width int) string {
	var row strings.Builder
	row.WriteString(console.Pad(label, labelWidth))
	for _, cell := range cells {
		row.WriteString(console.Pad(cell, width))
	}
	return strings.TrimRight(row.String(), " ")
}

// RowLabel returns what heads a row of the chart: its total, or its pair as in "8,8".
func RowLabel(kind strategy.Kind, value int) string {
	if kind == strategy.Pair {
		return valueName(value) + "," + valueName(value)
	}
	return strconv.Itoa(value)
}
