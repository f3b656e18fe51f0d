package bank

import (
	"cmp"
	"errors"
	"strconv"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
)

const none = -1

func (f *file) check(r *record.Record) {
	if f.isEssay(r) {
		r.Kind, r.Explanation, r.Key = quiz.KindOpen, r.Key.Then(r.Explanation), record.Value{}
	}
	d := &draft{record: f.records, at: r.Text.At, optionsAt: r.OptionsAt, kind: r.Kind, unordered: r.Unordered, keepLabels: r.KeepLabels, exact: r.Exact || r.Shape != record.Foreign}
	for _, found := range r.Faults {
		f.report(d, found)
	}
	d.silenced = r.Rejected || f.checkSizes(d, r)
	if f.opts.Drafts {
		f.all = append(f.all, d)
	} else if d.silenced {
		return
	}
	d.silenced = !f.takeTexts(d, r) || d.silenced
	d.failed = d.failed || d.silenced
	if d.silenced && !f.opts.Drafts {
		return
	}
	f.checkParts(d, r)
}

// checkParts checks the answer, the text and the level.
func (f *file) checkParts(d *draft, r *record.Record) {
	if r.Answer == nil && cmp.Or(r.Kind, quiz.KindChoice) == quiz.KindChoice {
		evidence := f.statements
		f.markTruth(d, r)
		if d.silenced {
			f.statements = evidence
		}
	}
	switch {
	case r.Answer != nil:
		f.checkAnswer(d, r)
	case r.Kind == quiz.KindOpen:
		d.Answer = quiz.Open{}
	case isWritten(d, r):
		f.checkWritten(d, r)
	case !f.checkOptions(d, r):
		return
	}
	f.checkText(d, r)
	if d.Answer == nil && (len(d.options) > 0 || r.OptionsFaulty) {
		f.checkKey(d, r)
	}
	if !d.silenced {
		f.checkLevel(d, r)
	}
	if !d.failed || d.key != nil {
		f.drafts = append(f.drafts, d)
	}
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
	case len(d.Stem) == 0:
		f.report(d, record.EmptyQuestion.At(r.Text.At))
	}
	if !(0 <= r.Points && r.Points <= quiz.MaxPoints) {
		f.report(d, record.BadPoints.At(r.At, strconv.Itoa(quiz.MaxPoints)))
	}
}

// missing names the field in our own shapes, where it has just one name.
func missing(r *record.Record, role fields.Role, foreign record.Cause) record.Fault {
	if r.Shape == record.Foreign {
		return foreign.At(r.At)
	}
	return record.MissingField.At(r.At, role.NameIn(r.Shape))
}

func (f *file) countKey(d *draft, k *key) {
	if !d.silenced {
		f.keys.count(k)
	}
}

// checkKey takes the answer from the options' marks, and prepares a written key
// to be read with the rest of the file's.
func (f *file) checkKey(d *draft, r *record.Record) {
	blank := none
	for i, o := range r.Options {
		if o.Right {
			d.right = append(d.right, i)
		}
		if o.Right && (i >= len(d.options) || d.options[i] == "") {
			blank = i
		}
	}
	k := parseKey(r, d.options)
	switch marks := len(d.right); {
	case marks > 1 && r.Kind == "" && r.Shape != record.Foreign:
		f.report(d, record.KeySeveral.At(r.Options[d.right[marks-1]].At))
	case marks > 1 && r.Kind == "" && marks == len(r.Options):
		f.drop(d, record.SeveralRight.At(r.Options[marks-1].At))
	case blank != none && !d.failed:
		f.report(d, record.KeyOnBlank.At(r.Options[blank].At, record.Letter(blank)))
	case k != nil:
		// With the options wrong, a key that fits none may have no fault of its own.
		if !r.OptionsFaulty || len(d.options) > 0 && k.isPast(max(len(d.options), record.UsualOptions)) {
			d.key = k
			f.countKey(d, k)
		}
	case marks > 0:
	case r.Marked:
		f.report(d, record.KeyNotMarked.At(r.OptionsAt))
	case r.Key.Set:
		f.report(d, record.KeyEmpty.At(r.Key.At))
	default:
		f.report(d, missing(r, fields.Key, record.MissingKey))
	}
}

// validate is the last check, by the model's own rules.
func (f *file) validate(d *draft) {
	switch why, isInvalid := errors.AsType[quiz.InvalidError](d.Validate()); {
	case isInvalid:
		f.report(d, record.KeyInvalid.At(d.optionsAt, d.Kind().String(), string(why)))
	case !f.opts.FourOptions:
	case d.Kind() != quiz.KindChoice:
		f.drop(d, record.NotFour.At(d.at, d.Kind().String()))
	case len(d.Answer.Form().Options) != record.UsualOptions:
		f.drop(d, record.FewOptions.At(d.at, strconv.Itoa(len(d.Answer.Form().Options))))
	}
}
