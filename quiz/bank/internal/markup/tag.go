package markup

import (
	"cmp"
	"strings"

	"golang.org/x/net/html"
)

func attribute(tag html.Token, name string) string {
	for _, a := range tag.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

// styleOf returns the style of an element, given its CSS without spaces.
func styleOf(name, css string) (style Style) {
	switch name {
	case "b", "strong":
		style = Bold
	case "i", "em":
		style = Italic
	case "mark":
		style = Highlight
	case "code", "kbd":
		style = Code
	case "u", "ins":
		style = Underline
	case "s", "del", "strike":
		style = Strike
	case "sup":
		style = Superscript
	case "sub":
		style = Subscript
	}
	for _, rule := range [...]struct {
		sign  string
		style Style
	}{
		{"underline", Underline}, {"line-through", Strike}, {"align:super", Superscript}, {"align:sub", Subscript},
		{"weight:bold", Bold}, {"weight:700", Bold}, {"style:italic", Italic},
	} {
		if name != "a" && strings.Contains(css, rule.sign) {
			style |= rule.style
		}
	}
	return style
}

func numeralsOf(kind, css string) string {
	for _, rule := range [...][2]string{{"upper-roman", "I"}, {"lower-roman", "i"}, {"upper-alpha", "A"}, {"lower-alpha", "a"}, {"upper-latin", "A"}, {"lower-latin", "a"}} {
		if strings.Contains(css, rule[0]) {
			return rule[1]
		}
	}
	return kind
}

// translationOf returns the language of one of Moodle's translations of a text,
// or "" for any other element.
func translationOf(tag html.Token) string {
	if tag.Data != "lang" && !strings.Contains(attribute(tag, "class"), "multilang") {
		return ""
	}
	return strings.ToLower(attribute(tag, "lang"))
}

// translation returns the language in source that is nearest to wanted.
func translation(source, wanted string) string {
	var offered []string
	for z := html.NewTokenizer(strings.NewReader(source)); strings.Contains(source, "lang") && z.Next() != html.ErrorToken; {
		if lang := translationOf(z.Token()); lang != "" {
			offered = append(offered, lang)
			if len(offered) > 100 {
				break
			}
		}
	}
	return nearest(offered, wanted)
}

func nearest(offered []string, wanted string) (best string) {
	for _, lang := range offered {
		if strings.HasPrefix(lang, cmp.Or(wanted, "en")) {
			return lang
		}
		if best == "" || lang == "other" {
			best = lang
		}
	}
	return best
}

// Translated keeps one of the translations written as "{mlang en}Yes{mlang}".
func Translated(s, wanted string) string {
	const opening, closing = "{mlang ", "{mlang}"
	parts := strings.Split(s, opening)
	offered := make([]string, len(parts)-1)
	for i, part := range parts[1:] {
		offered[i], _, _ = strings.Cut(part, "}")
	}
	chosen := nearest(offered, wanted)
	for i, lang := range offered {
		text, rest, _ := strings.Cut(strings.TrimPrefix(parts[i+1], lang+"}"), closing)
		parts[i+1] = rest
		if lang == chosen {
			parts[i+1] = text + rest
		}
	}
	return strings.Join(parts, "")
}
