package console

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Why a line is no answer.
var (
	errNoMatch   = errors.New("no such choice")
	errAmbiguous = errors.New("more than one choice")
)

// match returns the answer that a line gives. Only a person, at a keyboard,
// may give a choice's Text.
func (p Prompt) match(line string, interactive bool) (Answer, error) {
	answer, named := p.matchName(line)
	var meant []Choice
	if interactive && (!named || isNumber(strings.TrimSpace(line))) {
		meant = p.matchText(line)
	}
	switch {
	case len(meant) > 1, named && len(meant) == 1 && meant[0].Word != answer.Word:
		return Answer{}, errAmbiguous
	case named:
		return answer, nil
	case len(meant) == 1:
		return Answer{Word: meant[0].Word}, nil
	}
	return Answer{}, errNoMatch
}

// matchName prefers an offered choice to an unavailable one of the same name.
func (p Prompt) matchName(line string) (Answer, bool) {
	for _, c := range slices.Concat(p.offered(), p.Choices) {
		if text, ok := c.cut(line); ok {
			return Answer{Word: c.Word, Text: text}, true
		}
	}
	return Answer{}, false
}

// matchText lets case and accents count only where they tell texts apart.
func (p Prompt) matchText(line string) []Choice {
	folded := Fold(line)
	alike := slices.DeleteFunc(slices.Clone(p.Choices), func(c Choice) bool { return c.Text == "" || Fold(c.Text) != folded })
	if i := slices.IndexFunc(alike, func(c Choice) bool { return c.Text == strings.TrimSpace(line) }); i >= 0 {
		return alike[i : i+1]
	}
	return alike
}

// cut reports whether a line names the choice, and returns the text after it.
func (c Choice) cut(line string) (text string, ok bool) {
	if c.TakesText {
		line, text, _ = strings.Cut(strings.TrimSpace(line), " ")
	}
	line = Fold(line)
	return strings.TrimSpace(text), slices.ContainsFunc(c.names(), func(name string) bool { return name != "" && Fold(name) == line })
}

func (c Choice) names() []string {
	return slices.Concat([]string{c.Word, c.Key}, c.Aliases, c.Portuguese)
}

func isNumber(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

// Fold reduces typed words to what counts when they are compared: it drops
// letter case, accents and spare spaces.
func Fold(s string) string {
	s = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(s))
	return strings.Join(strings.Fields(s), " ")
}
