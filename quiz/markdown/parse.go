// Package markdown turns one [quiz.Text] into Markdown, and back without loss.
//
// The dialect is CommonMark with tables, ~~striking out~~, the tags b, i, u, s,
// code, sup, sub and br, and TeX between dollars or in \( \) and \[ \]. A line
// break is kept. Any other HTML is text, and a link shows its address.
package markdown

import (
	"html"
	"strconv"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/internal/lazy"
)

// newParser leaves out blocks of HTML and links' definitions, which show nothing.
var newParser = sync.OnceValue(func() parser.Parser {
	var blocks []util.PrioritizedValue
	for i, p := range []parser.BlockParser{
		parser.NewSetextHeadingParser(), parser.NewThematicBreakParser(), parser.NewListParser(), parser.NewListItemParser(), parser.NewCodeBlockParser(),
		parser.NewATXHeadingParser(), parser.NewFencedCodeBlockParser(), parser.NewBlockquoteParser(), parser.NewParagraphParser(),
	} {
		blocks = append(blocks, util.Prioritized(p, i))
	}
	return parser.NewParser(
		parser.WithBlockParsers(blocks...),
		parser.WithInlineParsers(parser.DefaultInlineParsers()...),
		parser.WithInlineParsers(util.Prioritized(formulaParser{}, 0), util.Prioritized(extension.NewStrikethroughParser(), 500)),
		parser.WithParagraphTransformers(util.Prioritized(extension.NewTableParagraphTransformer(), 0)),
		parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
	)
})

// Parse returns what some Markdown shows, normalized. Each picture has only its
// Address. Any source is valid, but the caller should bound its size.
func Parse(source string) quiz.Text {
	r := reader{source: []byte(source)}
	return r.blocks(newParser().Parse(text.NewReader(r.source))).Normalize()
}

type reader struct {
	source []byte
	inCell bool
}

func (r reader) blocks(parent ast.Node) (t quiz.Text) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		t = append(append(t, quiz.Node{Value: "\n\n"}), r.block(n)...)
	}
	return t
}

func (r reader) block(n ast.Node) quiz.Text {
	switch n := n.(type) {
	case *ast.Heading:
		return r.inlines(n, quiz.Bold)
	case *ast.ThematicBreak:
		return quiz.Plain("---")
	case *ast.Blockquote:
		return r.blocks(n)
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		return quiz.Text{{Kind: quiz.CodeBlock, Value: string(n.Lines().Value(r.source))}}
	case *ast.List:
		list := quiz.Node{Kind: quiz.List, Children: each(n, quiz.ListItem, r.blocks)}
		if n.IsOrdered() {
			list.Value = strconv.Itoa(n.Start)
		}
		return quiz.Text{list}
	case *extast.Table:
		r.inCell = true
		cell := func(cell ast.Node) quiz.Text { return r.inlines(cell, 0) }
		return quiz.Text{{Kind: quiz.Table, Children: each(n, quiz.Row, func(row ast.Node) quiz.Text { return each(row, quiz.Cell, cell) })}}
	default:
		return r.inlines(n, 0)
	}
}

// each returns a node of one kind for each child of parent.
func each(parent ast.Node, kind quiz.NodeKind, content func(ast.Node) quiz.Text) (t quiz.Text) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		t = append(t, quiz.Node{Kind: kind, Children: content(n)})
	}
	return t
}

func (r reader) inlines(parent ast.Node, style quiz.Style) quiz.Text {
	return r.span(parent.FirstChild(), nil, style)
}

// span reads some siblings, from first up to end.
func (r reader) span(first, end ast.Node, style quiz.Style) (t quiz.Text) {
	for n := first; n != end; n = n.NextSibling() {
		name, closing := r.element(n, end)
		switch {
		case closing == nil:
			t = append(t, r.inline(n, style)...)
			continue
		case name == "sup", name == "sub":
			t = append(t, quiz.Node{Kind: scriptTags[name], Children: r.span(n.NextSibling(), closing, style)})
		default:
			t = append(t, r.span(n.NextSibling(), closing, style|styleTags[name])...)
		}
		n = closing
	}
	return t
}

var (
	scriptTags = map[string]quiz.NodeKind{"sup": quiz.Superscript, "sub": quiz.Subscript}
	styleTags  = map[string]quiz.Style{
		"b": quiz.Bold, "strong": quiz.Bold, "i": quiz.Italic, "em": quiz.Italic, "u": quiz.Underline, "s": quiz.Strike, "del": quiz.Strike, "code": quiz.Code,
	}
)

// element finds the tag that closes n, if n opens a style or a script.
func (r reader) element(n, end ast.Node) (name string, closing ast.Node) {
	name = strings.TrimSuffix(strings.TrimPrefix(r.tag(n), "<"), ">")
	if styleTags[name] == 0 && scriptTags[name] == 0 {
		return "", nil
	}
	const farthest = 2000 // so that many tags that never close cost little
	for depth, i := 0, 0; n != end && i < farthest; n, i = n.NextSibling(), i+1 {
		switch r.tag(n) {
		case "<" + name + ">":
			depth++
		case "</" + name + ">":
			depth--
		}
		if depth == 0 {
			return name, n
		}
	}
	return "", nil
}

func (r reader) tag(n ast.Node) string {
	if raw, ok := n.(*ast.RawHTML); ok {
		return string(raw.Segments.Value(r.source))
	}
	return ""
}

func (r reader) inline(n ast.Node, style quiz.Style) quiz.Text {
	words := func(s string) quiz.Text { return quiz.Text{{Style: style, Value: s}} }
	switch n := n.(type) {
	case *ast.Text:
		return words(r.words(n))
	case *ast.CodeSpan:
		return r.inlines(n, style|quiz.Code)
	case *ast.Emphasis:
		return r.inlines(n, style|[]quiz.Style{quiz.Italic, quiz.Bold}[n.Level-1])
	case *extast.Strikethrough:
		if !strings.HasPrefix(string(r.source[max(n.Pos(), 0):]), "~~") { // as in "~5 to ~7"
			return append(append(words("~"), r.inlines(n, style)...), words("~")...)
		}
		return r.inlines(n, style|quiz.Strike)
	case *ast.Image:
		return quiz.Text{{Kind: quiz.Image, Value: r.inlines(n, 0).String(), Picture: &quiz.Picture{Address: unescape(string(n.Destination))}}}
	case *ast.Link:
		return append(r.inlines(n, style), words(" ("+unescape(string(n.Destination))+")")...)
	case *ast.AutoLink:
		return words(string(n.Label(r.source)))
	case *Formula:
		if r.inCell {
			n.Node.Value = strings.ReplaceAll(n.Node.Value, `\|`, "|")
		}
		return quiz.Text{n.Node}
	}
	if tag := r.tag(n); !lineBreakTag().MatchString(tag) {
		return words(tag)
	}
	return words("\n")
}

func (r reader) words(n *ast.Text) string {
	written := string(n.Value(r.source))
	switch {
	case n.IsRaw():
		return strings.ReplaceAll(written, "\n", " ")
	case n.SoftLineBreak(), n.HardLineBreak():
		return unescape(written) + "\n"
	default:
		return unescape(written)
	}
}

var (
	lineBreakTag = lazy.Regexp(`^<br ?/?>$`)
	escape       = lazy.Regexp(`\\[[:punct:]]|&#?[[:alnum:]]{1,32};`)
)

// unescape resolves backslashes and entities in one pass, so that neither makes the other.
func unescape(s string) string {
	return escape().ReplaceAllStringFunc(s, func(found string) string {
		if found[0] == '\\' {
			return found[1:]
		}
		return html.UnescapeString(found)
	})
}
