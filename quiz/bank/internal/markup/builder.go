package markup

import (
	"bytes"
	"slices"
	"strings"

	"github.com/games/games/quiz"
)

// A Builder gathers text whose style changes as it goes. The zero Builder is empty.
type Builder struct {
	text    []byte
	styles  []Style
	objects []object
	style   Style
	// open holds the scripts that have begun, innermost last.
	open []opening
	// underlined is where the underlining began, if there is any.
	underlined int
	page       Page
}

// An opening is where a script began, in the text and among the objects.
type opening struct {
	style          Style
	start, objects int
}

// Len returns the length of the text so far.
func (b *Builder) Len() int { return len(b.text) }

// Style returns the styles that are open.
func (b *Builder) Style() Style { return b.style }

// Column returns the length of the last line so far, up to a few dozen bytes.
func (b *Builder) Column() int {
	tail := b.text[max(len(b.text)-64, 0):]
	return len(tail) - 1 - bytes.LastIndexByte(tail, '\n')
}

// Add appends s in the styles that are open.
func (b *Builder) Add(s string) {
	for more := true; more; {
		var words string
		words, s, more = strings.Cut(s, noBreakSpace)
		b.add(words, b.style)
		if more {
			b.add(" ", b.style|noBreak)
		}
	}
}

const noBreakSpace = "\u00a0"

func (b *Builder) add(s string, style Style) {
	b.text = append(b.text, s...)
	for range len(s) {
		b.styles = append(b.styles, style&^Scripts)
	}
}

// AddNode appends a picture, a formula or a block, for which the plain text has a mark.
func (b *Builder) AddNode(n quiz.Node) {
	mark := Formula
	if n.Kind == quiz.Image {
		mark = Picture
	}
	b.Wrap(func() { b.Add(mark) }, n)
}

// Wrap calls write, and notes that all which it adds is to be shown as n.
func (b *Builder) Wrap(write func(), n quiz.Node) {
	i := len(b.objects)
	b.objects = append(b.objects, object{start: b.Len(), nodes: quiz.Text{n}})
	write()
	b.objects[i].end = b.Len()
}

// AddFloat sets a text beside the one that is being built, at this point of it.
func (b *Builder) AddFloat(t Text) {
	if t.Plain != "" {
		b.objects = append(b.objects, object{start: b.Len(), end: b.Len(), float: &t})
	}
}

// AddText appends a finished text.
func (b *Builder) AddText(t Text) {
	for _, o := range t.objects {
		moved := func(offset int) int { return b.Len() + min(max(offset-t.offset, 0), len(t.Plain)) }
		o.start, o.end = moved(o.start), moved(o.end)
		b.objects = append(b.objects, o)
	}
	b.text, b.styles = append(b.text, t.Plain...), append(b.styles, t.styles...)
	b.styles = append(b.styles, make([]Style, len(b.text)-len(b.styles))...)
}

// Open begins some styles. Only superscripts and subscripts nest in their own kind.
func (b *Builder) Open(styles Style) {
	const deepest = 8
	if styles&^b.style&Underline != 0 {
		b.underlined = b.Len()
	}
	b.style |= styles &^ Scripts
	for _, s := range [...]Style{Superscript, Subscript} {
		if styles&s != 0 && len(b.open) < deepest {
			b.open = append(b.open, opening{s, b.Len(), len(b.objects)})
			b.style |= s
		}
	}
}

// Close ends some styles, and the scripts that began inside them.
func (b *Builder) Close(styles Style) {
	for wanted := styles & b.style & Scripts; wanted != 0; wanted &= b.style {
		last := b.open[len(b.open)-1]
		b.open = b.open[:len(b.open)-1]
		wanted &^= last.style
		if !slices.ContainsFunc(b.open, func(o opening) bool { return o.style == last.style }) {
			b.style &^= last.style
		}
		b.closeScript(last)
	}
	ended := styles & b.style &^ Scripts
	b.style &^= ended
	// Underlined spaces are a gap to fill in.
	if gap := b.text[min(b.underlined, b.Len()):]; ended&Underline != 0 && len(gap) > 2 && len(bytes.Trim(gap, " \t")) == 0 {
		copy(gap, bytes.Repeat([]byte("_"), len(gap)))
		b.Add(strings.Repeat("_", max(len("_____")-len(gap), 0)))
	}
}

// closeScript gives a raised or lowered text the plain form that means the same,
// so that the 10² of a question is never taken for the number 102.
func (b *Builder) closeScript(o opening) {
	inner := Text{Plain: string(b.text[o.start:]), styles: b.styles[o.start:], objects: b.objects[o.objects:], offset: o.start}
	if strings.TrimSpace(inner.Plain) == "" || strings.Contains(inner.Plain, "\n") {
		return
	}
	n := quiz.Node{Kind: quiz.Superscript, Children: inner.Nodes()}
	if o.style == Subscript {
		n.Kind = quiz.Subscript
	}
	// What comes before tells the ending of an ordinal from a power.
	before := string(b.text[max(o.start-1, 0):o.start])
	shown := strings.TrimPrefix(quiz.Text{{Value: before}, n}.String(), before)
	floats := slices.DeleteFunc(slices.Clone(inner.objects), func(o object) bool { return o.float == nil })
	style := b.styles[o.start] &^ noBreak
	b.text, b.styles, b.objects = b.text[:o.start], b.styles[:o.start], b.objects[:o.objects]
	b.Wrap(func() { b.AddText(Text{Plain: shown, styles: slices.Repeat([]Style{style}, len(shown))}) }, n)
	for _, f := range floats {
		b.AddFloat(*f.float)
	}
}

// Set changes to exactly these styles, as a run of an Office file does.
func (b *Builder) Set(styles Style) {
	b.Close(b.style &^ styles)
	b.Open(styles &^ b.style)
}

// Text closes every style, and returns the result.
func (b *Builder) Text() Text {
	for b.style != 0 {
		b.Close(b.style)
	}
	return Text{Plain: string(b.text), styles: b.styles, objects: b.objects}
}
