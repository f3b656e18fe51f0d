package plaintext

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/games/games/quiz/bank/internal/record"
)

const worth = `(?i:(?:valor:?[\s\x{a0}]*)?\d+(?:[.,]\d+)?[\s\x{a0}]*(?:pontos?|pts?\.?|points?|marks?|puntos?)|valor:?[\s\x{a0}]*\d+(?:[.,]\d+)?)`

var (
	pointsBefore = pattern(`^(?:\((?:` + worth + `|\d[.,]\d\d?)\)|\[` + worth + `\])(?:[\s\x{a0}]+(\S)|$)`)
	pointsAfter  = pattern(`[\s\x{a0}]*[(\[]` + worth + `[)\]]$`)
	firstNumber  = pattern(`\d+(?:[.,]\d+)?`)
)

// pointsIn returns the first number in text.
func pointsIn(text string) float64 {
	points, _ := strconv.ParseFloat(strings.Replace(firstNumber().FindString(text), ",", ".", 1), 64) // none is 0
	return points
}

// takePoints takes "(1,5)" off the start of the question, or "(2 points)" off either end.
func (t *parser) takePoints() {
	const longest = 40
	r := &t.r
	text := r.Text.Text
	if m := pointsBefore().FindStringSubmatchIndex(text[:min(len(text), longest)]); m != nil && m[2] >= 0 {
		// "(1,5) is a point of which line?" has no points to give.
		first, _ := utf8.DecodeRuneInString(text[m[2]:])
		if !unicode.IsLower(first) && !strings.ContainsRune("+-−=×·*/(,", first) || strings.ContainsFunc(text[:m[2]], unicode.IsLetter) {
			r.Points, text = pointsIn(text), text[m[2]:]
			r.Text.At.Start += int32(m[2])
		}
	}
	if strings.HasSuffix(text, ")") || strings.HasSuffix(text, "]") {
		// Within a sentence, as in "they won (3 points)", they are part of it.
		points := pointsAfter().FindString(text[max(len(text)-longest, 0):])
		if before := strings.TrimSuffix(text, points); points != "" && strings.TrimRight(before, "?.:") != before {
			r.Points, text = pointsIn(points), before
		}
	}
	r.Text.Text = text
}

// takeAside takes a line that is no part of any text. Points and a title are kept.
// A file puts its points after each question, unless the first come before any.
func (t *parser) takeAside(l record.Line) {
	next := record.FilledLineAt(t.text, l.Next)
	number, _ := parseNumber(next, t.last+1)
	leadsOn := number > 0 || titleLine().MatchString(next.Text)
	switch isPoints := pointsLine().MatchString(l.Text); {
	case titleLine().MatchString(l.Text):
		_, title, _ := strings.Cut(l.Text, ":")
		t.nextTitle = l.Tail(title)
	case isPoints && leadsOn && (t.pointsLead || t.last == 0 && t.asked == 0 && len(t.r.Options) == 0 && l.Text[0]|' ' == 'p'):
		t.nextPoints, t.pointsLead = l.Whole(), true
	case isPoints && (t.number > 0 || len(t.r.Options) > 0):
		t.r.Points = pointsIn(l.Text)
		t.use(l.Span())
	}
	if len(t.r.Options) > 0 {
		t.open = new(record.Value)
	}
}
