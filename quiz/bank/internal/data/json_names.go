package data

import (
	"slices"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/literal"
)

func (o *object) checkNames(r *record.Record, names *fields.NameChecker) {
	l := o.layout
	for _, i := range l.Repeated {
		r.Report(record.DuplicateField.At(o.name(i).At, o.name(i).Text))
	}
	warn := func(i int) {
		if f, ok := names.Check(l, i, o.name(i), r.Shape); ok {
			r.Report(f)
		}
	}
	for _, i := range l.Unused {
		warn(i)
	}
	for role := fields.List; role < fields.Picture; role++ {
		if l.Has(role) && !o.uses(role) {
			r.Lossy = true
			warn(l.Of(role))
		}
	}
	if key := l.Of(fields.Key); o.kind() == quiz.KindNumeric && key != fields.None && o.values[key].Kind() == literal.Object {
		for name := range o.values[key].Members() {
			if !slices.Contains([]string{"value", "tolerance", "unit"}, fold.Key(name.Text())) {
				r.Report(record.UnknownField.At(name.Span(), name.Text()))
			}
		}
	}
}

// uses reports whether a field that only some kinds have is of use to this one.
func (o *object) uses(role fields.Role) bool {
	switch kind := o.kind(); role {
	case fields.Kind:
		return kind != "" || o.layout.Called(fields.Kind, "kind")
	case fields.List:
		return kind != quiz.KindNumeric && kind != quiz.KindOpen || o.shape() == record.Foreign || hasEmptyList(o.values[o.layout.Of(role)])
	case fields.Timer:
		return false
	case fields.Prompts:
		return kind == quiz.KindMatching
	case fields.Gaps:
		return kind == quiz.KindGaps
	case fields.Tolerance, fields.Unit:
		return kind == quiz.KindNumeric
	case fields.CaseSensitive:
		return kind == quiz.KindTyped
	case fields.Lines:
		return kind == quiz.KindOpen
	case fields.Credits, fields.Feedback:
		return kind == "" || kind == quiz.KindChoice
	default:
		return true
	}
}
