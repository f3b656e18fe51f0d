package literal

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// peek returns the next byte, or 0 at the end.
func (p *parser) peek() byte {
	if p.pos < len(p.src) {
		return p.src[p.pos]
	}
	return 0
}

// word returns the name or number that comes next, without moving.
func (p *parser) word() string {
	if p.loose {
		rest := p.src[p.pos:]
		isEnd := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,:[]{}#/"'“”‘`, r) }
		return rest[:len(rest)-len(strings.TrimLeftFunc(rest, func(r rune) bool { return !isEnd(r) }))]
	}
	end := p.pos
	for end < len(p.src) && isWordByte(p.src[end]) {
		end++
	}
	return p.src[p.pos:end]
}

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c >= utf8.RuneSelf ||
		c == '_' || c == '-' || c == '+' || c == '.' || c == '$'
}

// skipSpace moves past white space and comments.
func (p *parser) skipSpace() {
	for p.pos < len(p.src) {
		switch c := p.src[p.pos]; c {
		case ' ', '\n', '\t', '\r':
			p.pos++
		case '#', '/':
			n := commentLength(p.src[p.pos:])
			if n == 0 {
				return
			}
			p.pos += n
			p.scriptOnly(Comment, p.pos-n)
		default:
			// Text copied from a web page has no-break spaces and invisible characters.
			r, size := utf8.DecodeRuneInString(p.src[p.pos:])
			if c < utf8.RuneSelf || !unicode.IsSpace(r) && !unicode.Is(unicode.Cf, r) {
				return
			}
			p.pos += size
		}
	}
}

func commentLength(s string) int {
	var end string
	switch {
	case strings.HasPrefix(s, "#"), strings.HasPrefix(s, "//"):
		end = "\n"
	case strings.HasPrefix(s, "/*"):
		end = "*/"
	default:
		return 0
	}
	if i := strings.Index(s[1:], end); i >= 0 {
		return 1 + i + len(strings.TrimSpace(end))
	}
	return len(s)
}

// scriptOnly reports the text from start to here as an error, unless this is a script.
func (p *parser) scriptOnly(cause Cause, start int) {
	if !p.script {
		p.report(cause.at(span(start, p.pos)))
	}
}

// report always returns false, for the sake of callers that give up.
func (p *parser) report(f Error) bool {
	if !p.stopped {
		p.Errors = append(p.Errors, f)
		p.stopped = len(p.Errors) > maxErrors
	}
	return false
}

// unexpected reports the next token, which becomes the fault's first argument.
func (p *parser) unexpected(cause Cause, args ...string) bool {
	if p.pos == len(p.src) {
		end := len(strings.TrimRight(p.src, " \t\n"))
		return p.report(CutShort.at(span(end, end)))
	}
	token := p.word()
	if token == "" {
		token = p.src[p.pos : p.pos+1]
	}
	return p.report(cause.at(span(p.pos, p.pos+len(token)), slices.Insert(args, 0, token)...))
}

func isQuote(c byte) bool { return c == '"' || c == '\'' || c == '`' }

// atString reports whether a string comes next, perhaps after a Python prefix.
func (p *parser) atString() bool {
	c := p.peek()
	return isQuote(c) || p.loose && closingQuote(p.src[p.pos:]) != "" || p.script && (c == 'r' || c == 'u' || c == 'f') && p.pos+1 < len(p.src) && isQuote(p.src[p.pos+1])
}

// text reads a string and, in a script, those that are written next to it.
func (p *parser) text() bool {
	start := p.pos
	if !p.quoted() {
		return false
	}
	if p.src[start] != '"' {
		p.scriptOnly(NotQuoted, start)
	}
	for end := p.pos; p.script && !p.loose; end = p.pos {
		// A string before a colon is the next name, after a forgotten comma.
		p.skipSpace()
		n := 0
		if p.atString() {
			_, n = cutString(p.src[p.pos:], true)
		}
		p.pos += n
		if n == 0 || p.peek() == ':' {
			p.pos = end
			break
		}
	}
	p.leaf(start, String)
	return true
}

func (p *parser) quoted() bool {
	start := p.pos
	// Most strings are some text on one line, with no escape.
	if rest := p.src[start+1:]; p.src[start] == '"' {
		if body := rest[:max(strings.IndexByte(rest, '"'), 0)]; body != "" && strings.IndexByte(body, '\\') < 0 && strings.IndexByte(body, '\n') < 0 {
			p.pos += len(body) + len(`""`)
			return true
		}
	}
	body, n := cutString(p.src[start:], p.script)
	if n == 0 {
		p.pos += 1 + len(body)
		return p.report(UnclosedString.at(span(start, p.pos)))
	}
	p.pos += n
	if !p.script {
		p.checkEscapes(body, start+1)
	}
	return true
}

// closingQuote returns what may close the curly quote that s begins with, or "".
func closingQuote(s string) string {
	switch {
	case s == "" || s[0] < utf8.RuneSelf:
		return ""
	case strings.HasPrefix(s, "“"), strings.HasPrefix(s, "”"):
		return `”"`
	case strings.HasPrefix(s, "‘"):
		return `’'`
	}
	return ""
}

// cutString returns the content of the string that s begins with, and the
// string's whole length, which is 0 if it is never closed.
func cutString(s string, script bool) (body string, length int) {
	if closers := closingQuote(s); closers != "" {
		const width = len("“")
		line, _, _ := strings.Cut(s[width:], "\n")
		end := strings.IndexAny(line, closers)
		if end < 0 {
			return line, 0
		}
		_, size := utf8.DecodeRuneInString(line[end:])
		return line[:end], width + end + size
	}
	open := 0
	if !isQuote(s[0]) {
		open++
	}
	quote := s[open : open+1]
	if script && (strings.HasPrefix(s[open:], `"""`) || strings.HasPrefix(s[open:], "'''")) {
		quote = s[open : open+3]
	}
	start, first, multiline := open+len(quote), quote[0], len(quote) == 3 || quote == "`"
	for i := start; i < len(s); i++ {
		switch c := s[i]; {
		case c == first && strings.HasPrefix(s[i:], quote):
			return s[start:i], i + len(quote)
		case c == '\\':
			i++
		case c == '\n' && !multiline:
			return s[start:i], 0
		}
	}
	return s[start:], 0
}

// checkEscapes reports the first escape in body that JSON does not have.
func (p *parser) checkEscapes(body string, offset int) {
	for i := 0; ; i += 2 {
		n := strings.IndexByte(body[i:], '\\')
		if n < 0 {
			return
		}
		i += n
		_, isUnicode := hex(body[i+2:], 4)
		if c := body[i+1]; strings.IndexByte(`"\/bfnrt`, c) < 0 && (c != 'u' || !isUnicode) {
			p.report(BadEscape.at(span(offset+i, offset+i+1)))
			return
		}
	}
}

func hex(s string, digits int) (rune, bool) {
	if len(s) < digits {
		return 0, false
	}
	n, err := strconv.ParseUint(s[:digits], 16, 31)
	return rune(n), err == nil
}
