package tex

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// These build the TeX for the parts that Word's equations and MathML both have.
// Their arguments are TeX too, unless a comment says otherwise.

var (
	mathEscapes = strings.NewReplacer(
		`\`, `\backslash `, "{", `\{`, "}", `\}`, "#", `\#`, "$", `\$`, "%", `\%`, "&", `\&`, "_", `\_`, "^", `\wedge `, "~", `\sim `,
		"∑", `\sum `, "∏", `\prod `, "∫", `\int `, "∬", `\iint `, "∭", `\iiint `, "∮", `\oint `, "⋃", `\bigcup `, "⋂", `\bigcap `,
		"\u2061", "", "\u2062", "", "\u2063", "", "\u2064", "", "\u200b", "", "〖", "", "〗", "")
	textEscapes = strings.NewReplacer(
		`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "#", `\#`, "$", `\$`, "%", `\%`, "&", `\&`, "_", `\_`,
		"^", `\textasciicircum{}`, "~", `\textasciitilde{}`, "\u00a0", " ", "\u200b", "")
)

// Escape returns the TeX for some signs. It drops the invisible operators.
func Escape(signs string) string { return mathEscapes.Replace(signs) }

// Text returns the TeX for ordinary words within a formula.
func Text(words string) string { return `\text{` + textEscapes.Replace(words) + "}" }

// Function returns the command for a name such as "sin", or "" if TeX has none.
func Function(name string) string {
	if slices.Contains(standardFunctions, name) {
		return `\` + name + " "
	}
	return ""
}

// Alphabet returns the command for a variant such as "double-struck", or "".
func Alphabet(variant string) string {
	return map[string]string{"double-struck": `\mathbb`, "script": `\mathcal`, "fraktur": `\mathfrak`, "bold": `\mathbf`}[variant]
}

// Group puts braces round s.
func Group(s string) string { return "{" + s + "}" }

// Fraction returns one thing over another, with or without a bar between.
func Fraction(over, under string, hasBar bool) string {
	if !hasBar {
		return Matrix([]string{over, under})
	}
	return `\frac` + Group(over) + Group(under)
}

// Matrix returns rows, whose cells are parted by "&".
func Matrix(rows []string) string {
	return `\begin{matrix}` + strings.Join(rows, ` \\ `) + `\end{matrix}`
}

// Root returns a square root, unless it has a degree.
func Root(of, degree string) string {
	if degree == "" {
		return `\sqrt` + Group(of)
	}
	return `\sqrt[` + degree + "]" + Group(of)
}

// Scripts returns base with a subscript, a superscript or both.
func Scripts(base, sub, sup string) string {
	name, isCommand := strings.CutPrefix(strings.TrimSpace(base), `\`)
	isOneSign := utf8.RuneCountInString(base) == 1 || isCommand && strings.TrimFunc(name, isASCIILetter) == ""
	if !isOneSign {
		base = Group(base)
	}
	if sub != "" {
		base += "_" + Group(sub)
	}
	if sup != "" {
		base += "^" + Group(sup)
	}
	return base
}

// Fenced returns content between two signs, either of which may be missing.
func Fenced(opening, content, closing string) string {
	named := map[string]string{
		"": ".", "‖": `\|`, "⟨": `\langle `, "\u3008": `\langle `, "\u2329": `\langle `, "⟩": `\rangle `, "\u3009": `\rangle `, "\u232a": `\rangle `,
		"⌊": `\lfloor `, "⌋": `\rfloor `, "⌈": `\lceil `, "⌉": `\rceil `,
	}
	return `\left` + cmp.Or(named[opening], Escape(opening)) + content + `\right` + cmp.Or(named[closing], Escape(closing))
}

// Stack returns base with something under it, over it, or both.
func Stack(base, under, over string) string {
	if slices.Contains([]string{`\sum `, `\prod `, `\int `, `\lim `, `\max `, `\min `}, base) {
		return Scripts(base, under, over) + " "
	}
	if accent := accentFor(over); accent != "" {
		base = accent + Group(base)
	} else if over != "" {
		base = `\overset` + Group(over) + Group(base)
	}
	switch {
	case under == "⏟":
		return `\underbrace` + Group(base)
	case accentFor(under) == `\overline`:
		return `\underline` + Group(base)
	case under != "":
		return `\underset` + Group(under) + Group(base)
	}
	return base
}

// accentFor returns the command that draws a sign over its argument, or "".
func accentFor(sign string) string {
	return map[string]string{
		"→": `\vec`, "\u20d7": `\vec`, `\wedge `: `\hat`, "ˆ": `\hat`, "\u0302": `\hat`, `\sim `: `\tilde`, "˜": `\tilde`, "\u0303": `\tilde`,
		"¯": `\overline`, "‾": `\overline`, "―": `\overline`, "\u0305": `\overline`, `\_`: `\overline`, "\u0304": `\bar`,
		"˙": `\dot`, ".": `\dot`, "\u0307": `\dot`, "¨": `\ddot`, "\u0308": `\ddot`, "⏞": `\overbrace`, "↔": `\overleftrightarrow`, "\u20e1": `\overleftrightarrow`,
		"\u0301": `\acute`, "\u0300": `\grave`, "\u030c": `\check`, "\u0306": `\breve`,
	}[sign]
}
