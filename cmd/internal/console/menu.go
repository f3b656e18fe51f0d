package console

import (
	"slices"
	"strings"
	"time"
)

// A menu is an open prompt on a terminal: its rows, and the cursor among them.
type menu struct {
	prompt   Prompt
	opened   time.Time
	choices  []Choice // those that have a row
	cursor   int      // -1 while nothing is selected
	view     View
	selector *selector
}

// A menuRow is a choice as promptui drew it. The lead has the cursor and the key.
type menuRow struct{ lead, label string }

// A row passes through promptui as one line, with these in it.
const (
	afterLead = "\x1f"
	lineBreak = "\x1e"
)

func newMenu(p Prompt) *menu {
	m := &menu{prompt: p}
	m.choices = slices.DeleteFunc(p.offered(), func(c Choice) bool { return c.Label == "" })
	m.reopen()
	return m
}

// reopen also drops the keys that came in behind a refused line.
func (m *menu) reopen() {
	m.opened = time.Now()
	m.follow("")
}

// follow selects the row that a typed line names, or none.
func (m *menu) follow(typed string) {
	word := m.prompt.Default
	if typed != "" {
		answer, _ := m.prompt.match(typed, true)
		word = answer.Word
	}
	m.cursor = slices.IndexFunc(m.choices, func(c Choice) bool { return c.Word == word })
}

// move takes the cursor a row down, or up if by is negative.
func (m *menu) move(by int) {
	if n := len(m.choices); n > 0 {
		m.cursor = (max(m.cursor, min(-by, 0)) + by + n) % n
	}
}

// selected returns the zero Choice while there is none.
func (m *menu) selected() Choice {
	if m == nil || m.cursor < 0 {
		return Choice{}
	}
	return m.choices[m.cursor]
}

// rows has promptui draw every choice, and returns the rows by their words.
func (m *menu) rows(v View) map[string]menuRow {
	if m == nil || len(m.choices) == 0 {
		return nil
	}
	m.view = v
	if m.selector == nil {
		m.selector = startSelector(len(m.choices), max(m.cursor, 0), m.row)
	}
	m.selector.moveTo(max(m.cursor, 0))
	rows := map[string]menuRow{}
	for i, row := range m.selector.rows[:min(len(m.selector.rows), len(m.choices))] {
		lead, label, _ := strings.Cut(strings.TrimPrefix(row, scrollColumn), afterLead)
		rows[m.choices[i].Word] = menuRow{lead, strings.ReplaceAll(label, lineBreak, "\n")}
	}
	return rows
}

func (m *menu) row(index int, active bool) string {
	v, c := m.view, m.choices[index]
	mark, key, tone := "  ", "", Normal
	if active && m.cursor >= 0 {
		mark, tone = v.Paint(Accent, v.Glyph("▸ ", "> ")), Strong
	}
	if c.Key != "" {
		key = "(" + c.Key + ") "
	}
	return mark + v.Paint(tone, key) + afterLead + strings.ReplaceAll(v.Paint(tone, c.Label), "\n", lineBreak)
}

// place sets out the rows that the scene does not, in the room kept for them.
func (m *menu) place(rows map[string]menuRow, shape MenuShape, g geometry) []string {
	if m == nil {
		return nil
	}
	var items []string
	cursor := 0
	for i, c := range m.choices {
		if i == m.cursor && !c.InScene {
			cursor = len(items)
		}
		if !c.InScene {
			items = append(items, Cut(rows[c.Word].lead+rows[c.Word].label, g.width-2))
		}
	}
	if shape == MenuList {
		return m.window(items, cursor, g.menuRows)
	}
	const gap = " "
	lines := Flow(items, gap, g.width)
	if len(lines) <= g.menuRows {
		return lines
	}
	return m.window(Flow(items, gap, g.width-2), len(Flow(items[:cursor+1], gap, g.width-2))-1, g.menuRows)
}

// window returns the rows around the cursor's, marking where there are more.
func (m *menu) window(lines []string, cursor, rows int) []string {
	if len(lines) <= rows {
		return lines
	}
	top := min(max(cursor-rows/2, 0), len(lines)-rows)
	shown := lines[top : top+rows]
	if top+rows < len(lines) {
		shown[rows-1] += m.view.Paint(Accent, m.view.Glyph(" ↓", " v"))
	}
	if top > 0 && (rows > 1 || top+rows == len(lines)) {
		shown[0] += m.view.Paint(Accent, m.view.Glyph(" ↑", " ^"))
	}
	return shown
}

func (m *menu) close() {
	if m != nil && m.selector != nil {
		m.selector.stop()
		m.selector = nil
	}
}
