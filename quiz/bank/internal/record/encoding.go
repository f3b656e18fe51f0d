package record

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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

// FindGarbled returns the first sign that s was decoded wrongly before it was
// saved, such as "Ã©" for "é", or "" if there is none.
func FindGarbled(s string) string {
	if strings.Contains(s, "\uFFFD") {
		return "\uFFFD"
	}
	if sample := garbledByConsole(s); sample != "" {
		return sample
	}
	// In UTF-8, "Ã", "Â" and "â" begin with the same byte.
	for i := strings.IndexByte(s, "Ã"[0]); i >= 0; i = strings.IndexByte(s, "Ã"[0]) {
		first, n := utf8.DecodeRuneInString(s[i:])
		r, m := utf8.DecodeRuneInString(s[i+n:])
		if (first == 'Ã' || first == 'Â') && (0x80 <= r && r <= 0xBF && r != '»' || r == 'ƒ' || r == '‰' || r == '‡') ||
			first == 'â' && (r == '€' || r == 0x80) {
			return s[i : i+n+m]
		}
		s = s[i+n:]
	}
	return ""
}

// garbledByConsole finds UTF-8 that was read in a console's code page, as
// PowerShell's ">" does, or in Mac Roman: "├ú" or "√£" for "ã".
func garbledByConsole(s string) string {
	if i := max(strings.Index(s, "ÔÇ"), strings.Index(s, "ΓÇ")); i >= 0 {
		return s[i : i+len("ÔÇ")]
	}
	// In UTF-8, "├", "┬" and "√" begin with the same byte.
	for i := strings.IndexByte(s, "├"[0]); i >= 0; i = strings.IndexByte(s, "├"[0]) {
		first, n := utf8.DecodeRuneInString(s[i:])
		r, m := utf8.DecodeRuneInString(s[i+n:])
		drawsBox := r < utf8.RuneSelf || m == 0 || r == '\u00a0' || strings.ContainsRune("─┬┼┐┤", r)
		if (first == '├' || first == '┬') && !drawsBox || first == '√' && strings.ContainsRune("©£ß°≥∫≠™µ¢†", r) {
			return s[i : i+n+m]
		}
		s = s[i+n:]
	}
	return ""
}
