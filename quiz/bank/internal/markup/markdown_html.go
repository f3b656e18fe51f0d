package markup

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/games/games/quiz/internal/fold"
)

// html writes a block of HTML, and follows <details>, which hides an answer.
func (r *renderer) html(n *ast.HTMLBlock) {
	source := string(n.Lines().Value(r.source))
	if n.HasClosure() {
		source += string(n.ClosureLine.Value(r.source))
	}
	if r.bullet != "" && !strings.Contains(source, "<img") && HTML(source, Options{}) == "" {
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
	summary = HTML(summary, Options{})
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

// htmlLines keeps the lines of the source, which people expect Markdown to do.
func (r *renderer) htmlLines(at int, source string) {
	isPreformatted := strings.Contains(source, "<pre")
	if !isPreformatted && !strings.Contains(source, "<t") && !strings.Contains(source, "<li") {
		source = strings.ReplaceAll(source, "\n", "<br>")
	}
	for line := range strings.Lines(HTML(source, Options{})) {
		r.begin(at)
		if isPreformatted {
			r.Add(Verbatim + strings.TrimSuffix(line, "\n"))
		} else if strings.Contains(line, "<") {
			r.Add(strings.TrimSuffix(line, "\n"))
		} else {
			r.AddText(renderField(line, false))
		}
		r.Add("\n")
	}
}
