package markup

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Text is plain text with the styles that do not show in it.
type Text struct {
	Plain string
	// styles has an entry for each byte, or is nil.
	styles []Style
}

// Slice returns the part of t between two offsets.
func (t Text) Slice(from, to int) Text {
	if t.styles == nil {
		return Text{Plain: t.Plain[from:to]}
	}
	return Text{Plain: t.Plain[from:to], styles: t.styles[from:to]}
}

// Trimmed returns t without the white space around it.
func (t Text) Trimmed() Text {
	end := len(strings.TrimRightFunc(t.Plain, unicode.IsSpace))
	return t.Slice(end-len(strings.TrimLeftFunc(t.Plain[:end], unicode.IsSpace)), end)
}

// IsStyled reports whether t comes from a format that has styles.
func (t Text) IsStyled() bool { return t.styles != nil }

// Has reports whether any of t has one of styles.
func (t Text) Has(styles Style) bool {
	return slices.ContainsFunc(t.styles, func(s Style) bool { return s&styles != 0 })
}

// Is reports whether all of t, but for spaces and punctuation, has a style.
func (t Text) Is(style Style) bool {
	if !t.Has(style) {
		return false
	}
	for i, r := range t.Plain {
		if t.styles[i]&style == 0 && (unicode.IsLetter(r) || unicode.IsNumber(r)) {
			return false
		}
	}
	return true
}

// Starred returns t with *stars* around the words in bold, in italics or
// highlighted, unless all of it is.
func (t Text) Starred() string {
	var marked Style
	for _, s := range [...]Style{Bold, Italic, Highlight} {
		if !t.Is(s) {
			marked |= s
		}
	}
	if !t.Has(marked) {
		return t.Plain
	}
	var b strings.Builder
	for from, to := 0, 0; from < len(t.Plain); from = to {
		on := t.styles[from]&marked != 0
		for to < len(t.Plain) && (t.styles[to]&marked != 0) == on {
			to++
		}
		run := t.Plain[from:to]
		if words := strings.TrimSpace(run); on && words != "" {
			run = strings.Replace(run, words, "*"+words+"*", 1)
		}
		b.WriteString(run)
	}
	return b.String()
}

// AsksAboutEmphasis reports whether a question may speak of words in bold, in
// italics or highlighted, and so make no sense without them.
func AsksAboutEmphasis(question string) bool {
	question = strings.ToLower(question)
	stems := [...]string{"bold", "italic", "itálic", "highlight", "negrit", "destaque", "destacad", "grifad", "realçad", "cursiva", "resaltad"}
	return slices.ContainsFunc(stems[:], func(stem string) bool { return strings.Contains(question, stem) })
}

// Script returns s as a [Superscript] or a [Subscript].
func Script(s string, style Style, afterDigit bool) string {
	const plain = "0123456789+-−"
	mark, small := "_", []rune("₀₁₂₃₄₅₆₇₈₉₊₋₋")
	if style == Superscript {
		mark, small = "^", []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
		switch {
		case s == "n":
			return "ⁿ"
		case s == "o":
			return "º"
		case s == "a" && afterDigit:
			return "ª"
		case afterDigit && slices.Contains([]string{"st", "nd", "rd", "th"}, s), strings.Trim(s, "ºª°®™′'") == "":
			return s
		}
	}
	switch {
	case strings.Trim(s, plain) == "":
		return strings.Map(func(r rune) rune { return small[strings.IndexRune(plain, r)] }, s)
	case utf8.RuneCountInString(s) == 1:
		return mark + s
	default:
		return mark + "(" + s + ")"
	}
}

// Numeral writes the number of an item as a list of one of HTML's types does:
// "a", "A", "i", "I", or else in digits.
func Numeral(n int, kind string) string {
	const lastRoman = 3999
	var s string
	switch lower := strings.ToLower(kind); {
	case lower == "a" && 0 < n && n <= 26:
		s = string(rune('a' + n - 1))
	case lower == "i" && 0 < n && n <= lastRoman:
		signs := strings.Fields("m cm d cd c xc l xl x ix v iv i")
		for i, value := range [...]int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1} {
			s, n = s+strings.Repeat(signs[i], n/value), n%value
		}
	default:
		return strconv.Itoa(n)
	}
	if kind < "a" {
		return strings.ToUpper(s)
	}
	return s
}
