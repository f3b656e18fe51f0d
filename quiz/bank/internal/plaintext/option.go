package plaintext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/games/games/quiz/bank/internal/record"
)

// option reads l as an option of the open question, if it can be one.
func (p *parser) option(l record.Line) typedOption {
	if i := slices.IndexFunc(p.run.items, func(o typedOption) bool { return o.start == l.Start }); i >= 0 {
		return p.run.items[i]
	}
	due := len(p.r.Options)
	o := parseOption(l, due)
	// The letter that is due needs no mark after it, if the next one has its own or it is the last.
	if mark, rest := cutMark(l); o.slot < 0 && rest != "" && p.r.Text.Set && strings.EqualFold(mark, record.Letter(due)) {
		next := parseOption(p.after(l), 0)
		if next.slot == due+1 && strings.Contains(p.text[next.start:next.text.At.Start], string(mark[0]+1)) || next.slot != due && p.isLastOption(l) {
			return typedOption{slot: due, start: l.Start, text: l.Tail(rest)}
		}
	}
	return o
}

// isLastOption reports whether l, which begins with the letter that is due, can only be
// an option: the one above is too short to have been wrapped, and the letter is no word.
func (p *parser) isLastOption(l record.Line) bool {
	n := len(p.r.Options)
	if n == 0 || p.open != &p.r.Options[n-1].Value || !p.isDueLetter(l.Text[0]) || strings.ContainsAny(l.Text[:1], "eEiI") {
		return false
	}
	above := record.LineAt(p.text, p.labels[n-1].start)
	first, _ := utf8.DecodeRuneInString(l.Text[2:])
	return len(above.Text) < wrapWidth && above.Next == l.Start && (unicode.IsLetter(first) || unicode.IsDigit(first))
}

// wrapWidth is the fewest bytes in a line that was wrapped.
const wrapWidth = 40

// isDueLetter reports whether letter follows that of the last option, in the same case.
func (p *parser) isDueLetter(letter byte) bool {
	n := len(p.labels)
	return p.run.kind == noRun && letter|0x20 == byte('a'+n) && strings.IndexByte(p.text[p.labels[n-1].start:p.labels[n-1].text.At.Start], letter-1) >= 0
}

// isExplained reports whether o is a line of an explanation that goes through
// the options one by one.
func (p *parser) isExplained(o typedOption, l record.Line, gap bool) bool {
	if o.slot < 0 || p.open != &p.r.Explanation || o.slot >= len(p.r.Options) {
		return false
	}
	return !gap || p.number > 0 || parseOption(p.after(l), 0).slot != 0
}

// isKey reports whether l is a key with no label, or under an "Answer:" that
// has a line to itself.
func (p *parser) isKey(o typedOption, l record.Line, gap bool) bool {
	n := len(p.r.Options)
	return p.r.Key.Text == "" && (isBareKey(l, n) || p.r.Key.Set && (!gap || p.number > 0) && 0 <= o.slot && o.slot < n)
}

// isOption tells an option from a question such as "E. coli is a...".
func (p *parser) isOption(o typedOption, l record.Line, gap bool) bool {
	if o.slot < 0 {
		return false
	}
	if p.run.kind != noRun && o.slot == len(p.r.Options) {
		return true
	}
	following := p.option(p.after(l)).slot
	if o.slot == 0 {
		return following == 1 || p.r.Text.Set && len(p.r.Options) == 0 && following != 0
	}
	return len(p.r.Options) > 0 && (following != 0 || !gap && !p.r.Key.Set && o.slot == len(p.r.Options))
}

// optionsOf returns first, and any others that share its line.
func (p *parser) optionsOf(first typedOption, l record.Line) []typedOption {
	options := []typedOption{first}
	switch {
	case p.run.kind != noRun:
		options = append(options, slices.DeleteFunc(slices.Clone(p.run.items), func(o typedOption) bool { return o.start <= l.Start || o.start >= l.End() })...)
	case (first.slot == 0 || p.isInline) && parseOption(p.after(l), 0).slot != first.slot+1:
		options = splitInline(first)
		if last := options[len(options)-1]; p.isInline || len(options) > 1 {
			options = append(options[:len(options)-1], splitStray(last)...)
		}
	}
	return options
}

func (p *parser) addOptions(options []typedOption, l record.Line) {
	r := &p.r
	if !r.Text.Set || options[0].slot == 0 && len(r.Options) > 0 {
		p.begin(l, 0, record.ValueAt("", l.Span()))
	}
	if len(r.Options) == 0 && !r.Key.Set {
		r.Key, p.above = p.above, record.Value{}
	}
	if len(r.Options) == 0 && p.lines > 0 { // those were a gap in the question
		r.Text.Extend(p.text, record.Line{Start: max(p.lastLine.End(), int(r.Text.At.End))})
		p.lines = 0
	}
	p.isInline = p.isInline || len(options) > 1
	for _, o := range options {
		if o.slot != len(r.Options) {
			r.Reject(record.OptionOrder.At(l.Span(), record.Letter(o.slot), record.Letter(len(r.Options))))
		}
		r.Add(record.Option{Value: o.text})
		p.labels = append(p.labels, o)[:len(r.Options)]
	}
	p.open = &r.Options[len(r.Options)-1].Value
}
