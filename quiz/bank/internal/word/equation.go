package word

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/zipxml"
	"github.com/games/games/quiz/internal/lazy"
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
	var tex strings.Builder
	for _, child := range e.Children {
		tex.WriteString(q.element(child))
	}
	return tex.String()
}

// rows returns the children of e that have a name, with a separator between.
func (q *equation) rows(e *zipxml.Element, name, separator string) string {
	var parts []string
	for _, child := range e.Children {
		switch child.Name {
		case "mr":
			parts = append(parts, q.rows(child, "e", " & "))
		case name:
			parts = append(parts, q.row(child))
		}
	}
	return strings.Join(parts, separator)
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
	group := func(name string) string { return "{" + q.row(e.Child(name)) + "}" }
	switch e.Name {
	case "r":
		return mathRun(e)
	case "f":
		return q.fraction(e)
	case "sSup", "sSub", "sSubSup":
		return base(q.row(e.Child("e"))) + q.scripts(e)
	case "sPre":
		return "{}" + q.scripts(e) + q.row(e.Child("e"))
	case "rad":
		if degree := q.row(e.Child("deg")); degree != "" && !isOn(e.Child("radPr").Child("degHide")) {
			return `\sqrt[` + degree + "]" + group("e")
		}
		return `\sqrt` + group("e")
	case "d":
		return `\left` + delimiter(property(e, "begChr", "(")) + q.rows(e, "e", escapeMath(property(e, "sepChr", "|"))) + `\right` + delimiter(property(e, "endChr", ")"))
	case "nary":
		sign := property(e, "chr", "∫")
		return cmp.Or(largeOperators[sign], sign) + q.scripts(e) + " " + q.row(e.Child("e"))
	case "func":
		return q.row(e.Child("fName")) + " " + q.row(e.Child("e"))
	case "limLow":
		if name := q.row(e.Child("e")); slices.Contains([]string{`\lim `, `\max `, `\min `}, name) {
			return strings.TrimSpace(name) + "_" + group("lim")
		}
		return `\underset` + group("lim") + group("e")
	case "limUpp":
		return `\overset` + group("lim") + group("e")
	case "acc", "bar", "groupChr", "borderBox":
		return q.decoration(e) + group("e")
	case "m":
		return `\begin{matrix}` + q.rows(e, "mr", ` \\ `) + `\end{matrix}`
	case "eqArr":
		return `\begin{array}{l}` + strings.ReplaceAll(q.rows(e, "e", ` \\ `), `\&`, "") + `\end{array}`
	case "phant":
		if show := e.Child("phantPr").Child("show"); show != nil && !isOn(show) {
			return ""
		}
		return q.row(e.Child("e"))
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

func (q *equation) fraction(e *zipxml.Element) string {
	over, under := q.row(e.Child("num")), q.row(e.Child("den"))
	if property(e, "type", "bar") == "noBar" {
		return `\begin{matrix}` + over + ` \\ ` + under + `\end{matrix}`
	}
	return `\frac{` + over + "}{" + under + "}"
}

func (q *equation) scripts(e *zipxml.Element) (tex string) {
	if sub := q.row(e.Child("sub")); sub != "" {
		tex = "_{" + sub + "}"
	}
	if sup := q.row(e.Child("sup")); sup != "" {
		tex += "^{" + sup + "}"
	}
	return tex
}

// base puts braces round what carries a script, unless it is one sign.
func base(tex string) string {
	if len([]rune(tex)) == 1 {
		return tex
	}
	return "{" + tex + "}"
}

// decoration returns the command for what e draws over, under or round its content.
func (q *equation) decoration(e *zipxml.Element) string {
	onTop := property(e, "pos", "bot") == "top"
	switch sign := property(e, "chr", ""); {
	case e.Name == "borderBox" && (isOn(e.Child("borderBoxPr").Child("strikeBLTR")) || isOn(e.Child("borderBoxPr").Child("strikeTLBR"))):
		return `\cancel`
	case e.Name == "borderBox":
		return `\boxed`
	case e.Name == "bar" && onTop:
		return `\overline`
	case e.Name == "bar":
		return `\underline`
	case e.Name == "acc" && accents[sign] != "":
		return accents[sign]
	case e.Name == "groupChr" && (sign == "" || sign == "⏟"):
		return `\underbrace`
	case sign == "⏞":
		return `\overbrace`
	case e.Name == "acc" || onTop:
		return `\overset{` + escapeMath(sign) + "}"
	default:
		return `\underset{` + escapeMath(sign) + "}"
	}
}

var (
	largeOperators = map[string]string{"∫": `\int`, "∬": `\iint`, "∭": `\iiint`, "∮": `\oint`, "∑": `\sum`, "∏": `\prod`, "⋃": `\bigcup`, "⋂": `\bigcap`}
	accents        = map[string]string{
		"": `\hat`, "\u0302": `\hat`, "\u0303": `\tilde`, "\u0304": `\bar`, "\u0305": `\overline`, "¯": `\overline`, "‾": `\overline`, "\u0307": `\dot`,
		"\u0308": `\ddot`, "\u20d7": `\vec`, "→": `\vec`, "\u20e1": `\overleftrightarrow`, "\u0301": `\acute`, "\u0300": `\grave`, "\u030c": `\check`, "\u0306": `\breve`,
	}
	functions = strings.Fields("sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh log ln exp lim max min det gcd")
	// wordSpace is a space that separates words, which TeX would otherwise drop.
	wordSpace = lazy.Regexp(`([\pL\pN])[ \x{a0}]+([\pL\pN])`)
)

func delimiter(sign string) string {
	named := map[string]string{"": ".", "‖": `\|`, "⟨": `\langle `, "〈": `\langle `, "⟩": `\rangle `, "〉": `\rangle `, "⌊": `\lfloor `, "⌋": `\rfloor `, "⌈": `\lceil `, "⌉": `\rceil `}
	return cmp.Or(named[sign], escapeMath(sign))
}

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
	alphabet := map[string]string{"double-struck": `\mathbb`, "script": `\mathcal`, "fraktur": `\mathfrak`}[properties.Child("scr").Attr("val")]
	hasLetters := strings.ContainsFunc(text, unicode.IsLetter)
	switch isUpright := properties.Child("sty").Attr("val") == "p"; {
	case slices.Contains(functions, text):
		return `\` + text + " "
	case isOn(properties.Child("nor")) && hasLetters:
		return `\text{` + escapeMath(text) + "}"
	case alphabet != "" && hasLetters:
		return alphabet + "{" + escapeMath(text) + "}"
	case isUpright && strings.ContainsFunc(text, func(r rune) bool { return r < unicode.MaxASCII && unicode.IsLetter(r) }):
		return `\mathrm{` + wordSpace().ReplaceAllString(escapeMath(text), `$1\ $2`) + "}"
	}
	return wordSpace().ReplaceAllString(escapeMath(text), `$1\ $2`)
}

// escapeMath keeps the signs that TeX gives a meaning to, and drops invisible operators.
var escapeMath = strings.NewReplacer(
	`\`, `\backslash `, "{", `\{`, "}", `\}`, "#", `\#`, "$", `\$`, "%", `\%`, "&", `\&`, "_", `\_`, "^", `\wedge `, "~", `\sim `,
	"\u2061", "", "\u2062", "", "\u200b", "", "〖", "", "〗", "",
).Replace
