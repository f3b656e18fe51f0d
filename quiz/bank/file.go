package bank

import (
	"slices"
	"strconv"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
)

// A file is one source being checked. Each record is checked as it arrives, for
// all that it shows by itself; keys and numbered levels wait for the whole file.
type file struct {
	Source
	opts    Options
	locator record.Locator

	records int
	drafts  []*draft
	// all holds every record, if an editor wants them.
	all        []*draft
	keys       keyStats
	levels     levelRange
	statements statements
	// size is the length of all the texts so far. It can outgrow the file's
	// own, since one passage may serve many questions.
	size  int
	lossy bool

	faults []recordFault
	// garbled is set once the file's garbled text has been reported.
	garbled bool
	// plainTeX is set once TeX in a plain text has been.
	plainTeX bool
	// pictures holds those that have been loaded, by their addresses.
	pictures map[string]*quiz.Picture
	// passedOver holds the lines that are in no question.
	passedOver []record.Span
}

type recordFault struct {
	record.Fault
	record int
	first  *Place
}

func (f *file) read(content string) {
	f.locator = readRecords(f.Name, content, f)
	f.settleKeys()
	f.settleInitials()
	for _, d := range f.drafts {
		f.settleLevel(d)
		f.settleStatement(d)
		if !d.failed && d.Answer == nil {
			f.settleOptions(d)
		}
		if !d.failed {
			f.validate(d)
		}
		if !d.failed {
			d.options, d.details, d.key = nil, nil, nil
		}
	}
	for _, d := range f.all {
		d.fillInAnswer()
	}
	f.drafts = slices.DeleteFunc(f.drafts, func(d *draft) bool { return d.failed })
	for _, d := range f.drafts {
		if words := pictureWords(d.Text()); words != "" && len(quiz.Pictures(d.Asking()...)) == 0 {
			f.report(d, record.PointsAtPicture.At(d.at, words))
		}
	}
	if f.records == 0 {
		f.explainEmpty()
	} else if f.passedOver != nil {
		f.add(recordFault{Fault: f.passedOverNote()})
	}
}

// explainEmpty says why a file gave no records. It is a bank with errors if its
// format was recognised and is broken; otherwise it is no bank, which is an
// error only if it was asked for by name.
func (f *file) explainEmpty() {
	has := func(match func(record.Cause) bool) bool {
		return slices.ContainsFunc(f.faults, func(r recordFault) bool { return match(r.Cause) })
	}
	isBroken := has(func(c record.Cause) bool { return isError(c) && codeOf(c) != UnknownFormat })
	switch {
	case isBroken:
	case f.Incidental && has(func(c record.Cause) bool { return c == record.Office }):
		f.faults = []recordFault{{Fault: record.SkippedOffice.At(record.Nowhere)}}
	case f.Incidental:
		f.faults = []recordFault{{Fault: record.SkippedFile.At(record.Nowhere)}}
	case !has(isError):
		f.Fault(record.NoQuestions.At(record.Nowhere))
	}
}

// Record implements [record.Sink].
func (f *file) Record(r *record.Record) {
	const step = 1 << 11
	f.records++
	if f.records%step == 0 {
		f.progress()
	}
	f.lossy = f.lossy || r.Lossy
	f.size += len(r.Text.Text) + len(r.Passage.Text)
	if f.size > record.MaxFileSize {
		f.Fault(record.Unpacked.At(record.Nowhere, strconv.Itoa(record.MaxFileSize>>20)))
		return
	}
	f.check(r)
}

func (f *file) progress() {
	if f.opts.Progress != nil {
		f.opts.Progress(f.Name, f.records)
	}
}

// Fault implements [record.Sink].
func (f *file) Fault(found record.Fault) {
	if found.Cause == record.PassedOver {
		f.passedOver = append(f.passedOver, found.At)
	} else {
		f.add(recordFault{Fault: found})
	}
}

// Full implements [record.Sink].
func (f *file) Full() bool { return len(f.faults) > record.MaxFaults || f.size > record.MaxFileSize }

// Lose implements [record.Sink].
func (f *file) Lose() { f.lossy = true }

// Lang implements [record.Sink].
func (f *file) Lang() string { return f.opts.Lang }

func (f *file) add(found recordFault) {
	if len(f.faults) == record.MaxFaults {
		found = recordFault{Fault: record.TooManyFaults.At(record.Nowhere, strconv.Itoa(record.MaxFaults))}
	}
	f.lossy = f.lossy || codeOf(found.Cause).Severity() != Note
	if len(f.faults) <= record.MaxFaults {
		f.faults = append(f.faults, found)
	}
}

// report records a fault of d, which fails if that is an error.
func (f *file) report(d *draft, found record.Fault) {
	d.failed = d.failed || isError(found.Cause)
	code := codeOf(found.Cause)
	d.badKey = d.badKey || code == BadAnswer || code == OptionKeys || code == DuplicateField || found.Cause == record.SeveralRight || found.Cause == record.UnclearList
	if !d.silenced {
		f.add(recordFault{Fault: found, record: d.record})
	}
}

// drop leaves d out, with a warning that says why.
func (f *file) drop(d *draft, why record.Fault) {
	f.report(d, why)
	d.failed = true
}
