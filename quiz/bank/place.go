package bank

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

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

// passedOverNote lists the lines that are in no question, and quotes the first few,
// since Word shows no numbers.
func (f *file) passedOverNote() record.Fault {
	const mostQuoted = 8
	slices.SortFunc(f.passedOver, func(a, b record.Span) int { return cmp.Compare(a.Start, b.Start) })
	spans := slices.CompactFunc(f.passedOver, func(a, b record.Span) bool { return a.Start == b.Start })
	args := []string{f.lines(spans)}
	for _, at := range spans[:min(len(spans), mostQuoted)] {
		_, marked, after := f.locator.Excerpt(at)
		args = append(args, markup.Visible(marked+after))
	}
	if len(spans) > mostQuoted {
		args = append(args, "...")
	}
	return record.PassedOver.At(record.Nowhere, args...)
}

// lines lists the lines of some sorted spans, as "1-3, 17".
func (f *file) lines(spans []record.Span) string {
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
