package paper

import (
	"html"
	"html/template"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
)

// textHTML returns a text for an element of the class "text". It is written here, and
// not by a script, so that only its formulas wait for one.
func textHTML(t quiz.Text) template.HTML { return markUp(t, false) }

// stemHTML is like textHTML, with a numbered blank for each gap.
func stemHTML(q quiz.Question) template.HTML { return markUp(q.Stem, q.Kind() == quiz.KindGaps) }

func markUp(t quiz.Text, hasGaps bool) template.HTML {
	w := textWriter{hasGaps: hasGaps}
	w.text(t)
	return template.HTML(w.String()) //nolint:gosec // the writer escapes every value
}

type textWriter struct {
	strings.Builder
	hasGaps bool
}

var (
	nodeTags = map[quiz.NodeKind]string{
		quiz.Superscript: "sup", quiz.Subscript: "sub", quiz.List: "ul", quiz.ListItem: "li", quiz.Table: "table", quiz.Row: "tr", quiz.Cell: "td",
	}
	// styleTags is in the order of the styles' bits.
	styleTags = []string{"b", "i", "u", "s", "code"}
)

func (w *textWriter) text(t quiz.Text) {
	for _, n := range t {
		value := html.EscapeString(n.Value)
		switch {
		case n.Kind == quiz.Words:
			w.words(value, n.Style)
		case n.Kind == quiz.Formula:
			w.formula("formula", value)
		case n.Kind == quiz.DisplayFormula:
			w.formula("formula display", value)
		case n.Kind == quiz.Image:
			w.picture(n.Picture, value)
		case n.Kind == quiz.CodeBlock:
			w.WriteString("<pre>" + w.withBlanks(value) + "</pre>")
		case n.Kind == quiz.List && value != "":
			w.WriteString(`<ol start="` + value + `">`)
			w.text(n.Children)
			w.WriteString("</ol>")
		default:
			w.WriteString("<" + nodeTags[n.Kind] + ">")
			w.text(n.Children)
			w.WriteString("</" + nodeTags[n.Kind] + ">")
		}
	}
}

func (w *textWriter) words(escaped string, style quiz.Style) {
	if style == quiz.Starred {
		style = quiz.Bold
	}
	// A blank line between paragraphs would waste paper.
	escaped = strings.ReplaceAll(w.withBlanks(escaped), "\n\n", `<span class="break"></span>`)
	for bit, tag := range styleTags {
		if style&(1<<bit) != 0 {
			escaped = "<" + tag + ">" + escaped + "</" + tag + ">"
		}
	}
	w.WriteString(escaped)
}

func (w *textWriter) withBlanks(escaped string) string {
	if !w.hasGaps {
		return escaped
	}
	return quiz.GapMark.ReplaceAllString(escaped, `<span class="gap">($1)</span>`)
}

// formula puts after it the blank of any gap that is inside.
func (w *textWriter) formula(class, escaped string) {
	w.WriteString(`<span class="` + class + `">` + escaped + "</span>")
	if w.hasGaps {
		w.WriteString(w.withBlanks(strings.Join(quiz.GapMark.FindAllString(escaped, -1), " ")))
	}
}

func (w *textWriter) picture(p *quiz.Picture, description string) {
	w.WriteString(`<img src="` + html.EscapeString(p.DataURL()) + `" alt="` + description + `"`)
	if p.Width > 0 && p.Height > 0 { // so that the style can limit its height and keep its shape
		w.WriteString(` style="--width:` + strconv.Itoa(p.Width) + ";--height:" + strconv.Itoa(p.Height) + `"`)
	}
	w.WriteString(">")
}
