package findings

import (
	"strings"
	"unicode/utf8"

	"github.com/games/games/cmd/internal/console"
)

const dots = "..."

// isLatin reports whether each character of s takes one column. That is worth
// knowing when a report has a hundred thousand lines to measure.
func isLatin(s string) bool {
	const firstCombining = 0x300
	return !strings.ContainsFunc(s, func(r rune) bool { return r >= firstCombining })
}

func width(s string) int {
	if isLatin(s) {
		return utf8.RuneCountInString(s)
	}
	return console.Width(s)
}

// cut shortens s to at most the given number of columns.
func cut(s string, columns int) string {
	switch {
	case width(s) <= columns:
		return s
	case isLatin(s):
		return head(s, columns-len(dots)) + dots
	default:
		return console.Cut(s, columns)
	}
}

// head returns the first n characters of s.
func head(s string, n int) string {
	for i := range s {
		if n--; n < 0 {
			return s[:i]
		}
	}
	return s
}

// tail returns an end of s that is at most the given number of columns wide.
func tail(s string, columns int) string {
	s = s[len(head(s, max(utf8.RuneCountInString(s)-columns, 0))):]
	for over := width(s) - columns; over > 0; over = width(s) - columns {
		s = s[len(head(s, (over+1)/2)):]
	}
	return s
}
