package markup

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/games/games/quiz/bank/internal/record"
)

// HTML returns what a browser would show for source.
func HTML(source string, o Options) string { return o.show(renderHTML(source, o.Lang)) }

func renderHTML(source, lang string) Text {
	p := htmlRenderer{lang: translation(source, lang)}
	for z := html.NewTokenizer(strings.NewReader(source)); ; {
		switch kind := z.Next(); kind {
		case html.ErrorToken:
			if strings.Contains(source, "@@PLUGINFILE@@") {
				p.write(Picture)
			}
			return p.Text()
		case html.TextToken:
			p.text(string(z.Text()))
		case html.StartTagToken, html.SelfClosingTagToken:
			if tag := z.Token(); tag.Data == "math" && kind == html.StartTagToken {
				p.write(mathML(z))
			} else {
				p.begin(tag)
			}
		case html.EndTagToken:
			name, _ := z.TagName()
			p.end(string(name))
		default:
		}
	}
}

type htmlRenderer struct {
	Builder
	// lang is the translation to show.
	lang string
	open []element
	// gap is the white space owed before the next word.
	gap string
}

// An element is an open HTML element, with what it inherits.
type element struct {
	name                 string
	style                Style
	hidden, preformatted bool
	// numerals is the type of an ordered list, and next the number of its next item.
	numerals string
	next     int
}

func (p *htmlRenderer) inner() element {
	if len(p.open) == 0 {
		return element{}
	}
	return p.open[len(p.open)-1]
}

func (p *htmlRenderer) text(s string) {
	if p.inner().preformatted {
		p.write(s)
		return
	}
	for _, r := range WithoutTeX(s) {
		switch {
		case r == '\u00a0' && p.Style()&Underline != 0:
			p.write(" ")
		case r == '\u00a0' && strings.HasPrefix(p.gap, "\n"):
			p.gap += " " // code is indented so
		case r == ' ', r == '\n', r == '\t', r == '\u00a0':
			if p.gap == "" {
				p.gap = " "
			}
		default:
			p.write(string(r))
		}
	}
}

func (p *htmlRenderer) write(s string) {
	if p.inner().hidden {
		return
	}
	if p.Len() > 0 {
		p.Add(p.gap)
	}
	p.gap = ""
	p.Add(s)
}

func (p *htmlRenderer) begin(tag html.Token) {
	outer, css := p.inner(), strings.ReplaceAll(strings.ToLower(attribute(tag, "style")), " ", "")
	e := element{name: tag.Data, style: styleOf(tag.Data, css), hidden: outer.hidden, preformatted: outer.preformatted || tag.Data == "pre"}
	if lang := translationOf(tag); lang != "" && lang != p.lang || strings.Contains(css, "display:none") {
		e.hidden = true
	}
	p.separate(e.name)
	switch e.name {
	case "img", "audio", "video", "object", "embed", "iframe", "svg":
		p.write(drawn(tag))
		return
	case "br", "hr", "input", "meta", "link", "col", "wbr":
		return
	case "script", "style":
		e.hidden = true
	case "td", "th":
		if !strings.HasPrefix(p.gap, "\n") {
			p.gap = " | "
		}
	case "ol":
		e.numerals, e.next = numeralsOf(attribute(tag, "type"), css), numberOr(attribute(tag, "start"), 1)
	case "li":
		p.numberItem(tag)
	}
	if tag.Type == html.StartTagToken && len(p.open) < record.MaxDepth {
		p.open = append(p.open, e)
		p.Open(e.style)
	}
}

func (p *htmlRenderer) end(name string) {
	for i, e := range slices.Backward(p.open) {
		if e.name == name {
			for _, e := range slices.Backward(p.open[i:]) {
				p.Close(e.style)
			}
			p.open = p.open[:i]
			break
		}
	}
	p.separate(name)
}

func (p *htmlRenderer) separate(name string) {
	switch name {
	case "p", "div":
		if p.gap == " " && p.inner().name == "li" || p.gap == " | " {
			return // the first paragraph of an item or a cell
		}
		if p.inner().name == "td" || p.inner().name == "th" {
			p.gap = " "
			return
		}
		p.gap = "\n"
	case "br", "hr", "pre", "li", "ol", "ul", "tr", "table", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6", "dt", "dd", "summary":
		p.gap = "\n"
	}
}

func (p *htmlRenderer) numberItem(tag html.Token) {
	for i := len(p.open) - 1; i >= 0 && p.open[i].name != "ul"; i-- {
		if list := &p.open[i]; list.name == "ol" {
			n := numberOr(attribute(tag, "value"), list.next)
			p.write(Numeral(n, list.numerals) + ".")
			list.next, p.gap = n+1, " "
			return
		}
	}
}

func numberOr(s string, fallback int) int {
	if n, err := strconv.Atoi(s); err == nil {
		return n
	}
	return fallback
}

// drawn stands for a picture, unless that is an equation whose TeX Canvas kept.
func drawn(tag html.Token) string {
	source := `\(` + attribute(tag, "data-equation-content") + `\)`
	if text, length := cutTeX(source, false); length == len(source) {
		return text
	}
	return Picture
}
