package plaintext

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

// A parser reads questions as people type them, Moodle's Aiken included:
//
//  1. Which planet is largest?
//     a) Mars
//     b) Jupiter
//     Answer: B
type parser struct {
	page markup.Page
	sink record.Sink
	// keyStyle is the style that marks a key where nothing else does, or 0.
	keyStyle   markup.Style
	isText2qti bool
	stats      stats

	// text is the page up to the next list of keys or table of questions.
	text string
	// keys is the list for this part. isTrueOrFalse is set if all of them are for true
	// or false, and isCounting during the trial that looks for repeated numbers.
	keys                      listings
	isTrueOrFalse, isCounting bool
	// keysLead is set if each such list comes before its part.
	keysLead bool
	// keysAbove is set if each key comes before its question, and above is then
	// the key that waits for one.
	keysAbove bool
	above     record.Value
	// heading holds the level and category that apply from here on.
	heading fields.Group
	loose   []record.Value
	// reading is the last passage that named no questions.
	reading record.Value
	// asked counts the records so far; last is the number that the latest had.
	asked, last int
	// surveyed and searched are how far runs and passages have been looked for.
	surveyed, searched int
	floats             []float
	// floatLeft is the offset of a picture that the last question left for this one, or 0.
	floatLeft int

	question
}

// A question is the one being read.
type question struct {
	r      record.Record
	number int
	// end is where its last line so far ends.
	end int
	// labels holds the options as their first lines had them.
	labels []typedOption
	run    run
	// statement is the number of the last numbered line within the question.
	statement int
	// open is the text that a wrapped line continues, after the question's own.
	open *record.Value
	// isHeaded is set if the question is a heading; isJoined if its text runs
	// on over blank lines, as that of a numbered one does.
	isHeaded, isJoined bool
	// isInline is set if its options share lines.
	isInline bool
}

// take reads l, which follows a blank line if gap is set, and returns the last
// line that it used.
func (t *parser) take(l record.Line, gap bool) record.Line {
	if last, taken := t.takeApart(l, gap); taken {
		return last
	}
	o := t.option(l)
	switch {
	case t.isKey(o, l, gap):
		t.r.Key, t.open = l.Whole(), nil
	case t.isExplained(o, l, gap):
		t.open.Extend(t.text, l)
	case t.isOption(o, l, gap):
		t.reopenStem(o)
		if o.slot == 0 && t.run.kind == noRun && strings.ContainsAny(o.text.Text, ").") {
			if last, taken := t.takeColumns(l); taken {
				return last
			}
		}
		t.addOptions(t.optionsOf(o, l), l)
	default:
		return t.takeText(l, gap)
	}
	return l
}

// takeText takes a line that is no option.
func (t *parser) takeText(l record.Line, gap bool) record.Line {
	isQuestion, isHeading := t.page.Headings[l.Start]
	inStem := t.r.Text.Set && len(t.r.Options) == 0 && !t.r.Key.Set
	switch role, value := parseLabel(l); {
	case isRule(l) && !inStem:
		t.open = nil
	case isRule(l) && t.number == 0:
		t.close()
	case len(t.r.Options) == 0 && t.r.Text.Text != "" && announcesOptions(l):
	case role == fields.Text && t.number > 0 && len(t.r.Options) == 0 && t.r.Text.Text == "":
		t.r.Text = value // under a heading such as "Question 8"
	case role == fields.Text && (!inStem || gap && t.number == 0):
		t.begin(l, 0, value)
	case role != fields.Unknown && role != fields.Text:
		t.label(role, value, l)
	case isHeading:
		t.takeHeading(l, isQuestion)
	case len(t.r.Options) > 0 || t.r.Key.Set:
		return t.afterOptions(l, gap)
	default:
		t.beforeOptions(l, gap)
	}
	return l
}

// takeHeading takes the start of a question, or a title.
func (t *parser) takeHeading(l record.Line, isQuestion bool) {
	number, rest := parseNumber(l, t.last+1)
	next := record.FilledLineAt(t.text, l.Next)
	switch {
	case number == 0 && t.number > 0 && t.r.Text.Text == "":
		t.r.Text = rest
	case number > 0 && fields.ParseLevel(rest.Text) != quiz.NoLevel && t.option(next).slot < 0:
		t.begin(l, number, l.Tail(""))
		t.r.Level, t.isHeaded, t.isJoined = record.ValueAt(strings.Trim(rest.Text, "()[]"), rest.At), isQuestion, true
	case number > 0 || isQuestion || strings.HasSuffix(l.Text, "?") || parseOption(next, 0).slot == 0:
		t.begin(l, number, rest)
		t.isHeaded, t.isJoined = isQuestion, true
	case instruction().MatchString(l.Text) || strings.HasSuffix(l.Text, ":") && strings.Count(l.Text, " ") > 1 || markOf(next) == markup.Verbatim:
		t.begin(l, 0, rest)
		t.isJoined = true
	default:
		t.begin(l, 0, rest)
		t.close()
	}
}

// option reads l as an option of the open question, if it can be one.
func (t *parser) option(l record.Line) typedOption {
	if i := slices.IndexFunc(t.run.items, func(o typedOption) bool { return o.start == l.Start }); i >= 0 {
		return t.run.items[i]
	}
	return parseOption(l, len(t.r.Options))
}

// isExplained reports whether o is a line of an explanation that goes through
// the options one by one.
func (t *parser) isExplained(o typedOption, l record.Line, gap bool) bool {
	if o.slot < 0 || t.open != &t.r.Explanation || o.slot >= len(t.r.Options) {
		return false
	}
	return !gap || t.number > 0 || parseOption(record.FilledLineAt(t.text, l.Next), 0).slot != 0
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
	following := t.option(record.FilledLineAt(t.text, l.Next)).slot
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
	case (first.slot == 0 || t.isInline) && parseOption(record.FilledLineAt(t.text, l.Next), 0).slot != first.slot+1:
		options = splitInline(first)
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

// close sends the question that is open.
func (t *parser) close() {
	t.flush()
	t.r.Reset(record.Span{})
	t.question = question{r: t.r, labels: t.labels[:0]}
}

func (t *parser) begin(l record.Line, number int, text record.Value) {
	t.close()
	t.r.Reset(l.Span())
	t.r.Hint, t.r.Text, t.r.Level, t.r.Category = record.ByLetter, text, t.heading.Level, t.heading.Category
	t.number = number
	if number > 0 {
		t.last = number
	}
}
