package plaintext

import (
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
)

func (p *parser) label(role fields.Role, value record.Value, l record.Line) {
	p.open = nil
	switch r := &p.r; role {
	case fields.Key:
		if value.Text == "" && len(r.Options) == 0 {
			p.use(l.Span())
			return // "Answers:", before the options
		}
		if p.keysAbove && (len(r.Options) > 0 || p.number == 0) {
			p.above = value
			return
		}
		if value.Text == "" || strings.EqualFold(r.Key.Text, value.Text) {
			p.use(l.Span())
		}
		if r.Key.Text != "" && value.Text == "" {
			return
		}
		if r.Key.Text != "" && !strings.EqualFold(r.Key.Text, value.Text) {
			r.Reject(record.DuplicateField.At(l.Span(), strings.TrimRight(p.text[l.Start:max(int(value.At.Start), l.Start)], ":= ")))
		}
		r.Key = value
	case fields.Explanation:
		switch {
		case p.isRemark(l):
			p.remark(value)
		case r.Explanation.Text != "" && int(r.Explanation.At.End) == p.end:
			p.explain(l) // a second part, such as a comment after a solution
		default:
			if value.Text == "" {
				p.use(l.Span())
			}
			r.Explanation, p.open = value, &r.Explanation
		}
	case fields.Level:
		p.describe(role, &r.Level, p.heading.Level, value)
	case fields.Category:
		p.describe(role, &r.Category, p.heading.Category, value)
	default:
	}
}

// describe gives a level or a category to this question or, in a file that
// puts them before its questions, to those that follow.
func (p *parser) describe(role fields.Role, own *record.Value, heading, value record.Value) {
	inStem := p.r.Text.Set && len(p.r.Options) == 0
	if heading.Set && !inStem || p.asked == 0 && len(p.r.Options) == 0 && p.number == 0 {
		p.heading = p.heading.With(role, value)
	} else {
		*own = value
	}
}

// isRemark reports whether an explanation at l is about one option: more of them
// follow, or an earlier one had its own.
func (p *parser) isRemark(l record.Line) bool {
	n := len(p.r.Options)
	return n > 0 && !p.r.Key.Set && (p.option(p.after(l)).slot == n ||
		slices.ContainsFunc(p.labels[:n-1], func(o typedOption) bool { return o.remark != nil }))
}

// remark gives the last option its feedback.
func (p *parser) remark(text record.Value) {
	p.labels[len(p.labels)-1].remark, p.open = &text, &text
}
