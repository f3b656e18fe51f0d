package bank

import (
	"slices"
	"strconv"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

// A draft is a record on its way to becoming a question.
type draft struct {
	text, category, explanation string
	// options has the file's positions, blanks included, until it is settled.
	options []string
	// feedback holds the remark on each option, or is nil if there is none.
	feedback []string
	// answer is an index in options, or none while it is unknown.
	answer int
	// key is nil if there is none to interpret.
	key *key
	// levelNumber is the level that the file gave as a number, if numbered is set.
	levelNumber float64

	record        int
	at, optionsAt record.Span
	level         quiz.Level

	shape record.Shape
	// initial is the letter that keyed a statement as true or false, if one did.
	initial byte

	numbered, unordered, keepOrder, failed bool
}

const none = -1

func (f *file) check(r *record.Record) {
	d := &draft{record: f.records, at: r.Text.At, optionsAt: r.OptionsAt, answer: none, shape: r.Shape, unordered: r.Unordered, keepOrder: r.KeepOrder}
	for _, found := range r.Faults {
		f.report(d, found)
	}
	if r.Rejected || f.checkSizes(d, r) {
		return
	}
	d.text, d.category, d.explanation = f.clean(d, r.Text), markup.Visible(f.clean(d, r.Category)), explanation(f.clean(d, r.Explanation))
	d.options = make([]string, len(r.Options))
	for i, o := range r.Options {
		d.options[i] = f.clean(d, o.Value)
		if o.Feedback != "" && d.explanation == "" {
			d.feedback = append(d.feedback, make([]string, len(r.Options)-len(d.feedback))...)
			d.feedback[i] = o.Feedback
		}
	}
	if f.dropIfNotText(d, r) {
		return
	}
	f.markTruth(d, r)
	if r.Shape != record.Foreign {
		f.checkOptions(d, r)
	}
	if !r.OptionsFaulty && (r.Shape == record.Foreign || !d.failed) && !f.hasEnoughOptions(d, r) {
		// Its key cannot be played, but still shows how the file counts.
		f.keys.count(parseKey(r, d.options))
		return
	}
	f.checkText(d, r)
	f.checkKey(d, r)
	f.checkLevel(d, r)
	if !d.failed || d.key != nil {
		f.drafts = append(f.drafts, d)
	}
}

// explanation returns what can be shown of a text, which is nothing if it is
// only a picture.
func explanation(text string) string {
	if text == markup.Picture {
		return ""
	}
	return trim(markup.Visible(text))
}

// checkSizes reports whether a text is past the limit.
func (f *file) checkSizes(d *draft, r *record.Record) (tooLarge bool) {
	check := func(v record.Value) {
		if len(v.Text) > record.MaxTextSize {
			f.report(d, record.TextTooLarge.At(v.At, strconv.Itoa(record.MaxTextSize>>10)))
			tooLarge = true
		}
	}
	check(r.Text)
	for _, o := range r.Options {
		check(o.Value)
	}
	return tooLarge
}

func (f *file) checkText(d *draft, r *record.Record) {
	switch {
	case !r.Text.Set:
		f.report(d, missing(r, fields.Text, record.MissingText))
	case d.text == "":
		f.report(d, record.EmptyQuestion.At(r.Text.At))
	}
}

// missing names the field in our own shapes, where it has just one name.
func missing(r *record.Record, role fields.Role, foreign record.Cause) record.Fault {
	if r.Shape == record.Foreign {
		return foreign.At(r.At)
	}
	return record.MissingField.At(r.At, role.NameIn(r.Shape))
}

// checkOptions holds our own shapes to distinct options, in a number that they allow.
func (f *file) checkOptions(d *draft, r *record.Record) {
	if cause := countFault(r.Shape, len(d.options)); cause != "" && !r.OptionsFaulty {
		f.report(d, cause.At(r.OptionsAt, strconv.Itoa(len(d.options))))
		r.OptionsFaulty = true
	}
	const lettered = 26
	for i, text := range d.options[:min(len(d.options), lettered)] {
		switch first := slices.Index(d.options, text); {
		case !r.Options[i].Set: // a label was skipped, which has been reported
		case text == "":
			f.report(d, record.EmptyOption.At(r.Options[i].At, record.Letter(i)))
		case first < i:
			f.report(d, record.DuplicateOption.At(r.Options[i].At, record.Letter(i), record.Letter(first), text))
		}
	}
}

// countFault returns what is wrong with n options in one of our shapes, or "".
func countFault(shape record.Shape, n int) record.Cause {
	switch {
	case shape == record.Course && n != record.UsualOptions:
		return record.OptionCount
	case n < quiz.MinOptions:
		return record.CountOutOfRange
	}
	return ""
}

// hasEnoughOptions drops a question that has too few.
func (f *file) hasEnoughOptions(d *draft, r *record.Record) bool {
	filled, last := 0, none
	for i, text := range d.options {
		if text != "" {
			filled, last = filled+1, i
		}
	}
	d.options = d.options[:last+1]
	switch {
	case filled == 0:
		f.drop(d, record.NoOptions.At(r.At))
	case filled == 1:
		f.drop(d, record.OneOption.At(r.At))
	}
	return filled >= quiz.MinOptions
}

// checkKey takes the answer from the options' marks, and prepares a written key
// to be read with the rest of the file's.
func (f *file) checkKey(d *draft, r *record.Record) {
	marks := 0
	for i, o := range r.Options {
		if o.Right {
			marks, d.answer = marks+1, i
		}
	}
	k := parseKey(r, d.options)
	switch {
	case marks > 1:
		f.drop(d, r.Shape.SeveralRight().At(r.Options[d.answer].At))
	case marks == 1 && (d.answer >= len(d.options) || d.options[d.answer] == "") && !d.failed:
		f.report(d, record.KeyOnBlank.At(r.Options[d.answer].At, record.Letter(d.answer)))
	case k != nil:
		// With the options wrong, a key that fits none may have no fault of its own.
		if !r.OptionsFaulty || len(d.options) > 0 && k.isPast(max(len(d.options), record.UsualOptions)) {
			d.key = k
			f.keys.count(k)
		}
	case marks == 1:
	case r.Marked:
		f.report(d, record.KeyNotMarked.At(r.OptionsAt))
	case r.Key.Set:
		f.report(d, record.KeyEmpty.At(r.Key.At))
	default:
		f.report(d, missing(r, fields.Key, record.MissingKey))
	}
}
