package bank

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
)

// A draft is a question that waits for the rest of its file, which may be needed
// to read its key or its level.
type draft struct {
	// Question has no Answer yet if it has options.
	quiz.Question
	// options holds each option as plain text, by which keys find it. It has the
	// file's positions, blanks included, until it is settled.
	options []string
	// details holds all else about each option, or is nil if there is nothing else.
	details []optionDetails
	// right holds the indexes of the right options, in the key's order. It is empty
	// while they are unknown.
	right []int
	// key is nil if there is none to interpret.
	key *key
	// levelNumber is the level that the file gave as a number, if numbered is set.
	levelNumber float64

	record        int
	at, optionsAt record.Span
	kind          quiz.Kind
	// initial is the letter that keyed a statement as true or false, if one did.
	initial byte

	numbered, unordered, exact, keepLabels, failed bool
}

type optionDetails struct {
	rich, feedback quiz.Text
	credit         float64
}

const none = -1

func (f *file) check(r *record.Record) {
	d := &draft{record: f.records, at: r.Text.At, optionsAt: r.OptionsAt, kind: r.Kind, unordered: r.Unordered, keepLabels: r.KeepLabels, exact: r.Exact || r.Shape != record.Foreign}
	for _, found := range r.Faults {
		f.report(d, found)
	}
	if r.Rejected || f.checkSizes(d, r) || !f.takeTexts(d, r) {
		return
	}
	if r.Answer == nil && cmp.Or(r.Kind, quiz.KindChoice) == quiz.KindChoice {
		f.markTruth(d, r)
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
	f.checkLevel(d, r)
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

// checkOptions reports whether d has enough options to go on with.
func (f *file) checkOptions(d *draft, r *record.Record) bool {
	if r.Shape != record.Foreign {
		f.checkOwnOptions(d, r)
	}
	if r.OptionsFaulty || r.Shape != record.Foreign && d.failed || f.hasEnoughOptions(d, r) {
		return true
	}
	// Its key cannot be played, but still shows how the file counts.
	f.keys.count(parseKey(r, d.options))
	return false
}

// checkOwnOptions holds our own shapes to distinct options, in a number that they allow.
func (f *file) checkOwnOptions(d *draft, r *record.Record) {
	if cause := countFault(r.Shape, len(d.options)); cause != "" && !r.OptionsFaulty {
		f.report(d, cause.At(r.OptionsAt, strconv.Itoa(len(d.options))))
		r.OptionsFaulty = true
	}
	for i, text := range d.options[:min(len(d.options), quiz.MaxOptions)] {
		switch first := slices.Index(d.options, text); {
		case !r.Options[i].Set: // a label was skipped, which has been reported
		case text == "":
			f.report(d, record.EmptyOption.At(r.Options[i].At, record.Letter(i)))
		case first < i:
			f.report(d, record.DuplicateOption.At(r.Options[i].At, record.Letter(i), record.Letter(first), label(text)))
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
	case marks > 1 && r.Kind == "" && (r.Shape != record.Foreign || marks == len(r.Options)):
		f.drop(d, r.Shape.SeveralRight().At(r.Options[d.right[marks-1]].At))
	case blank != none && !d.failed:
		f.report(d, record.KeyOnBlank.At(r.Options[blank].At, record.Letter(blank)))
	case k != nil:
		// With the options wrong, a key that fits none may have no fault of its own.
		if !r.OptionsFaulty || len(d.options) > 0 && k.isPast(max(len(d.options), record.UsualOptions)) {
			d.key = k
			f.keys.count(k)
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
