package fields

import (
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
)

// Fields is a record made of named parts: a JSON object or a row of a table.
type Fields interface {
	// Value returns a column that holds one text.
	Value(column int) record.Value
	// List adds to r the options in a column that holds several.
	List(r *record.Record, column int)
}

// Fill completes r from the columns of f.
func Fill(r *record.Record, l *Layout, f Fields) {
	get := func(role Role) record.Value {
		if !l.Has(role) {
			return record.Value{}
		}
		return f.Value(l.Of(role))
	}
	r.Text, r.Level, r.Category, r.Explanation = get(Text), get(Level), get(Category), get(Explanation)
	if l.KeyIsIndex() && r.Hint == record.NoHint {
		r.Hint = record.ByNumber
	}
	switch {
	case l.Has(List) && len(l.Options) == 0:
		r.OptionsAt = f.Value(l.Of(List)).At
		f.List(r, l.Of(List))
	case len(l.Options) > 0:
		addColumns(r, l, f)
	case len(l.Wrong) > 0:
		addRightAndWrong(r, l, f)
	}
	markByName(r, l.KeyIsID())
	if l.OtherKey != None {
		markByOtherKey(r, strings.TrimSpace(f.Value(l.OtherKey).Text))
	}
	if len(l.Wrong) > 0 && l.Names[l.Wrong[0]].Folded == "incorrectanswers" {
		decodeOpenTDB(r)
	}
	r.KeepOrder = IsNo(get(Shuffle).Text)
	r.Lossy = r.Lossy || get(Kind).Text != "" || get(Timer).Text != "" || l.OtherKey != None
	rejectOtherKind(r, get(Kind))
	for _, column := range l.Pictures {
		if v := f.Value(column); HoldsPicture(v.Text) {
			r.Reject(record.NeedsMedia.At(v.At))
		}
	}
	for _, column := range l.Unused {
		takeUnused(r, l, l.Names[column], f.Value(column))
	}
	passage := get(Passage)
	if l.Called(Text, "alternativesintroduction") { // ENEM's, whose texts are Markdown
		display := markup.Options{Emphasis: markup.AsksAboutEmphasis(r.Text.Text)}
		passage.Text, r.Text.Text = markup.Markdown(passage.Text, display), markup.Markdown(r.Text.Text, display)
	}
	r.Prepend(passage)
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
	case strings.TrimSpace(r.Key.Text) == "" && slices.ContainsFunc(r.Options, isFilled):
		r.Reject(record.KeyEmpty.At(r.Key.At))
	}
	r.OptionsAt = f.Value(l.Wrong[0]).At
	r.Key, r.Marked, r.Unordered = record.Value{}, true, true
}

func isFilled(o record.Option) bool { return strings.TrimSpace(o.Text) != "" }

// markByName settles a key that is the name of an option, such as "optionB".
// Unless the key is known to be an id, what could be a position or a text is
// left to be read with the rest of the file.
func markByName(r *record.Record, isID bool) {
	const longestName = 64
	if len(r.Key.Text) > longestName || !slices.ContainsFunc(r.Options, func(o record.Option) bool { return o.Name != "" }) {
		return
	}
	key := fold.Key(r.Key.Text)
	slot, isLabel := Slot(key)
	inDoubt := isLabel && slot <= len(r.Options) && r.Hint != record.ByText ||
		slices.ContainsFunc(r.Options, func(o record.Option) bool { return strings.EqualFold(o.Text, r.Key.Text) })
	if i := slices.IndexFunc(r.Options, func(o record.Option) bool { return o.Name == key }); i >= 0 && key != "" && (isID || !inDoubt) {
		r.Options[i].Right, r.Marked, r.Key = true, true, record.Value{}
	}
}

// markByOtherKey marks the option that a second key plainly names, so that the
// first is checked against it rather than trusted.
func markByOtherKey(r *record.Record, key string) {
	i := slices.IndexFunc(r.Options, func(o record.Option) bool { return strings.TrimSpace(o.Text) == key })
	if slot, isLabel := Slot(key); isLabel {
		if i >= 0 || key[0] <= '9' || slot >= len(r.Options) {
			return
		}
		i = slot
	}
	if i >= 0 && key != "" && !r.Marked {
		r.Options[i].Right, r.Marked = true, true
	}
}
