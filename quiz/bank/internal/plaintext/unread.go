package plaintext

import (
	"cmp"
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

// No line is dropped unseen. The parser notes each span as it hands it over in a
// record, or understands it as a label or a rule, and reports all other lines.

// use notes that some spans of the page have been accounted for.
func (p *parser) use(spans ...record.Span) {
	if !p.isTrial {
		p.used = append(p.used, spans...)
	}
}

// reportUnused reports each line that has no part in use.
func (p *parser) reportUnused() {
	spans := slices.DeleteFunc(p.used, func(at record.Span) bool { return at.Start == at.End })
	slices.SortFunc(spans, func(a, b record.Span) int { return cmp.Compare(a.Start, b.Start) })
	for l := range record.FilledLines(p.original, 0) {
		for len(spans) > 0 && int(spans[0].End) <= l.Start {
			spans = spans[1:]
		}
		if (len(spans) == 0 || int(spans[0].Start) >= l.End()) && strings.Trim(markup.Unmarked(l.Text), "-=_*~#| ") != "" {
			p.sink.Fault(record.PassedOver.At(l.Span()))
		}
	}
}
