package console

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Wrap breaks painted text into lines of at most width columns, at spaces
// where it can. A line that fits is left as it is. With a width of zero it
// breaks only where the text does.
func Wrap(text string, width int) []string {
	if text == "" {
		return nil
	}
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		if width <= 0 || Width(line) <= width {
			lines = append(lines, line)
		} else {
			lines = append(lines, carryColor(breakLine(line, width))...)
		}
	}
	return lines
}

// Hang wraps text after a prefix, with the later lines indented under it.
func Hang(prefix, text string, width int) []string {
	indent := Width(prefix)
	if width > 0 {
		width = max(width-indent, 1)
	}
	lines := Wrap(text, width)
	for i := range lines {
		lines[i], prefix = prefix+lines[i], spaces(indent)
	}
	return lines
}

// Flow joins items into lines of at most width columns, and never breaks one.
// With a width of zero it makes a single line.
func Flow(items []string, separator string, width int) []string {
	var lines []string
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && (width == 0 || Width(lines[last]+separator+item) <= width) {
			lines[last] += separator + item
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}

func breakLine(s string, width int) []string {
	var lines []string
	start, pos, used := 0, 0, 0
	space, usedAtSpace := -1, 0
	for pos < len(s) {
		cell, w := firstCell(s[pos:])
		if cell == " " && used > 0 && !splitsAmount(s[:pos], s[pos+1:]) {
			space, usedAtSpace = pos, used+1
		}
		for used > 0 && w > 0 && used+w > width {
			if space >= start {
				lines = append(lines, strings.TrimRight(s[start:space], " "))
				start, used = space+1, used-usedAtSpace
			} else {
				lines = append(lines, s[start:pos])
				start, used = pos, 0
			}
		}
		pos, used = pos+len(cell), used+w
	}
	return slices.DeleteFunc(append(lines, s[start:]), func(line string) bool { return line == "" })
}

// firstCell returns the character that starts painted text, with its width in
// columns, or else its first colour sequence, with a width of zero.
func firstCell(s string) (cell string, width int) {
	if strings.HasPrefix(s, "\x1b[") && strings.Contains(s, "m") {
		return s[:strings.IndexByte(s, 'm')+1], 0
	}
	return ansi.FirstGraphemeCluster(s, ansi.GraphemeWidth)
}

// splitsAmount reports whether a space between two texts is that of "R$ 5".
func splitsAmount(before, after string) bool {
	return strings.HasSuffix(before, "$") && after != "" && isNumber(after[:1])
}

// carryColor ends a tone with each line and starts it again on the next, so
// that lines can be paged or set side by side.
func carryColor(lines []string) []string {
	active := ""
	for i, line := range lines {
		line = active + line
		active = ""
		if at := strings.LastIndex(line, "\x1b["); at >= 0 && !strings.HasPrefix(line[at:], reset) {
			active, _ = firstCell(line[at:])
			line += reset
		}
		lines[i] = line
	}
	return lines
}

// Fill adds empty lines, up to a number of rows. It takes none away.
func Fill(lines []string, rows int) []string {
	return slices.Concat(lines, make([]string, max(rows-len(lines), 0)))
}

// Beside sets right next to left, which is padded to width columns.
func Beside(left []string, width int, right []string) []string {
	lines := make([]string, max(len(left), len(right)))
	copy(lines, left)
	for i, line := range right {
		lines[i] = Pad(lines[i], width) + line
	}
	return lines
}
