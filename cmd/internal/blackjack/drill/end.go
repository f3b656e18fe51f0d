package drill

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/blackjack/advice"
	"github.com/games/games/cmd/internal/console"
)

type endEvent struct {
	Right int `json:"right"`
	Asked int `json:"asked"`

	median time.Duration
	due    int
	record map[cell]mark
}

// A standing is how a cell last went. Of a cell's items, the highest standing counts.
type standing int

const (
	unasked standing = iota
	known
	missed
)

type mark struct {
	standing standing
	move     blackjack.Move
}

func (s *sitting) result() endEvent {
	e := endEvent{Right: s.right, Asked: len(s.times), record: map[cell]mark{}}
	if len(s.times) > 0 {
		e.median = slices.Sorted(slices.Values(s.times))[len(s.times)/2]
	}
	if s.DataDir != "" {
		e.due = s.history.DueTomorrow()
	}
	for i, it := range s.items {
		m := mark{unasked, it.move}
		switch recall := s.history.Recall(i); {
		case recall.Missed:
			m.standing = missed
		case recall.Asked > 0:
			m.standing = known
		}
		if it.move != 0 && m.standing >= e.record[it.cell].standing {
			e.record[it.cell] = m
		}
	}
	return e
}

func (endEvent) EventName() string { return "end" }

func (e endEvent) Text(v console.View) string { return "\n" + strings.Join(e.lines(v), "\n") }

// lines puts the figures under the chart, so that they stay in view in a short window.
func (e endEvent) lines(v console.View) []string {
	var lines []string
	if len(e.record) > 0 {
		pairs := append(e.table(v, strategy.Pair), "",
			console.Pad(mark{known, blackjack.Hit}.draw(v), 3)+v.T("drill.end.known"),
			console.Pad(mark{missed, blackjack.Hit}.draw(v), 3)+v.T("drill.end.missed"),
			console.Pad(mark{}.draw(v), 3)+v.T("drill.end.unasked"))
		lines = advice.Arrange(v, e.table(v, strategy.Hard), e.table(v, strategy.Soft), pairs)
	}
	var figures []string
	if e.Asked > 0 {
		figures = []string{
			v.Paint(console.Strong, v.T("drill.end.score", v.Int(e.Right), v.Int(e.Asked), advice.Share(v, e.Right, e.Asked))),
			v.T("drill.end.speed", v.Float(e.median.Seconds(), 1)),
		}
	}
	if e.due > 0 {
		figures = append(figures, v.N("drill.end.due", e.due))
	}
	return append(lines, console.Flow(figures, " ", v.Width)...)
}

// table draws the rows of a kind that have items. Insurance goes under the hard totals.
func (e endEvent) table(v console.View, kind strategy.Kind) []string {
	rows := map[cell]bool{}
	for c := range e.record {
		if c.kind == kind || kind == strategy.Hard && c.kind == strategy.Insurance {
			rows[cell{kind: c.kind, value: c.value}] = true
		}
	}
	if len(rows) == 0 {
		return nil
	}
	lines := []string{advice.TableHead(v, kind)}
	for _, row := range slices.SortedFunc(maps.Keys(rows), inPrintedOrder) {
		label := advice.RowLabel(kind, row.value)
		if row.kind == strategy.Insurance {
			label = v.T("drill.end.insurance")
		}
		lines = append(lines, advice.TableRow(label, func(up int) string {
			if m, ok := e.record[cell{row.kind, row.value, up}]; ok {
				return m.draw(v)
			}
			return ""
		}))
	}
	return lines
}

// inPrintedOrder puts a pair of aces after the other pairs.
func inPrintedOrder(a, b cell) int {
	const beyond = blackjack.Target
	return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare((a.value+beyond-2)%beyond, (b.value+beyond-2)%beyond))
}

func (m mark) draw(v console.View) string {
	if m.standing == unasked {
		return v.Paint(console.Faint, v.Glyph("·", "."))
	}
	letter := advice.Letter(v, m.move)
	if m.standing == missed {
		return v.Paint(console.Bad, letter+"!")
	}
	return v.Paint(console.Good, letter)
}
