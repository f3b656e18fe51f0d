package plaintext

import (
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

// tidy leaves in each text only what a player should read, with its formatting.
func (t *parser) tidy() {
	r := &t.r
	starred := t.page.IsStyled() && markup.AsksAboutEmphasis(r.Text.Text)
	t.dropLetters()
	r.Text, r.Explanation = t.shown(r.Text, starred), t.shown(r.Explanation, false)
	if t.remarkKey.Text != "" {
		r.Explanation = t.shown(t.remarkKey, false).Then(r.Explanation)
	}
	for _, more := range t.afterText {
		r.Text = r.Text.WithLine(t.shown(more, starred).Content()...)
	}
	if strings.ContainsAny(r.Key.Text, `$\`+markup.Formula) || t.isText2qti && r.Key.Text != "" {
		r.Key = t.shown(r.Key, false)
	}
	t.use(t.settings...)
	t.use(r.At, r.Key.At, r.Level.At, r.Category.At)
	for i := range r.Options {
		t.use(record.Range(t.labels[i].start, t.labels[i].start+1))
		o := &r.Options[i]
		o.Value = t.shown(o.Value, starred)
		if t.labels[i].remark != nil {
			o.Feedback = t.shown(*t.labels[i].remark, false)
		}
	}
}

// dropLetters takes off options that are code or pictures the "A" and "B" that
// stand over them, which would be wrong once they are shuffled.
func (t *parser) dropLetters() {
	for i, o := range t.r.Options {
		if letter, _, found := strings.Cut(o.Text, "\n"); !found || !strings.EqualFold(strings.Trim(letter, "().: "), record.Letter(i)) {
			return
		}
	}
	for i, o := range t.r.Options {
		_, t.r.Options[i].Text, _ = strings.Cut(o.Text, "\n")
	}
}

// shown returns v with the formatting that its text has on the page, and without
// the lines that are hints, points or a page's header. If starred is set, emphasis
// shows in plain text.
func (t *parser) shown(v record.Value, starred bool) record.Value {
	// Marks and labels may have been cut off either end of the text.
	i := strings.Index(t.page.Plain[v.At.Start:v.At.End], v.Text)
	if v.Text == "" || t.isTrial {
		return v
	}
	if i < 0 {
		t.use(v.At)
		return record.Formatted(quiz.Plain(markup.Unmarked(v.Text)), v.At)
	}
	text := t.kept(int(v.At.Start)+i, int(v.At.Start)+i+len(v.Text))
	switch {
	case t.isText2qti:
		return record.Formatted(markup.Text2qtiMarkdown(withSIUnits(dedent(text.Plain))), v.At)
	case starred:
		return record.Formatted(markup.WithFormulas(text.StarredNodes()), v.At)
	}
	return record.Formatted(markup.WithFormulas(text.Nodes()), v.At)
}

// kept returns a part of the page, less the lines that no player should read.
func (t *parser) kept(from, to int) markup.Text {
	var b markup.Builder
	start, offset := from, from
	for line := range strings.Lines(t.page.Plain[from:to]) {
		end, text := offset+len(line), strings.TrimSpace(line)
		isBlanked := text == "" && strings.TrimSpace(t.original[offset:end]) != ""
		isSetting := t.isText2qti && line[0] != ' ' && line[0] != '\t' && offset > from && text2qtiSetting().MatchString(text)
		if isBlanked || isSetting || strings.HasPrefix(text, markup.Clue) || len(line) < to-from && isPointsOrPageLine(text) {
			t.use(record.Range(start, offset))
			b.AddText(t.page.Slice(start, offset))
			start = end
		} else if at := t.pointsAt; offset < int(at.Start) && int(at.End) <= end {
			t.use(record.Range(start, int(at.End)))
			b.AddText(t.page.Slice(start, int(at.Start)))
			start = int(at.End)
		}
		offset = end
	}
	t.use(record.Range(start, to))
	if start == from {
		return t.page.Slice(from, to)
	}
	b.AddText(t.page.Slice(start, to))
	return b.Text()
}
