package fields

import (
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

// This file reads the fields that have no role of their own, but are still part of a question.

// takeUnused looks in a field that has no role of its own for the question's number,
// or for another part of its text. It reports whether the field has Blooket's mark
// for an answer to type.
func (f filler) takeUnused(column int) (isTyped bool) {
	const fewestWords = 3
	r, name, v := f.r, f.Names[column], f.source.Value(column)
	text := strings.TrimSpace(v.Text)
	if text == "" {
		return false
	}
	r.Lossy = true
	isProse := name.Role == Text && strings.Count(text, " ") >= fewestWords-1
	switch {
	case isProse && (name.Folded == "text" || name.Folded == "texto"):
		r.Prepend(v)
	case name.Folded == "comando", isProse && f.Called(Text, "enunciado") && (name.Folded == "pergunta" || name.Folded == "question"):
		if !strings.Contains(r.Text.Text, text) {
			r.Text = r.Text.Then(v)
		}
	case name.numeral() != "":
		r.Text = r.Text.WithLine(slices.Concat(quiz.Plain(name.numeral()+". "), v.Content())...)
	case name.isNumber():
		r.Number, _ = strconv.Atoi(text) // anything else is no number
	}
	return r.Hint == record.ByNumberAt1 && strings.EqualFold(text, "typing")
}

func (n Name) isNumber() bool {
	return slices.Contains([]string{"", "n", "no", "nº", "num", "numero", "number", "questao", "item"}, n.Folded)
}

func (n Name) isCode() bool {
	return slices.Contains([]string{"code", "codigo", "snippet", "codesnippet", "codeblock", "sourcecode"}, n.Folded)
}

// numeral returns "II" for a name such as "Afirmativa II", and "" for one that is no statement's.
func (n Name) numeral() string {
	for _, word := range []string{"afirmativa", "afirmacao", "assertiva", "statement"} {
		if rest, ok := strings.CutPrefix(n.Folded, word); ok && (strings.Trim(rest, "ivx") == "" || strings.Trim(rest, "0123456789") == "") {
			return strings.ToUpper(rest)
		}
	}
	return ""
}

// addCode puts a program under the question's text. It comes after the markup is read, as it has none.
func (f filler) addCode() {
	for _, column := range f.Unused {
		if !f.Names[column].isCode() {
			continue
		}
		v := f.source.Value(column)
		// A "code" of one plain word, such as "EF06CI01", only names the question.
		if !strings.ContainsAny(strings.TrimSpace(v.Text), " \n([{<=;\"'+*") {
			continue
		}
		code := quiz.Text{{Kind: quiz.CodeBlock, Value: strings.Trim(v.Text, "\n")}}
		if strings.HasPrefix(v.Text, "```") {
			code = markup.LenientMarkdown(v.Text)
		}
		f.r.Text = f.r.Text.Then(record.Formatted(code, v.At))
	}
}
