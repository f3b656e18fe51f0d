package plaintext

import (
	"slices"
	"strings"
	"unicode"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/passage"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// These are lines of a test's header.
var (
	nameField = lazy.Regexp(`(?i)\b(?:nome|alun[oa]|estudante|turma|data|nota|name|student|class|date|nombre|fecha)\b[^:_\n]{0,16}:\s*__`)
	rulesLine = lazy.Regexp(`(?im)^(?:instru\S+|orienta\S+|directions)(?: \pL+)? *: *\S`)
)

// bulb begins an explanation that has no other label.
const bulb = "💡"

var dataLine = lazy.Regexp(`^\(?(?:(?i:note e adote)|(?:Dados?|DADOS?|Adote|Considere|Use|Given|Assume|Take)(?: *:| .*=))`)

// afterOptions takes text that either continues the last part of a question or
// begins the next question.
func (p *parser) afterOptions(l record.Line, gap bool) record.Line {
	if p.givesData(l, gap) {
		p.afterText = append(p.afterText, l.Whole())
		p.open = &p.afterText[len(p.afterText)-1]
		return l
	}
	number, rest := parseNumber(l, p.last+1)
	if number == 0 && strings.HasPrefix(l.Text, bulb) && p.option(p.after(l)).slot < 0 {
		p.explain(l)
		return l
	}
	if number == 0 && p.number > 0 && !gap && p.r.Key.Text != "" && !p.r.Explanation.Set {
		p.open = &p.r.Explanation // the next question would have a number
	}
	if number == 0 && p.open != nil {
		end, following := p.paragraph(l)
		isPrompt := p.number > 0 && !p.r.Key.Set && boxItem().MatchString(l.Text) // the second of two columns
		if following == len(p.r.Options) && following > 0 || isPrompt || !gap && following != 0 && !p.standsApart(l) {
			p.checkRunOn(l, end, gap)
			p.open.Extend(p.text, l)
			p.open.Extend(p.text, end)
			return end
		}
		p.open = nil
		if following == 0 && !strings.HasSuffix(p.r.Text.Text, "?") && p.reopenStem(p.option(p.after(end))) {
			return end
		}
	}
	// Under a heading, all that follows the options is about them.
	if p.isHeaded && parseOption(p.after(l), 0).slot != 0 && !isGreeting(l.Text) && !readingCue().MatchString(l.Text) && !p.precedesBoxes(l) {
		p.explain(l)
		return l
	}
	p.begin(l, number, rest)
	return l
}

func (p *parser) precedesBoxes(l record.Line) bool {
	return boxItem().MatchString(p.after(l).Text)
}

// reopenStem gives back to a numbered question the lines that seemed to be its
// options, such as a dialogue's "A:" and "B:", if first begins the real ones with
// another kind of label. It reports whether it did.
func (p *parser) reopenStem(first typedOption) bool {
	r := &p.r
	if first.slot != 0 || len(r.Options) == 0 || p.number == 0 || r.Key.Set || r.Explanation.Set || p.run.kind != noRun || p.kindOfLabel(first) == p.kindOfLabel(p.labels[0]) ||
		slices.ContainsFunc(p.labels, func(o typedOption) bool { return isTick(o.bullet) }) {
		return false
	}
	before := strings.TrimRight(p.text[:first.start], " \t\n")
	start := int(r.Text.At.Start)
	r.Text = record.ValueAt(strings.TrimSpace(before[start:]), record.Range(start, len(before)))
	r.Options = r.Options[:0]
	p.labels, p.open = p.labels[:0], nil
	return true
}

// kindOfLabel returns a first option's letter and marks, such as "a)" or "A:".
func (p *parser) kindOfLabel(o typedOption) string {
	return strings.TrimSpace(p.text[o.start+len(o.bullet) : o.text.At.Start])
}

// paragraph returns the last line of plain text in the run that l begins, and
// the slot of the option that follows it, or -1.
func (p *parser) paragraph(l record.Line) (end record.Line, following int) {
	for {
		next := record.LineAt(p.text, l.Next)
		role, _ := parseLabel(next)
		number := p.numberAt(next)
		_, isHeading := p.page.Headings[next.Start]
		isApart := isHeading || next.Start == p.between.material || p.standsApart(next) || p.headsSection(next, false) || skillLine().MatchString(next.Text) || p.givesData(next, false) ||
			markOf(next) != "" || strings.HasPrefix(next.Text, bulb) || next.Text == markup.Picture || writingLine().MatchString(next.Text) || p.isAside(next) || passage.Named(next.Text, p.last) != nil
		if next.Text == "" || isApart || role != fields.Unknown || number > 0 || p.option(next).slot >= 0 || isRule(next) || isBareKey(next, len(p.r.Options)) {
			return l, p.option(p.after(l)).slot
		}
		l = next
	}
}

// givesData reports whether l, under a question's last option, gives values to answer it with.
func (p *parser) givesData(l record.Line, gap bool) bool {
	r := &p.r
	return p.number > 0 && len(r.Options) > 1 && !r.Key.Set && !r.Explanation.Set && dataLine().MatchString(l.Text) &&
		(!gap || strings.Contains(l.Text, ":") || !strings.Contains(l.Text, "=")) && p.option(p.after(l)).slot != len(r.Options)
}

// beforeOptions takes text that either continues a question's own or replaces it.
func (p *parser) beforeOptions(l record.Line, gap bool) {
	number, rest := p.numberOf(l)
	var continues bool
	switch {
	case !p.r.Text.Set:
	case number == 0:
		isEnded := p.number == 0 && (endsInTruth(p.r.Text.Text) || p.lines > 0 || p.followsNameField())
		continues = !isEnded && (!gap || p.number > 0 || p.isJoined || leadsIn(p.r.Text.Text))
	case number == 1 && p.number > 0 && parseOption(p.after(l), 0).slot == 0 && p.r.Text.Text != "":
		// No list has a single item: what came before was numbered instructions.
	case p.number == 0 && !p.isHeaded && strings.ContainsFunc(strings.TrimSuffix(l.Text, rest.Text), unicode.IsLetter):
		// "Question 1" is no item of a list.
	case number == p.statement+1:
		continues = p.number > 0 || p.isHeaded || p.last == 0 && !gap && p.listsInStem(l)
	}
	if !continues {
		p.begin(l, number, rest)
		return
	}
	p.statement = max(p.statement, number)
	p.isJoined = p.isJoined || strings.Contains(l.Text, markup.Picture) && p.asked > 0
	p.r.Text.Extend(p.text, l)
}

// followsNameField reports whether the line before, above the first question, is one
// such as "Name: ______", which nothing continues.
func (p *parser) followsNameField() bool {
	return p.asked == 0 && p.last == 0 && !p.isHeaded && nameField().MatchString(p.text[strings.LastIndexByte(p.text[:p.end], '\n')+1:p.end])
}

// listsInStem reports whether a numbered line is an item within a question that has no
// number, rather than the first question under the header of a test.
func (p *parser) listsInStem(l record.Line) bool {
	const reach = 40
	switch stem := p.r.Text.Text; {
	case p.opensQuestion(l), endsInTruth(l.Text), p.statement == 0 && p.keys[1] != nil && record.CountBlanks(l.Text) > 0:
		return false
	case p.statement > 0:
		return true
	case p.asked == 0 && (!strings.ContainsAny(stem, "?:") || p.followsNameField() || rulesLine().MatchString(stem) && !strings.Contains(stem, "?")):
		return false
	}
	// No list has a single item.
	for range reach {
		l = p.after(l)
		_, isBare := parseItem(l, bareLetters, 1)
		if role, _ := parseLabel(l); l.Text == "" || role == fields.Key || isBare || boxItem().MatchString(l.Text) || parseOption(l, 0).slot == 0 {
			return false
		}
		if number, _ := parseNumber(l, 2); number == 2 {
			break
		}
	}
	return true
}
