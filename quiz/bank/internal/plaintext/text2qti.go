package plaintext

import (
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

var text2qtiSetting = lazy.Regexp(`^(?i:quiz title|quiz description|text title|text|title|points|pick|points per question|shuffle answers|show correct answers|` +
	`one question at a time|can't go back|feedback is solution|solutions? sample groups|solutions? randomize groups|solutions pick):|^(?:END_)?GROUP$|^%`)

// SniffText2qti claims the input of the tool of that name: typed text with a
// star before the right option, and with lines for settings and feedback.
//
//	Points: 2
//	1. Which planet is largest?
//	... It outweighs the rest.
//	a) Mars
//	*b) Jupiter
func SniffText2qti(s record.Sample) (record.Confidence, record.Reader) {
	isKeyed, hasOwnLines, isNumbered := false, false, false
	for line := range strings.Lines(s.Head) {
		lower := strings.ToLower(line[:min(len(line), 32)])
		isTitle := strings.HasPrefix(lower, "quiz title:")
		isKeyed = isKeyed || isTitle || strings.HasPrefix(line, "[*]") || strings.HasPrefix(line, "=  ") || len(line) > len("*a)") && line[0] == '*' && line[2] == ')'
		isNumbered = isNumbered || strings.HasPrefix(line, "1.")
		// Its own examples put two spaces after a number.
		for _, sign := range [...]string{"quiz title:", "points:", "title:", "... ", "+ ", "% ", "[*]", "1.  ", "group\n", "comment\n", "shuffle answers:"} {
			hasOwnLines = hasOwnLines || strings.HasPrefix(lower, sign)
		}
	}
	if !isKeyed || !hasOwnLines || !isNumbered {
		return record.NoMatch, nil
	}
	return record.Certain, plainReader(true)
}

// takeText2qti takes the lines that only text2qti has. It returns the last line
// that it used, and false if l is not one of them.
func (p *parser) takeText2qti(l record.Line) (record.Line, bool) {
	mark, rest := cutMark(l)
	switch isIndented := l.Start > 0 && p.text[l.Start-1] != '\n'; {
	case isIndented && p.number > 0 && (len(p.r.Options) == 0 || p.open != nil) && !p.isOption(p.option(l), l, false):
		if p.open != nil {
			p.open.Extend(p.text, l)
		} else {
			p.r.Text.Extend(p.text, l)
		}
	case l.Text == "COMMENT":
		for l.Text != "END_COMMENT" && l.Text != "" {
			l = p.after(l)
		}
	case text2qtiSetting().MatchString(l.Text):
		p.takeSetting(l)
	case p.number > 0 && len(p.r.Options) == 0 && p.takeText2qtiAnswer(l):
		p.use(l.Span())
		p.open = nil
	case mark == "..." && len(p.r.Options) > 0:
		p.remark(l.Tail(rest))
	case (mark == "..." || mark == "+" && !p.r.Explanation.Set) && len(p.r.Options) == 0:
		p.r.Explanation, p.open = l.Tail(rest), &p.r.Explanation
	case (mark == "+" || mark == "-" || mark == "!") && len(p.r.Options) == 0 && p.number > 0 && p.option(l).slot < 0:
		p.open = new(record.Value) // for a wrong answer, or for the teacher
	case strings.HasSuffix(mark, ".") && !isIndented:
		number, text := parseNumber(l, p.last+1)
		if number == 0 {
			return l, false
		}
		p.begin(l, number, text) // every question may be numbered 1
	default:
		return l, false
	}
	return l, true
}

// takeSetting takes a line such as "Points: 2", or a comment. A region of text is
// a passage for the questions that need it.
func (p *parser) takeSetting(l record.Line) {
	name, value, _ := strings.Cut(l.Text, ":")
	open := new(record.Value)
	switch strings.ToLower(name) {
	case "title":
		p.nextTitle = l.Tail(value)
	case "points":
		p.nextPoints = l.Whole()
	case "shuffle answers":
		p.page.KeepOrder = strings.EqualFold(strings.TrimSpace(value), "false")
		p.use(l.Span())
	case "text":
		p.begin(l, 0, l.Tail(value))
		p.isJoined, open = true, nil
	}
	p.open = open
}

// dedent takes from every line the indentation of the second.
func dedent(text string) string {
	_, rest, _ := strings.Cut(text, "\n")
	rest = strings.TrimLeft(rest, "\n")
	return strings.ReplaceAll(text, "\n"+rest[:len(rest)-len(strings.TrimLeft(rest, " \t"))], "\n")
}
