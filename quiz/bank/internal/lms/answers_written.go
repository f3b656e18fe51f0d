package lms

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
)

// wildcard matches a star that stands for any text in Moodle. One between digits
// was surely meant for a product.
var wildcard = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|[^\\0-9])\*|[0-9]\*([^0-9]|$)`) })

// shortAnswer reads Moodle's typed answers. Of "*Paris*" only "Paris" is
// accepted, and of "fuel*oxygen" nothing.
func shortAnswer(r *record.Record, answers []weighted, caseSensitive bool) quiz.Typed {
	typed := quiz.Typed{CaseSensitive: caseSensitive}
	right := best(r, answers)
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
func numericAnswer(r *record.Record, answers []weighted) (widest quiz.Numeric) {
	for i, a := range best(r, answers) {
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
		low, isLow := fields.ParseDecimal(from)
		high, isHigh := fields.ParseDecimal(to)
		// Binary fractions would leave a tail: half of 3.142 - 3.141 is 0.00049999...
		places := 12 - int(math.Ceil(math.Log10(max(math.Abs(low), math.Abs(high), 1e-200))))
		rounded := func(x float64) float64 {
			x, _ = fields.ParseDecimal(strconv.FormatFloat(x, 'f', max(places, 0), 64))
			return x
		}
		return quiz.Numeric{Value: rounded(low/2 + high/2), Tolerance: rounded(math.Abs(high/2 - low/2))}, isLow && isHigh
	}
	value, margin, _ := strings.Cut(s, ":")
	n.Value, ok = fields.ParseDecimal(value)
	if strings.TrimSpace(margin) == "" {
		return n, ok
	}
	tolerance, isNumber := fields.ParseDecimal(margin)
	n.Tolerance = math.Abs(tolerance)
	return n, ok && isNumber
}
