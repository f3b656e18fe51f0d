package table

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/nfp"
)

func isDigits(t nfp.Token) bool {
	return t.TType == nfp.TokenTypeZeroPlaceHolder || t.TType == nfp.TokenTypeHashPlaceHolder || t.TType == nfp.TokenTypeDigitalPlaceHolder
}

// A pattern is the digits that a format asks for.
type pattern struct {
	// zeros is the fewest digits before the decimal mark; decimals and places
	// are the fewest and the most after it.
	zeros, decimals, places int
	grouped, scientific     bool
	// masked is set if text stands among the digits, as in "00000-000".
	masked bool
}

func patternOf(digits []nfp.Token) (p pattern) {
	fractional := false
	for _, t := range digits {
		switch zeros := strings.Count(t.TValue, "0"); {
		case t.TType == nfp.TokenTypeExponential:
			p.scientific = true
			return p
		case t.TType == nfp.TokenTypeDecimalPoint:
			fractional = true
		case t.TType == nfp.TokenTypeThousandsSeparator:
			p.grouped = true
		case !isDigits(t):
			p.masked = p.masked || literalText(t) != ""
		case fractional:
			p.decimals, p.places = p.decimals+zeros, p.places+len(t.TValue)
		default:
			p.zeros += zeros
		}
	}
	return p
}

// decimal shows x, which is not negative, between the format's texts.
func (l locale) decimal(tokens []nfp.Token, x float64) string {
	if has(tokens, nfp.TokenTypePercent) {
		x *= 100
	}
	first := slices.IndexFunc(tokens, func(t nfp.Token) bool {
		return isDigits(t) || t.TType == nfp.TokenTypeDecimalPoint || t.TType == nfp.TokenTypeGeneral
	})
	if first < 0 {
		return literals(tokens)
	}
	end := first + 1
	for i, t := range tokens {
		if isDigits(t) {
			end = i + 1
		}
	}
	// Each comma after the digits divides by a thousand.
	after := literals(tokens[end:])
	for ; end < len(tokens) && tokens[end].TValue == ","; end++ {
		x, after = x/1000, literals(tokens[end+1:])
	}
	var digits string
	switch p := patternOf(tokens[first:end]); {
	case tokens[first].TType == nfp.TokenTypeGeneral, math.IsInf(x, 0):
		digits = l.general(x)
	case p.scientific:
		digits = strings.Replace(strconv.FormatFloat(x, 'E', p.places, 64), ".", l.pick(".", ","), 1)
	case p.masked && p.places == 0:
		digits = masked(tokens[first:end], l.fixed(x, pattern{zeros: p.zeros}))
	case x == 0 && p.zeros == 0 && p.places == 0 && first > 0:
	default:
		digits = l.fixed(x, p)
	}
	return literals(tokens[:first]) + digits + after
}

func literals(tokens []nfp.Token) string {
	var b strings.Builder
	for _, t := range tokens {
		b.WriteString(literalText(t))
	}
	return b.String()
}

// fixed rounds halves up, and from the digits that were typed: 1.005 is 1.01.
func (l locale) fixed(x float64, p pattern) string {
	exact, _ := new(big.Rat).SetString(strconv.FormatFloat(x, 'e', 14, 64))
	whole, part, _ := strings.Cut(exact.FloatString(p.places), ".")
	whole = strings.Repeat("0", max(p.zeros-len(whole), 0)) + whole
	for i := len(whole) - 3; p.grouped && i > 0; i -= 3 {
		whole = whole[:i] + l.pick(",", ".") + whole[i:]
	}
	part = part[:max(len(strings.TrimRight(part, "0")), p.decimals)]
	if part == "" {
		return whole
	}
	return whole + l.pick(".", ",") + part
}

// masked deals digits into the format's places, from the right.
func masked(tokens []nfp.Token, digits string) (shown string) {
	for _, t := range slices.Backward(tokens) {
		if isDigits(t) {
			cut := max(len(digits)-len(t.TValue), 0)
			digits, shown = digits[:cut], digits[cut:]+shown
		} else {
			shown = literalText(t) + shown
		}
	}
	return digits + shown
}

// fraction shows x, which is not negative, as "1 3/4" or "1/2".
func fraction(tokens []nfp.Token, x float64) string {
	bar := slices.IndexFunc(tokens, func(t nfp.Token) bool { return t.TType == nfp.TokenTypeFraction })
	if bar+1 == len(tokens) || x > 1e9 {
		return ""
	}
	below := tokens[bar+1].TValue
	denominator, err := strconv.Atoi(below)
	if err != nil || denominator <= 0 || denominator > 1e6 {
		denominator = bestDenominator(x, int(math.Pow10(min(len(below), 3)))-1)
	}
	numerator, after := int64(math.Round(x*float64(denominator))), literals(tokens[bar+2:])
	whole, part := numerator/int64(denominator), numerator%int64(denominator)
	isMixed := len(slices.DeleteFunc(slices.Clone(tokens[:bar]), func(t nfp.Token) bool { return !isDigits(t) })) > 1
	switch {
	case part == 0:
		return fmt.Sprint(whole, after)
	case isMixed && whole > 0:
		return fmt.Sprintf("%d %d/%d%s", whole, part, denominator, after)
	default:
		return fmt.Sprintf("%d/%d%s", numerator, denominator, after)
	}
}

// bestDenominator follows the continued fraction of x for as long as it may.
func bestDenominator(x float64, most int) int {
	previous, best := 0, 1
	for rest := x - math.Floor(x); rest > 1e-9; {
		term := math.Floor(1/rest + 1e-9)
		if term*float64(best)+float64(previous) > float64(most) {
			break
		}
		previous, best, rest = best, int(term)*best+previous, 1/rest-term
	}
	return best
}
