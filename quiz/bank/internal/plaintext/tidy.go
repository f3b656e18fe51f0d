package plaintext

import (
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

// tidy leaves in each text only what a player should read, with its formatting.
func (p *parser) tidy() {
	r := &p.r
	starred := p.page.HasStyles && markup.AsksAboutEmphasis(r.Text.Text)
	p.dropLetters()
	cells, headings := p.optionCells()
	r.Text, r.Explanation = p.shown(r.Text, starred), p.shown(r.Explanation, false)
	if p.remarkKey.Text != "" {
		r.Explanation = p.shown(p.remarkKey, false).Then(r.Explanation)
	}
	for _, more := range p.afterText {
		r.Text = r.Text.WithLine(p.shown(more, starred).Content()...)
	}
	if strings.ContainsAny(r.Key.Text, `$\`+markup.Formula) || p.isText2qti && r.Key.Text != "" {
		r.Key = p.shown(r.Key, false)
	}
	p.use(p.settings...)
	p.use(r.At, r.Key.At, r.Level.At, r.Category.At)
	for i := range r.Options {
		p.use(record.Range(p.labels[i].start, p.labels[i].start+1))
		o := &r.Options[i]
		if cells != nil {
			o.Value = record.Formatted(p.shownRow(cells[i], headings, starred), o.At)
		} else {
			o.Value = p.shown(o.Value, starred)
		}
		if p.labels[i].remark != nil {
			o.Feedback = p.shown(*p.labels[i].remark, false)
		}
	}
}

// dropLetters takes off options that are code or pictures the "A" and "B" that
// stand over them, which would be wrong once they are shuffled.
func (p *parser) dropLetters() {
	for i, o := range p.r.Options {
		if letter, _, found := strings.Cut(o.Text, "\n"); !found || !strings.EqualFold(strings.Trim(letter, "().: "), record.Letter(i)) {
			return
		}
	}
	for i, o := range p.r.Options {
		_, p.r.Options[i].Text, _ = strings.Cut(o.Text, "\n")
	}
}

// shown returns v with the formatting that its text has on the page, and without
// the lines that are hints, points or a page's header. If starred is set, emphasis
// shows in plain text.
func (p *parser) shown(v record.Value, starred bool) record.Value {
	// Marks and labels may have been cut off either end of the text.
	i := strings.Index(p.page.Plain[v.At.Start:v.At.End], v.Text)
	if v.Text == "" || p.isTrial {
		return v
	}
	if i < 0 {
		p.use(v.At)
		return record.Formatted(quiz.Plain(markup.Unmarked(v.Text)), v.At)
	}
	text := p.kept(int(v.At.Start)+i, int(v.At.Start)+i+len(v.Text))
	switch {
	case p.isText2qti:
		return record.Formatted(markup.Text2qtiMarkdown(withSIUnits(dedent(text.Plain))), v.At)
	case starred:
		return record.Formatted(markup.WithFormulas(text.StarredNodes()), v.At)
	}
	return record.Formatted(markup.WithFormulas(text.Nodes()), v.At)
}

// kept returns a part of the page, less the lines that no player should read.
func (p *parser) kept(from, to int) markup.Text {
	var b markup.Builder
	start, offset := from, from
	for line := range strings.Lines(p.page.Plain[from:to]) {
		end, text := offset+len(line), strings.TrimSpace(line)
		isBlanked := text == "" && strings.TrimSpace(p.original[offset:end]) != ""
		isSetting := p.isText2qti && line[0] != ' ' && line[0] != '\t' && offset > from && text2qtiSetting().MatchString(text)
		_, isOpen := p.r.Answer.(quiz.Open)
		isRoom := isOpen && offset > from && writingLine().MatchString(text) // between the parts of a question
		if isBlanked || isSetting || isRoom || strings.HasPrefix(text, markup.Clue) || len(line) < to-from && isPointsOrPageLine(text) {
			p.use(record.Range(start, offset))
			b.AddText(p.page.Slice(start, offset))
			start = end
		} else if at := p.pointsAt; offset < int(at.Start) && int(at.End) <= end {
			p.use(record.Range(start, int(at.End)))
			b.AddText(p.page.Slice(start, int(at.Start)))
			start = int(at.End)
		}
		offset = end
	}
	p.use(record.Range(start, to))
	if start == from {
		return p.page.Slice(from, to)
	}
	b.AddText(p.page.Slice(start, to))
	return b.Text()
}
