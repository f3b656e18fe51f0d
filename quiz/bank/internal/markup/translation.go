package markup

import (
	"cmp"
	"strings"

	"golang.org/x/net/html"
)

// language returns that of one of Moodle's translations of a text, or "" for any
// other element.
func (e htmlElement) language() string {
	if e.Data != "lang" && !strings.Contains(e.attr("class"), "multilang") {
		return ""
	}
	return strings.ToLower(e.attr("lang"))
}

// translation returns the language in source that is nearest to wanted.
func translation(source, wanted string) string {
	var offered []string
	for z := html.NewTokenizer(strings.NewReader(source)); strings.Contains(source, "lang") && z.Next() != html.ErrorToken; {
		if lang := elementOf(z.Token()).language(); lang != "" {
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
