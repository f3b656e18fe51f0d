package plaintext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/passage"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

const pointsPhrase = `(?i:(?:valor:?\s*)?\d+(?:[.,]\d+)?\s*(?:pontos?|pts?\.?|points?|marks?|puntos?)|valor:?\s*\d+(?:[.,]\d+)?)`

var (
	pointsBefore = lazy.Regexp(`^(?:\((?:` + pointsPhrase + `|\d[.,]\d\d?)\)|\[` + pointsPhrase + `\])(?:\s+(\S)|$)`)
	pointsAfter  = lazy.Regexp(`(?m)(?:[?.:](\s*[(\[]` + pointsPhrase + `[)\]])|[?.:]( +\(\d[.,]\d\d?\)))[ \t` + markup.Picture + `]*$`)
	pointsEach   = lazy.Regexp(`(?i)(?:[(\[:,–—-]\s*(?:` + pointsPhrase + `|\d[.,]\d\d?) (?:cada|each)(?: \pL+)?[)\]]?|` +
		`(?:^|\. )(?:cada (?:questão|pergunta) vale|each question (?:is worth|carries)) (?:` + pointsPhrase + `|\d+(?:[.,]\d+)?))[.:]?$`)
	partTitle = lazy.Regexp(`^(?i:parte?|se[cç]+[aã]o|section|bloco) (?:\d+|[IVX]+|[A-Z])(?:$|[\s\pP])`)
	// pairCue announces a pair of numbers that only looks like points.
	pairCue     = lazy.Regexp(`(?i)\b(?:pontos?|points?|par(?:es)?|pairs?|coord\pL+|ve[ct]+or\pL*|interval\pL*|v[eé]rt\pL+|n[uú]m\pL+|decima\pL+)\b[^.?\n]*: +\([\d.,]+\)$`)
	firstNumber = lazy.Regexp(`\d+(?:[.,]\d+)?`)
)

// pointsIn returns the first number in text.
func pointsIn(text string) float64 {
	points, _ := record.ParseDecimal(firstNumber().FindString(text)) // none is 0
	return points
}

// takePoints takes "(1,5)" off the start of the question, or "(2 points)" off either end.
func (p *parser) takePoints() {
	const longest = 40
	p.takeOpenTag()
	r := &p.r
	text := r.Text.Text
	if m := pointsBefore().FindStringSubmatchIndex(text[:min(len(text), longest)]); m != nil && m[2] >= 0 {
		// "(1,5) is a point of which line?" has no points to give.
		first, _ := utf8.DecodeRuneInString(text[m[2]:])
		if !unicode.IsLower(first) && !strings.ContainsRune("+-−=×·*/(,", first) || strings.ContainsFunc(text[:m[2]], unicode.IsLetter) || openTag().MatchString(text[m[2]:]) {
			r.Points, text = pointsIn(text), text[m[2]:]
			r.Text.At.Start += int32(m[2])
		}
	}
	r.Text.Text = text
	p.takeOpenTag() // on either side of the points
	p.takePointsAfter()
}

// takePointsAfter takes the points that follow a sentence and end its line. Within
// a sentence, as in "they won (3 points)", they are part of it. Those of several
// parts stay in the text and add up, unless the first line gives the total.
func (p *parser) takePointsAfter() {
	const reach = 80
	r := &p.r
	text := r.Text.Text
	if !strings.ContainsAny(text, ")]") {
		return
	}
	var spans [][2]int
	var sum float64
	for _, m := range pointsAfter().FindAllStringSubmatchIndex(text, -1) {
		from, to := max(m[2], m[4]), max(m[3], m[5])
		if pairCue().MatchString(text[max(from-reach, 0):to]) {
			continue
		}
		spans, sum = append(spans, [2]int{from, to}), sum+pointsIn(text[from:to])
	}
	if spans == nil {
		return
	}
	from, to := spans[0][0], spans[0][1]
	if len(spans) > 1 && strings.Contains(text[:from], "\n") {
		r.Points = sum
		return
	}
	r.Points = pointsIn(text[from:to])
	if i := strings.Index(p.page.Plain[r.Text.At.Start:r.Text.At.End], text); i >= 0 {
		p.pointsAt = record.Range(int(r.Text.At.Start)+i+from, int(r.Text.At.Start)+i+to)
	}
	if to == len(text) {
		r.Text.Text = text[:from]
	}
}

// takePartPoints takes a line such as "Part 1 (2 points each)", and reports whether
// l is one. They last until the next part or, if given before any, for the whole test.
func (p *parser) takePartPoints(l record.Line) bool {
	const longest = 160
	isPart := strings.ContainsAny(l.Text[:1], "PSB") && partTitle().MatchString(l.Text)
	saysEach := len(l.Text) <= longest && strings.ContainsAny(l.Text, "0123456789") && (strings.Contains(strings.ToLower(l.Text), "each") || strings.Contains(strings.ToLower(l.Text), "cada"))
	if !isPart && !saysEach {
		return false
	}
	next := p.after(l)
	own := p.numberAt(l)
	following := p.numberAt(next)
	inStem := p.number > 0 && len(p.r.Options) == 0 && !p.r.Key.Set && p.lines == 0
	if own > 0 || p.option(l).slot >= 0 || p.option(next).slot >= 0 || inStem && following == 0 {
		return false
	}
	points := pointsIn(pointsEach().FindString(l.Text))
	p.hasParts = p.hasParts || isPart
	switch {
	case isPart, points > 0 && p.hasParts:
		p.partPoints = points
	case points > 0:
		p.testPoints = points
	}
	if points == 0 || passage.Named(l.Text, p.last) != nil {
		return false
	}
	p.close()
	p.heading = p.heading.Levelled(l.Whole())
	p.use(l.Span())
	return true
}

// takeAside takes a line that is no part of any text. Points and a title are kept.
// A file puts its points after each question, unless the first come before any.
func (p *parser) takeAside(l record.Line) {
	next := p.after(l)
	number := p.numberAt(next)
	leadsOn := number > 0 || titleLine().MatchString(next.Text)
	switch isPoints := pointsLine().MatchString(l.Text); {
	case titleLine().MatchString(l.Text):
		_, title, _ := strings.Cut(l.Text, ":")
		p.nextTitle = l.Tail(title)
	case isPoints && leadsOn && (p.pointsLead || p.last == 0 && p.asked == 0 && len(p.r.Options) == 0 && l.Text[0]|' ' == 'p'):
		p.nextPoints, p.pointsLead = l.Whole(), true
	case isPoints && (p.number > 0 || len(p.r.Options) > 0):
		p.r.Points = pointsIn(l.Text)
		p.use(l.Span())
	}
	if len(p.r.Options) > 0 {
		p.open = new(record.Value)
	}
}
