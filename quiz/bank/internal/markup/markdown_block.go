package markup

import (
	"bytes"
	"slices"
	"strings"

	east "github.com/yuin/goldmark/extension/ast"

	"github.com/yuin/goldmark/ast"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/internal/fold"
)

// A renderer writes parsed Markdown as the lines that someone would have typed.
type renderer struct {
	Builder
	source  []byte
	origins []origin
	// isField is set if the source is one text rather than a file of questions.
	isField bool

	// mark begins each line, and bullet the next one only.
	mark, bullet string
	bulletAt     int
	// gapEnd is where the last blank line ended.
	gapEnd int
	// margin is the column at which the paragraph began.
	margin int
	// folded is the mark of the lines in the <details> that is open.
	folded string
	// question is the heading above, if it is a question with boxes to tick.
	question ast.Node
	// notes holds the footnotes that have not been cited yet, by their numbers.
	notes map[int]ast.Node
	// ones counts the items of each list that is numbered "1." throughout.
	ones map[*ast.List]int
}

// begin starts a line that comes from an offset of the source.
func (r *renderer) begin(at int) {
	if r.bullet != "" {
		at = r.bulletAt
	}
	r.origins = append(r.origins, origin{page: int32(r.Len()), source: int32(max(at, 0))})
	style := r.Style()
	r.Close(Bold | Highlight)
	if r.folded != "" {
		r.Add(r.folded)
	} else {
		r.Add(r.mark)
	}
	r.Add(r.bullet)
	r.Open(style & (Bold | Highlight))
	r.bullet = ""
}

func (r *renderer) line(at int, s string) {
	r.begin(at)
	r.Add(s + "\n")
}

func (r *renderer) blocks(parent ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		if r.bullet == "" && r.Len() > r.gapEnd && r.followsBlank(n) {
			r.Add("\n")
			r.gapEnd = r.Len()
		}
		r.block(n)
	}
}

func (r *renderer) followsBlank(n ast.Node) bool {
	if first := n.Parent().FirstChild(); n == first && n.Parent().Kind() != ast.KindDocument {
		return false // its parent did
	}
	above := bytes.TrimRight(r.source[:max(n.Pos(), 0)], " \t>")
	return bytes.HasSuffix(bytes.TrimRight(bytes.TrimSuffix(above, []byte("\n")), " \t>"), []byte("\n"))
}

func (r *renderer) block(n ast.Node) {
	switch n := n.(type) {
	case *ast.Heading:
		r.heading(n)
	case *ast.Paragraph, *ast.TextBlock:
		r.paragraph(n)
	case *east.FootnoteList:
		r.uncited(n)
	case *east.Table:
		r.table(n)
	case *ast.ListItem:
		r.item(n)
	case *ast.Blockquote:
		r.quote(n)
	case *ast.FencedCodeBlock:
		r.code(n, Verbatim)
	case *ast.CodeBlock:
		r.indented(n)
	case *ast.HTMLBlock:
		r.html(n)
	case *ast.ThematicBreak:
		// A long line of underscores is one to write on.
		if bytes.HasPrefix(r.source[max(n.Pos(), 0):], []byte("________")) {
			r.line(n.Pos(), "________")
		} else {
			r.line(n.Pos(), "---")
		}
	default:
		r.blocks(n)
	}
}

func (r *renderer) paragraph(n ast.Node) {
	at := max(n.Pos(), 0)
	r.margin = at - 1 - bytes.LastIndexByte(r.source[:at], '\n')
	r.begin(at)
	r.inlines(n)
	r.Close(r.Style())
	r.Add("\n")
}

func (r *renderer) heading(n *ast.Heading) {
	r.question = nil
	if underlined := n.Pos() < 0 || r.source[n.Pos()] != '#'; underlined && !r.isField {
		// Often only the last lines of a question, above the rule that ends it.
		r.paragraph(n)
		r.line(n.Pos(), "---")
		return
	}
	lists, paragraphs := 0, 0
	for next := n.NextSibling(); next != nil && next.Kind() != ast.KindHeading; next = next.NextSibling() {
		if r.hasBoxes(next) {
			// Code under an option ends its list, but not the options.
			if _, underCode := next.PreviousSibling().(*ast.FencedCodeBlock); lists == 0 || !underCode {
				lists++
			}
		} else if lists == 0 && next.Kind() == ast.KindParagraph {
			paragraphs++
		}
	}
	if lists == 1 && (n.Level > 1 || paragraphs == 0) {
		r.question = n
	}
	r.Heading(r.question != nil)
	r.paragraph(n)
}

func (r *renderer) hasBoxes(list ast.Node) bool {
	if list.Kind() != ast.KindList || list.FirstChild() == nil || list.FirstChild().FirstChild() == nil {
		return false
	}
	first := strings.ToLower(r.firstLine(list.FirstChild().FirstChild()))
	return strings.HasPrefix(first, "[ ]") || strings.HasPrefix(first, "[x]")
}

func (r *renderer) firstLine(n ast.Node) string {
	if n.Lines().Len() == 0 {
		return ""
	}
	line := n.Lines().At(0)
	return string(line.Value(r.source))
}

// quote knows quizdown's two uses: feedback under an option, and a hint under
// the question, which is left out unless the question points at it.
func (r *renderer) quote(n *ast.Blockquote) {
	outer := r.mark
	switch list := n.Parent().Parent(); {
	case r.bullet != "":
		r.bullet += "> " // an option such as "> 5"
	case list != nil && r.hasBoxes(list):
		r.mark = Feedback
	case r.question != nil && !pointsAtQuote(r.firstLine(r.question)) && !pointsAtQuote(r.firstLine(n.PreviousSibling())):
		r.mark = Clue
	}
	r.blocks(n)
	r.mark = outer
}

func pointsAtQuote(question string) bool {
	return strings.HasSuffix(strings.TrimSpace(question), ":") || slices.ContainsFunc(fold.Words(question), func(w string) bool {
		return slices.Contains(strings.Fields("this these following below quote passage text sentence lines verse said wrote "+
			"este esta esse essa isto isso abaixo seguir seguinte trecho texto frase verso versos citacao disse escreveu"), w)
	})
}

func (r *renderer) code(n ast.Node, mark string) {
	outer := r.mark
	if r.bullet == "" && outer == "" {
		r.mark = mark
	}
	if lines := n.Lines(); lines.Len() > 0 {
		// However many lines it has, it is one, so that none is taken for an option.
		r.begin(lines.At(0).Start)
		r.origins[len(r.origins)-1].end = int32(lines.At(lines.Len()-1).Stop - 1)
		r.AddNode(quiz.Node{Kind: quiz.CodeBlock, Value: string(lines.Value(r.source))})
		r.Add("\n")
	}
	r.mark = outer
}

// indented tells code from options that are only indented under their question.
func (r *renderer) indented(n *ast.CodeBlock) {
	first := strings.ToLower(strings.TrimLeft(r.firstLine(n), " \t-*("))
	if !strings.HasPrefix(first, "a)") && !strings.HasPrefix(first, "a. ") && !strings.HasPrefix(first, "[ ]") && !strings.HasPrefix(first, "[x]") || r.isField {
		r.code(n, Verbatim)
		return
	}
	for i := range n.Lines().Len() {
		line := n.Lines().At(i)
		r.begin(line.Start)
		r.AddText(renderField(string(line.Value(r.source)), false))
		r.Add("\n")
	}
}
