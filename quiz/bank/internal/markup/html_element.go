package markup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/games/games/quiz"
)

// The elements that are known, by what they do.
var (
	blockTags = strings.Fields("p div pre ol ul li table caption blockquote h1 h2 h3 h4 h5 h6 hr dl dt dd center address " +
		"figure figcaption section article aside header footer main nav details summary fieldset legend form")
	inlineTags = strings.Fields("span a font b strong i em cite dfn var mark code kbd samp tt u ins s del strike small big abbr acronym " +
		"label time data bdi bdo nobr wbr ruby rb picture lang nolink")
	unseenTags  = strings.Fields("script style title meta link template noscript xml rp source map")
	mediaTags   = strings.Fields("audio video object embed iframe canvas applet")
	controlTags = strings.Fields("input select textarea button progress meter v:shape v:imagedata")
)

// inherited is what an element passes on to its content.
type inherited struct {
	style quiz.Style
	// font matters only if it shows signs in place of letters.
	font              string
	keepsSpace, noTeX bool
	// showsColour is set if the text speaks of words that stand out, which a colour may mark.
	showsColour bool
}

// An htmlElement is an element with its inline CSS, in lower case.
type htmlElement struct {
	*html.Node
	css map[string]string
}

func newHTMLElement(n *html.Node) htmlElement {
	e := htmlElement{Node: n}
	if style := e.attr("style"); style != "" {
		e.css = map[string]string{}
		for declaration := range strings.SplitSeq(strings.ToLower(style), ";") {
			property, value, _ := strings.Cut(declaration, ":")
			e.css[strings.TrimSuffix(strings.TrimSpace(property), "-line")] = strings.TrimSpace(value)
		}
	}
	return e
}

// elementOf returns the element that a tag opens, without its content.
func elementOf(tag html.Token) htmlElement {
	return newHTMLElement(&html.Node{Data: tag.Data, Attr: tag.Attr})
}

func (e htmlElement) attr(name string) string {
	for _, a := range e.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func (e htmlElement) hasAttr(name string) bool {
	return slices.ContainsFunc(e.Attr, func(a html.Attribute) bool { return a.Key == name })
}

func (e htmlElement) number(attribute string, fallback int) int {
	if n, err := strconv.ParseInt(strings.TrimSpace(e.attr(attribute)), 10, 24); err == nil {
		return int(n)
	}
	return fallback
}

func (e htmlElement) hasClass(name string) bool {
	return slices.Contains(strings.Fields(e.attr("class")), name)
}

func (e htmlElement) hasCSS(property string, values ...string) bool {
	return slices.ContainsFunc(values, func(value string) bool { return strings.Contains(e.css[property], value) })
}

// elements returns the children of e that are elements.
func (e htmlElement) elements() (children []htmlElement) {
	for n := range e.ChildNodes() {
		if n.Type == html.ElementNode {
			children = append(children, newHTMLElement(n))
		}
	}
	return children
}

// text returns all the text inside e as it was written, and its line breaks.
func (e htmlElement) text() string {
	var b strings.Builder
	for n := range e.Descendants() {
		switch {
		case n.Type == html.TextNode:
			b.WriteString(n.Data)
		case n.Type == html.ElementNode && (n.Data == "br" || n.Data == "div" && !strings.HasSuffix(b.String(), "\n")):
			b.WriteByte('\n')
		}
	}
	return b.String()
}

// has reports whether there is an element with one of names inside e.
func (e htmlElement) has(names ...string) bool {
	for n := range e.Descendants() {
		if n.Type == html.ElementNode && slices.Contains(names, n.Data) {
			return true
		}
	}
	return false
}

// isHidden also hides the translations into other languages, and the copies of
// a formula that MathJax and KaTeX leave beside its source.
func (e htmlElement) isHidden(lang string) bool {
	translated := e.language()
	return translated != "" && translated != lang || e.hasCSS("display", "none") || e.hasCSS("visibility", "hidden") ||
		e.hasAttr("hidden") || e.attr("type") == "hidden" ||
		slices.ContainsFunc([]string{"katex-html", "MathJax_Preview", "hidden-readable"}, e.hasClass) || e.isMathJaxCopy()
}

func (e htmlElement) isMathJaxCopy() bool {
	next := e.NextSibling
	return strings.HasPrefix(e.attr("class"), "MathJax") && next != nil && next.Type == html.ElementNode && next.Data == "script"
}

// isKnownInline includes the tags that Word wraps pasted text in, such as <o:p>.
func (e htmlElement) isKnownInline() bool {
	prefix, _, found := strings.Cut(e.Data, ":")
	return slices.Contains(inlineTags, e.Data) || found && slices.Contains([]string{"o", "w", "st1", "st2"}, prefix)
}

// isBlankToFill reports whether e holds only a stretch of spaces.
func (e htmlElement) isBlankToFill() bool {
	text := e.text()
	return len(text) > 2 && strings.Contains(text, "\u00a0") && strings.Trim(text, htmlSpace) == "" && !e.has("img", "math", "svg")
}

func (e htmlElement) inherit(in inherited) inherited {
	in.style |= e.style()
	if in.showsColour && e.isKnownInline() && isCSSColour(cmp.Or(e.css["color"], e.attr("color"))) {
		in.style |= quiz.Bold
	}
	if family := cmp.Or(e.css["font-family"], e.attr("face")); family != "" {
		first, _, _ := strings.Cut(family, ",")
		in.font = strings.Trim(first, `"' `)
	}
	in.keepsSpace = in.keepsSpace || e.Data == "pre" || e.hasClass(exactClass)
	in.noTeX = in.noTeX || in.style&quiz.Code != 0 || e.Data == "nolink" || e.hasClass(exactClass)
	return in
}

func (e htmlElement) style() (style quiz.Style) {
	is := func(names ...string) bool { return slices.Contains(names, e.Data) }
	if is("b", "strong", "h1", "h2", "h3", "h4", "h5", "h6") && !e.hasCSS("font-weight", "normal", "400") ||
		e.isHighlight() || e.hasCSS("font-weight", "bold", "600", "700", "800", "900") {
		style |= quiz.Bold
	}
	if is("i", "em", "cite", "dfn", "var") || e.hasCSS("font-style", "italic") {
		style |= quiz.Italic
	}
	if is("code", "kbd", "samp", "tt") {
		style |= quiz.Code
	}
	if is("u", "ins") || !is("a") && e.hasCSS("text-decoration", "underline") {
		style |= quiz.Underline
	}
	if is("s", "del", "strike") || e.hasCSS("text-decoration", "line-through") {
		style |= quiz.Strike
	}
	return style
}

// isHighlight reports whether e is words on a colour of their own.
func (e htmlElement) isHighlight() bool {
	return e.Data == "mark" || e.css != nil && e.isKnownInline() && isCSSColour(cmp.Or(e.css["background-color"], e.css["background"]))
}

// script returns the kind of script that e is, or else [quiz.Words].
func (e htmlElement) script() quiz.NodeKind {
	switch {
	case e.Data == "sup", e.hasCSS("vertical-align", "super"):
		return quiz.Superscript
	case e.Data == "sub", e.hasCSS("vertical-align", "sub"):
		return quiz.Subscript
	}
	return quiz.Words
}
