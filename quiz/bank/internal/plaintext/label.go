package plaintext

import (
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
)

func (t *parser) label(role fields.Role, value record.Value, l record.Line) {
	t.open = nil
	switch r := &t.r; role {
	case fields.Key:
		if value.Text == "" && len(r.Options) == 0 {
			t.use(l.Span())
			return // "Answers:", before the options
		}
		if t.keysAbove && (len(r.Options) > 0 || t.number == 0) {
			t.above = value
			return
		}
		if value.Text == "" || strings.EqualFold(r.Key.Text, value.Text) {
			t.use(l.Span())
		}
		if r.Key.Text != "" && value.Text == "" {
			return
		}
		if r.Key.Text != "" && !strings.EqualFold(r.Key.Text, value.Text) {
			r.Reject(record.DuplicateField.At(l.Span(), strings.TrimRight(t.text[l.Start:max(int(value.At.Start), l.Start)], ":= ")))
		}
		r.Key = value
	case fields.Explanation:
		switch {
		case t.isRemark(l):
			t.remark(value)
		case r.Explanation.Text != "" && int(r.Explanation.At.End) == t.end:
			t.explain(l) // a second part, such as a comment after a solution
		default:
			if value.Text == "" {
				t.use(l.Span())
			}
			r.Explanation, t.open = value, &r.Explanation
		}
	case fields.Level:
		t.describe(role, &r.Level, t.heading.Level, value)
	case fields.Category:
		t.describe(role, &r.Category, t.heading.Category, value)
	default:
	}
}

// describe gives a level or a category to this question or, in a file that
// puts them before its questions, to those that follow.
func (t *parser) describe(role fields.Role, own *record.Value, heading, value record.Value) {
	inStem := t.r.Text.Set && len(t.r.Options) == 0
	if heading.Set && !inStem || t.asked == 0 && len(t.r.Options) == 0 && t.number == 0 {
		t.heading = t.heading.With(role, value)
	} else {
		*own = value
	}
}

// isRemark reports whether an explanation at l is about one option: more of them
// follow, or an earlier one had its own.
func (t *parser) isRemark(l record.Line) bool {
	n := len(t.r.Options)
	return n > 0 && !t.r.Key.Set && (t.option(t.after(l)).slot == n ||
		slices.ContainsFunc(t.labels[:n-1], func(o typedOption) bool { return o.remark != nil }))
}

// remark gives the last option its feedback.
func (t *parser) remark(text record.Value) {
	t.labels[len(t.labels)-1].remark, t.open = &text, &text
}
