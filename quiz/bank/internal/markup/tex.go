package markup

import (
	"strings"
	"unicode/utf8"

	"github.com/games/games/quiz/bank/internal/record"
)

// WithoutTeX puts on one line each formula between "\(" and "\)", or the like.
func WithoutTeX(s string) string {
	if !strings.ContainsAny(s, `\$`) {
		return s
	}
	var b strings.Builder
	for i := 0; i < len(s); i++ {
		if text, n := cutTeX(s[i:], false); n > 0 {
			b.WriteString(text)
			i += n - 1
		} else {
			b.WriteByte(s[i])
		}
	}
	return b.String()
}

// cutTeX returns the text of the formula that s begins with, and its length in
// s, or 0. Only Markdown has formulas between single dollars.
func cutTeX(s string, isMarkdown bool) (text string, length int) {
	const longest = 500
	for _, marks := range [...][2]string{{`\(`, `\)`}, {`\[`, `\]`}, {"$$", "$$"}, {"$", "$"}} {
		rest, found := strings.CutPrefix(s, marks[0])
		if !found {
			continue
		}
		source, _, closed := strings.Cut(rest[:min(len(rest), longest)], marks[1])
		// Markdown escapes brackets in the same way, and dollars may be money.
		isFormula := strings.ContainsAny(source, `\^_=`) || !isMarkdown && marks[0] == `\(` || strings.HasPrefix(source, " ") && marks[0] == `\(`
		if marks[0] == "$" {
			isFormula = isMarkdown && strings.ContainsAny(source, `\^`) && strings.TrimSpace(source) == source
		}
		if !closed || !isFormula || strings.TrimSpace(source) == "" {
			return "", 0
		}
		p := texParser{rest: source}
		text = strings.TrimSpace(p.group(0))
		if p.failed || p.rest != "" {
			text = Formula
		}
		return text, len(source) + len(marks[0]) + len(marks[1])
	}
	return "", 0
}

// A texParser reads the little of TeX that school questions use.
type texParser struct {
	rest   string
	failed bool
}

// group reads up to a closing brace.
func (p *texParser) group(depth int) string {
	var parts []string
	for p.rest != "" && p.rest[0] != '}' && !p.failed {
		parts = append(parts, p.item(depth))
	}
	return product(parts)
}

func (p *texParser) argument(depth int) string {
	p.rest = strings.TrimLeft(p.rest, " ")
	return p.item(depth + 1)
}

func (p *texParser) item(depth int) string {
	r, size := utf8.DecodeRuneInString(p.rest)
	p.failed = p.failed || size == 0 || depth > record.MaxDepth
	if p.failed {
		return ""
	}
	p.rest = p.rest[size:]
	switch r {
	case '{':
		text := p.group(depth + 1)
		p.rest = strings.TrimPrefix(p.rest, "}")
		return text
	case '^':
		return power(p.argument(depth), Superscript)
	case '_':
		return power(p.argument(depth), Subscript)
	case '\\':
		return p.command(depth)
	case '~', '\n':
		return " "
	}
	return string(r)
}

func (p *texParser) command(depth int) string {
	end := len(p.rest) - len(strings.TrimLeftFunc(p.rest, func(r rune) bool { return 'a' <= r|' ' && r|' ' <= 'z' }))
	name := p.rest[:min(max(end, 1), len(p.rest))]
	p.rest = p.rest[len(name):]
	switch name {
	case "frac", "dfrac", "tfrac":
		return fraction(p.argument(depth), p.argument(depth))
	case "sqrt":
		var degree string
		if rest, found := strings.CutPrefix(p.rest, "["); found {
			degree, p.rest, _ = strings.Cut(rest, "]")
		}
		return root(degree, p.argument(depth))
	case "text", "textrm", "textbf", "textit", "mathrm", "mathbf", "mathit", "operatorname":
		return p.argument(depth)
	case "left", "right", "displaystyle", "!":
		return ""
	case ",", ";", ":", " ", "quad", "qquad":
		return " "
	case "%", "$", "{", "}", "#", "&", "_", "sin", "cos", "tan", "sen", "log", "ln", "exp", "min", "max":
		return name
	}
	const symbols = " times× cdot· div÷ pm± le≤ leq≤ ge≥ geq≥ ne≠ neq≠ approx≈ infty∞ circ° to→ rightarrow→ Rightarrow⇒ leftrightarrow↔ in∈ notin∉ " +
		"cup∪ cap∩ subset⊂ emptyset∅ neg¬ land∧ lor∨ wedge∧ vee∨ ldots… dots… cdots… lt< gt> angle∠ piπ alphaα betaβ gammaγ deltaδ DeltaΔ epsilonε " +
		"thetaθ lambdaλ muμ rhoρ sigmaσ SigmaΣ tauτ phiφ omegaω OmegaΩ "
	for entry := range strings.FieldsSeq(symbols) {
		if sign, found := strings.CutPrefix(entry, name); found && utf8.RuneCountInString(sign) == 1 {
			return sign
		}
	}
	p.failed = true
	return ""
}
