package word

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
	"github.com/games/games/quiz/internal/lazy"
	"github.com/games/games/quiz/internal/tex"
)

// An equation turns Word's markup for mathematics (OMML) into TeX.
type equation struct {
	// unknown is the first element that has content and no TeX.
	unknown string
}

// row returns the children of e, side by side.
func (q *equation) row(e *zipxml.Element) string {
	if e == nil {
		return ""
	}
	var b strings.Builder
	for _, child := range e.Children {
		b.WriteString(q.element(child))
	}
	return b.String()
}

// rows returns the parts of e one by one, or the rows of a matrix.
func (q *equation) rows(e *zipxml.Element) (parts []string) {
	for _, child := range e.Children {
		switch child.Name {
		case "mr":
			parts = append(parts, strings.Join(q.rows(child), " & "))
		case "e":
			parts = append(parts, q.row(child))
		}
	}
	return parts
}

// property returns a setting of e, or usual if it has none. An empty setting is
// one: it is how a bracket is left out.
func property(e *zipxml.Element, name, usual string) string {
	if setting := e.Child(e.Name + "Pr").Child(name); setting != nil {
		return setting.Attr("val")
	}
	return usual
}

func (q *equation) element(e *zipxml.Element) string {
	part := func(name string) string { return q.row(e.Child(name)) }
	switch e.Name {
	case "r":
		return mathRun(e)
	case "f":
		return tex.Fraction(part("num"), part("den"), property(e, "type", "bar") != "noBar")
	case "sSup", "sSub", "sSubSup":
		return tex.Scripts(part("e"), part("sub"), part("sup"))
	case "sPre":
		return tex.Scripts("", part("sub"), part("sup")) + part("e")
	case "rad":
		if isOn(e.Child("radPr").Child("degHide")) {
			return tex.Root(part("e"), "")
		}
		return tex.Root(part("e"), part("deg"))
	case "d":
		return tex.Fenced(property(e, "begChr", "("), strings.Join(q.rows(e), tex.Escape(property(e, "sepChr", "|"))), property(e, "endChr", ")"))
	case "nary":
		return tex.Scripts(tex.Escape(property(e, "chr", "∫")), part("sub"), part("sup")) + " " + part("e")
	case "func":
		return part("fName") + " " + part("e")
	case "limLow":
		return tex.Stack(part("e"), part("lim"), "")
	case "limUpp":
		return tex.Stack(part("e"), "", part("lim"))
	case "acc":
		return tex.Stack(part("e"), "", tex.Escape(cmp.Or(property(e, "chr", ""), "^")))
	case "bar":
		return overOrUnder(e, part("e"), "¯")
	case "groupChr":
		return overOrUnder(e, part("e"), tex.Escape(cmp.Or(property(e, "chr", ""), "⏟")))
	case "borderBox":
		if settings := e.Child("borderBoxPr"); isOn(settings.Child("strikeBLTR")) || isOn(settings.Child("strikeTLBR")) {
			return `\cancel` + tex.Group(part("e"))
		}
		return `\boxed` + tex.Group(part("e"))
	case "m":
		return tex.Matrix(q.rows(e))
	case "eqArr":
		return `\begin{array}{l}` + strings.ReplaceAll(strings.Join(q.rows(e), ` \\ `), `\&`, "") + `\end{array}`
	case "phant":
		if show := e.Child("phantPr").Child("show"); show != nil && !isOn(show) {
			return ""
		}
		return part("e")
	case "oMath", "box", "e", "ins", "moveTo", "sdt", "sdtContent":
		return q.row(e)
	case "del", "moveFrom":
		return ""
	}
	if !strings.HasSuffix(e.Name, "Pr") && hasContent(e) {
		q.unknown = cmp.Or(q.unknown, e.Name)
	}
	return ""
}

// overOrUnder draws a sign on the side of base that e says.
func overOrUnder(e *zipxml.Element, base, sign string) string {
	if sign == "⏞" || sign != "⏟" && property(e, "pos", "bot") == "top" {
		return tex.Stack(base, "", sign)
	}
	return tex.Stack(base, sign, "")
}

// wordSpace is a space that separates words, which TeX would otherwise drop.
var wordSpace = lazy.Regexp(`([\pL\pN])[ \x{a0}]+([\pL\pN])`)

func mathRun(e *zipxml.Element) string {
	var pieces []string
	var properties *zipxml.Element // a run has Word's own as well as those of mathematics
	for _, child := range e.Children {
		switch {
		case child.Name == "t":
			pieces = append(pieces, child.Text())
		case child.Name == "sym":
			sign, _ := markup.InFont(symbol(child), child.Attr("font"))
			pieces = append(pieces, cmp.Or(sign, `□`))
		case child.Name == "rPr" && properties == nil:
			properties = child
		}
	}
	text := strings.Join(pieces, "")
	alphabet := tex.Alphabet(properties.Child("scr").Attr("val"))
	hasLetters := strings.ContainsFunc(text, unicode.IsLetter)
	switch isUpright := properties.Child("sty").Attr("val") == "p"; {
	case tex.Function(text) != "":
		return tex.Function(text)
	case isOn(properties.Child("nor")) && hasLetters:
		return tex.Text(text)
	case alphabet != "" && hasLetters:
		return alphabet + "{" + tex.Escape(text) + "}"
	case isUpright && strings.ContainsFunc(text, func(r rune) bool { return r < unicode.MaxASCII && unicode.IsLetter(r) }):
		return `\mathrm{` + wordSpace().ReplaceAllString(tex.Escape(text), `$1\ $2`) + "}"
	}
	return wordSpace().ReplaceAllString(tex.Escape(text), `$1\ $2`)
}

func (d *document) equation(b *markup.Builder, e *zipxml.Element, kind quiz.NodeKind) {
	var q equation
	source := strings.TrimSpace(q.element(e))
	b.Set(0)
	switch {
	case d.inInstruction():
	case q.unknown != "":
		b.AddNode(markup.Unsupported(record.UnknownElement, q.unknown))
	case source != "":
		b.AddNode(quiz.Node{Kind: kind, Value: source})
	}
}
