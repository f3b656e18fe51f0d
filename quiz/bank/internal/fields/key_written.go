package fields

import (
	"cmp"
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
)

// typed accepts the keys and the options, which is where templates list further answers.
func (f filler) typed() {
	keys, options := texts(f.keys()), filled(f.r.Options)
	if len(keys) <= 1 && len(options) == 0 && !f.r.Exact {
		return // the checks read a key as people write it
	}
	if list := texts(Split(f.r.Key)); strings.HasPrefix(f.r.Key.Text, `["`) && len(list) > quiz.MaxOptions {
		keys = list // too many for a table's columns
	}
	if f.r.Hint == record.ByNumberAt1 && len(options) > 0 {
		keys = nil // they only number the options
	}
	if accepted := slices.Concat(keys, options); len(accepted) > 0 {
		f.r.Answer = quiz.Typed{Accepted: accepted, CaseSensitive: IsYes(f.get(CaseSensitive).Text)}
	}
}

// numeric reads a number whose tolerance and unit have fields of their own, in the
// key or beside it. The checks read any other.
func (f filler) numeric() {
	r := f.r
	if !f.Has(Key) {
		return
	}
	part := func(role Role, name string) record.Value {
		if v := f.source.Part(f.Of(Key), name); v.Set {
			return v
		}
		return f.get(role)
	}
	tolerance, unit := part(Tolerance, "tolerance"), strings.TrimSpace(part(Unit, "unit").Text)
	value, isNumber := quiz.DecimalPoint.Parse(r.Key.Text)
	margin, hasMargin := quiz.DecimalPoint.Parse(cmp.Or(tolerance.Text, "0"))
	isNumber = isNumber && !strings.ContainsAny(value.Unit, "±+")
	switch {
	case !isNumber && tolerance.Text == "" && unit == "":
	case !isNumber:
		r.Reject(record.KeyNotQuantity.At(r.Key.At, r.Key.Text))
	case !hasMargin:
		r.Reject(record.KeyNotQuantity.At(tolerance.At, tolerance.Text))
	case value.Ambiguous:
		r.Reject(record.AmbiguousAt(r.Key.At, r.Key.Text))
	case margin.Ambiguous:
		r.Reject(record.AmbiguousAt(tolerance.At, tolerance.Text))
	default:
		value.Unit = cmp.Or(unit, value.Unit)
		r.Answer = record.NumericOf(value, margin)
	}
}
