package markup

import (
	"strconv"
	"strings"
)

// Numeral writes the number of an item as a list of one of HTML's types does:
// "a", "A", "i", "I", or else in digits.
func Numeral(n int, kind string) string {
	const lastRoman = 3999
	var s string
	switch lower := strings.ToLower(kind); {
	case lower == "a" && 0 < n && n <= 26:
		s = string(rune('a' + n - 1))
	case lower == "i" && 0 < n && n <= lastRoman:
		signs := strings.Fields("m cm d cd c xc l xl x ix v iv i")
		for i, value := range [...]int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1} {
			s, n = s+strings.Repeat(signs[i], n/value), n%value
		}
	default:
		return strconv.Itoa(n)
	}
	if kind < "a" {
		return strings.ToUpper(s)
	}
	return s
}

func numeralsOf(kind, css string) string {
	for _, rule := range [...][2]string{{"upper-roman", "I"}, {"lower-roman", "i"}, {"upper-alpha", "A"}, {"lower-alpha", "a"}, {"upper-latin", "A"}, {"lower-latin", "a"}} {
		if strings.Contains(css, rule[0]) {
			return rule[1]
		}
	}
	return kind
}
