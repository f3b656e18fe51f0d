package record

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/games/games/quiz/internal/lazy"
)

// Decode returns the bytes of a file as UTF-8 with "\n" line ends. A byte order
// mark decides the encoding. Without one, a file that is not valid UTF-8 is read
// as Windows-1252, which is how Excel saves CSV, and guessed is set.
func Decode(data string) (text string, guessed bool) {
	if utf8.ValidString(data) {
		return LineEnds(strings.TrimPrefix(data, "\uFEFF")), false
	}
	text, _, _ = transform.String(unicode.BOMOverride(charmap.Windows1252.NewDecoder()), data) // decoders replace what they cannot read
	return LineEnds(text), !strings.HasPrefix(data, "\xff\xfe") && !strings.HasPrefix(data, "\xfe\xff")
}

// LineEnds turns every kind of line end into "\n".
func LineEnds(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
}

// garbled matches UTF-8 that was read as Windows-1252 ("Ã©" for "é"), in a console's
// code page, as PowerShell's ">" does ("├ú"), or in Mac Roman ("√£"). The characters
// that draw boxes, and may follow each other, are left out.
var garbled = lazy.Regexp(`\x{fffd}|[ÔΓ]Ç|[├┬][^\x00-\x7f\x{a0}─┬┼┐┤]|√[©£ß°≥∫≠™µ¢†]|[ÃÂ][\x80-\xba\xbc-\xbfƒ‰‡]|â[€\x80]`)

// FindGarbled returns the first sign that s was decoded wrongly before it was
// saved, or "" if there is none.
func FindGarbled(s string) string {
	if !strings.ContainsAny(s, "\uFFFDÔΓ├┬√ÃÂâ") { // which is far quicker
		return ""
	}
	return garbled().FindString(s)
}
