package plaintext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

const worth = `(?i:(?:valor:?\s*)?\d+(?:[.,]\d+)?\s*(?:pontos?|pts?\.?|points?|marks?|puntos?)|valor:?\s*\d+(?:[.,]\d+)?)`

var (
	pointsBefore = pattern(`^(?:\((?:` + worth + `|[0-2][.,](?:0|00|5|50|25|75))\)|\[` + worth + `\])\s+(\S)`)
	pointsAfter  = pattern(`\s*[(\[]` + worth + `[)\]]$`)
)

// tidy leaves in each text only what a player should read, with its formatting.
func (t *parser) tidy() {
	r := &t.r
	starred := t.page.IsStyled() && markup.AsksAboutEmphasis(r.Text.Text)
	r.Text.Text = withoutPoints(r.Text.Text)
	r.Text, r.Explanation = t.shown(r.Text, starred), t.shown(r.Explanation, false)
	for i := range r.Options {
		o := &r.Options[i]
		o.Value = t.shown(o.Value, starred)
		if t.labels[i].remark != nil {
			o.Feedback = t.shown(*t.labels[i].remark, false)
		}
	}
}

// withoutPoints takes "(2 points)" off either end of a question.
func withoutPoints(text string) string {
	const longest = 40
	if m := pointsBefore().FindStringSubmatchIndex(text[:min(len(text), longest)]); m != nil {
		// "(1,5) is a point of which line?" has no points to give.
		if first, _ := utf8.DecodeRuneInString(text[m[2]:]); unicode.IsUpper(first) || strings.ContainsFunc(text[:m[2]], unicode.IsLetter) {
			text = text[m[2]:]
		}
	}
	if !strings.HasSuffix(text, ")") && !strings.HasSuffix(text, "]") {
		return text
	}
	// Within a sentence, as in "they won (3 points)", they are part of it.
	before := strings.TrimSuffix(text, pointsAfter().FindString(text[max(len(text)-longest, 0):]))
	if strings.TrimRight(before, "?.:") != before {
		return before
	}
	return text
}

// shown returns v with the formatting that its text has on the page, and without
// the lines that are hints or points. If starred is set, emphasis shows in plain text.
func (t *parser) shown(v record.Value, starred bool) record.Value {
	if v.Text == "" {
		return v
	}
	// Marks and labels may have been cut off either end of the text.
	text := markup.Text{Plain: v.Text}
	if i := strings.Index(t.page.Plain[v.At.Start:v.At.End], v.Text); i >= 0 {
		text = t.page.Slice(int(v.At.Start)+i, int(v.At.Start)+i+len(v.Text))
	}
	switch {
	case t.isText2qti:
		return record.Formatted(text2qtiNodes(v.Text), v.At)
	case starred:
		return record.Formatted(markup.WithFormulas(text.StarredNodes()), v.At)
	}
	return record.Formatted(markup.WithFormulas(text.Nodes()), v.At)
}
