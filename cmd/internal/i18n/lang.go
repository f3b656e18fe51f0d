package i18n

import (
	"cmp"
	"strings"

	"golang.org/x/text/language"
)

// Lang is a language that the program speaks, named as --lang names it.
type Lang string

// The languages.
const (
	English    Lang = "en"
	Portuguese Lang = "pt"
)

// Detect returns the language that the environment asks for.
func Detect(getenv func(string) string) Lang {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"), systemLocale())
	name, _, _ := strings.Cut(locale, ".") // as in pt_BR.UTF-8
	name, _, _ = strings.Cut(name, "@")    // as in pt_PT@euro
	return Match(name, English)
}

// Match returns the language that best suits a list of preferences, written as
// in an Accept-Language header, or fallback if neither does.
func Match(preferences string, fallback Lang) Lang {
	wanted, _, _ := language.ParseAcceptLanguage(preferences) // a malformed list asks for nothing
	matcher := language.NewMatcher([]language.Tag{language.English, language.Portuguese})
	if _, i, confidence := matcher.Match(wanted...); confidence != language.No {
		return []Lang{English, Portuguese}[i]
	}
	return fallback
}
