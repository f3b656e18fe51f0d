// Package crossref recognises text that speaks of a question's options, in
// English, Portuguese and Spanish. Such a question changes its meaning if
// its options are shuffled or dropped.
package crossref

import (
	"slices"
	"strings"

	"github.com/games/games/quiz/internal/fold"
)

// maxLength is the size past which an option is prose rather than a pointer.
const maxLength = 120

// Refers reports whether option refers to the other options, as a group ("all
// of the above", "nenhuma das anteriores") by letter ("A and B") or by
// position ("the first two").
func Refers(option string) bool {
	if len(option) > maxLength {
		return namesWithNoun(option)
	}
	words := wordsOf(option)
	return refersToGroup(words) || refersToNeighbour(words) || refersToPosition(words) || len(positions(option, words)) > 0 || namesWithNoun(option)
}

// Positions returns the indexes of the options that option names by letter:
// 0 and 2 for "both A and C".
func Positions(option string) []int {
	if len(option) > maxLength {
		return nil
	}
	return positions(option, wordsOf(option))
}

// wordsOf keeps the Portuguese "é" apart from the letter E.
func wordsOf(option string) []string { return fold.Words(strings.ReplaceAll(option, " é ", " is ")) }

// namesWithNoun recognises an option such as "Same as option A, but larger".
func namesWithNoun(option string) bool {
	return slices.ContainsFunc(fold.Words(option), isChoiceNoun) && Names(option)
}

func refersToGroup(words []string) bool {
	if slices.Equal(words, []string{"n", "d", "a"}) || slices.Equal(words, []string{"nda"}) {
		return true
	}
	start := slices.IndexFunc(words, isQuantifier)
	if start < 0 {
		return false
	}
	rest := words[start+1:]
	other := slices.IndexFunc(rest, func(w string) bool { return !isFiller(w) && !isPointer(w) })
	if other < 0 {
		return start == 0 || slices.ContainsFunc(rest, isPointer)
	}
	// "None of the planets above", but not "All these years".
	return slices.ContainsFunc(rest[:other], isOptionNoun) || endsInPointer(rest)
}

// refersToNeighbour recognises "Same as above" and "Igual à anterior, mas azul".
func refersToNeighbour(words []string) bool {
	has := func(some ...string) bool {
		return slices.ContainsFunc(words, func(w string) bool { return slices.Contains(some, w) })
	}
	return has("same", "igual", "idem", "mesmo", "mesma", "mismo") && has("above", "previous", "anterior", "acima")
}

func endsInPointer(words []string) bool {
	switch words[len(words)-1] {
	case "above", "listed", "mentioned", "acima", "anteriores", "citados", "citadas", "arriba":
		return true
	}
	return false
}

func positions(option string, words []string) []int {
	if strings.ContainsAny(option, "+*=<>^|#₀₁₂₃₄₅₆₇₈₉⁰¹²³⁴⁵⁶⁷⁸⁹") {
		return nil // a formula or a musical note
	}
	var named []int
	cued := false
	for i, w := range words {
		switch {
		case isConjunction(words, i):
		case isLetter(w) && !isArticle(words, i):
			named = append(named, int(w[0]-'a'))
		case w == "letter", w == "letra": // as likely one of the alphabet
		case isOptionNoun(w), isOnly(w):
			cued = true
		case !isFiller(w) && !isQuantifier(w) && !isPointer(w):
			return nil
		}
	}
	// Initials, as in "D. C.", have nothing to join them.
	joined := len(named) > 1 && (len(words) > len(named) || strings.ContainsAny(option, ",&"))
	isNumeral := slices.Equal(named, []int{'i' - 'a'}) // "I only" names a statement
	if !joined && !cued || isNumeral {
		return nil
	}
	return named
}

func isLetter(w string) bool { return len(w) == 1 && 'a' <= w[0] && w[0] <= 'j' }

// isConjunction tells the Portuguese "e" of "A e C" from the letter of "A e E".
func isConjunction(words []string, i int) bool {
	return words[i] == "e" && i > 0 && i+1 < len(words) && isLetter(words[i-1]) && isLetter(words[i+1])
}

// isArticle tells the Portuguese "a" of "apenas a letra B" from the letter.
func isArticle(words []string, i int) bool {
	return words[i] == "a" && i+1 < len(words) && isOptionNoun(words[i+1])
}

func isQuantifier(w string) bool {
	switch w {
	case "all", "none", "both", "neither", "any", "either", "each",
		"todas", "todos", "nenhuma", "nenhum", "ambas", "ambos", "qualquer", "ninguna", "ninguno", "cualquiera":
		return true
	}
	return false
}

func isOptionNoun(w string) bool {
	switch strings.TrimSuffix(w, "s") {
	case "option", "answer", "choice", "alternative", "statement", "letter",
		"alternativa", "opcao", "opcoe", "resposta", "afirmativa", "afirmacoe", "letra",
		"opcion", "opcione", "respuesta", "afirmacion", "afirmacione":
		return true
	}
	return false
}

func isPointer(w string) bool {
	switch w {
	case "above", "below", "these", "those", "them", "other", "others", "previous", "preceding", "following", "listed", "mentioned",
		"acima", "abaixo", "anterior", "anteriores", "outras", "outros", "demais", "elas", "eles", "delas", "deles",
		"estas", "estes", "essas", "esses", "destas", "destes", "dessas", "desses", "citadas", "citados",
		"arriba", "otras", "otros", "demas", "ellas", "ellos", "estos":
		return true
	}
	return isOptionNoun(w)
}

func isOnly(w string) bool {
	return w == "only" || w == "apenas" || w == "somente" || w == "so" || w == "solo" || w == "solamente"
}

func isCount(w string) bool {
	switch w {
	case "one", "two", "three", "duas", "dois", "dos", "tres":
		return true
	}
	return false
}

func isJudgement(w string) bool {
	switch strings.TrimSuffix(w, "s") {
	case "correct", "right", "true", "false", "wrong", "incorrect", "correta", "correto", "certa", "errada", "incorreta", "verdadeira", "falsa",
		"correcta", "correcto", "incorrecta", "cierta", "verdadera":
		return true
	}
	return false
}

func isFiller(w string) bool {
	switch w {
	case "of", "the", "and", "or", "nor", "but", "not", "a", "as", "o", "os", "da", "das", "ou", "nem", "mas", "nao", "uma",
		"la", "las", "el", "los", "de", "y", "ni":
		return true
	}
	return isCopula(w) || isCount(w) || isJudgement(w)
}
