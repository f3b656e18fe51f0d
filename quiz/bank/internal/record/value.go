package record

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
)

// A Value is a piece of text and its place.
type Value struct {
	// Text is the value as plain text.
	Text string
	// Rich is the same with its formatting, or nil if it has none. Whoever changes
	// Text must change it too: see [Value.Without].
	Rich quiz.Text
	At   Span
	// Set tells an empty value from a missing one.
	Set bool
}

// ValueAt returns a value that is set.
func ValueAt(text string, at Span) Value { return Value{Text: text, At: at, Set: true} }

// ValueFrom returns a piece of the file that begins at an offset.
func ValueFrom(text string, start int) Value { return ValueAt(text, Range(start, start+len(text))) }

// Formatted returns a value that is set, and may have formatting.
func Formatted(text quiz.Text, at Span) Value {
	text = text.Normalize()
	v := ValueAt(text.String(), at)
	if !text.IsPlain() {
		v.Rich = text
	}
	return v
}

// Content returns v with whatever formatting it has.
func (v Value) Content() quiz.Text {
	if v.Rich != nil {
		return v.Rich
	}
	return quiz.Plain(v.Text)
}

// Then returns v with next as a further paragraph.
func (v Value) Then(next Value) Value {
	if next.IsBlank() {
		return v
	}
	return Formatted(slices.Concat(v.Content().Normalize(), quiz.Plain("\n\n"), next.Content().Normalize()), v.At)
}

// WithLine returns v with more on a further line.
func (v Value) WithLine(more ...quiz.Node) Value {
	return Formatted(slices.Concat(v.Content(), quiz.Plain("\n"), more), v.At)
}

// Without returns v less the first place where it has these words. Words that
// are inside a table or the like, or that run through one, are left.
func (v Value) Without(words string) Value {
	nodes := slices.Clone(v.Content())
	var outline strings.Builder
	for _, n := range nodes {
		if n.Kind == quiz.Words {
			outline.WriteString(n.Value)
		} else {
			outline.WriteByte(0)
		}
	}
	from := strings.Index(outline.String(), words)
	if from < 0 {
		return v
	}
	for i, n := range nodes {
		size := 1
		if n.Kind == quiz.Words {
			size = len(n.Value)
			nodes[i].Value = n.Value[:min(max(from, 0), size)] + n.Value[min(max(from+len(words), 0), size):]
		}
		from -= size
	}
	return Formatted(nodes, v.At)
}

// IsBlank reports whether v has nothing but white space.
func (v Value) IsBlank() bool { return strings.TrimSpace(v.Text) == "" }

// TrimBlanks returns some cells or options without the blank ones at the end.
func TrimBlanks[T interface{ IsBlank() bool }](list []T) []T {
	for len(list) > 0 && list[len(list)-1].IsBlank() {
		list = list[:len(list)-1]
	}
	return list
}
