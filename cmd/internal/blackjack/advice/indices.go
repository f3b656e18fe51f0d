package advice

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/console"
)

// indexWidth fits a cell such as "H-12D", and a space.
const indexWidth = 6

// An IndexReport gives the indices of a count, drawn on the chart.
type IndexReport struct {
	Count   string       `json:"count"`
	Method  string       `json:"method"`
	Indices []indexEntry `json:"indices"`

	rules   blackjack.Rules
	count   strategy.Count
	chart   strategy.Chart
	indices []strategy.Index
}

type indexEntry struct {
	Hand  string `json:"hand"`
	Up    string `json:"up"`
	Move  string `json:"move"`
	From  int    `json:"from"`
	Below string `json:"below"`
}

// NewIndexReport returns the report of the indices computed for some rules.
func NewIndexReport(v console.View, rules blackjack.Rules, count strategy.Count, chart strategy.Chart, indices []strategy.Index) IndexReport {
	r := IndexReport{count.String(), v.T("odds.index.method"), nil, rules, count, chart, indices}
	for _, x := range indices {
		r.Indices = append(r.Indices, indexEntry{RowCode(x.Kind, x.Value), ValueCode(x.Up), x.Move.String(), x.From, x.Below.String()})
	}
	return r
}

// Text returns the report for people. A narrow window gets each table in two halves.
func (r IndexReport) Text(v console.View) string {
	columns := len(upCards)
	if textWidth(v) < labelWidth+columns*indexWidth {
		columns /= 2
	}
	blocks := [][]string{heading(v, v.T("odds.index.title", CountName(v, r.count)), HouseRules(v, r.rules))}
	var drawn []strategy.Play
	for _, t := range []struct {
		kind strategy.Kind
		rows []strategy.Row
	}{{strategy.Hard, r.chart.Hard[1:]}, {strategy.Soft, r.chart.Soft[1:]}, {strategy.Pair, acesLast(r.chart.Pairs)}} {
		for ups := range slices.Chunk(upCards[:], columns) {
			lines := []string{tableHead(v, t.kind, ups, indexWidth)}
			for _, row := range t.rows {
				var cells []indexCell
				for _, up := range ups {
					c := r.cell(t.kind, row, int(up))
					cells, drawn = append(cells, c), append(drawn, c.plays()...)
				}
				lines = append(lines, indexRow(v, RowLabel(t.kind, row.Value), cells)...)
			}
			blocks = append(blocks, lines)
		}
	}
	for _, x := range r.at(strategy.Insurance, 0, 1) {
		blocks = append(blocks, console.Wrap(v.T("odds.index.insurance", v.Paint(console.Strong, Signed(x.From))), textWidth(v)))
	}
	sample := indexSymbol(v, strategy.Index{Move: blackjack.Stand, From: 3, Below: blackjack.Hit})
	key := console.Wrap(v.T("odds.index.key", sample, MoveName(v, blackjack.Hit), MoveName(v, blackjack.Stand)), textWidth(v))
	return page(append(blocks, append(legend(v, drawn), key...), footnote(v, r.Method))...)
}

// An indexCell is a line for each index, under the chart's play if that comes before them all.
type indexCell struct {
	play    strategy.Play
	indices []strategy.Index
}

// precedence is the order in which a hand considers its moves.
var precedence = []blackjack.Move{blackjack.Surrender, blackjack.Split, blackjack.Double, blackjack.Stand, blackjack.Hit}

func (r IndexReport) cell(kind strategy.Kind, row strategy.Row, up int) indexCell {
	place := func(x strategy.Index) int {
		return min(slices.Index(precedence, x.Move), slices.Index(precedence, x.Below))
	}
	c := indexCell{row.Plays[up-1], r.at(kind, row.Value, up)}
	if kind == strategy.Pair && row.Value > 1 && c.play == r.chart.Hard[2*row.Value-r.chart.Hard[0].Value].Plays[up-1] {
		c.indices = append(c.indices, r.at(strategy.Hard, 2*row.Value, up)...) // a pair that is played by its total
	}
	slices.SortStableFunc(c.indices, func(a, b strategy.Index) int { return cmp.Compare(place(a), place(b)) })
	if len(c.indices) > 0 && slices.Index(precedence, c.play.Move) >= place(c.indices[0]) {
		c.play = strategy.Play{}
	}
	return c
}

func (r IndexReport) at(kind strategy.Kind, value, up int) []strategy.Index {
	return slices.DeleteFunc(slices.Clone(r.indices), func(x strategy.Index) bool {
		return x.Kind != kind || x.Value != value || x.Up != up
	})
}

// plays returns what the legend must explain.
func (c indexCell) plays() []strategy.Play {
	var plays []strategy.Play
	if c.play.Move != 0 {
		plays = append(plays, c.play)
	}
	for _, x := range c.indices {
		plays = append(plays, strategy.Play{Move: x.Move}, strategy.Play{Move: x.Below})
	}
	return plays
}

func (c indexCell) lines(v console.View) []string {
	var lines []string
	if c.play.Move != 0 {
		lines = append(lines, symbol(v, c.play))
	}
	for _, x := range c.indices {
		lines = append(lines, indexSymbol(v, x))
	}
	return lines
}

func indexRow(v console.View, label string, cells []indexCell) []string {
	lines := []string{label}
	for i, c := range cells {
		lines = console.Beside(lines, labelWidth+i*indexWidth, c.lines(v))
	}
	return lines
}

// indexSymbol reads like a number line: the move below, the index, the move from there up.
func indexSymbol(v console.View, x strategy.Index) string {
	return symbol(v, strategy.Play{Move: x.Below}) + fmt.Sprintf("%+d", x.From) + symbol(v, strategy.Play{Move: x.Move})
}
