package record

import (
	"iter"
	"strings"
)

// A Line is one line of a text, without the white space around it.
type Line struct {
	Text  string
	Start int
	// Next is where the following line starts.
	Next int
}

// LineAt returns the line that starts at offset.
func LineAt(text string, offset int) Line {
	raw, _, _ := strings.Cut(text[offset:], "\n")
	trimmed := strings.TrimSpace(raw)
	return Line{Text: trimmed, Start: offset + strings.Index(raw, trimmed), Next: min(offset+len(raw)+1, len(text))}
}

// FilledLineAt returns the first line from offset on that is not blank; at the
// end of the text, an empty one.
func FilledLineAt(text string, offset int) Line {
	l := LineAt(text, offset)
	for l.Text == "" && l.Next < len(text) {
		l = LineAt(text, l.Next)
	}
	return l
}

// FilledLines yields the lines from offset on that are not blank.
func FilledLines(text string, offset int) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for l := FilledLineAt(text, offset); l.Text != "" && yield(l); {
			l = FilledLineAt(text, l.Next)
		}
	}
}

// End returns the offset after the line's text.
func (l Line) End() int { return l.Start + len(l.Text) }

// Span returns where the line's text is.
func (l Line) Span() Span { return Range(l.Start, l.End()) }

// Whole returns the line as a value.
func (l Line) Whole() Value { return ValueAt(l.Text, l.Span()) }

// Tail returns the value of rest, which l must end with.
func (l Line) Tail(rest string) Value { return l.Rest(rest).Whole() }

// Extend lengthens v, a piece of text, to the end of l.
func (v *Value) Extend(text string, l Line) {
	if v.Text == "" {
		v.At.Start = int32(l.Start)
	}
	v.At.End = int32(l.End())
	v.Text = text[v.At.Start:v.At.End]
}

// Rest returns what is left of l, which must end with rest.
func (l Line) Rest(rest string) Line {
	rest = strings.TrimSpace(rest)
	return Line{Text: rest, Start: l.End() - len(rest), Next: l.Next}
}
