package markup

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

var anyTag = lazy.Regexp(`<[^<>]*>`)

// ParseHTML returns what a browser would show for source, with TeX and MathML as
// formulas. Each paragraph begins a line, and blank lines are not kept. Whatever
// has no counterpart in a text becomes an [Unsupported] node. Lang chooses among
// the translations of a text.
func ParseHTML(source, lang string) quiz.Text { return ParseHTMLUnder("", source, lang) }

// ParseHTMLUnder is like [ParseHTML], for a part of a question. It shows in bold the
// words that have a colour, if either text speaks of words that stand out.
func ParseHTMLUnder(question, source, lang string) quiz.Text {
	// The parser may copy the text once for each tag.
	const mostTags, mostCopied = 20_000, 1e10
	tags := int64(strings.Count(source, "<"))
	if tags > mostTags || tags*int64(len(source)) > mostCopied {
		return quiz.Text{Unsupported(record.TooIntricate)}
	}
	r := htmlReader{lang: translation(source, lang)}
	if tags == 0 {
		r.text(html.UnescapeString(source), inherited{})
		return r.finish().Normalize()
	}
	nodes, err := html.ParseFragment(strings.NewReader(source), &html.Node{Type: html.ElementNode, Data: "div", DataAtom: atom.Div})
	if err != nil { // it is nested too deeply
		return quiz.Text{Unsupported(record.TooIntricate)}
	}
	const longestAsking = 2 << 10 // it is searched once for each part
	question = question[max(len(question)-longestAsking, 0):]
	in := inherited{showsColour: strings.Contains(source, "color") && AsksAboutEmphasis(anyTag().ReplaceAllString(question+"\n"+source, ""))}
	for _, n := range nodes {
		r.node(n, in)
	}
	return r.finish().Normalize()
}

// An htmlReader gathers one text: the whole, or that of a cell, an item or a script.
type htmlReader struct {
	// lang is the translation to show.
	lang string
	done quiz.Text
	// run holds the latest words of one style, which a formula may span.
	run   []byte
	runIn inherited
	// gap is the white space owed before whatever comes next.
	gap   string
	gapIn inherited
	// labelled is set from an item's label until its first word.
	labelled bool
}

func (r *htmlReader) node(n *html.Node, in inherited) {
	switch n.Type {
	case html.TextNode:
		r.text(n.Data, in)
	case html.ElementNode:
		if e := newHTMLElement(n); !e.isHidden(r.lang) {
			r.element(e, e.inherit(in))
		}
	default:
	}
}

func (r *htmlReader) children(n *html.Node, in inherited) {
	for child := range n.ChildNodes() {
		r.node(child, in)
	}
}

// content reads what is inside n as a text of its own.
func (r *htmlReader) content(n *html.Node, in inherited) quiz.Text {
	inner := htmlReader{lang: r.lang}
	inner.children(n, in)
	return inner.finish()
}

func (r *htmlReader) element(e htmlElement, in inherited) {
	switch script := e.script(); {
	case e.Data == "img":
		r.add(e.image())
	case e.Data == "math":
		r.add(mathFormula(e))
	case e.Data == "svg":
		r.add(drawing(e))
	case e.Data == "script" && strings.HasPrefix(e.attr("type"), "math/tex"):
		r.add(quiz.Node{Kind: quiz.Formula, Value: e.text()})
	case slices.Contains(unseenTags, e.Data):
	case slices.Contains(mediaTags, e.Data), e.Data == "a" && strings.Contains(e.attr("href"), "@@PLUGINFILE@@"):
		r.add(Unsupported(record.NeedsMedia))
	case e.hasCSS("text-decoration", "overline"):
		r.add(quiz.Node{Kind: quiz.Formula, Value: `\overline{` + textTeX(r.content(e.Node, in)) + "}"})
	case script != quiz.Words:
		r.script(script, e, in)
	case e.style()&quiz.Underline != 0 && e.isBlankToFill():
		r.words("_____", inherited{})
	case slices.Contains(blockTags, e.Data):
		r.lineBreak(in)
		r.block(e, in)
		r.labelled = false
		r.lineBreak(in)
	default:
		r.inline(e, in)
	}
}

func (r *htmlReader) inline(e htmlElement, in inherited) {
	switch {
	case e.Data == "br" && in.keepsSpace:
		r.words("\n", in)
	case e.Data == "br":
		r.lineBreak(in)
	case e.Data == "q":
		r.words("“", in)
		r.children(e.Node, in)
		r.words("”", in)
	case e.Data == "rt": // how the words before it are read aloud
		r.words("("+strings.TrimSpace(e.text())+")", in)
	case e.Data == "input" && slices.Contains([]string{"", "text"}, e.attr("type")) && e.attr("value") == "":
		r.words("_____", inherited{})
	case e.isKnownInline(), strings.TrimSpace(e.text()) == "" && !slices.Contains(controlTags, e.Data):
		r.children(e.Node, in)
	default:
		r.add(Unsupported(record.UnknownElement, e.Data))
	}
}

// script leaves outside a superscript or a subscript the space at its ends.
func (r *htmlReader) script(kind quiz.NodeKind, e htmlElement, in inherited) {
	written := e.text()
	if !in.keepsSpace && strings.TrimLeft(written, htmlSpace) != written {
		r.text(" ", in)
	}
	if content := r.content(e.Node, in); len(content) > 0 {
		r.add(quiz.Node{Kind: kind, Children: content})
	}
	if !in.keepsSpace && strings.TrimRight(written, htmlSpace) != written {
		r.text(" ", in)
	}
}

// htmlSpace is the white space that collapses. Editors use U+00A0 freely for a space.
const htmlSpace = " \t\n\r\f\u00a0"

func (r *htmlReader) text(s string, in inherited) {
	if in.font != "" || !in.keepsSpace {
		var known bool
		s, known = InFont(s, in.font)
		if !known {
			r.add(Unsupported(record.UnknownSign, in.font))
		}
	}
	for s != "" && !in.keepsSpace {
		rest := strings.TrimLeft(s, htmlSpace)
		switch space := s[:len(s)-len(rest)]; {
		case strings.HasPrefix(r.gap, "\n"):
			r.gap += strings.Repeat(" ", strings.Count(space, "\u00a0")) // code is indented so
		case r.gap == "" && space != "":
			r.gap, r.gapIn = " ", in
		}
		end := strings.IndexAny(rest, htmlSpace)
		if end < 0 {
			end = len(rest)
		}
		r.words(rest[:end], in)
		s = rest[end:]
	}
	r.words(s, in)
}

func (r *htmlReader) lineBreak(in inherited) {
	if !r.labelled {
		r.gap, r.gapIn = "\n", in
	}
}

func (r *htmlReader) words(s string, in inherited) {
	if s != "" {
		r.closeGap()
		r.extendRun(s, in)
	}
}

func (r *htmlReader) add(n quiz.Node) {
	r.closeGap()
	r.endRun()
	r.done = append(r.done, n)
}

func (r *htmlReader) closeGap() {
	if r.gap != "" && len(r.done)+len(r.run) > 0 {
		r.extendRun(r.gap, r.gapIn)
	}
	r.gap, r.labelled = "", false
}

func (r *htmlReader) extendRun(s string, in inherited) {
	if in.style != r.runIn.style || in.noTeX != r.runIn.noTeX {
		r.endRun()
	}
	r.run, r.runIn = append(r.run, s...), in
}

func (r *htmlReader) endRun() {
	switch words := (quiz.Node{Style: r.runIn.style, Value: string(r.run)}); {
	case words.Value == "":
	case r.runIn.noTeX:
		r.done = append(r.done, words)
	default:
		r.done = appendFormulas(r.done, words)
	}
	r.run = r.run[:0]
}

func (r *htmlReader) finish() quiz.Text {
	r.endRun()
	return inlineWithinLines(r.done)
}
