package solo

import (
	"slices"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// An optionList has the rows of each option, and up to two to show whole.
type optionList struct {
	rows        [][]string
	focus, also int
	view        console.View
}

// options takes the menu's rows while it is open, and draws their like after.
func (s *stage) options(l console.Layout) optionList {
	list := optionList{focus: s.chosen, also: quiz.NoOption, view: l.View}
	for i, text := range s.question.Shown.Options {
		rows := l.Row(quiz.Letter(i))
		if rows == nil {
			mark, tone := s.mark(l.View, i)
			if s.question.isRemoved(i) {
				text = l.Glyph("──", "--")
			}
			rows = console.Hang(l.Paint(tone, mark+"("+quiz.Letter(i)+") "), l.Paint(tone, onScreen(l.View, text)), l.Width)
		}
		list.rows = append(list.rows, rows)
		if l.Selected == quiz.Letter(i) {
			list.focus = i
		}
	}
	return list
}

func (s *stage) mark(v console.View, option int) (string, console.Tone) {
	switch judged := s.verdict != nil; {
	case judged && option == s.question.item.KeyPlace():
		return v.RightMark() + " ", console.Good
	case judged && option == s.chosen:
		return v.WrongMark() + " ", console.Bad
	case option == s.chosen:
		return v.Glyph("▸ ", "> "), console.Gold
	case judged, s.question.isRemoved(option):
		return "  ", console.Faint
	default:
		return "  ", console.Normal
	}
}

func (o optionList) whole() []string { return slices.Concat(o.rows...) }

func (o optionList) height() (n int) {
	for _, rows := range o.rows {
		n += len(rows)
	}
	return n
}

func (o optionList) focused() []string { return o.only(o.focus) }

func (o optionList) only(options ...int) (lines []string) {
	for i, rows := range o.rows {
		if slices.Contains(options, i) {
			lines = append(lines, rows...)
		}
	}
	return lines
}

// within returns at most room rows, which must hold the option in focus. The
// number does not depend on which that is, so the question above stays still.
func (o optionList) within(room, width int) []string {
	for limit := len(slices.MaxFunc(o.rows, func(a, b []string) int { return len(a) - len(b) })); limit > 0; limit-- {
		height, growth := 0, 0
		for _, rows := range o.rows {
			height, growth = height+min(len(rows), limit), max(growth, len(rows)-limit)
		}
		if height+growth <= room {
			return console.Fill(slices.Concat(o.shortened(height+growth, width)...), height+growth)
		}
	}
	return console.Fill(o.window(room, width), room)
}

// shortened keeps whole the options that must be. The others get a row each,
// and then share what is left of room.
func (o optionList) shortened(room, width int) [][]string {
	heights := make([]int, len(o.rows))
	for i, rows := range o.rows {
		heights[i] = min(len(rows), 1)
		if i == o.focus || i == o.also {
			heights[i] = len(rows)
		}
		room -= heights[i]
	}
	for range max(room, 0) {
		for i, rows := range o.rows {
			if room > 0 && heights[i] < len(rows) {
				heights[i]++
				room--
			}
		}
	}
	all := slices.Clone(o.rows)
	for i, rows := range all {
		if last := heights[i] - 1; heights[i] < len(rows) {
			all[i] = append(slices.Clone(rows[:last]), console.Cut(rows[last]+"...", width))
		}
	}
	return all
}

// window shows the options round the one in focus, and marks where more lie.
func (o optionList) window(room, width int) []string {
	all := o.shortened(0, width)
	first := max(o.focus, 0)
	last, spare := first, room-len(all[first])
	for ; spare > 0 && last-first+1 < len(all); spare-- {
		if last < len(all)-1 && (first == 0 || last-o.focus <= o.focus-first) {
			last++
		} else {
			first--
		}
	}
	lines, v := slices.Concat(all[first:last+1]...), o.view
	if first > 0 && first != o.focus {
		lines[0] = console.Spread(lines[0], v.Paint(console.Accent, v.Glyph("↑", "^")), width)
	}
	if end := len(lines) - 1; last < len(all)-1 && last != o.focus {
		lines[end] = console.Spread(lines[end], v.Paint(console.Accent, v.Glyph("↓", "v")), width)
	}
	return lines
}
