package fields

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
)

// answer reads what the record's kind adds to its options and its key.
func (f filler) answer(kind quiz.Kind) {
	r := f.r
	r.Kind = kind
	switch kind {
	case quiz.KindTyped:
		f.typed()
	case quiz.KindNumeric:
		f.numeric()
	case quiz.KindMatching, quiz.KindOrdering:
		f.matchingOrOrdering(kind)
	case quiz.KindGaps:
		if f.require(Gaps, "gaps") {
			r.Answer = f.source.Gaps(r, f.Of(Gaps))
		}
	case quiz.KindOpen:
		lines, _ := strconv.Atoi(f.get(Lines).Text) // missing, there are none
		r.Answer, r.Explanation = quiz.Open{Lines: lines}, r.Key.Then(r.Explanation)
	default:
		f.listedKey()
		f.optionDetails()
	}
}

func (f filler) require(role Role, name string) bool {
	if !f.Has(role) {
		f.r.Reject(record.MissingField.At(f.r.At, name))
	}
	return f.Has(role)
}

// keys returns the parts of a key that is a list, or else the key alone.
func (f filler) keys() []record.Value {
	if f.Has(Key) && f.Names[f.Of(Key)].List && f.r.Key.Text == "" && !f.r.Unordered {
		return f.source.Items(f.Of(Key))
	}
	return []record.Value{f.r.Key}
}

// matchingOrOrdering reads a matching or an ordering.
func (f filler) matchingOrOrdering(kind quiz.Kind) {
	r := f.r
	keys := f.keys()
	right := f.optionsNamed(keys)
	var options []quiz.Text
	for _, o := range r.Options[:len(record.TrimBlanks(r.Options))] {
		options = append(options, o.Content())
	}
	switch {
	case kind == quiz.KindMatching && !f.require(Prompts, "prompts"):
	case right == nil && kind == quiz.KindOrdering: // numbers, which depend on the rest of the file
		r.Key.Text = strings.Join(texts(keys), ", ")
	case right == nil:
		r.Reject(record.KeyNotList.At(cmp.Or(r.Key.At, r.At), strings.Join(texts(keys), ", "), record.Letters(len(options))))
	case kind == quiz.KindOrdering:
		r.Answer = quiz.Ordering{Options: options, Right: right}
	default:
		m := quiz.Matching{Options: options, Right: right}
		for _, prompt := range f.source.Items(f.Of(Prompts)) {
			m.Prompts = append(m.Prompts, prompt.Content())
		}
		r.Answer = m
	}
}

// optionDetails reads the lists that have an entry for each option.
func (f filler) optionDetails() {
	r := f.r
	each := func(role Role) []record.Value {
		if !f.Has(role) || f.get(role).Text == "" && !f.Names[f.Of(role)].List {
			return nil
		}
		items := f.source.Items(f.Of(role))
		switch n := len(record.TrimBlanks(r.Options)); {
		case len(items) == n && !r.Unordered:
			return items
		case r.Exact && f.Called(Kind, "kind") || len(items) > 1:
			r.Report(record.NotPerOption.At(f.get(role).At, f.Names[f.Of(role)].Folded, strconv.Itoa(n)))
		case role == Feedback && r.Explanation.Text == "":
			r.Explanation = f.get(role)
		}
		return nil
	}
	for i, feedback := range each(Feedback) {
		r.Options[i].Feedback = feedback
	}
	for i, written := range each(Credits) {
		credit, ok := record.ParseDecimal(written.Text)
		if !ok || credit < 0 || credit > quiz.FullCredit {
			r.Reject(record.BadCredit.At(written.At, written.Text))
		}
		r.Options[i].Credit = credit
	}
}

func texts(values []record.Value) (all []string) {
	for _, v := range values {
		if text := strings.TrimSpace(v.Text); text != "" {
			all = append(all, text)
		}
	}
	return all
}

func filled(options []record.Option) (all []string) {
	for _, o := range options {
		all = append(all, texts([]record.Value{o.Value})...)
	}
	return all
}
