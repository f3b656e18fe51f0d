// Package markup reads formatted text: HTML, Markdown, mathematics, and the runs
// of Office files. A [Builder] gathers it as a [Text], in which readers can search
// for questions as in any string.
package markup

import (
	"strings"

	"golang.org/x/net/html"

	"github.com/games/games/quiz/internal/lazy"
)

var entity = lazy.Regexp(`&[^&; ]*;`)

// Entities replaces character references such as "&amp;", once. Unlike a
// browser, it wants the semicolon, so that "R&D" and "a&not b" are left alone.
func Entities(s string) string {
	if !strings.Contains(s, "&") {
		return s
	}
	return entity().ReplaceAllStringFunc(s, func(found string) string {
		// Of "&notes;", the library would replace "&not".
		if text := html.UnescapeString(found); text == ";" || !strings.HasSuffix(text, ";") {
			return text
		}
		return found
	})
}

// HasTags reports whether s has the marks of HTML, rather than a stray "<" or
// the name of one tag.
func HasTags(s string) bool {
	return strings.Contains(s, "</") || strings.Contains(s, "<img ") || strings.Contains(s, "<br") && len(s) > len("<br />")
}
