package crossref

import (
	"slices"
	"strings"
	"unicode"

	"github.com/games/games/quiz/internal/fold"
)

// Names reports whether prose, such as a question or its explanation, names an
// option by its letter or its position: "a alternativa B", "(C) is wrong",
// "la última opción". In doubt it says yes, which only costs a shuffle.
func Names(text string) bool {
	written := strings.Fields(text)
	words := make([]string, len(written))
	for i, w := range written {
		words[i] = fold.Key(w)
	}
	hasNumerals := slices.Contains(words, "ii")
	for i, w := range words {
		switch {
		case w == "i" && hasNumerals: // the first of some statements
		case isLetter(w) && namesLetter(written, words, i):
			return true
		case isOrdinal(w) && slices.ContainsFunc(words[max(i-1, 0):min(i+3, len(words))], isChoiceNoun):
			return true
		case isOrdinal(w) && isVerdict(withoutOne(words[i+1:])):
			return true
		case isSmallNumber(w) && i > 0 && isChoiceNoun(words[i-1]):
			return true
		}
	}
	return false
}

// namesLetter tells the letter at i from an article, an initial or a vitamin.
func namesLetter(written, words []string, i int) bool {
	bare := strings.TrimFunc(written[i], func(r rune) bool { return !unicode.IsLetter(r) })
	if len(bare) != 1 {
		return false // "é", "à"
	}
	after := words[i+1 : min(i+4, len(words))]
	capital, alone := bare[0] <= 'Z', bare != written[i] || len(after) == 0
	switch {
	case isLabel(written[i]) && (i == 0 || written[i][0] == '(' || !strings.HasPrefix(written[i-1], "(")):
		return true
	case capital && (isVerdict(after) || isMarked(written[i:], after) || i > 0 && isLocating(words[i-1], written[i])):
		return true
	case !capital && !alone && strings.ContainsAny(bare, "aei") && !isCopula(after[0]):
		return false
	}
	for j := i - 1; j >= max(i-4, 0) && !strings.HasSuffix(written[j], "."); j-- {
		if isCue(words[j]) {
			return true
		}
		if !isFiller(words[j]) {
			break
		}
	}
	return false
}

// isLabel reports whether word is written as "b)" or "(B),".
func isLabel(word string) bool {
	return strings.IndexByte(strings.TrimPrefix(word, "("), ')') == 1
}

// isVerdict reports whether words go on as "is correct" or "está errada" do.
func isVerdict(words []string) bool {
	return len(words) > 1 && isCopula(words[0]) && slices.ContainsFunc(words[1:], isJudgement)
}

// withoutOne leaves of "the second one is right, since" what can be a verdict.
func withoutOne(words []string) []string {
	if len(words) > 0 && words[0] == "one" {
		words = words[1:]
	}
	return words[:min(len(words), 2)]
}

// isMarked reports whether a letter goes on as in "A - errada" or "B: correct".
func isMarked(written, after []string) bool {
	if len(after) > 1 && after[0] == "" {
		return isJudgement(after[1])
	}
	return len(after) > 0 && len(written[0]) > 1 && isJudgement(after[0])
}

// isLocating recognises "Em B," and "only C".
func isLocating(before, letter string) bool {
	return (before == "em" || before == "in" || before == "en" || before == "na") && strings.HasSuffix(letter, ",") || isOnly(before) && letter[0] != 'I'
}

func isCopula(w string) bool {
	switch w {
	case "is", "are", "e", "esta", "estao", "sao", "es", "son", "estan":
		return true
	}
	return false
}

// isCue reports whether a letter after w is an option's.
func isCue(w string) bool {
	switch w {
	case "gabarito", "item", "itens", "inciso", "apartado", "key":
		return true
	}
	return isOptionNoun(w) || isJudgement(w)
}

// isChoiceNoun leaves out the nouns that have a first and a last of their own.
func isChoiceNoun(w string) bool {
	return isOptionNoun(w) && !strings.HasPrefix(w, "let") && !strings.HasPrefix(w, "statement") && !strings.HasPrefix(w, "afirma")
}

func isSmallNumber(w string) bool { return len(w) == 1 && '1' <= w[0] && w[0] <= '9' || w == "10" }

func isOrdinal(w string) bool {
	switch w {
	case "first", "second", "third", "fourth", "fifth", "last", "former", "latter", "1st", "2nd", "3rd", "4th", "5th", "primer", "tercer":
		return true
	}
	if number := strings.TrimRight(w, "ªº"); number != w {
		return isSmallNumber(number)
	}
	stem := strings.TrimSuffix(w, "s")
	if !strings.HasSuffix(stem, "a") && !strings.HasSuffix(stem, "o") {
		return false
	}
	switch stem[:len(stem)-1] {
	case "primeir", "primer", "segund", "terceir", "tercer", "quart", "cuart", "quint", "ultim", "penultim":
		return true
	}
	return false
}

// refersToPosition recognises an option such as "The first two" or "só a última".
func refersToPosition(words []string) bool {
	ordinals, cued := 0, false
	for _, w := range words {
		switch {
		case isOrdinal(w):
			ordinals++
		case isOnly(w), isChoiceNoun(w), isJudgement(w), isCount(w):
			cued = true
		case !isFiller(w) && !isQuantifier(w):
			return false
		}
	}
	return ordinals > 1 || ordinals == 1 && cued
}
