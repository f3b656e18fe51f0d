package markup

import (
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/internal/fold"
)

// html writes a block of HTML, and follows <details>, which hides an answer.
func (r *renderer) html(n *ast.HTMLBlock) {
	source := string(n.Lines().Value(r.source))
	if n.HasClosure() {
		source += string(n.ClosureLine.Value(r.source))
	}
	if r.bullet != "" && ParseHTML(source, "").Normalize() == nil {
		r.line(n.Pos(), strings.TrimSpace(source)) // an option that is a tag
		return
	}
	for part := range strings.SplitAfterSeq(source, "</details>") {
		before, inside, opens := strings.Cut(part, "<details")
		r.htmlLines(n.Pos(), before)
		if opens {
			_, inside, _ = strings.Cut(inside, ">")
			r.htmlLines(n.Pos(), r.unfold(n.Pos(), inside))
		}
		if strings.HasSuffix(part, "</details>") {
			r.folded = ""
		}
	}
}

// unfold reads the summary that a <details> begins with, and returns the rest.
func (r *renderer) unfold(at int, inside string) (rest string) {
	summary, rest, found := strings.Cut(inside, "</summary>")
	if !found {
		summary, rest = "answer", inside
	}
	summary = ParseHTML(summary, "").String()
	says := func(words string) bool {
		return slices.ContainsFunc(fold.Words(summary), func(w string) bool { return slices.Contains(strings.Fields(words), strings.TrimSuffix(w, "s")) })
	}
	switch _, value, _ := strings.Cut(summary, ":"); {
	case says("hint dica pista"):
		r.folded = Clue
	case strings.Contains(summary, "?") || !says("answer resposta respuesta gabarito solution solucao explanation explicacao reveal show ver mostrar spoiler"):
		r.line(at, summary)
	case strings.TrimSpace(value) != "":
		r.folded = Revealed
		r.line(at, summary)
	default:
		r.folded = Revealed
		r.line(at, "Answers:")
	}
	return rest
}

// htmlLines keeps the lines of the source and reads Markdown in them, as people expect.
func (r *renderer) htmlLines(at int, source string) {
	if !strings.Contains(source, "<pre") && !strings.Contains(source, "<t") && !strings.Contains(source, "<li") {
		source = strings.ReplaceAll(source, "\n", "<br>")
	}
	if shown := ParseHTML(source, "").Normalize(); shown != nil {
		r.begin(at)
		r.addHTML(at, shown)
		r.Add("\n")
	}
}

// addHTML writes what some HTML shows, in a line that has been begun.
func (r *renderer) addHTML(at int, shown quiz.Text) {
	newLine := func() { r.Add("\n"); r.begin(at) }
	for i, n := range shown {
		if i > 0 && (n.Kind.IsBlock() || shown[i-1].Kind.IsBlock()) {
			newLine()
		}
		switch n.Kind {
		case quiz.Words:
			r.addHTMLWords(n, newLine)
		case quiz.Superscript, quiz.Subscript:
			style := scriptStyles[n.Kind]
			r.Open(style)
			r.addHTML(at, n.Children)
			r.Close(style)
		case quiz.List:
			r.addHTMLList(at, n)
		case quiz.Table:
			r.AddTable(r.htmlRows(at, n), nil)
		case quiz.CodeBlock:
			r.Add(Verbatim)
			r.AddNode(n)
		default:
			r.AddNode(n)
		}
	}
}

func (r *renderer) addHTMLWords(n quiz.Node, newLine func()) {
	style := Style(n.Style) &^ r.Style()
	r.Open(style)
	for i, line := range strings.Split(n.Value, "\n") {
		if i > 0 {
			newLine()
		}
		words := strings.TrimSpace(line)
		if style != 0 || words == "" || strings.Contains(line, "<") {
			r.Add(line)
			continue
		}
		before, after, _ := strings.Cut(line, words)
		r.Add(before)
		r.AddText(renderField(words, false))
		r.Add(after)
	}
	r.Close(style)
}

func (r *renderer) addHTMLList(at int, list quiz.Node) {
	first, err := strconv.Atoi(list.Value)
	for i, item := range list.Children {
		if i > 0 {
			r.Add("\n")
			r.begin(at)
		}
		if err == nil {
			r.Add(strconv.Itoa(first+i) + ". ")
		} else {
			r.Add("- ")
		}
		r.addHTML(at, item.Children)
	}
}

func (r *renderer) htmlRows(at int, table quiz.Node) (rows [][]Text) {
	for _, row := range table.Children {
		cells := make([]Text, len(row.Children))
		for i, cell := range row.Children {
			inner := &renderer{source: r.source, isField: true}
			inner.addHTML(at, cell.Children)
			cells[i] = inner.Text()
		}
		rows = append(rows, cells)
	}
	return rows
}
