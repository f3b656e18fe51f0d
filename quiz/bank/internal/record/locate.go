package record

import (
	"strings"
	"unicode/utf8"

	"github.com/games/games/quiz/literal"
)

// A Span is a range of bytes in decoded text, or a row and a column in a
// workbook. Either way, spans sort into the order of the file.
type Span = literal.Span

// Nowhere is the place of a fault of the whole file. It sorts last.
var Nowhere = Span{Start: 1<<31 - 1}

// Range returns the span of the bytes from start up to end.
func Range(start, end int) Span { return Span{Start: int32(start), End: int32(end)} }

// A Locator turns the spans of one file into places that people can find. It is
// fastest when asked in the order of the file.
type Locator interface {
	// Locate returns a line and a column, from 1; in a workbook, a row and a
	// column of a sheet.
	Locate(at Span) (sheet string, line, column int)
	// Excerpt returns the line that at begins on, in three parts, cut if it is long.
	Excerpt(at Span) (before, marked, after string)
}

// LocatorOf returns the locator of spans in text.
func LocatorOf(text string) Locator { return &textLocator{text: text} }

// A textLocator remembers the last place it found, and counts on from there.
type textLocator struct {
	text                 string
	offset, line, column int
}

func (l *textLocator) Locate(at Span) (sheet string, line, column int) {
	start := int(at.Start)
	if start < l.offset {
		*l = textLocator{text: l.text}
	}
	passed := l.text[l.offset:start]
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		l.line += strings.Count(passed, "\n")
		l.column, passed = 0, passed[last+1:]
	}
	l.offset = start
	l.column += utf8.RuneCountInString(passed)
	return "", l.line + 1, l.column + 1
}

func (l *textLocator) Excerpt(at Span) (before, marked, after string) {
	const reach = 400
	start := int(at.Start)
	from, to := max(start-reach, 0), min(start+reach, len(l.text))
	for from < start && !utf8.RuneStart(l.text[from]) {
		from++
	}
	for to < len(l.text) && !utf8.RuneStart(l.text[to]) {
		to++
	}
	before = l.text[from:start]
	rest, _, _ := strings.Cut(l.text[start:to], "\n")
	n := min(int(at.End-at.Start), len(rest))
	return before[strings.LastIndexByte(before, '\n')+1:], rest[:n], rest[n:]
}
