package bank

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/games/games/quiz/bank/internal/record"
)

// isOrdinary reports whether s is trimmed words in Latin letters, with no sign of TeX,
// of a picture or of garbling. Most texts are, and one pass then stands for all the checks.
func isOrdinary(s string) bool {
	for _, r := range s {
		switch r {
		case '$', '\\', '<', '[', '/', 'Ã', 'Â', 'Ô':
			return false
		}
		if r < ' ' || r > '~' && (r < 'À' || r > 'ÿ') {
			return false
		}
	}
	return !strings.HasPrefix(s, " ") && !strings.HasSuffix(s, " ") && !strings.HasPrefix(s, "http")
}

// normalise trims s, and gives it "\n" line ends and composed accents.
func normalise(s string) string {
	if isOrdinary(s) {
		return s
	}
	return trim(norm.NFC.String(record.LineEnds(s)))
}

func trim(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' })
}

// withPlainSpaces is for a key, in which a no-break space parts letters as any other does.
func withPlainSpaces(s string) string { return strings.ReplaceAll(s, "\u00a0", " ") }
