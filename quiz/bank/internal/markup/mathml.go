package markup

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/tex"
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
			parts = append(parts, mathSigns(n.Data))
		}
	}
	source, known := layOut(e, parts)
	if !known {
		m.unknown = cmp.Or(m.unknown, e.Data)
	}
	return source
}

// layOut returns the TeX of e, given that of its children.
func layOut(e htmlElement, parts []string) (source string, known bool) {
	if n, fixed := operands[e.Data]; fixed && n != len(parts) {
		return "", false
	}
	row := strings.Join(parts, "")
	switch e.Data {
	case "math", "mrow", "mstyle", "mpadded", "semantics", "mtd":
		return row, true
	case "mfrac":
		thickness := e.attr("linethickness")
		return tex.Fraction(parts[0], parts[1], thickness == "" || strings.Trim(thickness, "0.pxtem") != ""), true
	case "msqrt":
		return tex.Root(row, ""), true
	case "mroot":
		return tex.Root(parts[0], parts[1]), true
	case "msup":
		return tex.Scripts(parts[0], "", parts[1]), true
	case "msub", "msubsup":
		return tex.Scripts(parts[0], parts[1], strings.Join(parts[2:], "")), true
	case "mover":
		return tex.Stack(parts[0], "", parts[1]), true
	case "munder", "munderover":
		return tex.Stack(parts[0], parts[1], strings.Join(parts[2:], "")), true
	case "mmultiscripts":
		return multiscripts(e, parts)
	case "mfenced":
		return fenced(e, parts), true
	case "mtable":
		return tex.Matrix(parts), true
	case "mtr":
		return strings.Join(parts, " & "), true
	case "menclose":
		command := enclosures[e.attr("notation")]
		return command + tex.Group(row), command != ""
	}
	return "", false
}

var enclosures = map[string]string{
	"box": `\boxed`, "roundedbox": `\boxed`, "top": `\overline`, "bottom": `\underline`, "radical": `\sqrt`,
	"updiagonalstrike": `\cancel`, "downdiagonalstrike": `\bcancel`, "horizontalstrike": `\sout`,
}

// mathSigns keeps the no-break spaces, with which MathML parts words.
func mathSigns(s string) string { return strings.ReplaceAll(tex.Escape(s), "\u00a0", `\ `) }

func mathToken(e htmlElement) string {
	text := strings.Trim(e.text(), " \t\n")
	switch alphabet := tex.Alphabet(e.attr("mathvariant")); {
	case tex.Function(text) != "":
		return tex.Function(text)
	case !strings.ContainsFunc(text, unicode.IsLetter):
	case e.Data == "mtext" || e.Data == "ms":
		return tex.Text(e.text())
	case alphabet != "":
		return alphabet + tex.Group(mathSigns(text))
	case len([]rune(text)) > 1:
		return `\mathrm` + tex.Group(mathSigns(text))
	}
	return mathSigns(text)
}

// multiscripts reads a base, the pairs of scripts after it, and those before it.
func multiscripts(e htmlElement, parts []string) (source string, known bool) {
	if len(parts) == 0 {
		return "", false
	}
	after, before := parts[1:], []string(nil)
	if i := slices.IndexFunc(e.elements(), func(child htmlElement) bool { return child.Data == "mprescripts" }); i > 0 {
		after, before = parts[1:i], parts[i+1:]
	}
	pairs := func(scripts []string) (s string) {
		for i := 0; i+1 < len(scripts); i += 2 {
			s += tex.Scripts("", scripts[i], scripts[i+1])
		}
		return s
	}
	return pairs(before) + tex.Scripts(parts[0], "", "") + strings.TrimPrefix(pairs(after), "{}"), len(after)%2 == 0 && len(before)%2 == 0
}

// fenced tells an attribute that is missing from an empty one, which leaves a sign out.
func fenced(e htmlElement, parts []string) string {
	sign := func(name, usual string) string {
		if e.hasAttr(name) {
			return strings.TrimSpace(e.attr(name))
		}
		return usual
	}
	separators := []rune(strings.ReplaceAll(sign("separators", ","), " ", ""))
	for i := 0; i < len(parts)-1 && len(separators) > 0; i++ {
		parts[i] += mathSigns(string(separators[min(i, len(separators)-1)]))
	}
	return tex.Fenced(sign("open", "("), strings.Join(parts, ""), sign("close", ")"))
}

// textTeX returns formatted words as part of a formula.
func textTeX(t quiz.Text) string {
	var b strings.Builder
	for _, n := range t {
		switch n.Kind {
		case quiz.Formula:
			b.WriteString(n.Value)
		case quiz.Superscript:
			b.WriteString("^" + tex.Group(textTeX(n.Children)))
		case quiz.Subscript:
			b.WriteString("_" + tex.Group(textTeX(n.Children)))
		default:
			b.WriteString(strings.ReplaceAll(mathSigns(quiz.Text{n}.String()), " ", `\ `))
		}
	}
	return b.String()
}
