package markup

import (
	"strings"
	"sync"

	"github.com/yuin/goldmark/extension"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"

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

// LenientMarkdown reads one field in Markdown as people write it: a sign that was
// not meant as Markdown, as in 2*3*4, stays.
func LenientMarkdown(source string) quiz.Text { return lenientMarkdown(source, false, Text.Nodes) }

// Text2qtiMarkdown is like [LenientMarkdown], but all between single dollars is a
// formula, and emphasis is starred if the text asks about it.
func Text2qtiMarkdown(source string) quiz.Text {
	if AsksAboutEmphasis(source) {
		return lenientMarkdown(source, true, Text.StarredNodes)
	}
	return lenientMarkdown(source, true, Text.Nodes)
}

func lenientMarkdown(source string, dollars bool, nodes func(Text) quiz.Text) quiz.Text {
	if !strings.ContainsAny(source, "*_`[<&\\$#>~|") || IsTooComplex(source) {
		return quiz.Plain(source)
	}
	return inlineWithinLines(nodes(renderField(source, dollars))).Normalize()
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
