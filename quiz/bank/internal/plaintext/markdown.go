package plaintext

import (
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/layout"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// SniffMarkdown claims text with the signs of Markdown.
func SniffMarkdown(s record.Sample) (record.Confidence, record.Reader) {
	switch {
	case layout.Begins(s.Head):
		return record.Certain, layout.Read
	case hasTable(s): // it would otherwise be taken for CSV with bars between its cells
		return record.Certain, readMarkdown
	case !isMarkdown(s):
		return record.NoMatch, nil
	case CountChoices(s.Head) > 0:
		return record.Likely, readMarkdown
	}
	return record.Unlikely, readMarkdown
}

func hasTable(s record.Sample) bool {
	quotes := 0
	for line := range strings.Lines(s.Head) {
		// Inside quotes, it would be part of a cell of CSV.
		quotes += strings.Count(line, `"`)
		if isTableRule(line) && (quotes%2 == 0 || isNamedMarkdown(s)) {
			return !strings.Contains(s.Head, "{\n")
		}
	}
	return false
}

func isTableRule(line string) bool {
	return strings.Trim(line, "|-: \t\n") == "" && strings.Contains(line, "|") && strings.Contains(line, "--")
}

func isNamedMarkdown(s record.Sample) bool { return s.Ext == ".md" || s.Ext == ".markdown" }

// isMarkdown looks for signs that plain text, even about code, does not have.
func isMarkdown(s record.Sample) bool {
	if isNamedMarkdown(s) || strings.HasPrefix(record.FilledLineAt(s.Head, 0).Text, "# ") {
		return true
	}
	for l := range record.FilledLines(s.Head, 0) {
		unnumbered := strings.TrimLeft(l.Text, "0123456789")
		if hasBold(l.Text) || isTableRule(l.Text) || unnumbered != l.Text && strings.HasPrefix(unnumbered, `\.`) {
			return true
		}
		for _, sign := range [...]string{"## ", "### ", "#### ", "##### ", "###### ", "```", "<details", "![", "- [x] ", "* [x] ", "- [X] "} {
			if strings.HasPrefix(l.Text, sign) {
				return true
			}
		}
	}
	return false
}

// hasBold tells "**Answer:** B" from "2**3**2" and "f(**a, **b)".
func hasBold(line string) bool {
	before, rest, _ := strings.Cut(line, "**")
	inside, _, closed := strings.Cut(rest, "**")
	return closed && inside != "" && strings.TrimSpace(inside) == inside && inside[0] != '*' && (before == "" || strings.HasSuffix(before, " "))
}

// A word processor leaves a no-break space after a heading's marks. Two spaces in its
// place keep the offsets of all that follows.
var unbrokenHeading = lazy.Regexp(`(?m)^(#+)\x{a0}`)

func readMarkdown(text string, sink record.Sink) {
	switch {
	case len(text) > record.MaxDocumentSize:
		sink.Fault(record.FileTooLarge.At(record.Nowhere, strconv.Itoa(record.MaxDocumentSize>>20)))
	case markup.IsTooComplex(text):
		sink.Fault(record.TooIntricate.At(record.Nowhere))
	default:
		text = unbrokenHeading().ReplaceAllString(text, "$1  ")
		if page, source := markup.Document(text); !ReadPage(page, record.Relocated(sink, source)) {
			sink.Fault(record.Unrecognised.At(record.Span{}))
		}
	}
}
