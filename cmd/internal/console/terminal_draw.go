package console

import (
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// frame returns a line for each row of the window.
func (t *terminal) frame(v View) []string {
	g := newGeometry(v.Width, v.Height, t.display.scene)
	l := g.layout(v)
	l.Asking, l.Selected, l.rows = t.menu != nil, t.menu.selected().Word, t.menu.rows(v)
	f := t.display.frame(l)
	lines := t.display.compose(f, g, v)

	title := v.Paint(Faint, f.Waiting)
	t.deadline = f.Deadline
	if t.menu != nil {
		title = v.Paint(Strong, t.menu.prompt.Title)
		if !t.menu.prompt.Deadline.IsZero() {
			t.deadline = t.menu.prompt.Deadline
		}
	}
	menu, corner := t.menu.place(l.rows, t.display.scene.Menu, g), t.display.pager.mark(v)
	switch {
	case g.titleRow:
		lines, title = append(lines, t.timed(v, title)), ""
	case len(menu) < g.menuRows:
		menu, title = append([]string{t.timed(v, title)}, menu...), ""
	default:
		corner = strings.TrimSpace(t.countdown(v) + " " + corner)
	}
	input := t.input(v, title, v.Width-Width(corner)-1)
	lines = slices.Concat(lines, Fill(menu, g.menuRows), []string{Spread(input, corner, v.Width)})
	return lines[max(len(lines)-v.Height, 0):]
}

// lastFrame has no menu, and no limit to its height.
func (t *terminal) lastFrame(v View) []string {
	g := newGeometry(v.Width, v.Height, t.display.scene)
	l := g.layout(v)
	l.Closed = true
	return t.display.whole(t.display.frame(l), g, v)
}

// timed sets the countdown, if there is one, after a title.
func (t *terminal) timed(v View, title string) string {
	if countdown := t.countdown(v); countdown != "" {
		return Cut(title, v.Width-Width(countdown)-2) + "  " + countdown
	}
	return Cut(title, v.Width)
}

func (t *terminal) countdown(v View) string {
	if t.deadline.IsZero() {
		return ""
	}
	left, tone := time.Until(t.deadline), Accent
	if left <= 5*time.Second {
		tone = Bad
	}
	return v.Paint(tone, "["+clock(left)+"]")
}

// input returns the last line of the screen: what is typed, or else a title
// that has no row of its own, or how to choose.
func (t *terminal) input(v View, title string, width int) string {
	mark := v.Paint(Accent, v.Glyph("› ", "> "))
	switch {
	case len(t.typed) > 0, t.menu != nil && len(t.menu.choices) == 0:
		// The end of a long line stays in view. One more column allows for a wide character at the cut.
		typed := string(t.typed)
		if excess := Width(typed) - (width - 3); excess > 0 {
			typed = ansi.TruncateLeft(typed, excess+1, "")
		}
		return mark + typed + v.Glyph("▏", "_")
	case title != "":
		return mark + title
	case t.menu != nil:
		return mark + v.Paint(Faint, t.hint(v, width-2))
	case len(t.commands) > 0 && !t.ended:
		return mark + v.Paint(Faint, strings.Join(t.commands.spoken(v), ", "))
	}
	return ""
}

// hint says how to choose, and names as many of the words with no row as fit.
func (t *terminal) hint(v View, width int) string {
	hint := v.T("console.hint", v.Glyph("↑↓", v.T("console.arrows")))
	var extras []string
	if t.menu.prompt.Rules != "" {
		extras = append(extras, v.T("console.hint-rules"))
	}
	for _, c := range t.menu.prompt.offered() {
		if c.Label == "" {
			extras = append(extras, c.usage(v))
		}
	}
	for _, cmd := range t.commands {
		if cmd.TakesText {
			extras = append(extras, cmd.usage(v))
		}
	}
	for ; len(extras) > 0; extras = extras[:len(extras)-1] {
		if more := hint + "  (" + strings.Join(extras, ", ") + ")"; Width(more) <= width {
			return more
		}
	}
	return hint
}
