package fields

import (
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

// Fields is a record made of named parts: a JSON object or a row of a table.
type Fields interface {
	// Value returns a column that holds one text, and Items one that holds several.
	Value(column int) record.Value
	Items(column int) []record.Value
	// Part returns a member of a column that is an object.
	Part(column int, name string) record.Value
	// Pictures returns whatever [PictureIn] finds in a column.
	Pictures(column int, inField bool) []record.Value
	// List adds to r the options in a column that holds several.
	List(r *record.Record, column int)
	// Gaps reads a column that holds them, and tells r of their faults.
	Gaps(r *record.Record, column int) quiz.Gaps
}

// A filler fills one record.
type filler struct {
	*Layout
	source Fields
	r      *record.Record
}

func (f filler) get(role Role) record.Value {
	if !f.Has(role) {
		return record.Value{}
	}
	return f.source.Value(f.Of(role))
}

// Fill completes r, which has its key, from the columns of source. If r is Exact,
// its texts are plain unless it says otherwise.
func Fill(r *record.Record, l *Layout, source Fields) {
	f := filler{l, source, r}
	r.Text, r.Level, r.Category, r.Explanation = f.get(Text), f.get(Level), f.get(Category), f.get(Explanation)
	f.options()
	f.settings()
	kind := f.kind()
	for _, column := range l.Unused {
		if f.takeUnused(column) {
			kind = quiz.KindTyped
		}
	}
	if passage := f.get(Passage); r.Exact && r.Text.Text != "" && r.Passage.Text == "" {
		r.Passage = passage
	} else {
		r.Prepend(passage)
	}
	if kind == "" && f.get(Tolerance).Text != "" && len(record.TrimBlanks(r.Options)) == 0 {
		kind = quiz.KindNumeric
	}
	f.answer(kind)
	if parse := f.parser(); parse != nil {
		f.parseTexts(parse)
	}
	f.addCode()
	f.addPictures()
	markup.StarEmphasis(r)
}

func (f filler) options() {
	r, l := f.r, f.Layout
	if l.keyIsIndex() && r.Hint == record.NoHint {
		r.Hint = record.ByNumber
	}
	switch {
	case l.Has(List) && len(l.Options) == 0:
		r.OptionsAt = f.get(List).At
		f.source.List(r, l.Of(List))
	case len(l.Options) > 0:
		addColumns(r, l, f.source)
	case len(l.Wrong) > 0:
		addRightAndWrong(r, l, f.source)
	}
	if !r.Exact || r.Shape != record.Foreign { // in our tables, the options of a typed answer are further keys
		markByName(r, l.keyIsID())
	}
	if l.OtherKey != None {
		markByOtherKey(r, strings.TrimSpace(f.source.Value(l.OtherKey).Text))
	}
	if f.isOpenTDB() {
		decodeOpenTDB(r)
	}
}

func (f filler) isOpenTDB() bool {
	return len(f.Wrong) > 0 && f.Names[f.Wrong[0]].Folded == "incorrectanswers"
}

func addColumns(r *record.Record, l *Layout, f Fields) {
	for _, column := range l.Options {
		o := record.Option{Value: record.Value{At: r.At}}
		if column != None {
			o = record.Option{Value: f.Value(column), Name: l.Names[column].Folded}
		}
		r.Add(o)
	}
	r.OptionsAt = r.Options[0].At
}

func addRightAndWrong(r *record.Record, l *Layout, f Fields) {
	if r.Marked || r.Rejected {
		return
	}
	r.Add(record.Option{Value: r.Key, Right: true})
	for _, column := range l.Wrong {
		if len(l.Wrong) == 1 {
			f.List(r, column)
		} else {
			r.Add(record.Option{Value: f.Value(column)})
		}
	}
	switch {
	case !r.Key.Set:
		r.Reject(record.MissingKey.At(r.At))
	case r.Key.IsBlank() && len(filled(r.Options)) > 0:
		r.Reject(record.KeyEmpty.At(r.Key.At))
	}
	r.OptionsAt = f.Value(l.Wrong[0]).At
	r.Key, r.Marked, r.Unordered = record.Value{}, true, true
}
