package bank

import (
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// parseLetter reads "B", "(b)", "Letra B", "option_b" and "B) Jupiter".
func parseLetter(text string, options []string) int32 {
	if len(text) > 1 {
		text = withoutLead(keyReason().ReplaceAllString(strings.Trim(text, "*"), ""))
	}
	text = strings.TrimLeft(text, "([ \"“")
	if text == "" || text[0] <= '9' {
		return none
	}
	slot, ok := fields.Slot(text[:1])
	rest := strings.TrimLeft(text[1:], ")].:-–—* \"”")
	mark := text[1 : len(text)-len(rest)]
	if !ok || rest != "" && (mark == "" || !agrees(slot, mark, rest, options)) {
		return none
	}
	return int32(slot)
}

var (
	keyLead = lazy.Regexp(`^(?i:(?:(?:a|o|the) )?(?:(?:alternativa|resposta|op[cç][aã]o|corret[ao]|cert[ao]|gabarito|correct|right|answer|option|it) )*(?:é|is):? )?` +
		`(?i:(?:(?:a|the) )?(?:letra|letter|alternativa|option|op[cç][aã]o)[ _])?`)
	keyReason = lazy.Regexp(`(?s)` + record.Because + `.*`)
	// article begins a key such as "A mitocôndria". Before a capital, "A" may be a letter.
	article = lazy.Regexp(`^(?:(?i:the|an|os?|as|uma?) |[Aa] (\p{Ll}))`)
	keyTail = lazy.Regexp(`(?i) (?:é a|está|is(?: the)?) (?:correta|certa|correct|right)(?: answer| one)?\.?$`)
)

// withoutLead takes off the words that may stand round a letter, as in "É a letra B".
func withoutLead(text string) string {
	lead := keyLead().FindString(text)
	rest := text[len(lead):]
	if lead == "" {
		return text
	}
	if first, letter, _ := strings.Cut(strings.TrimSuffix(rest, "."), " "); first == "a" && len(letter) == 1 {
		return letter // "A correta é a B"
	}
	return keyTail().ReplaceAllString(rest, "")
}

// agrees reports whether rest, which follows the letter of slot and a mark, is
// that letter's option or a remark, and points at no other option.
func agrees(slot int, mark, rest string, options []string) bool {
	for _, text := range [...]string{strings.Trim(rest, "()"), rest, strings.TrimSuffix(rest, ".")} {
		if named := indexText(options, text); named != none {
			return named == slot
		}
	}
	words := strings.Fields(rest)
	// In "A (Vitamin C)", the last word is that option's text, and no label.
	if slot < len(options) && len(words) > 1 && rest[0] == '(' && len(words[0]) > len("(also") && words[len(words)-1] == options[slot]+")" {
		words = words[:len(words)-1]
	}
	// Further on in a comment, a label is only that of an option being discussed.
	const opening = 4
	listing := words
	if len(words) > opening+1 && !strings.Contains(mark, ")") {
		listing = words[:opening]
	}
	if slices.ContainsFunc(listing, isLabel) || len(words) == 1 && len(rest) == 1 {
		return false // "A) and C)", "B - D"
	}
	if quoted := indexQuoted(options, rest); quoted != none {
		// A comment may reason from another option to this one.
		concludes := mark[0] != ')' && slot < len(options) && options[slot] != "" && strings.HasSuffix(strings.TrimSuffix(rest, "."), " "+options[slot])
		return (quoted == slot || concludes) && mark != " "
	}
	// A full stop may end an initial, as in "C. S. Lewis", unless a sentence follows.
	const sentence = 4
	return mark[0] == ')' || mark == " - " || mark == " – " || mark == " — " || rest[0] == '(' || mark == ". " && len(words) >= sentence
}

// isLabel reports whether word is a letter with a bracket, as in "c)" and "(c),".
func isLabel(word string) bool {
	letter, _, found := strings.Cut(strings.TrimPrefix(word, "("), ")")
	return found && len(letter) == 1 && 'a' <= letter[0]|0x20 && letter[0]|0x20 <= 'j'
}

// indexQuoted finds the longest option that text begins with.
func indexQuoted(options []string, text string) int {
	// A shorter option is as likely to be the first word of a sentence.
	quoted, longest := none, len("The")
	for i, option := range options {
		if n := len(option); longest < n && n < len(text) && strings.ContainsRune(" ,.;:", rune(text[n])) && strings.EqualFold(text[:n], option) {
			quoted, longest = i, n
		}
	}
	return quoted
}

// indexLabelled finds the option that begins with a letter's label, if each has
// a label of its own and this one is out of place. They may have been shuffled
// after they were labelled, so the key could mean that option.
func indexLabelled(letter int32, options []string) int {
	var labels []string
	for _, text := range options {
		if len(text) < len("a)") || !isLabel(text[:2]) || slices.Contains(labels, strings.ToUpper(text[:1])) {
			return none
		}
		labels = append(labels, strings.ToUpper(text[:1]))
	}
	if i := slices.Index(labels, record.Letter(int(letter))); i != int(letter) {
		return i
	}
	return none
}
