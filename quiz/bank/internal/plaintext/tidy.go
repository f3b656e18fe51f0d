package plaintext

import (
	"slices"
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

// tidy leaves in each text only what a player should read.
func (t *parser) tidy() {
	r := &t.r
	starred := t.page.IsStyled() && markup.AsksAboutEmphasis(r.Text.Text)
	r.Text.Text = withoutPoints(t.shown(r.Text, starred))
	r.Explanation.Text = t.shown(r.Explanation, false)
	for i := range r.Options {
		o := &r.Options[i]
		o.Text = t.shown(o.Value, starred)
		if t.labels[i].remark != nil {
			o.Feedback = t.shown(*t.labels[i].remark, false)
		}
	}
	if t.isText2qti {
		fromMarkdown(r)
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

// shown returns v without the marks of its lines, and without those that are
// hints or points. If starred is set, bold and italics show.
func (t *parser) shown(v record.Value, starred bool) string {
	text := v.Text
	if styled := t.page.Slice(int(v.At.Start), int(v.At.End)); starred && styled.Plain == text {
		text = styled.Starred()
	}
	if !strings.Contains(text, "\n") {
		return markup.Unmarked(text)
	}
	lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool {
		return strings.HasPrefix(line, markup.Clue) || isPointsOrPageLine(line) || t.isText2qti && text2qtiSetting().MatchString(line)
	})
	return markup.Unmarked(strings.Join(lines, "\n"))
}
