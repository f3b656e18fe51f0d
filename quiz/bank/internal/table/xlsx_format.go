package table

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/nfp"
)

// Two of the formats that every workbook has.
const (
	shortDateFormat = 14
	textFormat      = 49
)

// A locale is what a workbook leaves to the computer that opens it.
type locale struct {
	portuguese bool
	from1904   bool
}

func (l locale) pick(english, portuguese string) string {
	if l.portuguese {
		return portuguese
	}
	return english
}

func (l locale) boolean(value bool) string {
	if value {
		return l.pick("TRUE", "VERDADEIRO")
	}
	return l.pick("FALSE", "FALSO")
}

// builtIn returns the code of a format that a workbook names only by its number.
func (l locale) builtIn(id int) string {
	money, date := l.pick(`"$"`, `"R$ "`), l.pick("mm/dd/yyyy", "dd/mm/yyyy")
	switch id {
	case 5, 6, 42:
		return money + "#,##0"
	case 7, 8, 44:
		return money + "#,##0.00"
	case 37, 38, 41:
		return "#,##0"
	case 39, 40, 43:
		return "#,##0.00"
	}
	return map[int]string{
		1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??",
		14: date, 15: l.pick("d-mmm-yy", "dd/mmm/yy"), 16: l.pick("d-mmm", "dd/mmm"), 17: l.pick("mmm-yy", "mmm/yy"),
		18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "hh:mm", 21: "hh:mm:ss", 22: date + " hh:mm", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "0.0E+0",
	}[id]
}

// A numberFormat shows numbers as a format code says.
type numberFormat struct {
	locale
	// sections holds the tokens for positive numbers, negative ones and zero.
	sections [][]nfp.Token
}

func parseFormat(code string, l locale) (f numberFormat) {
	const longest = 255 // as in Excel
	switch upper := strings.ToUpper(code); {
	case len(code) > longest:
		code = ""
	case strings.HasPrefix(upper, "[$-F800]"), strings.HasPrefix(upper, "[$-X-SYSDATE]"):
		code = l.pick(`dddd", "mmmm" "d", "yyyy`, `dddd", "d" de "mmmm" de "yyyy`)
	case strings.HasPrefix(upper, "[$-F400]"), strings.HasPrefix(upper, "[$-X-SYSTIME]"):
		code = l.pick("h:mm:ss AM/PM", "hh:mm:ss")
	}
	f.locale = l
	defer func() {
		if recover() != nil {
			f.sections = nil // nfp indexes past the end of some broken codes
		}
	}()
	parser := nfp.NumberFormatParser()
	for _, section := range parser.Parse(code) {
		if section.Type != nfp.TokenSectionText {
			f.sections = append(f.sections, section.Items)
		}
	}
	return f
}

func has(tokens []nfp.Token, kinds ...string) bool {
	return slices.ContainsFunc(tokens, func(t nfp.Token) bool { return slices.Contains(kinds, t.TType) })
}

func (f numberFormat) show(x float64) string {
	if len(f.sections) == 0 || math.IsInf(x, 0) || math.IsNaN(x) {
		return f.general(x)
	}
	tokens, sign := f.section(x)
	var shown string
	switch {
	case has(tokens, nfp.TokenTypeDateTimes, nfp.TokenTypeElapsedDateTimes):
		return f.date(tokens, x)
	case has(tokens, nfp.TokenTypeFraction):
		shown = fraction(tokens, math.Abs(x))
	default:
		shown = f.decimal(tokens, math.Abs(x))
	}
	shown = strings.TrimSpace(shown)
	if shown == "" {
		return f.general(x)
	}
	return sign + shown
}

// section returns the tokens for x, and the sign that they leave out.
func (f numberFormat) section(x float64) (tokens []nfp.Token, sign string) {
	if x < 0 {
		sign = "-"
	}
	for i, tokens := range f.sections {
		applies := f.condition(i)
		if !applies(x) {
			continue
		}
		// A section for negative numbers says so itself, as in "44 BC". Where only
		// its colour does, text needs the sign.
		isForNegatives := i > 0 && !applies(math.MaxFloat64) && !applies(0) || i == 1 && !has(f.sections[0], nfp.TokenTypeCondition)
		if isForNegatives && strings.TrimSpace(literals(tokens)) != strings.TrimSpace(literals(f.sections[0])) || strings.HasPrefix(literals(tokens), "-") {
			sign = ""
		}
		return tokens, sign
	}
	return []nfp.Token{{TType: nfp.TokenTypeGeneral}}, sign
}

// condition returns the test for the numbers that a section shows, unless an
// earlier one does: its own, such as [>=1000], or else that of its place.
func (f numberFormat) condition(section int) func(float64) bool {
	for _, t := range f.sections[section] {
		if t.TType != nfp.TokenTypeCondition {
			continue
		}
		operand := strings.TrimLeft(t.TValue, "<=>")
		operator := strings.TrimSuffix(t.TValue, operand)
		bound, _ := strconv.ParseFloat(strings.TrimSpace(operand), 64) // a broken bound counts as 0
		return func(x float64) bool { return strings.Contains(operator, string("<=>"[1+cmp.Compare(x, bound)])) }
	}
	switch {
	case section == len(f.sections)-1:
		return func(float64) bool { return true }
	case section == 0:
		return func(x float64) bool { return x > 0 || x == 0 && len(f.sections) == 2 }
	default:
		return func(x float64) bool { return x < 0 }
	}
}

// general shows as many digits as a spreadsheet keeps.
func (l locale) general(x float64) string {
	const digits = 15
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', digits-1, 64), 64) // it was just formatted
	verb := byte('f')
	if size := math.Abs(x); size >= 1e21 || size != 0 && size < 1e-9 {
		verb = 'E'
	}
	return strings.Replace(strconv.FormatFloat(x, verb, -1, 64), ".", l.pick(".", ","), 1)
}

// literalText returns what a token shows if that does not depend on the number.
func literalText(t nfp.Token) string {
	switch t.TType {
	case nfp.TokenTypeLiteral, nfp.TokenTypePercent:
		return t.TValue
	case nfp.TokenTypeCurrencyLanguage:
		for _, part := range t.Parts {
			if part.Token.TType == nfp.TokenSubTypeCurrencyString {
				return part.Token.TValue
			}
		}
	}
	return ""
}
