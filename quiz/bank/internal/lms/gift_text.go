package lms

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/games/games/quiz/bank/internal/record"
)

// giftFormat takes a leading "[html]" or the like off s.
func giftFormat(s, inherited string) (rest, textFormat string) {
	for _, name := range []string{"html", "moodle", "plain", "markdown"} {
		if rest, ok := strings.CutPrefix(strings.TrimLeft(s, " \t\n"), "["+name+"]"); ok {
			return rest, name
		}
	}
	return s, inherited
}

// giftIndex is like strings.Index, but passes over what is escaped, and over
// the "#" of a character reference.
func giftIndex(s, mark string) int {
	for i := 0; i < len(s); i++ {
		switch {
		case s[i] == '\\', strings.HasPrefix(s[i:], "&#"):
			i++
		case strings.HasPrefix(s[i:], mark):
			return i
		}
	}
	return -1
}

// giftCut is like strings.Cut, by [giftIndex].
func giftCut(s, mark string) (before, after string) {
	if i := giftIndex(s, mark); i >= 0 {
		return s[:i], s[i+len(mark):]
	}
	return s, ""
}

// withoutComments drops the lines of s, after the first, that are comments.
func withoutComments(s string) string {
	if !strings.Contains(s, "//") {
		return s
	}
	var b strings.Builder
	for l := range strings.Lines(s) {
		if b.Len() == 0 || !strings.HasPrefix(strings.TrimSpace(l), "//") {
			b.WriteString(l)
		}
	}
	return b.String()
}

// giftUnescape also joins the lines of prose that was only wrapped to fit the
// window. Other lines, such as those of code, keep their ends and indentation.
func giftUnescape(s, textFormat string) string {
	lines := strings.Split(strings.TrimSpace(withoutComments(s)), "\n")
	keeps := textFormat != "" && textFormat != "moodle" || isLaidOut(lines)
	var b strings.Builder
	for n, l := range lines {
		l = strings.TrimRight(l, " \t")
		switch {
		case n == 0:
		case keeps || !continuesProse(lines[n-1], l):
			b.WriteByte('\n')
		default:
			b.WriteByte(' ')
		}
		if !keeps {
			l = strings.TrimSpace(l)
		}
		for i := 0; i < len(l); i++ {
			c := l[i]
			if c == '\\' && i+1 < len(l) && strings.IndexByte(`~=#{}:\n`, l[i+1]) >= 0 {
				i++
				if l[i] == 'n' {
					c = '\n'
				} else {
					c = l[i]
				}
			}
			b.WriteByte(c)
		}
	}
	return strings.TrimSpace(b.String())
}

// isLaidOut reports whether the lines after the first differ in their
// indentation, or one is indented under a colon.
func isLaidOut(lines []string) bool {
	indent := func(l string) int { return len(l) - len(strings.TrimLeft(l, " \t")) }
	for i := 1; i < len(lines); i++ {
		if indent(lines[i]) != indent(lines[1]) && strings.TrimSpace(lines[i]) != "" || indent(lines[i]) > 0 && strings.HasSuffix(lines[i-1], ":") {
			return true
		}
	}
	return false
}

// continuesProse reports whether a line goes on with the sentence of the one
// above, and neither is code.
func continuesProse(above, line string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(above))
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(line))
	label, _, _ := strings.Cut(strings.TrimSpace(line), " ")
	isItem := strings.HasSuffix(label, ".") && len(label) <= len("III.") && first < 'a' || strings.HasSuffix(label, ")")
	return (unicode.IsLetter(last) || last == ',') && (unicode.IsLetter(first) || first == '_') && !isItem && !strings.ContainsAny(line, "=(;")
}

// giftScan returns the offset of the next brace that is neither escaped nor in a
// comment. Outside a group of answers it looks only for "{", and stops at the
// end of the paragraph.
func giftScan(text string, pos int, outside bool) int {
	for ; pos < len(text); pos++ {
		switch c := text[pos]; {
		case c == '\\':
			pos++
		case c == '{', c == '}' && !outside:
			return pos
		case c == '\n':
			l := record.LineAt(text, pos+1)
			if outside && endsParagraph(text, l) {
				return pos
			}
			if strings.HasPrefix(l.Text, "//") {
				pos = l.End() - 1
			}
		}
	}
	return len(text)
}

func endsParagraph(text string, l record.Line) bool {
	if l.Text == "" {
		return !strings.HasPrefix(record.LineAt(text, l.Next).Text, "{")
	}
	return strings.HasPrefix(l.Text, "$CATEGORY:") || strings.HasPrefix(l.Text, "::") && strings.Count(l.Text, "::") > 1
}

func giftParagraphEnd(text string, pos int) int {
	l := record.LineAt(text, pos)
	for l.Next < len(text) && !endsParagraph(text, record.LineAt(text, l.Next)) {
		l = record.LineAt(text, l.Next)
	}
	return l.Next
}
