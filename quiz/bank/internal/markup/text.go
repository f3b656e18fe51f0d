package markup

import (
	"iter"
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/games/games/quiz"
)

// A Text is plain text, which can be searched and cut as a string, with its
// formatting kept beside it. [Text.Nodes] puts the two together again.
type Text struct {
	Plain string
	// styles has an entry for each byte, or is nil.
	styles []Style
	// objects is in the order in which they start, an outer one first. Their
	// positions count from the start of the text that this one was cut from, which
	// was offset bytes earlier.
	objects []object
	offset  int
}

// An object is a part of a text that is more than styled words, such as a formula
// or a table. A float has no length: it is a picture or a box beside the text.
type object struct {
	start, end int
	nodes      quiz.Text
	float      *Text
}

// Slice returns the part of t between two offsets.
func (t Text) Slice(from, to int) Text {
	part := Text{Plain: t.Plain[from:to], offset: t.offset + from}
	if t.styles != nil {
		part.styles = t.styles[from:to]
	}
	after := func(offset int) int {
		return sort.Search(len(t.objects), func(i int) bool { return t.objects[i].start >= t.offset+offset })
	}
	part.objects = t.objects[after(from):after(to+1)]
	return part
}

// Trimmed returns t without the white space around it.
func (t Text) Trimmed() Text {
	end := len(strings.TrimRightFunc(t.Plain, unicode.IsSpace))
	trimmed := t.Slice(end-len(strings.TrimLeftFunc(t.Plain[:end], unicode.IsSpace)), end)
	trimmed.objects = t.objects // a float may be anchored in the space
	return trimmed
}

// Floats yields what is set beside t, each with its offset.
func (t Text) Floats() iter.Seq2[int, Text] {
	return func(yield func(int, Text) bool) {
		for _, o := range t.objects {
			if o.float != nil && !yield(min(max(o.start-t.offset, 0), len(t.Plain)), *o.float) {
				return
			}
		}
	}
}

// Has reports whether any of t has one of styles.
func (t Text) Has(styles Style) bool {
	return slices.ContainsFunc(t.styles, func(s Style) bool { return s&styles != 0 })
}

// Is reports whether all of t, but for spaces and punctuation, has a style.
func (t Text) Is(style Style) bool {
	if !t.Has(style) {
		return false
	}
	for i, r := range t.Plain {
		if t.styles[i]&style == 0 && (unicode.IsLetter(r) || unicode.IsNumber(r)) {
			return false
		}
	}
	return true
}

// Nodes returns t with its formatting, and without its floats. A table or the like
// that t has only a part of is left as the lines that it is in the plain text.
func (t Text) Nodes() quiz.Text { return t.nodes(0) }

// StarredNodes is like Nodes, for a question that asks about emphasis. What is in
// bold, in italics or highlighted gets [quiz.Starred], unless all of t is.
func (t Text) StarredNodes() quiz.Text {
	var starred Style
	for _, s := range [...]Style{Bold, Italic, Highlight, Coloured} {
		if !t.Is(s) {
			starred |= s
		}
	}
	return t.nodes(starred)
}

func (t Text) nodes(starred Style) (nodes quiz.Text) {
	done, end := 0, len(t.Plain)
	for _, o := range t.objects {
		if from, to := o.start-t.offset, o.end-t.offset; o.float == nil && done <= from && from < to && to <= end {
			nodes, done = append(t.appendWords(nodes, done, from, starred), o.nodes...), to
		}
	}
	return t.appendWords(nodes, done, end, starred)
}

func (t Text) appendWords(nodes quiz.Text, from, to int, starred Style) quiz.Text {
	for from < to {
		end, style := to, Style(0)
		if t.styles != nil {
			style, end = t.styles[from], from+1
			for end < to && t.styles[end] == style {
				end++
			}
		}
		words := Unmarked(t.Plain[from:end])
		if style&noBreak != 0 {
			words = strings.ReplaceAll(words, " ", noBreakSpace)
		}
		nodes, from = append(nodes, quiz.Node{Style: style.shown(starred), Value: words}), end
	}
	return nodes
}
