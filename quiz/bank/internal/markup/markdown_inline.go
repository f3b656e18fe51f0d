package markup

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	east "github.com/yuin/goldmark/extension/ast"

	"github.com/games/games/quiz/markdown"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
)

func (r *renderer) inlines(parent ast.Node) {
	paired := r.pairedTags(parent)
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		switch n := n.(type) {
		case *ast.Text:
			r.words(n)
		case *markdown.Formula:
			r.AddNode(n.Node)
		case *east.FootnoteLink:
			r.cite(n.Index)
		case *east.Strikethrough:
			r.strikethrough(n)
		case *ast.CodeSpan:
			r.styled(n, Code)
		case *ast.Emphasis:
			r.emphasis(n)
		case *ast.Image:
			description := &renderer{source: r.source, isField: true}
			description.inlines(n)
			r.AddNode(LinkedPicture(string(util.UnescapePunctuations(n.Destination)), description.Text().Nodes().String()))
		case *ast.AutoLink:
			r.Add(string(n.Label(r.source)))
		case *ast.Link:
			r.link(n)
		case *ast.RawHTML:
			r.tag(n, paired[n])
		default:
			r.inlines(n)
		}
	}
}

func (r *renderer) words(n *ast.Text) {
	written := n.Value(r.source)
	if n.IsRaw() {
		r.Add(strings.ReplaceAll(string(written), "\n", " "))
		return
	}
	r.highlighted(string(util.UnescapePunctuations([]byte(Entities(string(written))))))
	if n.SoftLineBreak() || n.HardLineBreak() {
		r.Add("\n")
		next := n.Segment.Stop
		for next < len(r.source) && r.source[next] != '\n' {
			next++
		}
		next = min(next+1, len(r.source))
		r.begin(next)
		// Code that was pasted without a fence keeps its indentation.
		if indent := len(r.source[next:]) - len(bytes.TrimLeft(r.source[next:], " ")) - r.margin; indent > 1 {
			r.Add(strings.Repeat(" ", indent))
		}
	}
}

// highlighted adds s, in which "==this==" is a highlight and "a == b" is not.
func (r *renderer) highlighted(s string) {
	before, rest, _ := strings.Cut(s, "==")
	inside, after, closed := strings.Cut(rest, "==")
	if !closed || inside == "" || inside != strings.Trim(inside, " =") || before != "" && !strings.HasSuffix(before, " ") || beginsOperand(after) {
		r.Add(s)
		return
	}
	style := Highlight &^ r.Style()
	r.Add(before)
	r.Open(style)
	r.Add(inside)
	r.Close(style)
	r.Add(after)
}

func (r *renderer) styled(n ast.Node, style Style) {
	style &^= r.Style()
	r.Open(style)
	r.inlines(n)
	r.Close(style)
}

// strikethrough keeps single tildes, which mean "about" or "not".
func (r *renderer) strikethrough(n *east.Strikethrough) {
	if bytes.HasPrefix(r.source[max(n.Pos(), 0):], []byte("~~")) {
		r.styled(n, Strike)
		return
	}
	r.Add("~")
	r.inlines(n)
	r.Add("~")
}

// link keeps what only looks like one, as in "a[0](x)".
func (r *renderer) link(n *ast.Link) {
	target := string(n.Destination)
	if strings.ContainsAny(target, "./#:") {
		r.inlines(n)
		return
	}
	r.Add("[")
	r.inlines(n)
	r.Add("](" + target + ")")
}

// emphasis keeps the signs that were not meant as Markdown: those of 2*3*4, of
// __init__, and stars on different lines.
func (r *renderer) emphasis(n *ast.Emphasis) {
	at := max(n.Pos(), 0)
	before, _ := utf8.DecodeLastRune(r.source[:at])
	sign, inner, spansLines := string(r.source[at:at+1]), "", false
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		if t, ok := child.(*ast.Text); ok {
			inner, spansLines = string(t.Value(r.source)), spansLines || t.SoftLineBreak() || t.HardLineBreak()
		}
	}
	isName := sign == "_" && n.Level == 2 && n.ChildCount() == 1 && !strings.ContainsFunc(inner, func(r rune) bool { return r < 'a' || r > 'z' })
	isProduct := unicode.IsDigit(before) || before == ')' && sign == "*" && n.Level == 1 || unicode.IsLetter(before) && (n.Level == 1 || strings.ContainsAny(inner, "0123456789"))
	switch {
	case isName, isProduct, spansLines && n.Level == 1:
		r.Add(strings.Repeat(sign, n.Level))
		r.inlines(n)
		r.Add(strings.Repeat(sign, n.Level))
	case n.Level == 1:
		r.styled(n, Italic)
	default:
		r.styled(n, Bold)
	}
}

func beginsOperand(s string) bool {
	return strings.IndexFunc(s, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || r == '(' }) == 0
}
