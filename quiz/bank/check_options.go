package bank

import (
	"slices"
	"strconv"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
)

// checkOptions reports whether d has enough options to go on with.
func (f *file) checkOptions(d *draft, r *record.Record) bool {
	if r.Shape != record.Foreign {
		f.checkOwnOptions(d, r)
	}
	if r.OptionsFaulty || r.Shape != record.Foreign && d.failed || f.hasEnoughOptions(d, r) {
		return true
	}
	// Its key cannot be played, but still shows how the file counts.
	f.countKey(d, parseKey(r, d.options))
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
	switch key := normalise(r.Key.Text); {
	case filled == 0 && len(key) == 1:
		f.drop(d, record.BareLetter.At(r.At, key))
	case filled == 0:
		f.drop(d, record.NoOptions.At(r.At))
	case filled == 1:
		f.drop(d, record.OneOption.At(r.At))
	}
	return filled >= quiz.MinOptions
}

// checkAnswer checks an answer that a reader gave whole.
func (f *file) checkAnswer(d *draft, r *record.Record) {
	form := d.Answer.Form()
	if i := slices.IndexFunc(form.Prompts, func(t quiz.Text) bool { return len(t) == 0 }); i >= 0 {
		f.report(d, record.EmptyPrompt.At(r.OptionsAt, strconv.Itoa(i+1)))
	}
	for _, part := range append(form.Gaps, form) {
		options := make([]string, min(len(part.Options), quiz.MaxOptions))
		for i := range options {
			options[i] = plainForm(part.Options[i])
			switch first := slices.Index(options, options[i]); {
			case options[i] == "":
				f.report(d, record.EmptyOption.At(r.OptionsAt, record.Letter(i)))
			case first < i && r.Shape == record.Foreign:
				f.drop(d, record.RepeatedText.At(r.OptionsAt, label(options[i])))
				return
			case first < i:
				f.report(d, record.DuplicateOption.At(r.OptionsAt, record.Letter(i), record.Letter(first), label(options[i])))
			}
		}
	}
}
