package bank

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

// A file is one source being checked. Each record is checked as it arrives, for
// all that it shows by itself; keys and numbered levels wait for the whole file.
type file struct {
	Source
	opts    Options
	locator record.Locator

	records    int
	drafts     []*draft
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
		d.options, d.details, d.key = nil, nil, nil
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
		f.add(recordFault{Fault: record.PassedOver.At(record.Nowhere, f.lines(f.passedOver))})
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

// lines lists the lines of some spans, as "1-3, 17".
func (f *file) lines(spans []record.Span) string {
	slices.SortFunc(spans, func(a, b record.Span) int { return cmp.Compare(a.Start, b.Start) })
	spans = slices.CompactFunc(spans, func(a, b record.Span) bool { return a.Start == b.Start })
	var ranges [][2]int
	for _, at := range spans {
		first, last := f.place(at).Line, f.place(record.Span{Start: at.End, End: at.End}).Line
		if n := len(ranges) - 1; n >= 0 && first <= ranges[n][1]+1 {
			ranges[n][1] = max(ranges[n][1], last)
		} else {
			ranges = append(ranges, [2]int{first, last})
		}
	}
	texts := make([]string, len(ranges))
	for i, r := range ranges {
		texts[i] = strings.TrimSuffix(fmt.Sprintf("%d-%d", r[0], r[1]), fmt.Sprint("-", r[0]))
	}
	return strings.Join(texts, ", ")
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
	f.add(recordFault{Fault: found, record: d.record})
}

// drop leaves d out, with a warning that says why.
func (f *file) drop(d *draft, why record.Fault) {
	f.report(d, why)
	d.failed = true
}

func (f *file) place(at record.Span) Place {
	p := Place{File: f.Name}
	if at != record.Nowhere {
		p.Sheet, p.Line, p.Column = f.locator.Locate(at)
	}
	return p
}

// appendFindings adds the file's faults to list, in the order of the file.
func (f *file) appendFindings(list []Finding) []Finding {
	slices.SortStableFunc(f.faults, func(a, b recordFault) int {
		return cmp.Or(cmp.Compare(a.At.Start, b.At.Start), cmp.Compare(a.At.End, b.At.End))
	})
	list = slices.Grow(list, len(f.faults))
	for _, found := range f.faults {
		finding := newFinding(found.Fault)
		finding.Place, finding.Record, finding.First = f.place(found.At), found.record, found.first
		if found.At != record.Nowhere {
			before, marked, after := f.locator.Excerpt(found.At)
			finding.Excerpt = Excerpt{markup.Visible(before), markup.Visible(marked), markup.Visible(after)}
		}
		list = append(list, finding)
	}
	return list
}
