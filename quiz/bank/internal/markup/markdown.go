package markup

import (
	"bytes"
	"sort"
	"strings"
	"sync"

	"github.com/yuin/goldmark/extension"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Of goldmark's extensions only tables, footnotes and "~~" are used: "[x]" is wanted as it is written.
var (
	documentParser = sync.OnceValue(func() parser.Parser {
		return newParser(append(parser.DefaultBlockParsers(), util.Prioritized(extension.NewFootnoteBlockParser(), 999))...)
	})
	// lineParser knows no blocks, so that an option such as "> 5" keeps its sign.
	lineParser = sync.OnceValue(func() parser.Parser { return newParser(util.Prioritized(parser.NewParagraphParser(), 0)) })
)

func newParser(blocks ...util.PrioritizedValue) parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(blocks...),
		parser.WithInlineParsers(append(parser.DefaultInlineParsers(), util.Prioritized(formulaParser{}, 0),
			util.Prioritized(extension.NewStrikethroughParser(), 500), util.Prioritized(extension.NewFootnoteParser(), 101))...),
		parser.WithParagraphTransformers(append(parser.DefaultParagraphTransformers(), util.Prioritized(extension.NewTableParagraphTransformer(), 200))...),
		parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
	)
}

// MarkdownNodes reads one field in Markdown as people write it: a sign that was
// not meant as Markdown, as in 2*3*4, stays.
func MarkdownNodes(source string, o Options) quiz.Text {
	if !strings.ContainsAny(source, "*_`[<&\\$#>~|") || IsTooComplex(source) {
		return quiz.Plain(source)
	}
	t := renderField(source, o.Dollars)
	if o.Emphasis {
		return inlineWithinLines(t.StarredNodes()).Normalize()
	}
	return inlineWithinLines(t.Nodes()).Normalize()
}

func renderField(source string, dollars bool) Text {
	p := lineParser()
	if strings.Contains(strings.TrimSpace(source), "\n") {
		p = documentParser()
	}
	r := &renderer{source: []byte(strings.TrimSpace(source)), isField: true}
	context := parser.NewContext()
	if dollars {
		context.Set(dollarsKey, true)
	}
	r.blocks(p.Parse(text.NewReader(r.source), parser.WithContext(context)))
	return r.Text().Trimmed()
}

// IsTooComplex reports whether source has a line so deeply nested, or a paragraph
// so full of marks, that parsing it would take far more than its share of time.
func IsTooComplex(source string) bool {
	const mostMarks = 20_000
	marks := 0
	for line := range strings.Lines(source) {
		body := strings.TrimLeft(line, ">-+*.)0123456789 \t")
		if opening := line[:len(line)-len(body)]; strings.TrimSpace(body) != "" && strings.Count(opening, " ")/4+strings.Count(opening, ">")+strings.Count(opening, "\t") > record.MaxDepth {
			return true
		}
		if strings.TrimSpace(line) == "" || strings.HasPrefix(line, "#") || strings.HasPrefix(line, "- ") || strings.HasPrefix(line, "1. ") {
			marks = 0
		}
		for _, mark := range [...]string{"*", "_", "[", "<", "`"} {
			marks += strings.Count(line, mark)
		}
		if marks > mostMarks {
			return true
		}
	}
	return false
}

// Document lays out a Markdown file as a page. The function turns a span of the
// page into one of the source.
func Document(source string) (Page, func(record.Span) record.Span) {
	r := &renderer{source: []byte(source)}
	settings := frontMatter(source)
	copy(r.source, bytes.Repeat([]byte("\n"), len(settings)))
	context := parser.NewContext()
	context.Set(documentKey, true)
	document := documentParser().Parse(text.NewReader(r.source), parser.WithContext(context))
	r.findFootnotes(document)
	r.blocks(document)
	page := r.Page()
	page.KeepOrder = strings.Contains(strings.NewReplacer(" ", "", "_", "").Replace(strings.ToLower(settings)), "shuffleanswers:false")
	return page, func(at record.Span) record.Span { return locate(at, page.Plain, source, r.origins) }
}

// frontMatter returns the settings between two rules that source begins with.
func frontMatter(source string) string {
	rest, found := strings.CutPrefix(strings.TrimLeft(source, "\n"), "---\n")
	settings, _, closed := strings.Cut(rest, "\n---")
	name, _, isSetting := strings.Cut(settings, ":")
	if !found || !closed || !isSetting || strings.ContainsAny(name, " \n*") || strings.Contains(settings, "\n\n") {
		return ""
	}
	return source[:len(source)-len(rest)+len(settings)+len("\n---")]
}

// An origin is where a line of a page came from.
type origin struct {
	page, source int32
	// end is where a block of code ends in the source, and 0 for any other line.
	end int32
}

// locate finds a span's text in its line of the source, or else gives the line.
func locate(at record.Span, page, source string, origins []origin) record.Span {
	const reach = 400
	i := sort.Search(len(origins), func(i int) bool { return origins[i].page > at.Start })
	if i == 0 {
		return record.Span{}
	}
	start := int(origins[i-1].source)
	if end := int(origins[i-1].end); end > start {
		return record.Range(start, end)
	}
	line, _, _ := strings.Cut(source[start:min(start+reach, len(source))], "\n")
	marked, _, _ := strings.Cut(page[at.Start:min(at.End, at.Start+reach)], "\n")
	skipped := min(int(at.Start-origins[i-1].page), len(line))
	if found := strings.Index(line[skipped:], marked); found >= 0 && marked != "" {
		return record.Range(start+skipped+found, start+skipped+found+len(marked))
	}
	return record.Range(start, start+len(strings.ToValidUTF8(line, "")))
}

// formulaParser takes a formula in TeX before Markdown can read its signs.
type formulaParser struct{}

// dollarsKey is set in the context of a text in which single dollars always make a formula.
var dollarsKey = parser.NewContextKey()

// documentKey is set in the context of a whole file, in which they do if they stand apart.
var documentKey = parser.NewContextKey()

type formulaNode struct {
	ast.BaseInline
	formula quiz.Node
}

var formulaKind = ast.NewNodeKind("Formula")

func (*formulaNode) Kind() ast.NodeKind { return formulaKind }

func (n *formulaNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

func (formulaParser) Trigger() []byte { return []byte{'\\', '$'} }

func (formulaParser) Parse(_ ast.Node, block text.Reader, context parser.Context) ast.Node {
	const longest = 2 << 10
	line, _ := block.PeekLine()
	if len(line) > 1 && (line[1] == '$' || line[1] == '[') { // a display may have several lines
		_, at := block.Position()
		line = block.Source()[at.Start:]
	}
	ahead := string(line[:min(len(line), longest)])
	dollars := context.Get(dollarsKey) != nil || context.Get(documentKey) != nil && dollarsStandApart(block.PrecendingCharacter(), ahead)
	formula, n := CutFormula(ahead, dollars, true)
	if n == 0 {
		return nil
	}
	block.Advance(n)
	return &formulaNode{formula: formula}
}
