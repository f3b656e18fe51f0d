package console

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

const reset = "\x1b[0m"

// Clean makes outside text safe to show on one line. Line breaks and tabs
// become spaces; other control characters become U+FFFD.
func Clean(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\r' || r == '\t':
			return ' '
		case isControl(r):
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// CleanLines is [Clean] for text that may keep its line breaks.
func CleanLines(s string) string {
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		lines[i] = Clean(strings.ReplaceAll(line, "\t", "    "))
	}
	return strings.Join(lines, "\n")
}

// isControl reports whether r is a control character, or one that overrides the
// direction of writing.
func isControl(r rune) bool {
	return unicode.IsControl(r) || '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
}

// Width returns the number of columns that a line takes.
func Width(s string) int { return ansi.StringWidth(s) }

// Widest returns the width of the widest line.
func Widest(lines []string) int {
	width := 0
	for _, line := range lines {
		width = max(width, Width(line))
	}
	return width
}

// Cut shortens a line to at most width columns, marking the cut with dots.
func Cut(s string, width int) string {
	const dots = "..."
	if width <= len(dots) {
		return ansi.Truncate(s, width, "")
	}
	return ansi.Truncate(s, width, dots)
}

// Pad fills a line with spaces on the right, to width columns.
func Pad(s string, width int) string { return s + spaces(width-Width(s)) }

// PadLeft fills a line with spaces on the left, to width columns.
func PadLeft(s string, width int) string { return spaces(width-Width(s)) + s }

// Center moves a line to the middle of width columns.
func Center(s string, width int) string { return spaces((width-Width(s))/2) + s }

// Spread puts left and right at the ends of a line of width columns, cutting
// left if both do not fit.
func Spread(left, right string, width int) string {
	if right == "" {
		return Cut(left, width)
	}
	room := width - Width(right)
	return Pad(Cut(left, room-1), room) + right
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }
