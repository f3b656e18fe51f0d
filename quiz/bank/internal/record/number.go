package record

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/internal/lazy"
)

// ParseDecimal reads a number with a point or a comma, and no sign between its thousands.
func ParseDecimal(s string) (float64, bool) {
	x, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(s), ",", ".", 1), 64)
	return x, err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
}

// Unambiguous writes a number so that no language takes its point for a thousand's: 2.5000.
func Unambiguous(x float64) string {
	text := quiz.DecimalPoint.Format(x)
	if read, _ := quiz.DecimalPoint.Parse(text); read.Ambiguous {
		return text + "0"
	}
	return text
}

var lastGroup = lazy.Regexp(`[.,]\d{3}`)

// AmbiguousAt returns the fault for a number such as "2,500", with a way to write
// each thing that it may mean.
func AmbiguousAt(at Span, number string) Fault {
	m := lastGroup().FindStringIndex(number)
	if m == nil {
		return AmbiguousNumber.At(at, number, number, number)
	}
	before, group, after := number[:m[0]], number[m[0]:m[1]], number[m[1]:]
	decimals := strings.TrimRight(strings.TrimRight(group, "0"), ".,")
	if decimals == group {
		decimals += "0"
	}
	return AmbiguousNumber.At(at, number, before+group[1:]+after, before+decimals+after)
}

// CheckCommas rejects r for a number in v such as "2,500". It is for formats in which a
// point is always a decimal one, and people still type commas.
func (r *Record) CheckCommas(v Value) {
	for _, number := range commaNumber().FindAllString(v.Text, -1) {
		if q, _ := quiz.DecimalComma.Parse(number); q.Ambiguous {
			r.Reject(AmbiguousAt(v.At, number))
		}
	}
}

var commaNumber = lazy.Regexp(`[0-9]+,[0-9]+(?:[eE][-+]?[0-9]+)?`)

// NumericBetween returns the answer that takes every number from low to high.
func NumericBetween(low, high float64) quiz.Numeric {
	scale := max(math.Abs(low), math.Abs(high))
	return quiz.Numeric{Value: rounded(low/2+high/2, scale), Tolerance: rounded(math.Abs(high/2-low/2), scale)}
}

// PercentOf returns a tolerance that is given as a percentage of the value.
func PercentOf(value, percent float64) float64 {
	tolerance := math.Abs(value) * percent / 100
	return rounded(tolerance, math.Abs(tolerance))
}

// rounded keeps twelve digits of a number as large as scale. The rest is the noise of
// binary arithmetic, in which half of 3.142 - 3.141 is 0.00049999...
func rounded(x, scale float64) float64 {
	places := 12 - int(math.Ceil(math.Log10(max(scale, 1e-200))))
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'f', max(places, 0), 64), 64) // it was just formatted
	return x
}

// NumericOf returns the answer for a value and its margin, which may be a percentage.
func NumericOf(value, margin quiz.Quantity) quiz.Numeric {
	if margin.Unit == "%" && value.Unit != "%" {
		return quiz.Numeric{Value: value.Value, Tolerance: PercentOf(value.Value, margin.Value), Unit: value.Unit}
	}
	return quiz.Numeric{Value: value.Value, Tolerance: margin.Value, Unit: cmp.Or(value.Unit, margin.Unit)}
}
