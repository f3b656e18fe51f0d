package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
)

const (
	// gutter separates columns.
	gutter = 2
	// A panel's text gets between these widths; a row's name, these.
	minPanel, maxPanel = 16, 38
	minName, maxName   = 8, 24
	// minRow is the narrowest column of rows that is worth having.
	minRow = 37
	// wide is the least width that has room for the largest cards.
	wide = 120
)

// drawTable returns the finest layout that fits v: drawn cards for everyone,
// then for this player and the dealer only, then a row for each hand. It
// returns nil if none fits.
func drawTable(v console.View, all []handRow) []string {
	// Bigger cards must leave some slack, or they would shrink at every hint.
	slack := v
	slack.Height -= 2
	if lines := drawRoomy(slack, all, largeCard); v.Width >= wide && fits(slack, lines) {
		return lines
	}
	if lines := drawRoomy(slack, all, mediumCard); fits(slack, lines) {
		return lines
	}
	for _, lines := range [][]string{drawRoomy(v, all, smallCard), drawMixed(v, all), drawRows(v, all)} {
		if fits(v, lines) {
			return lines
		}
	}
	return nil
}

// drawCrowded puts the hands that matter most first, and leaves the console to page to the others.
func drawCrowded(v console.View, all []handRow) []string {
	slices.SortStableFunc(all, func(a, b handRow) int { return cmp.Compare(a.rank(), b.rank()) })
	return drawRows(v, all)
}

func drawMixed(v console.View, all []handRow) []string {
	var near, far []handRow
	for _, s := range all {
		if s.mine || s.dealer {
			near = append(near, s)
		} else {
			far = append(far, s)
		}
	}
	panels := drawPanels(v, near, smallCard)
	v.Height -= len(panels)
	return append(panels, drawRows(v, far)...)
}

// rank orders rows by how much they matter.
func (s handRow) rank() int {
	return slices.Index([]bool{s.dealer, s.mine && s.turn, s.mine, s.turn, s.winner, s.away, true}, true)
}

func fits(v console.View, lines []string) bool {
	return len(lines) <= v.Height && console.Widest(lines) <= v.Width
}

// drawRoomy puts the dealer's panel above the players'.
func drawRoomy(v console.View, all []handRow, size cardSize) []string {
	if !all[0].dealer {
		return drawPanels(v, all, size)
	}
	dealer := all[0]
	side := append([]string{"", dealer.label(v, minPanel)}, indented([]string{dealer.status(v)})...)
	lines := console.Beside(side, minPanel, size.fan(v, dealer.cards, v.Width-minPanel))
	return slices.Concat(lines, []string{""}, drawPanels(v, all[1:], size))
}

// drawPanels lays out drawn hands in a grid.
func drawPanels(v console.View, all []handRow, size cardSize) []string {
	if len(all) == 0 {
		return nil
	}
	least := minPanel
	for _, s := range all {
		least = max(least, markWidth+console.Widest([]string{s.status(v), s.stake, s.purse}), markWidth+size.overlapped(len(s.cards)))
	}
	columns := min(max((v.Width+gutter)/(least+gutter), 1), len(all))
	columns = ceilDiv(len(all), ceilDiv(len(all), columns)) // no lonely last panel
	width := max(min((v.Width+gutter)/columns-gutter, maxPanel), least)

	var lines []string
	for row := range slices.Chunk(all, columns) {
		var band []string
		for i, s := range row {
			band = console.Beside(band, i*(width+gutter), s.panel(v, size, width))
		}
		if len(lines) > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, band...)
	}
	return lines
}

func (s handRow) panel(v console.View, size cardSize, width int) []string {
	body := append(size.fan(v, s.cards, width-markWidth), s.status(v))
	if console.Width(s.money(v)) <= width-markWidth {
		body = append(body, s.money(v))
	} else {
		body = append(body, v.Paint(console.Faint, s.stake), v.Paint(console.Faint, s.purse))
	}
	return append([]string{s.label(v, width)}, indented(body)...)
}

func indented(lines []string) []string {
	for i, line := range lines {
		lines[i] = console.Pad("", markWidth) + line
	}
	return lines
}

// drawRows gives each hand a line, in as few columns as fit the height.
func drawRows(v console.View, all []handRow) []string {
	if len(all) == 0 {
		return nil
	}
	columns := min(1+(len(all)-1)/max(v.Height, 1), max((v.Width+gutter)/(minRow+gutter), 1))
	width := (v.Width+gutter)/columns - gutter
	layout := newRowLayout(v, all, width)
	var lines []string
	for i, column := range slices.Collect(slices.Chunk(all, ceilDiv(len(all), columns))) {
		var rows []string
		for _, s := range column {
			rows = append(rows, layout.row(v, s))
		}
		lines = console.Beside(lines, i*(width+gutter), rows)
	}
	return lines
}

// A rowLayout is the width of each part of a row. Stakes and purses of zero width are left out.
type rowLayout struct{ width, gap, label, cards, status, stake, purse int }

// newRowLayout shares out a width. Stakes and gaps give way first, then long names, purses and cards.
func newRowLayout(v console.View, all []handRow, width int) rowLayout {
	l := rowLayout{width: width, gap: gutter}
	for _, s := range all {
		l.label = max(l.label, console.Width(s.label(v, markWidth+maxName)))
		l.cards = max(l.cards, console.Width(inlineCards(v, s.cards, width)))
		l.status = max(l.status, console.Width(s.status(v)))
		l.stake, l.purse = max(l.stake, console.Width(s.stake)), max(l.purse, console.Width(s.purse))
	}
	if l.excess() > 0 {
		l.stake, l.gap = 0, 1
	}
	shortLabel := min(l.label, markWidth+minName)
	if l.excess() > l.label-shortLabel {
		l.purse = 0
	}
	l.label = max(l.label-l.excess(), shortLabel)
	l.cards = max(l.cards-l.excess(), min(l.cards, len("+10")))
	return l
}

func (l rowLayout) excess() int {
	total := l.label
	for _, width := range []int{l.cards, l.status, l.stake, l.purse} {
		if width > 0 {
			total += l.gap + width
		}
	}
	return max(total-l.width, 0)
}

func (l rowLayout) row(v console.View, s handRow) string {
	line := console.Pad(s.label(v, l.label), l.label)
	add := func(text string, width int) {
		if width > 0 {
			line += console.Pad("", l.gap) + console.Pad(text, width)
		}
	}
	add(inlineCards(v, s.cards, l.cards), l.cards)
	add(s.status(v), l.status)
	add(v.Paint(console.Faint, s.stake), l.stake)
	add(v.Paint(console.Faint, s.purse), l.purse)
	return console.Cut(strings.TrimRight(line, " "), l.width)
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
