package data

import (
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/literal"
)

// Items implements [fields.Fields]. Those of an object are in the order of the
// labels in its names, as in {"answer_b_correct": true}.
func (o *object) Items(column int) (items []record.Value) {
	var values []literal.Value
	switch v := o.values[column]; v.Kind() {
	case literal.Array:
		values = slices.Collect(v.Items())
	case literal.Object:
		values = valuesByLabel(v)
	default:
		return fields.Split(o.Value(column))
	}
	for _, v := range values {
		items = append(items, record.ValueAt(textOf(v), v.Span()))
	}
	return items
}

// Part implements [fields.Fields].
func (o *object) Part(column int, name string) record.Value { return member(o.values[column], name) }

// member returns the value under a folded name, if v is an object that has one.
func member(v literal.Value, name string) record.Value {
	if v.Kind() == literal.Object {
		for n, value := range v.Members() {
			if fold.Key(n.Text()) == name {
				return record.ValueAt(exactText(value), value.Span())
			}
		}
	}
	return record.Value{}
}

// exactText keeps the point of a number such as 2.125 from being taken for a thousand's.
func exactText(v literal.Value) string {
	if v.Kind() == literal.Number && strings.Contains(v.Text(), ".") {
		if x, err := strconv.ParseFloat(v.Text(), 64); err == nil {
			return record.Unambiguous(x)
		}
	}
	return textOf(v)
}

// Pictures implements [fields.Fields].
func (o *object) Pictures(column int, inField bool) []record.Value {
	return appendPictures(nil, o.values[column], inField)
}

// appendPictures also looks in lists and objects, such as "files": ["a.png", "b.png"].
func appendPictures(found []record.Value, v literal.Value, inField bool) []record.Value {
	switch v.Kind() {
	case literal.Array:
		for item := range v.Items() {
			found = appendPictures(found, item, inField)
		}
	case literal.Object:
		for name, value := range v.Members() {
			n := fields.Parse(name.Text())
			isAddress := n.Role == fields.Picture || inField && slices.Contains([]string{"url", "src", "path", "file", "data", "base64"}, n.Folded)
			if textRank(n.Folded) == 0 && !fields.IsDecoration(n.Folded) {
				found = appendPictures(found, value, isAddress)
			}
		}
	default:
		found = append(found, fields.PictureIn(record.ValueAt(v.Text(), v.Span()), inField)...)
	}
	return found
}

// Gaps implements [fields.Fields].
func (o *object) Gaps(r *record.Record, column int) quiz.Gaps {
	return readGaps(r, o.values[column], func(at record.Span) record.Span { return at })
}

// GapsIn reads the gaps in a cell, which has them as JSON does.
func GapsIn(r *record.Record, cell record.Value) quiz.Gaps {
	doc := literal.Parse(cell.Text, true)
	if len(doc.Errors) > 0 || len(doc.Roots) != 1 {
		r.Reject(record.NotGaps.At(cell.At))
		return nil
	}
	return readGaps(r, doc.Roots[0].Value, func(record.Span) record.Span { return cell.At })
}

// readGaps reads a list of records that have only the fields of an answer. Place
// turns a span of the list into one of the file.
func readGaps(r *record.Record, list literal.Value, place func(record.Span) record.Span) (gaps quiz.Gaps) {
	if list.Kind() != literal.Array {
		r.Reject(record.NotGaps.At(place(list.Span())))
		return nil
	}
	var names fields.NameChecker
	for item := range list.Items() {
		if item.Kind() != literal.Object || len(gaps) > quiz.MaxParts {
			r.Reject(record.NotGaps.At(place(item.Span())))
			break
		}
		gap := record.Record{At: item.Span(), OptionsAt: item.Span(), Shape: record.English}
		new(object).load(item).read(&gap, &names)
		gaps = append(gaps, gapAnswer(&gap))
		for _, f := range gap.Faults {
			r.Report(f.Cause.At(place(f.At), f.Args...))
		}
		r.Rejected = r.Rejected || gap.Rejected || gap.OptionsFaulty
	}
	return gaps
}

// gapAnswer takes the key of a choice for a letter, or else for the text of an option.
func gapAnswer(gap *record.Record) quiz.Answer {
	key := strings.TrimSpace(gap.Key.Text)
	switch {
	case gap.Answer != nil:
		return gap.Answer
	case gap.Kind != "" && gap.Kind != quiz.KindChoice:
		gap.Reject(record.NotGaps.At(gap.At))
	}
	right := gap.OptionIndex(key)
	if place := quiz.PlaceOf(key); place != quiz.NoOption {
		right = place
	}
	if key != "" && 0 <= right && right < len(gap.Options) {
		gap.MarkRight(right)
	}
	c := record.ChoiceOf(gap.Options)
	if c.Right == quiz.NoOption || right >= len(gap.Options) {
		gap.Reject(record.KeyNotLetter.At(gap.At, key, record.Letters(len(gap.Options))))
	}
	return c
}

// valuesByLabel returns the values of an object in the order of the labels in
// its names, or nil if they have none.
func valuesByLabel(object literal.Value) []literal.Value {
	var labels []string
	var values, ordered []literal.Value
	for name, value := range object.Members() {
		labels = append(labels, fields.Label(strings.TrimSuffix(fold.Key(name.Text()), "correct")))
		values = append(values, value)
	}
	order, _ := fields.Order(labels)
	if slices.Contains(labels, "") || slices.Contains(order, fields.None) {
		return nil
	}
	for _, i := range order {
		ordered = append(ordered, values[i])
	}
	return ordered
}
