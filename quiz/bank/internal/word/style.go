package word

import (
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// A style is what a named style, or a paragraph itself, says about its text.
type style struct {
	runs        markup.Style
	list, level int
	isHeading   bool
}

// styles holds a document's styles by their ids.
type styles map[string]style

func readStyles(a *zipxml.Archive, part string) (styles, error) {
	all := styles{}
	return all, a.Each(part, func(e *zipxml.Element) error {
		s := all[e.Child("basedOn").Attr("val")].listed(e.Child("pPr"))
		name := strings.ToLower(e.Child("name").Attr("val"))
		s.isHeading = strings.HasPrefix(name, "heading") || name == "title"
		s.runs = applied(s.runs, e.Child("rPr"))
		if s.isHeading || name == "hyperlink" {
			s.runs = 0
		}
		all[e.Attr("styleId")] = s
		return a.Spend(lineCost)
	}, "style")
}

// of returns the style of a paragraph.
func (all styles) of(paragraph *zipxml.Element) style {
	properties := paragraph.Child("pPr")
	return all[properties.Child("pStyle").Attr("val")].listed(properties)
}

func (s style) listed(properties *zipxml.Element) style {
	list := properties.Child("numPr")
	s.list, s.level = list.Child("numId").Int("val", s.list), list.Child("ilvl").Int("val", s.level)
	return s
}

func isOn(toggle *zipxml.Element) bool {
	value := toggle.Attr("val")
	return toggle != nil && value != "0" && value != "false" && value != "off" && value != "none"
}

// applied returns s as the properties of a run change it.
func applied(s markup.Style, properties *zipxml.Element) markup.Style {
	if properties == nil {
		return s
	}
	for _, e := range properties.Children {
		on, flag := isOn(e), markup.Style(0)
		switch e.Name {
		case "b":
			flag = markup.Bold
		case "i":
			flag = markup.Italic
		case "u":
			flag = markup.Underline
		case "strike", "dstrike":
			flag, on = markup.Strike, isOn(properties.Child("strike")) || on
		case "highlight":
			flag, on = markup.Highlight, on && e.Attr("val") != "white"
		case "shd":
			if isColour(e.Attr("fill")) {
				flag, on = markup.Highlight, true
			}
		case "vertAlign":
			s &^= markup.Superscript | markup.Subscript
			flag = map[string]markup.Style{"superscript": markup.Superscript, "subscript": markup.Subscript}[e.Attr("val")]
		}
		s &^= flag
		if on {
			s |= flag
		}
	}
	return s
}

// isColour is false for the greys and near whites of text pasted from the web.
func isColour(hex string) bool {
	rgb, err := strconv.ParseUint(hex, 16, 24)
	r, g, b := rgb>>16, rgb>>8&0xFF, rgb&0xFF
	return err == nil && max(r, g, b)-min(r, g, b) > 16
}

// inFont undoes the Symbol font, which shows Greek letters and signs for Latin
// ones, and the codes from U+F000 at which Word stores the signs of such fonts.
func inFont(text, font string) string {
	isSign := func(r rune) bool { return font == "Symbol" || r>>8 == 0xF0 }
	if !strings.ContainsFunc(text, isSign) {
		return text
	}
	var b strings.Builder
	for _, r := range text {
		if isSign(r) {
			b.WriteString(sign(r, font))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

func inSymbol(r rune) string {
	const (
		typed = "abcdefghiklmnopqrstuvwxyzDFGLPQSWXY£³¹´¸±°®Þ«¥»×·ÖÎÏÇÈÌÆØÙÚ¢"
		shown = "αβχδεφγηικλμνοπθρστυϖωξψζΔΦΓΛΠΘΣΩΞΨ≤≥≠×÷±°→⇒↔∞≈·•√∈∉∩∪⊂∅¬∧∨′"
	)
	if r>>8 == 0xF0 {
		r &= 0xFF
	}
	for i, t := range []rune(typed) {
		if t == r {
			return string([]rune(shown)[i])
		}
	}
	if strings.ContainsRune(" 0123456789+-=<>()[]{}.,:;/%!?|", r) || r > 0xFF {
		return string(r)
	}
	return markup.Formula
}

// symbol returns a character that was inserted from a font of signs.
func symbol(e *zipxml.Element) string {
	code, err := strconv.ParseUint(e.Attr("char"), 16, 16)
	if err != nil {
		return markup.Picture
	}
	return sign(rune(code), e.Attr("font"))
}

func sign(r rune, font string) string {
	switch font {
	case "Symbol":
		return inSymbol(r)
	case "Wingdings":
		if s := map[rune]string{0xFC: "✓", 0xFE: "[x]", 0xFD: "[x]", 0xA8: "[ ]", 0x6F: "[ ]", 0x71: "[ ]", 0xE0: "→", 0xE8: "→"}[r&0xFF]; s != "" {
			return s
		}
	}
	return markup.Picture
}
