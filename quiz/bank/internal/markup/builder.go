package markup

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
)

// A Style is a set of ways in which text is formatted.
type Style uint8

// The styles. The first four leave the text as it is, and are kept beside it.
const (
	Bold Style = 1 << iota
	Italic
	Highlight
	Code
	Underline
	Strike
	Superscript
	Subscript

	keptBeside = Bold | Italic | Highlight | Code
)

// A Builder gathers text whose style changes as it goes.
type Builder struct {
	text   []byte
	styles []Style
	style  Style
	// open holds the styles that rewrite their text when they close.
	open []opening
}

type opening struct {
	style Style
	start int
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
func (b *Builder) Add(s string) { b.add(s, b.style) }

func (b *Builder) add(s string, style Style) {
	b.text = append(b.text, s...)
	for range len(s) {
		b.styles = append(b.styles, style&keptBeside)
	}
}

// AddText appends a finished text.
func (b *Builder) AddText(t Text) {
	b.text, b.styles = append(b.text, t.Plain...), append(b.styles, t.styles...)
}

// Open begins some styles. Only superscripts and subscripts nest in their own kind.
func (b *Builder) Open(styles Style) {
	const deepest = 8
	for s := Underline; s != 0; s <<= 1 {
		if styles&s != 0 && (b.style&s == 0 || s >= Superscript) && len(b.open) < deepest {
			b.open = append(b.open, opening{s, len(b.text)})
			b.style |= s
		}
	}
	b.style |= styles & keptBeside
}

// Close ends some styles, and those that began inside them.
func (b *Builder) Close(styles Style) {
	b.style &^= styles & keptBeside
	for styles &= b.style; styles != 0; styles &= b.style {
		last := b.open[len(b.open)-1]
		b.open = b.open[:len(b.open)-1]
		b.rewrite(last)
		styles &^= last.style
		if !slices.ContainsFunc(b.open, func(o opening) bool { return o.style == last.style }) {
			b.style &^= last.style
		}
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
	return Text{Plain: string(b.text), styles: b.styles}
}

func (b *Builder) rewrite(o opening) {
	whole := string(b.text[o.start:])
	inner := strings.TrimLeftFunc(whole, unicode.IsSpace)
	if o.style <= Strike && (o.start == 0 || b.text[o.start-1] == '\n') {
		inner = withoutLabel(inner)
	}
	from := len(b.text) - len(inner)
	inner = strings.TrimRightFunc(inner, unicode.IsSpace)
	switch {
	case inner == "" && o.style == Underline && len(whole) > 2 && strings.Trim(whole, " \t\u00a0") == "":
		b.replace(o.start, len(b.text), "_____") // a gap to fill in
	case strings.Trim(inner, "_") == "":
	case o.style == Underline:
		b.surround(from, from+len(inner), "_")
	case o.style == Strike:
		b.surround(from, from+len(inner), "~~")
	default:
		afterDigit := from > 0 && '0' <= b.text[from-1] && b.text[from-1] <= '9'
		b.replace(from, from+len(inner), Script(inner, o.style, afterDigit))
	}
}

// withoutLabel takes off the start of a line what must stay bare to be known
// for a label: "b) ", "12. ", "Answer:" or "Questão 3".
func withoutLabel(s string) string {
	first, rest, _ := strings.Cut(s, " ")
	word, number := strings.ToLower(first), strings.TrimRight(rest, " .:)-")
	switch label := strings.TrimRight(first, ".)"); {
	case strings.HasSuffix(first, ":"), label != first && (len(strings.TrimPrefix(label, "(")) == 1 || strings.Trim(label, "0123456789") == ""):
		return strings.TrimLeft(rest, " ")
	case strings.HasPrefix(word, "quest") && strings.Trim(number, "0123456789") == "", word == "gabarito", strings.HasSuffix(strings.TrimSpace(s), ":") && !strings.Contains(number, " "):
		return ""
	}
	return s
}

func (b *Builder) surround(from, to int, mark string) {
	for _, at := range [...][2]int{{to, to - 1}, {from, from}} {
		b.text = slices.Insert(b.text, at[0], []byte(mark)...)
		b.styles = slices.Insert(b.styles, at[0], slices.Repeat(b.styles[at[1]:at[1]+1], len(mark))...)
	}
}

func (b *Builder) replace(from, to int, s string) {
	b.text = slices.Replace(b.text, from, to, []byte(s)...)
	b.styles = slices.Replace(b.styles, from, to, slices.Repeat(b.styles[from:from+1], len(s))...)
}
