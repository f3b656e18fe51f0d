package lms

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"html"
	"io"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
)

// WriteGIFT writes questions as plain text in Moodle's GIFT.
func WriteGIFT(w io.Writer, questions []quiz.Question) error {
	escape := strings.NewReplacer(`\`, `\\`, "~", `\~`, "=", `\=`, "#", `\#`, "{", `\{`, "}", `\}`, ":", `\:`, "\n", `\n`).Replace
	// A format of its own keeps a part from being read as a weight, or a format.
	part := func(text string) string {
		if strings.IndexAny(text, "%[") == 0 {
			return "[plain]" + escape(text)
		}
		return escape(text)
	}
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	current, _ := pathAndTags(quiz.Question{})
	for _, q := range questions {
		path, tags := pathAndTags(q)
		if path != current {
			fmt.Fprintf(out, "$CATEGORY: %s\n\n", path)
			current = path
		}
		if q.KeepOrder {
			tags = append(tags, noShuffleTag)
		}
		if len(tags) > 0 {
			fmt.Fprintf(out, "// [tag:%s]\n", strings.Join(tags, "] [tag:"))
		}
		fmt.Fprintf(out, "::%s::[plain]%s {\n", escape(cmp.Or(title(q), "?")), escape(q.Text()))
		for i, text := range quiz.Strings(q.Answer.Form().Options) {
			sign := '~'
			if i == q.Answer.Key().Options[0] {
				sign = '='
			}
			written := part(text)
			// Some readers take "=a->b" at the start for a pair to match.
			if i == 0 && sign == '=' && strings.Contains(text, "->") && !strings.Contains(text, "\x00") {
				written = "[html]" + escape(asHTML(text))
			}
			fmt.Fprintf(out, "\t%c%s\n", sign, written)
		}
		if q.Explanation.String() != "" {
			fmt.Fprintf(out, "\t####%s\n", part(q.Explanation.String()))
		}
		fmt.Fprint(out, "}\n\n")
	}
	return out.Flush()
}

// WriteMoodleXML writes questions as Moodle's XML.
func WriteMoodleXML(w io.Writer, questions []quiz.Question) error {
	for _, q := range questions {
		if strings.Contains(q.Text()+q.Explanation.String()+strings.Join(quiz.Strings(q.Answer.Form().Options), ""), "\x00") {
			return errors.New("XML cannot hold the character U+0000")
		}
	}
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	fmt.Fprint(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n")
	current, _ := pathAndTags(quiz.Question{})
	for _, q := range questions {
		path, tags := pathAndTags(q)
		if path != current {
			fmt.Fprintf(out, "  <question type=\"category\">\n    <category><text>%s</text></category>\n  </question>\n", escapeXML(path))
			current = path
		}
		writeMoodleQuestion(out, q, tags)
	}
	fmt.Fprint(out, "</quiz>\n")
	return out.Flush()
}

func writeMoodleQuestion(out *bufio.Writer, q quiz.Question, tags []string) {
	fmt.Fprintf(out, "  <question type=\"multichoice\">\n    <name><text>%s</text></name>\n", escapeXML(title(q)))
	writeText(out, "questiontext", "", q.Text())
	if q.Explanation.String() != "" {
		writeText(out, "generalfeedback", "", q.Explanation.String())
	}
	ordered := q.Ordered()
	fmt.Fprintf(out, "    <single>true</single>\n    <shuffleanswers>%t</shuffleanswers>\n    <answernumbering>ABCD</answernumbering>\n", !ordered)
	for i, text := range quiz.Strings(q.Answer.Form().Options) {
		credit := ` fraction="0"`
		if i == q.Answer.Key().Options[0] {
			credit = ` fraction="100"`
		}
		writeText(out, "answer", credit, text)
	}
	if ordered && !q.KeepOrder {
		tags = append(tags, impliedOrderTag)
	}
	if len(tags) > 0 {
		fmt.Fprintf(out, "    <tags><tag><text>%s</text></tag></tags>\n", strings.Join(tags, "</text></tag><tag><text>"))
	}
	fmt.Fprint(out, "  </question>\n")
}

// writeText turns to HTML for a text with control characters, which HTML can
// write as numbers and XML cannot.
func writeText(out *bufio.Writer, element, attributes, text string) {
	textFormat := "plain_text"
	if !fitsXML(text) {
		textFormat, text = "html", asHTML(text)
	}
	fmt.Fprintf(out, "    <%s%s format=%q><text>%s</text></%[1]s>\n", element, attributes, textFormat, escapeXML(text))
}

// asHTML returns HTML that shows text exactly.
func asHTML(text string) string {
	var page strings.Builder
	for _, r := range html.EscapeString(text) {
		if r == '{' || r == '@' || !fitsXML(string(r)) {
			fmt.Fprintf(&page, "&#%d;", r)
		} else {
			page.WriteRune(r)
		}
	}
	if markup.HTML(page.String(), markup.Options{}) != text {
		return "<pre>" + page.String() + "</pre>"
	}
	return page.String()
}

func fitsXML(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' || r == 0xFFFE || r == 0xFFFF })
}

func escapeXML(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(s, "&", "&amp;"), "<", "&lt;"), ">", "&gt;")
}
