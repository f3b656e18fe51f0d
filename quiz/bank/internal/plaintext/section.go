package plaintext

import (
	"cmp"
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/passage"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/internal/lazy"
	"github.com/games/games/quiz/internal/truth"
)

// A section's heading, however it is marked, ends the open question. As loose text,
// it also ends the reach of a passage.

var (
	capitalsLine   = lazy.Regexp(`^[^\p{Ll}=]*\p{Lu}{4}[^\p{Ll}=]*$`)
	kindTitle      = lazy.Regexp(`^(?i:multiple.choice|true(?:/| or )false|matching|completion|(?-i:ESSAY|PROBLEM)|short answers?|questões (?:objetivas|discursivas|dissertativas|abertas))$`)
	questionsTitle = lazy.Regexp(`^(?i:(?:comprehension |reading )?questions|questões|perguntas|preguntas):?$`)
	rulesTitle     = lazy.Regexp(`^(?i:(?:general )?(?:instru[cç]\S+|orienta[cç]\S+|directions)(?: gerais| (?:para|to|for|aos?) [\pL ]+)?) *:?$`)
	// itemGap is the blank, or the choice of words, in an item of a worksheet.
	itemGap = lazy.Regexp(`___|\(\pL[\pL' ]*/[\pL'/ ]+\)`)
	// skillLine names the skill that a question of Brazil's national tests is for.
	skillLine = lazy.Regexp(`^D ?\d{1,2} ?[-–—:] ?\p{Lu}\pL+r `)
)

// takeSection takes a heading, and reports whether l is one.
func (p *parser) takeSection(l record.Line, gap bool) bool {
	switch {
	case p.isLetteredSection(l, gap):
		p.sections++
		fallthrough
	case p.headsSection(l, gap), p.directsNext(l, gap):
		p.close()
		p.keepLoose(l.Whole())
	case questionsTitle().MatchString(l.Text) && (p.number == 0 || p.mayHaveEnded()) && p.numberAt(p.after(l)) > 0:
		p.close()
		p.isAnnounced = len(p.loose) > 0
	case skillLine().MatchString(l.Text) && p.mayHaveEnded() && !p.r.Explanation.Set && p.option(p.after(l)).slot < 0:
		p.close()
	default:
		return false
	}
	return true
}

// headsSection reports whether l, under a numbered question, is a title for what follows.
func (p *parser) headsSection(l record.Line, gap bool) bool {
	const mostWords, mostInPart = 5, 12
	awaitsText := p.r.Text.Text == "" || p.r.Key.Set && p.r.Key.Text == "" || p.open != nil && p.open.Text == ""
	if p.number == 0 || awaitsText || !beginsSentence(l.Text) || strings.HasSuffix(l.Text, ".") || strings.Count(l.Text, " ") >= mostInPart || p.option(l).slot >= 0 {
		return false
	}
	_, isHeading := p.page.Headings[l.Start]
	if role, _ := parseLabel(l); isHeading || role != fields.Unknown || p.numberAt(l) > 0 || isBareKey(l, len(p.r.Options)) || truth.IsWord(l.Text) || p.isAside(l) {
		return false
	}
	next, above := p.after(l), p.lineAbove(l)
	number := p.numberAt(next)
	leadsOn := number > 0 || next.Text == "" || next.Start == p.between.material || passage.Named(next.Text, p.last) != nil ||
		directionCue().MatchString(next.Text) && p.numberAt(p.after(next)) > 0 ||
		p.mayHaveEnded() && (gap || !p.r.Explanation.Set) && p.opensPart(next.Whole())
	isShort := strings.Count(l.Text, " ") < mostWords
	switch {
	case gap && kindTitle().MatchString(l.Text):
		return leadsOn || p.mayHaveEnded()
	case !leadsOn:
		return false
	case partTitle().MatchString(l.Text), isShort && number > 0 && namesPart(l.Text):
		return !partTitle().MatchString(above) // or both are parts of the question
	}
	mayContinue := !gap && (p.isFull(above) || strings.HasSuffix(above, ":") || capitalsLine().MatchString(cmp.Or(p.open, &p.r.Text).Text))
	return p.mayHaveEnded() && (capitalsLine().MatchString(l.Text) && !mayContinue || isShort && number == 1)
}

// directsNext reports whether l, under an item of a worksheet, is the instruction for the
// items after it. It is not if the next item has one under it too.
func (p *parser) directsNext(l record.Line, gap bool) bool {
	if p.number == 0 || len(p.r.Options) > 0 || p.r.Explanation.Set || !directionCue().MatchString(l.Text) || !itemGap().MatchString(p.lineAbove(l)) {
		return false
	}
	next := p.after(l)
	under := p.after(next)
	return p.numberAt(next) > 0 && (gap || !directionCue().MatchString(under.Text) || p.directions.Set)
}

// rulesEnd finds the last of a test's numbered rules, if l is their title. The questions
// after them begin again at 1.
func (p *parser) rulesEnd(l record.Line) (last record.Line, found bool) {
	if p.last > 0 || p.asked > 0 || !rulesTitle().MatchString(l.Text) {
		return l, false
	}
	const mostLines = 40
	rules := 0
	for range mostLines {
		l = p.after(l)
		role, _ := parseLabel(l)
		switch number, _ := parseNumber(l, rules+1); {
		case number == 1 && rules > 0:
			return last, true
		case l.Text == "", role == fields.Key, parseOption(l, 0).slot >= 0, rules == 0 && number != 1, number > 0 && (strings.Contains(l.Text, "?") || itemGap().MatchString(l.Text)):
			return l, false
		case number > 0:
			last, rules = l, number
		}
	}
	return l, false
}

// isLetteredSection tells "B. Grammar" from an option. A numbered question comes next,
// and it is a heading or has the letter that is due among the sections.
func (p *parser) isLetteredSection(l record.Line, gap bool) bool {
	o, n := parseOption(l, 0), len(p.r.Options)
	_, isHeading := p.page.Headings[l.Start]
	isDue := o.slot == p.sections && (o.slot > 0 || p.last == 0) && (gap || p.open != &p.r.Explanation)
	if o.slot < 0 || !isDue && !isHeading || !beginsSentence(l.Text) || len(splitInline(o)) > 1 {
		return false
	}
	if o.slot == n && n > 0 && !p.r.Key.Set && p.isDueLetter(l.Text[0]) {
		_, followsHeading := p.page.Headings[p.labels[n-1].start]
		if isSetApart := isHeading || gap && !strings.Contains(p.text[p.labels[0].start:p.end], "\n\n") && n > 1; followsHeading || !isSetApart {
			return false
		}
	}
	for l = p.after(l); p.numberAt(l) == 0; l = p.after(l) {
		if role, _ := parseLabel(l); l.Text == "" || role == fields.Key || parseOption(l, 0).slot >= 0 {
			return false
		}
	}
	return true
}

// namesPart reports whether text is like "Parte II" or "Section B".
func namesPart(text string) bool {
	words := fold.Words(text)
	return len(words) > 1 && slices.Contains(strings.Fields("parte part secao section bloco prova tipo caderno versao version"), words[0])
}

// standsApart reports whether l cannot continue the text that is open.
func (p *parser) standsApart(l record.Line) bool {
	if isGreeting(l.Text) && strings.HasSuffix(l.Text, "!") { // "Good luck!"
		return true
	}
	// A line in bold does not continue one that is not.
	return p.open != nil && p.open != &p.r.Explanation && p.page.Slice(l.Start, l.End()).Is(markup.Bold) && !p.page.Slice(int(p.open.At.Start), int(p.open.At.End)).Has(markup.Bold)
}

// lineAbove returns the last line before l that is not blank.
func (p *parser) lineAbove(l record.Line) string {
	before := strings.TrimRight(p.text[:l.Start], " \t\n")
	return before[strings.LastIndexByte(before, '\n')+1:]
}

// isFull reports whether a line seems to have been wrapped within a sentence.
func (p *parser) isFull(line string) bool {
	return !p.page.HasStyles && len(line) >= wrapWidth && !strings.ContainsAny(line[len(line)-1:], ".!?")
}
