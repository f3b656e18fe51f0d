package plaintext

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// takeText2qtiAnswer takes "*   Paris", "=   3.14 +- 0.01", "=   [1, 2]", or the
// line that stands for an essay or an upload. It reports whether l is one of them.
func (p *parser) takeText2qtiAnswer(l record.Line) bool {
	r := &p.r
	switch mark, rest := cutMark(l); {
	case len(l.Text) >= 3 && strings.Trim(l.Text, "_") == "":
		r.Answer = quiz.Open{}
	case len(l.Text) >= 3 && strings.Trim(l.Text, "^") == "":
		r.Reject(record.OtherKind.At(l.Span(), "file upload"))
	case mark == "*" && rest != "":
		typed, _ := r.Answer.(quiz.Typed)
		r.Answer = quiz.Typed{Accepted: append(typed.Accepted, strings.TrimSpace(rest))}
	case mark == "=" && rest != "":
		number, ok := text2qtiNumber(rest)
		if !ok {
			r.Reject(record.KeyNotQuantity.At(l.Span(), strings.TrimSpace(rest)))
		}
		r.Answer = number
	default:
		return false
	}
	return true
}

func text2qtiNumber(text string) (n quiz.Numeric, ok bool) {
	text = strings.NewReplacer(" ", "", "\t", "", "_", "").Replace(text)
	if bounds, isRange := strings.CutPrefix(text, "["); isRange {
		first, second, _ := strings.Cut(strings.TrimSuffix(bounds, "]"), ",")
		low, isLow := record.ParseDecimal(first)
		high, isHigh := record.ParseDecimal(second)
		return record.NumericBetween(low, high), isLow && isHigh
	}
	written, margin, _ := strings.Cut(text, "+-")
	margin, isShare := strings.CutSuffix(margin, "%")
	value, err := strconv.ParseFloat(written, 64)
	tolerance, also := strconv.ParseFloat(cmp.Or(margin, "0"), 64)
	if isShare {
		tolerance = record.PercentOf(value, tolerance)
	}
	return quiz.Numeric{Value: value, Tolerance: tolerance}, err == nil && also == nil
}

var siCommand = lazy.Regexp(`\\(?:SI\{([^{}]*)\}\{((?:[^{}]|\{[^{}]*\})*)\}|num\{([^{}]*)\}|si\{((?:[^{}]|\{[^{}]*\})*)\})`)

// withSIUnits turns the siunitx commands that text2qti knows into ordinary TeX.
func withSIUnits(text string) string {
	units := strings.NewReplacer(`\ohm`, "Ω", `\micro`, "μ", `\degree`, "°", `\celsius`, "°C", `\fahrenheit`, "°F", ".", `\cdot `)
	var out strings.Builder
	done, dollars := 0, 0
	for _, m := range siCommand().FindAllStringSubmatchIndex(text, -1) {
		group := func(i int) string { return text[max(m[2*i], 0):max(m[2*i+1], 0)] }
		tex, unit := group(1)+group(3), group(2)+group(4)
		if digits, exponent, found := strings.Cut(strings.ToLower(tex), "e"); found {
			tex = digits + `\times10^{` + strings.TrimPrefix(exponent, "+") + "}"
		}
		if unit != "" {
			tex = strings.TrimPrefix(tex+`\ \mathrm{`+units.Replace(unit)+"}", `\ `)
		}
		dollars += strings.Count(text[done:m[0]], "$")
		if dollars%2 == 0 {
			tex = "$" + tex + "$"
		}
		out.WriteString(text[done:m[0]] + tex)
		done = m[1]
	}
	return out.String() + text[done:]
}
