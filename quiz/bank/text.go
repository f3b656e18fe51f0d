package bank

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/games/games/quiz/bank/internal/record"
)

// clean returns the text of v as a question holds it, and warns, once a file,
// of text that is garbled.
func (f *file) clean(d *draft, v record.Value) string {
	text := normalise(v.Text)
	if sample := record.FindGarbled(text); sample != "" && !f.garbled {
		f.garbled = true
		f.report(d, record.Garbled.At(v.At, sample))
	}
	return text
}

// normalise trims s, and gives it "\n" line ends and composed accents.
func normalise(s string) string { return trim(norm.NFC.String(record.LineEnds(s))) }

func trim(s string) string {
	if isVisible := func(c byte) bool { return '!' <= c && c <= '~' }; s == "" || isVisible(s[0]) && isVisible(s[len(s)-1]) {
		return s
	}
	return strings.TrimFunc(s, func(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' })
}
