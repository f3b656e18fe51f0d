// Package truth knows the words for true and false.
package truth

import (
	"strings"

	"github.com/games/games/quiz/internal/fold"
)

// A Pair is the two options of a true-or-false question, true first.
type Pair [2]string

// In returns the usual pair of a language.
func In(lang string) Pair {
	if lang == "pt" {
		return Pair{"Verdadeiro", "Falso"}
	}
	return Pair{"True", "False"}
}

// Parse reads a word such as "Falso", or its initial, and returns the pair that
// it belongs to and its index there.
func Parse(word string) (pair Pair, index int, ok bool) {
	if len(word) > len("(Verdadeiro).") {
		return Pair{}, 0, false
	}
	switch strings.ToLower(strings.Trim(word, "(). ")) {
	case "true", "t":
		return In("en"), 0, true
	case "false":
		return In("en"), 1, true
	case "verdadeiro", "verdadeira", "verdade", "v":
		return In("pt"), 0, true
	case "falso", "falsa", "f":
		return In("pt"), 1, true
	case "verdadero", "verdadera", "cierto":
		return Pair{"Verdadero", "Falso"}, 0, true
	case "certo", "certa", "c":
		return Pair{"Certo", "Errado"}, 0, true
	case "errado", "errada", "e":
		return Pair{"Certo", "Errado"}, 1, true
	}
	return Pair{}, 0, false
}

// IsWord reports whether [Parse] knows a word.
func IsWord(word string) bool {
	_, _, ok := Parse(word)
	return ok
}

// IndexOfTrue returns which of options means true if they are just a true and
// a false, or else -1.
func IndexOfTrue(options []string) int {
	if len(options) != len(Pair{}) {
		return -1
	}
	_, first, ok := Parse(options[0])
	_, second, also := Parse(options[1])
	// A lone C or E is as likely to be a vitamin or a note.
	isNote := func(s string) bool { return fold.Key(s) == "c" || fold.Key(s) == "e" }
	if !ok || !also || first == second || isNote(options[0]) || isNote(options[1]) {
		return -1
	}
	return first
}
