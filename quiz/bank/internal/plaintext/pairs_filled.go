package plaintext

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// A matching may have its key written in its boxes. The spaces in a box, or a label
// with no brackets, tell the two columns apart; or else the side that each is on, or the
// first label that repeats.
//
//	(A) Dog   ( B ) mews
//	(B) Cat   ( A ) barks

var (
	filledItem = lazy.Regexp(`^([(\[]?\s*)(\d{1,2}|[IVX]{1,4}|[A-Za-z])\s*[)\].–-][\s|]*(\S)`)
	filledBox  = lazy.Regexp(`[(\[] +(?:\d{1,2}|[IVX]{1,4}|[A-Za-z]) +[)\]]`)
	columnCue  = lazy.Regexp(`(?i)\bcolu(?:na|mn)`)
)

// asksToMatch reports whether the question speaks of columns to match, and has no other key.
func (p *parser) asksToMatch() bool {
	const reach = 2 << 10
	text := p.r.Text.Text[:min(len(p.r.Text.Text), reach)]
	return p.r.Key.Text == "" && (matchCue().MatchString(text) || columnCue().MatchString(text))
}

// takeFilled takes a filled box under the column that was taken for options, and
// reports whether l is one.
func (p *parser) takeFilled(l record.Line) bool {
	n := len(p.r.Options)
	if n == 0 || l.Text[0] != '(' || p.r.Explanation.Set || !filledBox().MatchString(l.Text) || p.option(l).slot >= 0 || !p.asksToMatch() {
		return false
	}
	p.r.Options[n-1].Extend(p.text, l)
	return true
}

// A filledColumn is the items whose labels begin alike, as with "(" or "( ".
type filledColumn struct {
	opening  string
	isBeside bool
	labels   []string
	items    []record.Value
}

// isCounted reports whether the labels run in order from the first.
func (c filledColumn) isCounted() bool {
	return slices.ContainsFunc(firstLabels[:], func(first string) bool {
		n := 0
		return !slices.ContainsFunc(c.labels, func(label string) bool { n++; return !strings.EqualFold(label, markup.Numeral(n, first)) })
	})
}

// cutAtRepeat cuts c before the first label that repeats. It returns nothing if c ends
// as it begins, since the options may then be at either end.
func (c filledColumn) cutAtRepeat() []filledColumn {
	for i, label := range c.labels {
		if slices.Contains(c.labels[:i], label) {
			if slices.Equal(c.labels[:i], c.labels[len(c.labels)-i:]) {
				break
			}
			return []filledColumn{{labels: c.labels[:i], items: c.items[:i]}, {labels: c.labels[i:], items: c.items[i:]}}
		}
	}
	return nil
}

// findFilled settles such a matching, and reports whether this is one.
func (p *parser) findFilled() bool {
	r := &p.r
	if !p.asksToMatch() {
		return false
	}
	stem, columns := p.cutFilled(false)
	if len(columns) == 1 {
		stem, columns = p.cutFilled(true)
	}
	if len(columns) == 1 {
		columns = columns[0].cutAtRepeat()
	}
	if len(columns) != 2 {
		return false
	}
	slices.SortStableFunc(columns, func(a, b filledColumn) int { return len(a.opening) - len(b.opening) })
	options, prompts := columns[0], columns[1]
	right := indexesOf(prompts.labels, options.labels)
	if !options.isCounted() || options.opening == prompts.opening && prompts.isCounted() || len(options.items) < 2 || len(right) < 2 || slices.Contains(right, -1) {
		return false
	}
	r.Answer = quiz.Matching{Prompts: p.contents(prompts.items), Options: p.contents(options.items), Right: right}
	r.Text, r.Options, p.labels, r.OptionsAt = stem, r.Options[:0], p.labels[:0], r.At
	return true
}

// cutFilled cuts the question into its own text and columns. It returns none if
// there is other text among them.
func (p *parser) cutFilled(bySide bool) (stem record.Value, columns []filledColumn) {
	for _, l := range p.ownLines() {
		for _, cell := range cellsBesideBox(l) {
			m := filledItem().FindStringSubmatchIndex(cell.Text)
			switch {
			case m != nil && stem.Set:
				opening, isBeside := cell.Text[:min(m[3], len("( "))], bySide && cell.Start > l.Start
				i := slices.IndexFunc(columns, func(c filledColumn) bool { return c.opening == opening && c.isBeside == isBeside })
				if i < 0 {
					i, columns = len(columns), append(columns, filledColumn{opening: opening, isBeside: isBeside})
				}
				c := &columns[i]
				c.labels, c.items = append(c.labels, cell.Text[m[4]:m[5]]), append(c.items, cell.Tail(cell.Text[m[6]:]))
			case isColumnTitle(cell.Text):
			case columns == nil:
				stem.Set = true
				stem.Extend(p.text, cell)
			default:
				return stem, nil
			}
		}
	}
	return stem, columns
}

// cellsBesideBox cuts a line into its cells, and those before a filled box.
func cellsBesideBox(l record.Line) (cells []record.Line) {
	for _, cell := range cellsOfRow(l) {
		if at := filledBox().FindStringIndex(cell.Text); at != nil && at[0] > 0 {
			cells = append(cells, record.Line{Text: strings.TrimSpace(cell.Text[:at[0]]), Start: cell.Start})
			cell = cell.Rest(cell.Text[at[0]:])
		}
		cells = append(cells, cell)
	}
	return cells
}
