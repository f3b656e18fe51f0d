package markup

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	"github.com/games/games/quiz/bank/internal/zipxml"
)

// mathML reads the rest of a <math> element.
func mathML(z *html.Tokenizer) string {
	var source strings.Builder
	for z.Next() != html.ErrorToken && string(z.Raw()) != "</math>" {
		source.Write(z.Raw())
	}
	text := Formula
	_ = zipxml.Each("<math>"+source.String()+"</math>", func(e *zipxml.Element) bool { // broken, it stays a Formula
		text = Math(e)
		return false
	}, "math")
	return text
}

// Math puts on one line a formula in MathML, or in Word's own markup. What
// cannot go on a line becomes [Formula].
func Math(e *zipxml.Element) string {
	if e == nil {
		return ""
	}
	// part finds an operand by Word's name for it, or by its place in MathML.
	part := func(name string, index int) string {
		if e.Name[0] == 'm' && index < len(e.Children) {
			return Math(e.Children[index])
		}
		return Math(e.Child(name))
	}
	switch e.Name {
	case "mi", "mn", "mo", "mtext", "ms":
		return strings.Trim(e.Text(), " \n\t\u2061\u2062")
	case "t":
		return e.Text()
	case "mfrac", "f":
		if e.Attr("linethickness") == "0" || e.Child("fPr").Child("type").Attr("val") == "noBar" {
			return Formula
		}
		return fraction(part("num", 0), part("den", 1))
	case "msup", "sSup":
		return operand(part("e", 0)) + power(part("sup", 1), Superscript)
	case "msub", "sSub":
		return part("e", 0) + power(part("sub", 1), Subscript)
	case "msubsup", "sSubSup":
		return part("e", 0) + power(part("sub", 1), Subscript) + power(part("sup", 2), Superscript)
	case "mroot", "rad":
		return root(part("deg", 1), part("e", 0))
	case "msqrt":
		return root("", joined(e, ""))
	case "mfenced":
		return cmp.Or(e.Attr("open"), "(") + joined(e, ",") + cmp.Or(e.Attr("close"), ")")
	case "d":
		sign := func(name, usual string) string { return cmp.Or(e.Child("dPr").Child(name).Attr("val"), usual) }
		return sign("begChr", "(") + joined(e, sign("sepChr", "|")) + sign("endChr", ")")
	case "func":
		return part("fName", 0) + " " + part("e", 0)
	case "math", "mrow", "mstyle", "mpadded", "semantics", "oMath", "oMathPara", "r", "e", "num", "den", "sup", "sub", "deg", "fName", "box", "ins":
		return joined(e, "")
	case "mspace", "annotation", "annotation-xml", "del", "bookmarkStart", "bookmarkEnd", "proofErr", "lastRenderedPageBreak":
		return ""
	}
	if strings.HasSuffix(e.Name, "Pr") {
		return ""
	}
	return Formula
}

func joined(e *zipxml.Element, separator string) string {
	var parts []string
	for _, child := range e.Children {
		if text := Math(child); text != "" {
			parts = append(parts, text)
		}
	}
	if separator != "" {
		return strings.Join(parts, separator)
	}
	return product(parts)
}

// product joins the parts of a formula, so that a fraction or a root does not
// run into its neighbour: 1/2 before x is not 1/2x, and 2 before it is not 21/2.
func product(parts []string) string {
	var b strings.Builder
	for i, part := range parts {
		before := i > 0 && endsOperand(parts[i-1])
		after := i+1 < len(parts) && beginsOperand(parts[i+1])
		switch isFraction := len(part) > 1 && strings.Contains(part, "/"); {
		case after && (isFraction || len(part) > len("√") && strings.Contains(part, "√") && !strings.HasSuffix(part, ")")):
			part = "(" + part + ")"
		case before && isFraction:
			part = " " + part
		}
		b.WriteString(part)
	}
	return b.String()
}

func isOperand(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

func beginsOperand(s string) bool {
	return strings.IndexFunc(s, isOperand) == 0 || strings.HasPrefix(s, "(")
}

func endsOperand(s string) bool { return strings.TrimRightFunc(s, isOperand) != s }

// operand puts brackets around s unless it is one number, one letter, or has them.
func operand(s string) string {
	s = strings.TrimSpace(s)
	base := strings.TrimRight(s, "⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉")
	if strings.Trim(base, "0123456789.,") == "" || len([]rune(base)) == 1 || s[0] == '(' && strings.IndexByte(s, ')') == len(s)-1 {
		return s
	}
	return "(" + s + ")"
}

func fraction(over, under string) string { return operand(over) + "/" + operand(under) }

func root(degree, of string) string { return power(degree, Superscript) + "√" + operand(of) }

func power(s string, style Style) string {
	s = strings.TrimSpace(s)
	if s == "" {
		return ""
	}
	return Script(s, style, false)
}
