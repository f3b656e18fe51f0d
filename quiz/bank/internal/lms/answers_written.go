package lms

import (
	"math"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// wildcard matches a star that stands for any text in Moodle. One between digits
// was surely meant for a product.
var wildcard = lazy.Regexp(`(^|[^\\0-9])\*|[0-9]\*([^0-9]|$)`)

// shortAnswer reads Moodle's typed answers. Of "*Paris*" only "Paris" is
// accepted, and of "fuel*oxygen" nothing.
func shortAnswer(r *record.Record, answers []scoredAnswer, caseSensitive bool) quiz.Typed {
	typed := quiz.Typed{CaseSensitive: caseSensitive}
	right := bestAnswers(r, answers)
	for _, a := range right {
		text := strings.TrimSpace(a.source)
		if wildcard().MatchString(text) {
			r.Report(record.Wildcard.At(a.At, text))
			text = strings.TrimSpace(strings.Trim(text, "*"))
		}
		if text != "" && !wildcard().MatchString(text) {
			typed.Accepted = append(typed.Accepted, strings.ReplaceAll(text, `\*`, "*"))
		}
	}
	if len(typed.Accepted) == 0 {
		r.Reject(record.NoOptions.At(r.At))
	}
	return typed
}

// numericAnswer reads answers such as "3.14:0.01" or "1..5", and takes the first
// that is right, or a later one that includes it.
func numericAnswer(r *record.Record, answers []scoredAnswer) (widest quiz.Numeric) {
	for i, a := range bestAnswers(r, answers) {
		r.CheckCommas(record.ValueAt(a.source, a.At))
		n, ok := parseRange(a.source)
		switch apart := math.Abs(n.Value - widest.Value); {
		case !ok:
			r.Reject(record.KeyNotQuantity.At(a.At, a.source))
		case i == 0, apart+widest.Tolerance <= n.Tolerance:
			widest = n
		case apart+n.Tolerance > widest.Tolerance:
			r.Report(record.AnswerDropped.At(a.At, a.source))
		}
	}
	return widest
}

func parseRange(s string) (n quiz.Numeric, ok bool) {
	if from, to, isRange := strings.Cut(s, ".."); isRange {
		low, isLow := record.ParseDecimal(from)
		high, isHigh := record.ParseDecimal(to)
		return record.NumericBetween(low, high), isLow && isHigh
	}
	value, margin, _ := strings.Cut(s, ":")
	n.Value, ok = record.ParseDecimal(value)
	if strings.TrimSpace(margin) == "" {
		return n, ok
	}
	tolerance, isNumber := record.ParseDecimal(margin)
	n.Tolerance = math.Abs(tolerance)
	return n, ok && isNumber
}
