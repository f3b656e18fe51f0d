package fields

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
)

// listedKey reads a key of several parts: [false, true, ...], {"b_correct": true, ...},
// or a list of letters, numbers or texts.
func (f filler) listedKey() {
	r := f.r
	if r.Kind != quiz.KindMultiple && (!f.Has(Key) || !f.Names[f.Of(Key)].List) {
		return
	}
	keys := f.keys()
	isFlag := func(v record.Value) bool {
		return slices.Contains([]string{"true", "false", "0", "1"}, strings.ToLower(v.Text))
	}
	switch named := f.optionsNamed(keys); {
	case len(keys) > 1 && len(keys) == len(r.Options) && !slices.ContainsFunc(keys, func(v record.Value) bool { return !isFlag(v) }):
		for i, flag := range keys {
			r.Options[i].Right = IsYes(flag.Text)
		}
		r.Key, r.Marked = record.Value{}, true
	case len(keys) > 1 && r.Kind == "" && r.Shape != record.Foreign:
		r.Reject(record.KeySeveral.At(r.Key.At))
	case len(keys) > 1 && len(r.Options) == 0:
		f.typed()
	case len(named) > 1 && !r.Marked && r.Kind != quiz.KindChoice && (len(named) < len(record.TrimBlanks(r.Options)) || r.Kind != ""):
		for _, i := range named {
			r.MarkRight(i)
		}
	case len(keys) > 1:
		r.Key.Text = strings.Join(texts(keys), ", ")
	}
}

// optionsNamed returns the options that some keys name, all by letter or all by
// text, or nil if that is in doubt. One key may hold all the letters, between commas.
func (f filler) optionsNamed(keys []record.Value) []int {
	names, options := texts(keys), record.TrimBlanks(f.r.Options)
	if len(names) == 1 {
		names = strings.FieldsFunc(names[0], func(r rune) bool { return strings.ContainsRune(",; ", r) })
	}
	var byLetter, byText []int
	for _, name := range names[:min(len(names), quiz.MaxParts+1)] {
		if slot, ok := Slot(name); ok && name[0] > '9' && slot < len(options) && f.r.Hint != record.ByText {
			byLetter = append(byLetter, slot)
		}
		// A number that is an option may also be a position.
		if _, isLabel := Slot(name); len(keys) > 1 && (!isLabel || name[0] > '9') {
			if i := f.r.OptionIndex(name); i >= 0 {
				byText = append(byText, i)
			}
		}
	}
	switch {
	case len(byLetter) == len(names) && (f.r.Hint == record.ByLetter || len(byText) < len(names) || slices.Equal(byLetter, byText)):
		return byLetter
	case len(byText) == len(names) && len(byLetter) < len(names):
		return byText
	}
	return nil
}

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
		r.MarkRight(i)
	}
}

// markByOtherKey marks the option that a second key plainly names, so that the
// first is checked against it rather than trusted.
func markByOtherKey(r *record.Record, key string) {
	i := r.OptionIndex(key)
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
