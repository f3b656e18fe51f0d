package bank

import (
	"cmp"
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

	// muted is set once it is left out for a reason that says all. It is then read on
	// only for an editor, and adds no findings and no evidence about its file.
	muted bool
	// badKey is set if a finding casts doubt on its key.
	badKey bool

	numbered, unordered, exact, keepLabels, failed bool
}

type optionDetails struct {
	rich, feedback quiz.Text
	credit         float64
}

const none = -1

func (f *file) check(r *record.Record) {
	if f.isEssay(r) {
		r.Kind, r.Explanation, r.Key = quiz.KindOpen, r.Key.Then(r.Explanation), record.Value{}
	}
	d := &draft{record: f.records, at: r.Text.At, optionsAt: r.OptionsAt, kind: r.Kind, unordered: r.Unordered, keepLabels: r.KeepLabels, exact: r.Exact || r.Shape != record.Foreign}
	for _, found := range r.Faults {
		f.report(d, found)
	}
	d.muted = r.Rejected || f.checkSizes(d, r)
	if f.opts.Drafts {
		f.all = append(f.all, d)
	} else if d.muted {
		return
	}
	d.muted = !f.takeTexts(d, r) || d.muted
	d.failed = d.failed || d.muted
	if d.muted && !f.opts.Drafts {
		return
	}
	f.checkParts(d, r)
}

// checkParts checks the answer, the text and the level.
func (f *file) checkParts(d *draft, r *record.Record) {
	if r.Answer == nil && cmp.Or(r.Kind, quiz.KindChoice) == quiz.KindChoice {
		evidence := f.statements
		f.markTruth(d, r)
		if d.muted {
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
	if !d.muted {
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
	if !d.muted {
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
