package quiz

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/games/games/quiz/internal/lazy"
)

// A Decimal is the sign that a language puts before a number's fraction.
type Decimal string

// The decimal signs.
const (
	DecimalPoint Decimal = "."
	DecimalComma Decimal = ","
)

// DecimalOf returns the decimal sign of "pt", or else that of English.
func DecimalOf(lang string) Decimal {
	if lang == "pt" {
		return DecimalComma
	}
	return DecimalPoint
}

// Format writes a number without grouping, so that [Decimal.Parse] reads it back.
func (d Decimal) Format(value float64) string {
	form := byte('f')
	if size := math.Abs(value); size != 0 && (size < 1e-6 || size >= 1e15) {
		form = 'e'
	}
	return strings.Replace(strconv.FormatFloat(value, form, -1, 64), ".", string(d), 1)
}

// A Quantity is a number as someone wrote it.
type Quantity struct {
	Value float64
	// Unit is whatever stood after the number, or a currency before it.
	Unit string
	// Ambiguous is set for a number such as 2,500, which the other language
	// would read as another.
	Ambiguous bool
}

var (
	// quantityShape has: currency, sign, digits, the two parts of a mixed number's
	// fraction, a denominator, an exponent, and the unit.
	quantityShape = lazy.Regexp(`^(R?\$|US\$|€|£)? ?([+-]?) ?([0-9]{1,3}(?: [0-9]{3})+(?:[.,][0-9]+)?\b|[0-9.,]*[0-9])` +
		`(?: ([0-9]+)/([0-9]+)| ?/ ?([0-9.,]*[0-9])|(?:[eE]| ?[x×*·] ?10 ?\^ ?)\(?([+-]?[0-9]+)\)?)?\.? ?([^0-9.,/+^=*-].*)?$`)
	raisedDigits = lazy.Regexp(`^(.*?10)([⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)`)
	plainSigns   = strings.NewReplacer(
		"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9", "⁻", "-", "⁺", "+")
	typedSigns = strings.NewReplacer("−", "-", "–", "-", "½", " 1/2", "¼", " 1/4", "¾", " 3/4")
	thousands  = map[string]func() *regexp.Regexp{
		".": lazy.Regexp(`^[1-9][0-9]{0,2}(\.[0-9]{3})+$`),
		",": lazy.Regexp(`^[1-9][0-9]{0,2}(,[0-9]{3})+$`),
	}
)

// Parse reads a number as people type it: 3,14 or 3.14, 1.234,5, 1/2, 2 1/2, 1e3
// or 3×10^8, perhaps with a unit. The decimal sign settles only what is ambiguous.
func (d Decimal) Parse(s string) (q Quantity, ok bool) {
	s = strings.Join(strings.Fields(typedSigns.Replace(s)), " ")
	if m := raisedDigits().FindStringSubmatch(s); m != nil {
		s = m[1] + "^" + plainSigns.Replace(m[2]) + s[len(m[0]):]
	}
	if strings.HasPrefix(s, "10^") {
		s = "1×" + s
	}
	m := quantityShape().FindStringSubmatch(s)
	if m == nil || m[1] != "" && m[8] != "" || strings.IndexAny(m[8], "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ ") == 0 {
		return Quantity{}, false
	}
	ok = true
	read := func(digits, exponent string) float64 {
		plain, ambiguous := d.ungrouped(strings.ReplaceAll(digits, " ", ""))
		value, err := strconv.ParseFloat(plain+"e"+cmp.Or(exponent, "0"), 64)
		ok, q.Ambiguous = ok && err == nil, q.Ambiguous || ambiguous
		return value
	}
	digits, exponent := m[3], m[7]
	if exponent != "" && strings.Count(digits, ".")+strings.Count(digits, ",") == 1 {
		digits += "0" // nobody groups thousands before a power of ten
	}
	value := read(digits, exponent)
	switch {
	case m[4] != "":
		value += read(m[4], "") / read(m[5], "")
	case m[6] != "":
		value /= read(m[6], "")
	}
	if m[2] == "-" && value != 0 {
		value = -value
	}
	q.Value, q.Unit = value, m[1]+m[8]
	return q, ok && !math.IsInf(value, 0) && !math.IsNaN(value)
}

// ungrouped returns digits with a point as their only sign.
func (d Decimal) ungrouped(digits string) (plain string, ambiguous bool) {
	i := strings.LastIndexAny(digits, ".,")
	if i < 0 {
		return digits, false
	}
	sign, whole := digits[i:i+1], digits[:i]
	if thousands[sign]().MatchString(digits) {
		ambiguous = !strings.Contains(whole, sign)
		if !ambiguous || sign != string(d) {
			return strings.ReplaceAll(digits, sign, ""), ambiguous
		}
	}
	if other := strings.Trim(".,", sign); thousands[other]().MatchString(whole) {
		whole = strings.ReplaceAll(whole, other, "")
	}
	return whole + "." + digits[i+1:], ambiguous
}
