package plaintext

import (
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
)

// option reads l as an option of the open question, if it can be one.
func (t *parser) option(l record.Line) typedOption {
	if i := slices.IndexFunc(t.run.items, func(o typedOption) bool { return o.start == l.Start }); i >= 0 {
		return t.run.items[i]
	}
	due := len(t.r.Options)
	o := parseOption(l, due)
	// The letter that is due needs no mark after it, if the next one has its own.
	if mark, rest := cutMark(l); o.slot < 0 && rest != "" && t.r.Text.Set && strings.EqualFold(mark, record.Letter(due)) {
		next := parseOption(t.after(l), 0)
		if next.slot == due+1 && strings.Contains(t.text[next.start:next.text.At.Start], string(mark[0]+1)) {
			return typedOption{slot: due, start: l.Start, text: l.Tail(rest)}
		}
	}
	return o
}

// isExplained reports whether o is a line of an explanation that goes through
// the options one by one.
func (t *parser) isExplained(o typedOption, l record.Line, gap bool) bool {
	if o.slot < 0 || t.open != &t.r.Explanation || o.slot >= len(t.r.Options) {
		return false
	}
	return !gap || t.number > 0 || parseOption(t.after(l), 0).slot != 0
}

// isKey reports whether l is a key with no label, or under an "Answer:" that
// has a line to itself.
func (t *parser) isKey(o typedOption, l record.Line, gap bool) bool {
	n := len(t.r.Options)
	return t.r.Key.Text == "" && (isBareKey(l, n) || t.r.Key.Set && (!gap || t.number > 0) && 0 <= o.slot && o.slot < n)
}

// isOption tells an option from a question such as "E. coli is a...".
func (t *parser) isOption(o typedOption, l record.Line, gap bool) bool {
	if o.slot < 0 {
		return false
	}
	if t.run.kind != noRun && o.slot == len(t.r.Options) {
		return true
	}
	following := t.option(t.after(l)).slot
	if o.slot == 0 {
		return following == 1 || t.r.Text.Set && len(t.r.Options) == 0 && following != 0
	}
	return len(t.r.Options) > 0 && (following != 0 || !gap && !t.r.Key.Set && o.slot == len(t.r.Options))
}

// optionsOf returns first, and any others that share its line.
func (t *parser) optionsOf(first typedOption, l record.Line) []typedOption {
	options := []typedOption{first}
	switch {
	case t.run.kind != noRun:
		options = append(options, slices.DeleteFunc(slices.Clone(t.run.items), func(o typedOption) bool { return o.start <= l.Start || o.start >= l.End() })...)
	case (first.slot == 0 || t.isInline) && parseOption(t.after(l), 0).slot != first.slot+1:
		options = splitInline(first)
		if last := options[len(options)-1]; t.isInline || len(options) > 1 {
			options = append(options[:len(options)-1], splitStray(last)...)
		}
	}
	return options
}

func (t *parser) addOptions(options []typedOption, l record.Line) {
	r := &t.r
	if !r.Text.Set || options[0].slot == 0 && len(r.Options) > 0 {
		t.begin(l, 0, record.ValueAt("", l.Span()))
	}
	if len(r.Options) == 0 && !r.Key.Set {
		r.Key, t.above = t.above, record.Value{}
	}
	if len(r.Options) == 0 && t.lines > 0 { // those were a gap in the question
		r.Text.Extend(t.text, record.Line{Start: max(t.lastLine.End(), int(r.Text.At.End))})
		t.lines = 0
	}
	t.isInline = t.isInline || len(options) > 1
	for _, o := range options {
		if o.slot != len(r.Options) {
			r.Reject(record.OptionOrder.At(l.Span(), record.Letter(o.slot), record.Letter(len(r.Options))))
		}
		r.Add(record.Option{Value: o.text})
		t.labels = append(t.labels, o)[:len(r.Options)]
	}
	t.open = &r.Options[len(r.Options)-1].Value
}
