package plaintext

import (
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/internal/lazy"
	"github.com/games/games/quiz/internal/truth"
)

// findKey looks in turn at the question's own key, a list of keys, the marks on
// its options, and their style.
func (p *parser) findKey() {
	r := &p.r
	p.takeListed()
	p.use(r.Key.At)
	p.takeKeyTags()
	p.splitTruths()
	if isAnnulled(r.Key.Text) {
		r.Reject(record.OtherKind.At(r.Key.At, strings.ToLower(r.Key.Text)))
	}
	if r.Answer != nil && (len(r.Options) > 0 || r.Key.Text != "") {
		r.Reject(record.SeveralRight.At(r.At))
	}
	if p.isSum && r.Key.Text != "" {
		markSum(r)
		p.stats.keyed++
		return
	}
	isSettled := r.Answer != nil || p.findPairs() || p.findFilled() || p.findColumns()
	if !isSettled {
		p.takeRemark()
	}
	if isSettled || p.findWritten() {
		if !r.Rejected && (r.Answer != nil && r.Key.Text != "" || p.number > 0 || strings.Contains(r.Text.Text, "?")) {
			p.stats.keyed++
		}
		return
	}
	explainByKey(r)
	p.markTyped(r, p.labels)
	switch named := r.OptionIndex(r.Key.Text); {
	case r.Marked || r.Key.Text == "":
	case p.run.kind == romans:
		markByNumeral(r)
	case p.run.kind == numbers && sequence(r.Key.Text) != nil && named < 0:
		r.Hint = record.ByNumberAt1
	case p.run.kind == numbers:
		markByNumber(r)
	case (p.run.kind == boxes || p.run.kind == bullets) && named >= 0:
		r.MarkRight(named) // these have no letters
	}
	if r.Marked && r.Key.Text != "" && keyIsRemark(r) {
		p.remarkKey, r.Key = r.Key, record.Value{}
	}
	p.markByStyle()
	dropVerdicts(r)
	if r.Marked || truth.IsWord(r.Key.Text) || r.Key.Text != "" && len(r.Options) > 1 {
		p.stats.keyed++
	}
}

// keyIsRemark reports whether the key of r is words that name none of its options.
func keyIsRemark(r *record.Record) bool {
	first, _, _ := strings.Cut(letterOf(r.Key.Text), " ")
	key := fold.Key(r.Key.Text)
	return len(strings.Trim(first, "()[].,:;*\"")) > 2 && !truth.IsWord(r.Key.Text) && !strings.Contains(r.Key.Text, ",") && !strings.HasPrefix(key, "letra") && !strings.HasPrefix(key, "alternativa") &&
		!slices.ContainsFunc(r.Options, func(o record.Option) bool { return fold.Key(o.Text) == key })
}

// markByNumeral reads a key such as "ii" among options with Roman numerals.
func markByNumeral(r *record.Record) {
	numeral := strings.Trim(strings.Fields(r.Key.Text)[0], "().")
	for i := range r.Options {
		if strings.EqualFold(numeral, markup.Numeral(i+1, "i")) && (numeral == r.Key.Text || strings.ContainsAny(r.Key.Text, ".)")) {
			r.Options[i].Right, r.Marked, r.Key.Text, r.Key.Set = true, true, "", false
			return
		}
	}
}

// markByNumber reads a key such as "2" or "2) Jupiter" among numbered options.
func markByNumber(r *record.Record) {
	label, rest, _ := strings.Cut(r.Key.Text, " ")
	n, err := strconv.Atoi(strings.Trim(label, "()."))
	if err != nil || n < 1 || n > len(r.Options) {
		return
	}
	named := slices.IndexFunc(r.Options, func(o record.Option) bool { return o.Text == r.Key.Text || o.Text == strings.TrimLeft(rest, "-– ") })
	switch {
	case named < 0 || named == n-1:
		r.MarkRight(n - 1)
	case rest != "":
		r.Reject(record.KeyConflict.At(r.Key.At, r.Key.Text, record.Letter(n-1)))
	default:
		r.Reject(record.KeyConflict.At(r.Key.At, r.Key.Text, record.Letter(named)))
	}
}

// givenOption returns the option that the key's letter or a mark gives, or -1.
func givenOption(r *record.Record) int {
	if slot, ok := fields.Slot(r.Key.Text); ok {
		return slot
	}
	return slices.IndexFunc(r.Options, isRight)
}

var (
	severalCue = lazy.Regexp(`(?i)\ball that apply|\b(?:select|choose|check|mark|tick|circle) (?:all|two|three)\b|\b(?:marque|assinale|selecione|escolha) (?:tod[ao]s|(?:as )?(?:duas|três)|as (?:\pL+ )?corretas)`)
	truthPair  = lazy.Regexp(`(?i)[.!?](\s+\(?)(true|verdadeiro|certo) ?(?:/|or|ou) ?(fals[eo]|errado)\)?$`)
)

// splitTruths takes for options the "True / False" that ends a statement, if one of
// the two stands out.
func (p *parser) splitTruths() {
	r := &p.r
	if !p.page.HasStyles || len(r.Options) > 0 || r.Key.Set || r.Kind != "" {
		return
	}
	text, start := r.Text.Text, int(r.Text.At.Start)
	m := truthPair().FindStringSubmatchIndex(text)
	if m == nil {
		return
	}
	var pair []typedOption
	for slot, at := range [...][]int{m[4:6], m[6:8]} {
		pair = append(pair, typedOption{slot: slot, start: start + at[0], text: record.ValueFrom(text[at[0]:at[1]], start+at[0])})
	}
	if p.hasStyled(pair) {
		r.Text, p.lines = record.ValueFrom(text[:m[2]], start), 0
		p.addOptions(pair, record.LineAt(p.text, pair[0].start))
	}
}

func (p *parser) markByStyle() {
	r := &p.r
	if len(r.Options) < 2 || r.Rejected {
		return
	}
	p.stats.questions++
	given := givenOption(r)
	for i, style := range keyStyles {
		styled := p.styledItems(p.labels, style)
		if styled == nil {
			continue
		}
		p.stats.styled[i]++
		p.stats.contradicted[i] = p.stats.contradicted[i] || given >= 0 && !slices.Contains(styled, given)
		if style == p.keyStyle && !r.Marked && !r.Key.Set {
			for _, slot := range styled {
				r.MarkRight(slot)
			}
			p.stats.keyedByStyle++
		}
	}
}

// hasStyled reports whether any style singles out some of the items.
func (p *parser) hasStyled(items []typedOption) bool {
	return slices.ContainsFunc(keyStyles[:], func(s markup.Style) bool { return p.styledItems(items, s) != nil })
}

// styledItems returns the options whose text has a style or, if none's has, those whose
// label has. It returns nil if that is all of them, or several where one is asked for.
func (p *parser) styledItems(items []typedOption, style markup.Style) (styled []int) {
	for _, has := range [...]func(typedOption) bool{
		func(o typedOption) bool { return p.page.Slice(int(o.text.At.Start), int(o.text.At.End)).Is(style) },
		func(o typedOption) bool { return p.page.Slice(o.start, int(o.text.At.Start)).Trimmed().Has(style) },
	} {
		for i, o := range items {
			if has(o) {
				styled = append(styled, i)
			}
		}
		if styled != nil {
			break
		}
	}
	if len(styled) > 1 && (len(styled) == len(items) || !severalCue().MatchString(p.r.Text.Text)) {
		return nil
	}
	return styled
}

// hasKeysAbove reports whether a file gives each key before its question: a key
// comes before its first option, and none after its last. Were such keys read
// as closing a question, each would go to the wrong one.
func hasKeysAbove(text string) bool {
	var opens, closes, hasFirst, hasOptions bool
	for l := range record.FilledLines(text, 0) {
		_, isBox := parseItem(l, boxes, 0)
		_, isBullet := parseItem(l, bullets, 0)
		_, isBare := parseItem(l, bareLetters, 1)
		_, isSecond := parseItem(l, numbers, 1)
		number, _ := parseNumber(l, 0)
		switch role, value := parseLabel(l); {
		case hasFirst && number > 1 && opens && !hasOptions: // that key was a typed answer
			return false
		case number == 1 && !opens:
			hasFirst = true
		case (parseOption(l, 0).slot >= 0 || isBox || isBullet || isBare || isSecond) && !opens:
			return false
		case parseOption(l, 0).slot >= 0, isBox:
			closes, hasOptions = false, true
		case role == fields.Key && strings.Trim(value.Text, "_ ") != "":
			if truth.IsWord(value.Text) && !opens && len(value.Text) > 1 || strings.EqualFold(value.Text, "V") {
				return false
			}
			// Several words with no letter to lead them are an instruction.
			opens, closes = opens || strings.Count(value.Text, " ") < 2 || strings.IndexAny(value.Text, " .)") == 1, true
		}
	}
	return opens && !closes
}
