package quiz

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const maxNameLength = 60

// tidyName returns a name as it is to be shown.
func tidyName(name string) string { return norm.NFC.String(strings.Join(strings.Fields(name), " ")) }

// validName refuses what would show as nothing, or disturb the text around it.
func validName(name string) bool {
	return utf8.ValidString(name) && utf8.RuneCountInString(name) <= maxNameLength && NameKey(name) != "" &&
		!strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) })
}

// NameKey is what a [Room] compares: a name without its case, accents and invisible
// characters. Unlike the key of a bank's words it keeps symbols, as an emoji
// will do for a name.
func NameKey(name string) string {
	visible := strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf && (isAccent(r) || isInvisible(r)) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name))
	return strings.Join(strings.Fields(visible), " ")
}

// isAccent leaves out the marks of other scripts, which are often vowels.
func isAccent(r rune) bool { return '\u0300' <= r && r <= '\u036f' }

func isInvisible(r rune) bool {
	const blankBraille = '\u2800'
	return r == blankBraille || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
