package literal

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// unquote returns the content of a string, or of several written side by side.
func unquote(raw string) string {
	p := parser{Document: &Document{src: raw}, script: true, loose: true}
	if !p.atString() {
		return raw // a bare word
	}
	if inner := raw[1 : len(raw)-1]; raw[0] == '"' && strings.IndexByte(inner, '"') < 0 && strings.IndexByte(inner, '\\') < 0 && raw[len(raw)-1] == '"' {
		return inner
	}
	var b strings.Builder
	b.Grow(len(raw))
	for ; p.atString(); p.skipSpace() {
		body, n := cutString(raw[p.pos:], true)
		if p.peek() == 'r' {
			b.WriteString(body)
		} else {
			unescape(&b, body)
		}
		p.pos += max(n, 1)
	}
	return b.String()
}

func unescape(b *strings.Builder, s string) {
	for {
		before, after, found := strings.Cut(s, `\`)
		b.WriteString(before)
		if !found || after == "" {
			return
		}
		s = after[escape(b, after):]
	}
}

// escape writes what a backslash before s stands for, and returns how much of
// s that took. As in Python, an unknown escape keeps its backslash.
func escape(b *strings.Builder, s string) int {
	const written, meant = `bfnrt"'/\` + "`", "\b\f\n\r\t\"'/\\`"
	if i := strings.IndexByte(written, s[0]); i >= 0 {
		b.WriteByte(meant[i])
		return 1
	}
	if s[0] == '\n' {
		return 1
	}
	if r, n := codePoint(s); n > 0 {
		b.WriteRune(r)
		return n
	}
	b.WriteByte('\\')
	return 0
}

// codePoint reads xNN, uNNNN (or a surrogate pair of them) or UNNNNNNNN.
func codePoint(s string) (r rune, length int) {
	i := strings.IndexByte("xuU", s[0])
	if i < 0 {
		return 0, 0
	}
	digits := 2 << i
	r, ok := hex(s[1:], digits)
	if !ok {
		return 0, 0
	}
	if rest, paired := strings.CutPrefix(s[1+digits:], `\u`); paired && utf16.IsSurrogate(r) {
		if low, ok := hex(rest, 4); ok && utf16.DecodeRune(r, low) != utf8.RuneError {
			return utf16.DecodeRune(r, low), 1 + digits + len(`\uNNNN`)
		}
	}
	return r, 1 + digits
}
