package tex

import (
	"strings"
	"unicode/utf8"

	"github.com/games/games/quiz/internal/lazy"
)

const (
	scriptable   = "0123456789+-"
	superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"
	subscripts   = "₀₁₂₃₄₅₆₇₈₉₊₋"
)

// stateOfMatter is a subscript such as the "2(g)" of gaseous nitrogen.
var stateOfMatter = lazy.Regexp(`^([0-9]*) ?(\((?:s|l|ℓ|g|v|aq)\))$`)

// Superscript writes s raised: "²", or else "^x" or "^(n+1)".
func Superscript(s string) string {
	switch {
	case s == "n":
		return "ⁿ"
	case s == "∘":
		return "°"
	case strings.Trim(s, "ºª°®™′'") == "":
		return s
	}
	return script(s, "^", superscripts)
}

// Subscript writes s lowered: "₂", or else "_x" or "_(max)".
func Subscript(s string) string {
	if parts := stateOfMatter().FindStringSubmatch(s); parts != nil {
		return script(parts[1], "_", subscripts) + parts[2]
	}
	return script(s, "_", subscripts)
}

func script(s, sign, small string) string {
	switch hyphened := strings.ReplaceAll(s, "−", "-"); {
	case strings.Trim(hyphened, scriptable) == "":
		return strings.Map(func(r rune) rune { return []rune(small)[strings.IndexRune(scriptable, r)] }, hyphened)
	case utf8.RuneCountInString(s) == 1:
		return sign + s
	default:
		return sign + "(" + s + ")"
	}
}
