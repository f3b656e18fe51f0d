package markup

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
)

// mathFormula returns a <math> element as TeX.
func mathFormula(e htmlElement) quiz.Node {
	var m mathReader
	formula := quiz.Node{Kind: quiz.Formula, Value: m.element(e)}
	if m.unknown != "" {
		return Unsupported(record.UnknownElement, m.unknown)
	}
	if e.attr("display") == "block" {
		formula.Kind = quiz.DisplayFormula
	}
	return formula
}

// A mathReader turns MathML into TeX.
type mathReader struct {
	// unknown is the first element that has no TeX.
	unknown string
}

// operands is how many children each element with a fixed number has.
var operands = map[string]int{"mfrac": 2, "mroot": 2, "msup": 2, "msub": 2, "msubsup": 3, "mover": 2, "munder": 2, "munderover": 3}

func (m *mathReader) element(e htmlElement) string {
	switch e.Data {
	case "mi", "mn", "mo", "mtext", "ms":
		return mathToken(e)
	case "mspace":
		return `\,`
	case "none", "mprescripts", "annotation", "annotation-xml", "mphantom", "maligngroup", "malignmark":
		return ""
	case "semantics":
		for _, child := range e.elements() {
			if child.Data == "annotation" && strings.HasSuffix(strings.ToLower(child.attr("encoding")), "tex") && strings.TrimSpace(child.text()) != "" {
				return child.text()
			}
		}
	}
	var parts []string
	for n := range e.ChildNodes() {
		if n.Type == html.ElementNode {
			parts = append(parts, m.element(newHTMLElement(n)))
		} else if n.Type == html.TextNode && strings.TrimSpace(n.Data) != "" {
			parts = append(parts, mathSigns.Replace(n.Data))
		}
	}
	tex, known := layOut(e, parts)
	if !known {
		m.unknown = cmp.Or(m.unknown, e.Data)
	}
	return tex
}

// layOut returns the TeX of e, given that of its children.
func layOut(e htmlElement, parts []string) (tex string, known bool) {
	if n, fixed := operands[e.Data]; fixed && n != len(parts) {
		return "", false
	}
	row := strings.Join(parts, "")
	switch e.Data {
	case "math", "mrow", "mstyle", "mpadded", "semantics", "mtd":
		return row, true
	case "mfrac":
		if thickness := e.attr("linethickness"); thickness != "" && strings.Trim(thickness, "0.pxtem") == "" {
			return `\begin{matrix}` + parts[0] + ` \\ ` + parts[1] + `\end{matrix}`, true
		}
		return `\frac` + braced(parts[0]) + braced(parts[1]), true
	case "msqrt":
		return `\sqrt` + braced(row), true
	case "mroot":
		return `\sqrt[` + parts[1] + "]" + braced(parts[0]), true
	case "msup":
		return scriptBase(parts[0]) + scriptsTeX("", parts[1]), true
	case "msub", "msubsup":
		return scriptBase(parts[0]) + scriptsTeX(parts[1], strings.Join(parts[2:], "")), true
	case "mover":
		return stacked(parts[0], "", parts[1]), true
	case "munder", "munderover":
		return stacked(parts[0], parts[1], strings.Join(parts[2:], "")), true
	case "mmultiscripts":
		return multiscripts(e, parts)
	case "mfenced":
		return fenced(e, parts), true
	case "mtable":
		return `\begin{matrix}` + strings.Join(parts, ` \\ `) + `\end{matrix}`, true
	case "mtr":
		return strings.Join(parts, " & "), true
	case "menclose":
		command := enclosures[e.attr("notation")]
		return command + braced(row), command != ""
	}
	return "", false
}

var (
	enclosures = map[string]string{
		"box": `\boxed`, "roundedbox": `\boxed`, "top": `\overline`, "bottom": `\underline`, "radical": `\sqrt`,
		"updiagonalstrike": `\cancel`, "downdiagonalstrike": `\bcancel`, "horizontalstrike": `\sout`,
	}
	// mathAccents is by the TeX of the sign.
	mathAccents = map[string]string{
		"→": `\vec`, "\u20d7": `\vec`, `\wedge `: `\hat`, "ˆ": `\hat`, "\u0302": `\hat`, "¯": `\overline`, "‾": `\overline`, "―": `\overline`, "\u0305": `\overline`,
		`\_`: `\overline`, `\sim `: `\tilde`, "˜": `\tilde`, "˙": `\dot`, ".": `\dot`, "¨": `\ddot`, "⏞": `\overbrace`, "↔": `\overleftrightarrow`,
	}
	mathAlphabets = map[string]string{"double-struck": `\mathbb`, "script": `\mathcal`, "fraktur": `\mathfrak`, "bold": `\mathbf`}
	mathFunctions = strings.Fields("sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh log ln exp lim max min det gcd")
	// mathSigns escapes what TeX gives a meaning to, and drops invisible operators.
	mathSigns = strings.NewReplacer(
		`\`, `\backslash `, "{", `\{`, "}", `\}`, "#", `\#`, "$", `\$`, "%", `\%`, "&", `\&`, "_", `\_`, "^", `\wedge `, "~", `\sim `, "\u00a0", `\ `,
		"∑", `\sum `, "∏", `\prod `, "∫", `\int `, "\u2061", "", "\u2062", "", "\u2063", "", "\u2064", "", "\u200b", "")
)

func mathToken(e htmlElement) string {
	text := strings.Trim(e.text(), " \t\n")
	tex := mathSigns.Replace(text)
	switch alphabet := mathAlphabets[e.attr("mathvariant")]; {
	case slices.Contains(mathFunctions, text):
		return `\` + text + " "
	case !strings.ContainsFunc(text, unicode.IsLetter):
		return tex
	case e.Data == "mtext" || e.Data == "ms":
		return `\text` + braced(mathSigns.Replace(strings.ReplaceAll(e.text(), "\u00a0", " ")))
	case alphabet != "":
		return alphabet + braced(tex)
	case len([]rune(text)) > 1:
		return `\mathrm` + braced(tex)
	}
	return tex
}

func braced(tex string) string { return "{" + tex + "}" }

// scriptBase puts braces round what carries a script, unless it is one sign.
func scriptBase(tex string) string {
	if name, isCommand := strings.CutPrefix(strings.TrimSpace(tex), `\`); len([]rune(tex)) == 1 || isCommand && strings.TrimFunc(name, unicode.IsLetter) == "" {
		return tex
	}
	return braced(tex)
}

func scriptsTeX(sub, sup string) (tex string) {
	if sub != "" {
		tex = "_" + braced(sub)
	}
	if sup != "" {
		tex += "^" + braced(sup)
	}
	return tex
}

// stacked returns base with something under it, over it, or both.
func stacked(base, under, over string) string {
	if slices.Contains([]string{`\sum `, `\prod `, `\int `, `\lim `, `\max `, `\min `}, base) {
		return base + scriptsTeX(under, over) + " "
	}
	if accent := mathAccents[over]; accent != "" {
		base = accent + braced(base)
	} else if over != "" {
		base = `\overset` + braced(over) + braced(base)
	}
	switch {
	case under == "⏟":
		return `\underbrace` + braced(base)
	case mathAccents[under] == `\overline`:
		return `\underline` + braced(base)
	case under != "":
		return `\underset` + braced(under) + braced(base)
	}
	return base
}

// multiscripts reads a base, the pairs of scripts after it, and those before it.
func multiscripts(e htmlElement, parts []string) (tex string, known bool) {
	if len(parts) == 0 {
		return "", false
	}
	after, before := parts[1:], []string(nil)
	if i := slices.IndexFunc(e.elements(), func(child htmlElement) bool { return child.Data == "mprescripts" }); i > 0 {
		after, before = parts[1:i], parts[i+1:]
	}
	pairs := func(scripts []string) (tex string) {
		for i := 0; i+1 < len(scripts); i += 2 {
			tex += "{}" + scriptsTeX(scripts[i], scripts[i+1])
		}
		return tex
	}
	return pairs(before) + scriptBase(parts[0]) + strings.TrimPrefix(pairs(after), "{}"), len(after)%2 == 0 && len(before)%2 == 0
}

// fenced tells an attribute that is missing from an empty one, which leaves a sign out.
func fenced(e htmlElement, parts []string) string {
	sign := func(name, usual string) string {
		if slices.ContainsFunc(e.Attr, func(a html.Attribute) bool { return a.Key == name }) {
			return strings.TrimSpace(e.attr(name))
		}
		return usual
	}
	separators := []rune(strings.ReplaceAll(sign("separators", ","), " ", ""))
	for i := 0; i < len(parts)-1 && len(separators) > 0; i++ {
		parts[i] += mathSigns.Replace(string(separators[min(i, len(separators)-1)]))
	}
	return `\left` + cmp.Or(mathSigns.Replace(sign("open", "(")), ".") + strings.Join(parts, "") + `\right` + cmp.Or(mathSigns.Replace(sign("close", ")")), ".")
}

// textTeX returns formatted words as part of a formula.
func textTeX(t quiz.Text) string {
	var b strings.Builder
	for _, n := range t {
		switch n.Kind {
		case quiz.Formula:
			b.WriteString(n.Value)
		case quiz.Superscript:
			b.WriteString("^" + braced(textTeX(n.Children)))
		case quiz.Subscript:
			b.WriteString("_" + braced(textTeX(n.Children)))
		default:
			b.WriteString(strings.ReplaceAll(mathSigns.Replace(quiz.Text{n}.String()), " ", `\ `))
		}
	}
	return b.String()
}
