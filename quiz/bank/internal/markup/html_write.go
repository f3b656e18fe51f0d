package markup

import (
	"cmp"
	"fmt"
	"html"
	"reflect"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
)

// exactClass marks words to be shown as they are. Moodle looks for no TeX in them.
const exactClass = "nolink"

// WriteHTML returns HTML that [ParseHTML] reads back as t, less the style
// [quiz.Starred]. Address says where each picture is to be found.
func WriteHTML(t quiz.Text, address func(*quiz.Picture) string) string {
	w := htmlWriter{address: func(*quiz.Picture) string { return "" }}
	bare := func(n *quiz.Node) { n.Picture, n.Style = nil, n.Style&^quiz.Starred }
	w.exact = !reflect.DeepEqual(ParseHTML(w.text(t), "").Map(bare), t.Map(bare).Normalize())
	w.address = address
	return w.text(t)
}

type htmlWriter struct {
	address func(*quiz.Picture) string
	// exact is set if some words have spacing that a browser would collapse, or
	// look like TeX.
	exact bool
}

var nodeTags = map[quiz.NodeKind]string{
	quiz.Superscript: "sup", quiz.Subscript: "sub", quiz.ListItem: "li", quiz.Row: "tr", quiz.Cell: "td",
}

func (w htmlWriter) text(t quiz.Text) string {
	var b strings.Builder
	for _, n := range t {
		b.WriteString(w.node(n))
	}
	return b.String()
}

func (w htmlWriter) node(n quiz.Node) string {
	switch n.Kind {
	case quiz.Words:
		return w.words(n)
	case quiz.Formula:
		return `\(` + EscapeHTML(n.Value) + `\)`
	case quiz.DisplayFormula:
		return "<div>$$" + EscapeHTML(n.Value) + "$$</div>"
	case quiz.Image:
		return `<img src="` + EscapeHTML(w.address(n.Picture)) + `" alt="` + EscapeHTML(n.Value) + `">`
	case quiz.CodeBlock:
		return "<pre>" + EscapeHTML(n.Value) + "</pre>"
	case quiz.Table:
		return `<table border="1">` + w.text(n.Children) + "</table>"
	case quiz.List:
		if n.Value == "" {
			return "<ul>" + w.text(n.Children) + "</ul>"
		}
		return `<ol start="` + cmp.Or(EscapeHTML(n.Value), "1") + `">` + w.text(n.Children) + "</ol>"
	default:
		return fmt.Sprintf("<%s>%s</%[1]s>", nodeTags[n.Kind], w.text(n.Children))
	}
}

func (w htmlWriter) words(n quiz.Node) string {
	s := strings.ReplaceAll(EscapeHTML(n.Value), "\n", "<br>")
	if w.exact {
		s = `<span class="` + exactClass + `" style="white-space:pre-wrap">` + s + "</span>"
	}
	for i, tag := range []string{"b", "i", "u", "s", "code"} { // in the order of the styles' bits
		if n.Style&(quiz.Bold<<i) != 0 {
			s = "<" + tag + ">" + s + "</" + tag + ">"
		}
	}
	return s
}

// EscapeHTML also writes as numbers the characters that XML cannot hold, and
// those with which Moodle begins a translation or the name of a file.
func EscapeHTML(s string) string {
	var b strings.Builder
	for i, r := range s {
		switch {
		case r == '&', r == '<', r == '>':
			b.WriteString(html.EscapeString(string(r)))
		case r == '"':
			b.WriteString("&quot;")
		case !FitsXML(string(r)), strings.HasPrefix(s[i:], "{mlang"), strings.HasPrefix(s[i:], "@@"):
			b.WriteString("&#" + strconv.Itoa(int(r)) + ";")
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// FitsXML reports whether XML can hold every character of s.
func FitsXML(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' || r == 0xFFFE || r == 0xFFFF })
}
