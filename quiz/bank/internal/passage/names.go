package passage

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/internal/lazy"
)

// mostNamed bounds the questions of one passage.
const mostNamed = 500

var titleNumber = lazy.Regexp(`^(?i:(?:q|question|quest[aã]o|p[er]{2}gunta)\.?\s*(\d{1,4})\b|(\d{1,4})(?:$|\s*[.)–-]\s))`)

// Named returns the numbers of the questions that a line such as "Texto para
// as questões 3 a 5" names. "The next two questions" are those after last.
func Named(line string, last int) []int {
	const longest = 300
	line = strings.ToLower(line[:min(len(line), longest)])
	if !slices.ContainsFunc([]string{"quest", "gunta", "item", "itens", "exerc", "for q"}, func(s string) bool { return strings.Contains(line, s) }) {
		return nil
	}
	words := spelledOut(fold.Words(dashesAsWords(line)))
	for i, w := range words {
		isPlural := strings.HasSuffix(w, "s")
		if !isQuestionNoun(w) {
			continue
		}
		// "Questão 3" heads a question, and "see question 3" is part of one.
		if numbers := numbersIn(words[i+1:]); isPlural && len(numbers) > 1 || !isPlural && numbers != nil && slices.ContainsFunc(words[:i], introduces) {
			return numbers
		}
		if n := countAround(words, i); isPlural && n > 0 {
			return extend([]int{last + 1}, last+n)
		}
	}
	return nil
}

// spelledOut turns "q5" into "question 5", and "questions five" into "questions 5".
func spelledOut(words []string) (plain []string) {
	inList, namesText := false, slices.ContainsFunc(words, IsNoun) // elsewhere Q3 may be a quarter
	for _, w := range words {
		if digits, found := strings.CutPrefix(w, "q"); found && namesText && digits != "" && strings.Trim(digits, "0123456789") == "" {
			plain, w = append(plain, "question"), digits
		}
		if n := numeral(w); n > 0 && inList {
			w = strconv.Itoa(n)
		} else {
			inList = isQuestionNoun(w) && strings.HasSuffix(w, "s") || inList && (len(w) <= len("and"))
		}
		plain = append(plain, w)
	}
	return plain
}

// numeral returns the value of a word for a number up to ten, or 0.
func numeral(word string) int {
	return 1 + slices.IndexFunc([]string{
		" one um uno ", " two dois duas ", " three tres ", " four quatro cuatro ", " five cinco ",
		" six seis ", " seven sete siete ", " eight oito ocho ", " nine nove nueve ", " ten dez diez ",
	}, func(names string) bool { return strings.Contains(names, " "+word+" ") })
}

// dashesAsWords turns the dash of "4-6" into "to", and no other.
func dashesAsWords(line string) string {
	var b strings.Builder
	afterDigit := false
	for _, r := range line {
		if afterDigit && (r == '-' || r == '–' || r == '—') {
			b.WriteString(" to ")
		} else {
			b.WriteRune(r)
		}
		if afterDigit && (r == '.' || r == ':') {
			b.WriteString(" stop ") // a number after it is not in the list
		}
		afterDigit = unicode.IsDigit(r) || afterDigit && r == ' '
	}
	return b.String()
}

func isQuestionNoun(w string) bool {
	switch strings.TrimSuffix(w, "s") {
	case "question", "questao", "questoe", "pergunta", "pregunta", "item", "iten", "exercicio":
		return true
	}
	return false
}

// numbersIn reads the list that words begin with, such as "de 1, 2 e 4 a 6".
func numbersIn(words []string) (numbers []int) {
	isRange := false
	for i, w := range words {
		switch w {
		case "questao", "question", "pergunta", "pregunta":
			if numbers == nil {
				return nil
			}
		case "a", "to", "through", "thru", "ate", "al":
			// After "e", the "a" of "a questão 1 e a questão 4" is an article.
			isRange = i == 0 || words[i-1] != "e"
			if numbers == nil {
				return nil
			}
		case "e", "and", "y", "la", "de", "del", "from", "n", "no", "nos", "nº", "nºs", "numero", "numeros", "number", "numbers":
		default:
			n, err := strconv.ParseUint(w, 10, 13)
			if err != nil || len(numbers) > mostNamed || numbers != nil && int(n) <= numbers[len(numbers)-1] {
				return numbers
			}
			if isRange {
				numbers, isRange = extend(numbers, int(n)), false
			} else {
				numbers = append(numbers, int(n))
			}
		}
	}
	return numbers
}

// extend counts on from the last of numbers.
func extend(numbers []int, to int) []int {
	for n := numbers[len(numbers)-1] + 1; n <= to && len(numbers) <= mostNamed; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

// countAround reads "the next two questions" or "as duas questões seguintes"
// around the noun at i, or returns 0.
func countAround(words []string, i int) int {
	const mostCounted = 5 // "the following 10 questions" opens a whole test
	around := words[max(i-2, 0):min(i+3, len(words))]
	if !slices.ContainsFunc(around, func(w string) bool {
		return slices.Contains([]string{"next", "following", "proximas", "proximos", "seguintes", "seguir", "siguientes"}, w)
	}) {
		return 0
	}
	for _, w := range words[max(i-2, 0):i] {
		digits, _ := strconv.Atoi(w) // 0 for a word
		if n := max(digits, numeral(w)); 1 < n && n <= mostCounted {
			return n
		}
	}
	return 0
}

// TitleNumber reads a title such as "Questão 3" or "3. Rivers", or returns 0.
func TitleNumber(title string) int {
	m := titleNumber().FindStringSubmatch(strings.TrimSpace(title[:min(len(title), 32)]))
	if m == nil {
		return 0
	}
	n, _ := strconv.Atoi(m[1] + m[2]) // at most four digits
	return n
}

func introduces(word string) bool {
	return IsNoun(word) || slices.Contains([]string{"para", "for", "responda", "responder", "answer", "leia", "read", "lea", "lee"}, word)
}

// IsNoun reports whether a folded word is a name for a passage.
func IsNoun(word string) bool {
	switch strings.TrimSuffix(word, "s") {
	case "text", "texto", "passage", "passagem", "pasaje", "trecho", "excerpt", "excerto", "extract", "poem", "poema", "fragmento",
		"paragraph", "paragrafo", "story", "cronica", "conto", "fabula", "dialogue", "dialogo":
		return true
	}
	return false
}
