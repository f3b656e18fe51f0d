package lms

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
)

var giftEscapes = strings.NewReplacer(`\`, `\\`, "~", `\~`, "=", `\=`, "#", `\#`, "{", `\{`, "}", `\}`, ":", `\:`, "\n", `\n`)

// WriteGIFT writes in Moodle's GIFT as much of the questions as [FitGIFT] leaves.
func WriteGIFT(w io.Writer, questions []quiz.Question) error {
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	for _, e := range entries(questions, FitGIFT) {
		if e.category != "" {
			fmt.Fprintf(out, "$CATEGORY: %s\n\n", e.category)
		}
		if len(e.description) > 0 {
			fmt.Fprintf(out, "// [tag:%s]\n::%s::%s\n\n", asWrittenTag, giftEscapes.Replace(titleFor(e.description.String())), giftWriter{}.part(e.description))
		}
		var labels []string
		if e.ID != "" {
			labels = append(labels, "id:"+e.ID)
		}
		if e.KeepOrder {
			e.tags = append(e.tags, noShuffleTag)
		}
		for _, tag := range e.tags {
			labels = append(labels, "tag:"+tag)
		}
		if len(labels) > 0 {
			fmt.Fprintf(out, "// [%s]\n", strings.Join(labels, "] ["))
		}
		g := giftWriter{format: giftFormatOf(e.Stem)}
		lines := g.answers(e.Answer)
		if len(e.Explanation) > 0 {
			lines += "\n\t####" + g.part(e.Explanation)
		}
		fmt.Fprintf(out, "::%s::%s {%s\n}\n\n", giftEscapes.Replace(e.name()), giftWriter{}.part(e.Stem), lines)
	}
	return out.Flush()
}

func giftFormatOf(t quiz.Text) string {
	if t.IsPlain() {
		return "plain"
	}
	return "html"
}

// A giftWriter writes the parts of a question whose stem has a format.
type giftWriter struct{ format string }

func (g giftWriter) part(t quiz.Text) string { return g.partAs(giftFormatOf(t), t) }

// partAs names the format if it is not the stem's. That also keeps a part from being
// read as a weight or as a format.
func (g giftWriter) partAs(textFormat string, t quiz.Text) string {
	source := t.String()
	if textFormat == "html" {
		source = markup.WriteHTML(t, (*quiz.Picture).DataURL)
	}
	if textFormat != g.format || strings.IndexAny(source, "%[") == 0 {
		return "[" + textFormat + "]" + giftEscapes.Replace(source)
	}
	return giftEscapes.Replace(source)
}

// withoutArrow is for a place where "->" would make a pair to match.
func (g giftWriter) withoutArrow(t quiz.Text) string {
	if strings.Contains(t.String(), "->") && !strings.Contains(t.String(), "\x00") {
		return g.partAs("html", t)
	}
	return g.part(t)
}

// answers returns what goes between the braces.
func (g giftWriter) answers(answer quiz.Answer) string {
	var lines []string
	switch a := answer.(type) {
	case quiz.Choice, quiz.Multiple:
		lines = g.options(a)
	case quiz.Typed:
		for _, accepted := range a.Accepted {
			lines = append(lines, "="+giftWriter{format: "plain"}.withoutArrow(quiz.Plain(withoutWildcards(accepted))))
		}
	case quiz.Numeric:
		return "#" + decimal(a.Value) + ":" + decimal(a.Tolerance)
	case quiz.Matching:
		for _, p := range pairsOf(a) {
			prompt := ""
			if len(p.prompt) > 0 {
				prompt = g.withoutArrow(p.prompt)
			}
			lines = append(lines, "="+prompt+" -> "+g.partAs(g.format, p.match)) // Moodle would show the name of another format
		}
	}
	return strings.Join(append([]string{""}, lines...), "\n\t")
}

func (g giftWriter) options(answer quiz.Answer) (lines []string) {
	choice, isChoice := answer.(quiz.Choice)
	for i, o := range optionsOf(answer) {
		line, text := "~", g.part(o.text)
		if isChoice && i == choice.Right {
			line = "="
		} else if o.credit != 0 {
			line += "%" + percent(o.credit) + "%"
		}
		if i == 0 && line == "=" { // some readers go by the first answer
			text = g.withoutArrow(o.text)
		}
		if len(o.feedback) > 0 {
			text += " #" + g.part(o.feedback)
		}
		lines = append(lines, line+text)
	}
	return lines
}
