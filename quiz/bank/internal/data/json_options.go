package data

import (
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/literal"
)

func (o *object) List(r *record.Record, column int) {
	switch v := o.values[column]; {
	case v.Kind() == literal.Array:
		addList(r, v)
	case v.Kind() == literal.Object:
		addLabelled(r, v)
	case r.Shape != record.Foreign:
		r.Report(record.NotList.At(v.Span()))
		r.OptionsFaulty = true
	default:
		fields.AddJoined(r, o.Value(column))
	}
}

func addList(r *record.Record, list literal.Value) {
	for item := range list.Items() {
		r.Add(optionOf(r, item))
	}
	// [{"id": "b", ...}, {"id": "a", ...}]: a letter key means the id.
	if len(r.Options) == 0 || slices.ContainsFunc(r.Options, func(o record.Option) bool { return len(o.Name) != 1 }) {
		return
	}
	if labels := labelsOf(r.Options); labels[0] >= "a" {
		reorder(r, labels)
	} else if order, _ := fields.Order(labels); !slices.IsSorted(order) && !slices.Contains(order, fields.None) {
		r.Hint = record.ByText // the options were shuffled, so a number is an id
	}
}

func optionOf(r *record.Record, v literal.Value) record.Option {
	o := record.Option{Value: record.ValueAt(textOf(v), v.Span())}
	if v.Kind() != literal.Object {
		return o
	}
	r.Lossy = true
	o.Pictures = appendPictures(nil, v, false)
	members := 0
	for name, value := range v.Members() {
		members++
		switch key := fold.Key(name.Text()); key {
		case "correct", "iscorrect", "right", "isright", "isanswer", "istrue", "correta", "correto", "certa", "certo", "ecorreta", "iscorreta":
			o.Right, r.Marked = fields.IsYes(value.Text()), true
		case "id", "key", "letter", "letra", "label", "value", "option":
			if text := value.Text(); value.Kind() < literal.Array && text != o.Text {
				o.Name = fold.Key(text)
			}
		case "feedback", "explanation", "rationale", "explicacao", "justificativa", "comentario":
			o.Feedback = record.ValueAt(textOf(value), value.Span())
		}
	}
	if members == 1 && o.Text == "" && o.Pictures == nil {
		return pairOption(r, v)
	}
	// {"label": "Paris", "value": "b"}
	if _, isLabel := fields.Slot(o.Text); isLabel && len(o.Name) > 1 {
		if label := member(v, "label").Text; fold.Key(label) == o.Name {
			o.Text, o.Name = label, fold.Key(o.Text)
		}
	}
	return o
}

// pairOption reads {"A": "Mars"}. Any other pair is most likely YAML's reading
// of a text with a colon in it.
func pairOption(r *record.Record, pair literal.Value) (o record.Option) {
	for name, value := range pair.Members() {
		o = record.Option{Value: record.ValueAt(textOf(value), value.Span()), Name: fold.Key(name.Text())}
		if fields.Label(o.Name) == "" && textRank(o.Name) == 0 || o.Name < "a" {
			r.Reject(record.NotText.At(pair.Span(), name.Text()))
		}
	}
	return o
}

// addLabelled reads {"A": "Mars", ...}, or {"Mars": false, ...}.
func addLabelled(r *record.Record, object literal.Value) {
	var names []record.Value
	for name, value := range object.Members() {
		o := optionOf(r, value)
		o.Name = fold.Key(name.Text())
		names = append(names, record.ValueAt(name.Text(), name.Span()))
		if value.Kind() == literal.Bool && fields.Label(name.Text()) == "" {
			o, r.Marked = record.Option{Value: names[len(names)-1], Right: fields.IsYes(value.Text())}, true
		}
		r.Add(o)
		if r.Rejected {
			return
		}
	}
	labels := labelsOf(r.Options)
	repeated := reorder(r, labels)
	for _, i := range repeated {
		r.Report(record.DuplicateField.At(names[i].At, names[i].Text))
		r.OptionsFaulty = true
	}
	if r.Shape != record.Foreign && !r.Marked && len(repeated) == 0 {
		checkLabels(r, names, labels)
	}
}

// checkLabels holds our own shapes to options labelled from A on, and the
// course's to four.
func checkLabels(r *record.Record, names []record.Value, labels []string) {
	if r.Shape == record.Course && len(names) != record.UsualOptions {
		r.Report(record.OptionCount.At(r.OptionsAt, strconv.Itoa(len(names))))
		r.OptionsFaulty = true
		return
	}
	if len(r.Options) == len(names) && !slices.Contains(labels, "") && (r.Shape != record.Course || r.Hint == record.ByLetter) {
		return
	}
	found := make([]string, len(names))
	for i, name := range names {
		found[i] = name.Text
	}
	r.Report(record.OptionKeys.At(r.OptionsAt, strings.Join(found, ", "), record.Letters(len(names))))
	r.OptionsFaulty = true
}

func labelsOf(options []record.Option) []string {
	labels := make([]string, len(options))
	for i, o := range options {
		labels[i] = fields.Label(o.Name)
	}
	return labels
}

// reorder puts the options where their labels say, so that a key which is a
// label is also a position. It returns the indexes of repeated labels.
func reorder(r *record.Record, labels []string) (repeated []int) {
	if len(labels) == 0 || slices.Contains(labels, "") {
		r.Hint = record.ByText
		return nil
	}
	switch {
	case labels[0] >= "a":
		r.Hint = record.ByLetter
	case labels[0] != r.Options[0].Name:
		// "option1" does not say how a bare number counts.
	case slices.Contains(labels, "0"):
		r.Hint = record.ByNumberAt0
	default:
		r.Hint = record.ByNumberAt1
	}
	order, repeated := fields.Order(labels)
	given := slices.Clone(r.Options)
	r.Options = r.Options[:0]
	for _, i := range order {
		o := record.Option{Value: record.Value{At: r.OptionsAt}}
		if i != fields.None {
			o = given[i]
		}
		r.Add(o)
	}
	return repeated
}
