package plaintext

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
	"github.com/games/games/quiz/internal/truth"
)

// A run is a series of lines that may be options although they have no letter
// and mark: boxes, bullets, numbers, or the bare letters of INEP's exams. Such
// lines are as often part of the question, so what follows them has to tell.
type run struct {
	kind  runKind
	items []typedOption
	// last is the run's last line.
	last record.Line
}

type runKind uint8

const (
	noRun runKind = iota
	boxes
	bullets
	numbers
	romans
	bareLetters
)

var (
	boxItem    = lazy.Regexp(`^(?:[-*+•]\s*|\d{1,2}[.)]\s+)?(\(\s*[xX*]?\s*\)|\[\s*[xX*]?\s*\]|[☐☑☒○●◯◉])\s*`)
	inlineBox  = lazy.Regexp(`\s(?:\(\s+\)|\(\s*[xX]\s*\))\s`)
	bulletItem = lazy.Regexp(`^([-*+•–◦▪·])\s+`)
	numberItem = lazy.Regexp(`^(\*?)\(?(\d{1,2})(\)|\.|\s*[-–])\s+`)
)

// parseItem reads l as the item at index slot of a run.
func parseItem(l record.Line, kind runKind, slot int) (o typedOption, ok bool) {
	const longestLabel = 16
	head := l.Text[:min(len(l.Text), longestLabel)]
	var m []string
	switch kind {
	case boxes:
		m = boxItem().FindStringSubmatch(head)
	case bullets:
		m = bulletItem().FindStringSubmatch(head)
	case numbers:
		m = numberItem().FindStringSubmatch(head)
		if m != nil && m[2] != strconv.Itoa(slot+1) {
			m = nil
		}
	case romans:
		m = romanLabel().FindStringSubmatch(head)
		if m != nil && strings.ToLower(m[2]) != markup.Numeral(slot+1, "i") {
			m = nil
		}
	case bareLetters:
		if mark, rest := cutMark(l); rest != "" && mark == record.Letter(slot) {
			m = []string{mark, ""}
			if strings.HasPrefix(rest, " | ") { // a row of a table
				m[0] += " |"
			}
		}
	case noRun:
	}
	if m == nil {
		return typedOption{}, false
	}
	return typedOption{slot: slot, bullet: m[1], start: l.Start, text: l.Tail(l.Text[len(m[0]):])}, true
}

// findRun looks for a run of options that begins at l.
func (p *parser) findRun(l record.Line) {
	if !p.r.Text.Set || len(p.r.Options) > 0 || parseOption(l, 0).slot >= 0 {
		return
	}
	for kind := boxes; kind <= bareLetters; kind++ {
		if _, ok := parseItem(l, kind, 0); !ok {
			continue
		}
		if l.Start < p.gathered[kind] {
			return
		}
		r := p.gather(l, kind)
		if len(r.items) > 1 {
			p.gathered[kind] = r.last.End()
			if p.areOptions(r) {
				p.run = r
			}
		}
		return
	}
}

// gather collects the items from l on, passing over the lines that continue one.
func (p *parser) gather(l record.Line, kind runKind) run {
	const mostItems, mostWrapped = 26, 8
	r := run{kind: kind}
	for wrapped := 0; l.Text != "" && wrapped <= mostWrapped && len(r.items) < mostItems; l = p.after(l) {
		o, ok := parseItem(l, kind, len(r.items))
		_, restarts := parseItem(l, kind, 0)
		switch {
		case ok && kind == numbers && len(r.items) > 1 && p.opensQuestion(l):
			return r
		case ok && kind == boxes && len(r.items) == 0:
			r.items, r.last = splitBoxes(o), l
		case ok:
			r.items, r.last, wrapped = append(r.items, o), l, 0
		case restarts && len(r.items) == 1, !p.wraps(l, kind):
			return r // the question began with the article "A"
		case markOf(l) == "":
			wrapped++
		}
	}
	return r
}

// opensQuestion reports whether a numbered line has options of its own.
func (p *parser) opensQuestion(l record.Line) bool {
	next := p.after(l)
	_, restarts := parseItem(next, numbers, 0)
	_, isRoman := parseItem(next, romans, 0)
	return restarts || isRoman || parseOption(next, 0).slot == 0
}

// wraps reports whether l may continue an item.
func (p *parser) wraps(l record.Line, kind runKind) bool {
	if markOf(l) != "" {
		return markOf(l) != markup.Revealed
	}
	role, _ := parseLabel(l)
	number := p.numberAt(l)
	_, isHeading := p.page.Headings[l.Start]
	before := strings.TrimRight(p.text[:l.Start], " \t")
	first, _ := utf8.DecodeRuneInString(l.Text)
	continues := kind == bareLetters || len(before) < l.Start || unicode.IsLower(first) || strings.HasPrefix(l.Text, "... ")
	return continues && !romanLabel().MatchString(l.Text) && role == fields.Unknown && number == 0 && !isHeading && parseOption(l, 0).slot < 0 && !strings.HasSuffix(before, "\n\n")
}

// splitBoxes separates "( ) Certo (X) Errado".
func splitBoxes(o typedOption) []typedOption {
	items := []typedOption{o}
	for len(items) < quiz.MaxOptions && o.bullet[0] == '(' {
		last := &items[len(items)-1]
		text, start := last.text.Text, int(last.text.At.Start)
		at := inlineBox().FindStringIndex(text)
		if at == nil {
			break
		}
		next, ok := parseItem(record.Line{Text: text[at[0]+1:], Start: start + at[0] + 1}, boxes, len(items))
		if !ok {
			break
		}
		last.text = record.ValueFrom(strings.TrimRight(text[:at[0]], " \t|"), start)
		items = append(items, next)
	}
	return items
}

// areOptions reports whether r, and not some lines after it, are the options.
func (p *parser) areOptions(r run) bool {
	key, lettered := p.lookPast(r.last)
	ticked := slices.ContainsFunc(r.items, func(o typedOption) bool { return r.kind == boxes && isTick(o.bullet) })
	switch {
	case ticked:
		return true
	case r.kind == bareLetters && p.isData(r):
		p.dataRows = len(r.items)
		return false
	case lettered, r.kind == boxes && len(sequence(cmp.Or(key, p.listedKey().Text))) == len(r.items):
		return false
	case r.kind == romans && cmp.Or(key, p.listedKey().Text) != "":
		return p.keysNumerals(r, cmp.Or(key, p.listedKey().Text))
	case r.kind == bareLetters:
		return len(r.items) > 2 || key != "" || p.listedKey().Set && !p.isTrueOrFalse
	case r.kind == numbers && sequence(key) != nil:
		return true
	case r.kind == numbers && key != "":
		_, isLabel := fields.Slot(strings.TrimRight(strings.Fields(key)[0], ".)"))
		return isLabel && (p.number > 0 || !truth.IsWord(key)) || slices.ContainsFunc(r.items, func(o typedOption) bool { return strings.EqualFold(o.text.Text, key) })
	case key != "":
		return r.kind == boxes || len(strings.Fields(key)) <= 2 && !strings.Contains(key, ",") ||
			slices.ContainsFunc(r.items, func(o typedOption) bool {
				return strings.EqualFold(strings.TrimRight(o.text.Text, ".;"), strings.TrimRight(key, ".;"))
			})
	}
	options, labels := make([]record.Option, len(r.items)), r.items
	for i, o := range r.items {
		options[i].Value = o.text
	}
	trial := record.Record{Options: options}
	p.markTyped(&trial, labels)
	isQuestion := p.number > 0 || p.isHeaded || strings.Contains(p.r.Text.Text[max(len(p.r.Text.Text)-200, 0):], "?")
	return trial.Marked || p.listedKey().Set || p.above.Set || p.r.Key.Text != "" || isQuestion && p.hasStyled(labels)
}

// keysNumerals reports whether a key is for one of some lines with Roman numerals.
// In capitals they are usually statements, which the options only cite.
func (p *parser) keysNumerals(r run, key string) bool {
	_, isLetter := fields.Slot(key)
	isSmall := strings.Contains(p.text[r.items[0].start:r.items[0].text.At.Start], "i")
	trial := record.Record{Key: record.Value{Text: key}, Options: make([]record.Option, len(r.items))}
	markByNumeral(&trial)
	return trial.Marked || isSmall && isLetter || slices.ContainsFunc(r.items, func(o typedOption) bool { return strings.EqualFold(o.text.Text, key) })
}

// lookPast finds, between l and the next question, the key or a lettered option.
func (p *parser) lookPast(l record.Line) (key string, lettered bool) {
	const reach = 12
	for i := range reach {
		l = p.after(l)
		revealed := markOf(l) == markup.Revealed
		l = unmarked(l)
		role, value := parseLabel(l)
		number := p.numberAt(l)
		_, isHeading := p.page.Headings[l.Start]
		_, isBullet := parseItem(l, bullets, 0)
		_, isBox := parseItem(l, boxes, 0)
		switch {
		case role == fields.Key && strings.Trim(value.Text, "_ ") != "":
			return value.Text, false
		case revealed && role == fields.Unknown:
			return l.Text, false
		case parseOption(l, 0).slot == 0 && (p.number > 0 || p.isHeaded || i <= 1), p.number > 0 && (isBullet || isBox):
			return "", true
		case l.Text == "", number > 0, isHeading && role != fields.Key, isRule(l), isBullet, isBox, parseOption(l, 0).slot >= 0:
			return "", false
		}
	}
	return "", false
}
