package plaintext

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

var columnLabel = lazy.Regexp(`\s\(?[c-jC-J]\)\s|(?:\s\s|\t|\|\s)[c-jC-J]\.\s`)

// takeColumns takes options that are lettered down one column and then down the
// next. It returns the last line that it used, and false if l begins no such rows.
//
//	a) Mars     c) Venus
//	b) Jupiter  d) Saturn
func (p *parser) takeColumns(l record.Line) (last record.Line, taken bool) {
	var options []typedOption
	for row := 0; parseOption(l, 0).slot == row; row++ {
		cells := splitColumns(l)
		if row == 0 && len(cells) == 1 {
			return l, false
		}
		options, last, l = append(options, cells...), l, p.after(l)
	}
	slices.SortFunc(options, func(a, b typedOption) int { return a.slot - b.slot })
	for i, o := range options {
		if o.slot != i {
			return last, false
		}
	}
	if slices.IsSortedFunc(options, func(a, b typedOption) int { return a.start - b.start }) {
		return last, false
	}
	p.addOptions(options, last)
	p.open = nil
	return last, true
}

func splitColumns(l record.Line) (cells []typedOption) {
	from := 0
	for _, at := range append(columnLabel().FindAllStringIndex(l.Text, quiz.MaxOptions), []int{len(l.Text)}) {
		cell := strings.TrimRight(l.Text[from:at[0]], " \t|")
		text := strings.TrimLeft(cell, " \t|")
		cells = append(cells, parseOption(record.Line{Text: text, Start: l.Start + from + len(cell) - len(text)}, 0))
		from = at[0]
	}
	return cells
}

// splitStem finds options on the question's own line. Only a key tells them from
// the parts of an essay.
func (p *parser) splitStem() {
	stem := &p.r.Text
	i := indexLabel(stem.Text, 'a')
	if i < 0 {
		return
	}
	l := record.Line{Text: stem.Text[i:], Start: int(stem.At.Start) + i}
	if options := splitInline(parseOption(l, 0)); len(options) > 1 {
		stem.Text, stem.At.End = strings.TrimSpace(stem.Text[:i]), int32(l.Start)
		p.addOptions(options, l)
	}
}

// splitInline separates options that share a line: "a) Mars  b) Jupiter".
// Letters with full stops, which may be initials, must follow one that has its own.
func splitInline(o typedOption) []typedOption {
	options := []typedOption{o}
	for last := &options[0]; last.slot < quiz.MaxOptions-1; last = &options[len(options)-1] {
		text := last.text.Text
		i := indexLabel(text, byte('a'+last.slot+1))
		if i < 0 && o.dotted != 0 {
			i = indexDotted(text, o.dotted+byte(last.slot+1-o.slot))
		}
		if i < 0 {
			break
		}
		start := int(last.text.At.Start) + i
		next := parseOption(record.Line{Text: text[i:], Start: start}, last.slot+1)
		if next.slot < 0 {
			break
		}
		last.text.Text, last.text.At.End = strings.TrimRight(text[:i], " \t|"), int32(start)
		options = append(options, next)
	}
	return options
}

// indexDotted finds "b. " after a space or a picture, with text on both sides.
func indexDotted(text string, letter byte) int {
	for _, before := range [...]string{"\t", " ", markup.Picture} {
		if i := strings.Index(text, before+string(letter)+". "); i > 0 || i == 0 && before == markup.Picture {
			return i + len(before)
		}
	}
	return -1
}

// indexLabel finds "b)" or "(b)" after a space, with text on both sides.
func indexLabel(text string, letter byte) int {
	for i := 2; i+3 < len(text); i++ {
		if text[i]|0x20 != letter || text[i+1] != ')' || text[i+2] != ' ' {
			continue
		}
		start := len(strings.TrimRight(text[:i], "(*"))
		if start > 0 && i-start <= 1 && (text[start-1] == ' ' || text[start-1] == '\t') &&
			strings.Count(text[:start], "(") <= strings.Count(text[:start], ")") {
			return start
		}
		return -1
	}
	return -1
}

var strayLabel = lazy.Regexp(`(?:\t|  )\s*(\(?[a-jA-J]\)\s+\S)`)

// splitStray separates from o an option that is set apart on its line, though its
// letter is not the one that is due.
func splitStray(o typedOption) []typedOption {
	m := strayLabel().FindStringSubmatchIndex(o.text.Text)
	if m == nil {
		return []typedOption{o}
	}
	text, start := o.text.Text, int(o.text.At.Start)
	next := parseOption(record.Line{Text: text[m[2]:], Start: start + m[2]}, 0)
	if next.slot < 0 {
		return []typedOption{o}
	}
	o.text = record.ValueFrom(text[:m[0]], start)
	return []typedOption{o, next}
}
