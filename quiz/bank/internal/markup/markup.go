// Package markup reads formatted text: HTML, Markdown, mathematics, and the runs
// of Office files. A [Builder] gathers it as a [Text], in which readers can search
// for questions as in any string.
package markup

import (
	"strings"

	"golang.org/x/net/html"
)

// Entities replaces character references such as "&amp;", once. Unlike a
// browser, it wants the semicolon, so that "R&D" and "a&not b" are left alone.
func Entities(s string) string {
	if !strings.Contains(s, "&") {
		return s
	}
	var b strings.Builder
	for i, part := range strings.Split(s, "&") {
		if i > 0 {
			end := strings.IndexAny(part, "; ") + 1
			if text := html.UnescapeString("&" + part[:end]); !strings.HasSuffix(text, " ") && (text == ";" || !strings.HasSuffix(text, ";")) {
				part = text + part[end:]
			} else {
				part = "&" + part
			}
		}
		b.WriteString(part)
	}
	return b.String()
}

// HasTags reports whether s has the marks of HTML, rather than a stray "<" or
// the name of one tag.
func HasTags(s string) bool {
	return strings.Contains(s, "</") || strings.Contains(s, "<img ") || strings.Contains(s, "<br") && len(s) > len("<br />")
}
