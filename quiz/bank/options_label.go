package bank

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/games/games/quiz/bank/internal/record"
)

// settleInitials keeps "A. Huxley", "B. Stoker" and so on whole in a file where most
// options have no labels.
func (f *file) settleInitials() {
	labelled, bare := 0, 0
	for _, d := range f.drafts {
		if allLabelled(d.options) {
			labelled++
		} else if len(d.options) > 0 {
			bare++
		}
	}
	for _, d := range f.drafts {
		d.keepLabels = d.keepLabels || bare >= labelled && areInitials(d.options)
	}
}

// areInitials reports whether each option is a letter, a full stop and a name.
func areInitials(options []string) bool {
	for i, text := range options {
		name, found := strings.CutPrefix(text, record.Letter(i)+". ")
		if !found || strings.IndexFunc(name, unicode.IsUpper) != 0 || strings.Count(name, " ") > 2 {
			return false
		}
	}
	return true
}

// stripLabels takes "A) ", "B) "... off the options if all have them: the game
// letters options itself, after shuffling them.
func stripLabels(options []string) {
	for allLabelled(options) {
		for i, text := range options {
			options[i] = cutLabel(text, i)
		}
	}
}

func allLabelled(options []string) bool {
	for i, text := range options {
		if cutLabel(text, i) == "" {
			return false
		}
	}
	return len(options) > 0
}

// cutLabel returns what follows the label of the option at index i, or "" if
// it has none.
func cutLabel(text string, i int) string {
	text = strings.TrimPrefix(text, "(")
	if len(text) < len("A)x") || !strings.EqualFold(text[:1], record.Letter(i)) && text[:1] != strconv.Itoa(i+1) {
		return ""
	}
	for _, mark := range [...]string{")", ". ", ": "} {
		if rest, found := strings.CutPrefix(text[1:], mark); found {
			return trim(rest)
		}
	}
	// "1 - 2" and "a - b" are sums.
	if rest, found := strings.CutPrefix(text, record.Letter(i)+" - "); found && len(rest) > 1 {
		return trim(rest)
	}
	return ""
}
