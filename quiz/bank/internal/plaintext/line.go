package plaintext

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

const (
	questionWord = `q|question|quest[aã]\pM?o|pergunta|pregunta|exerc[ií]\pM?cio|exercise|ejercicio`
	verdict      = `(?:Errad[oa]|Incorret[oa]|Corret[oa]|Cert[oa]|Incorrect|Correct|Wrong)`
)

var (
	optionPattern = lazy.Regexp(`^(\*+|[-•+✓✔✅]|[\[(] ?[xX]? ?[\])])?\s*(?:\*\*)?[(\[]?([a-zA-Z])(?:\s*[-–)\]]|\.|\s*:(?:\s|$))(?:\*\* )?`)
	numberPattern = lazy.Regexp(`^(?i:(` + questionWord + `)\.?\s*(?:n[º°o]\.?\s*)?)?(\d{1,6})\s*([ªº°]\s*(?i:quest[aã]\pM?o\s*[-–—.):]*|\))|[-–—.):]+|\b)(\**\s*)`)
	rightPattern  = lazy.Regexp(`(?i)\s*(?:[(\[]\s*(?:(?:resposta|alternativa)\s+)?(?:corret[ao]|cert[ao]|correct(?:\s+answer)?|right answer|gabarito)\s*[)\]]|[✓✔✅]\x{fe0f}?|(?:<-+|←)\s*(?:corret[ao]|correct)?)[.;]?$`)
	rightBefore   = lazy.Regexp(`^(?i:[(\[](?:corret[ao]|cert[ao]|correct)[)\]])\s+`)
	rightAside    = lazy.Regexp(`(?i)\s+(?:[-–]\s*(?:resposta\s+)?(?:correta|correct)|[(\[]\s*x\s*[)\]][.;]?)$`)
	wrongPattern  = lazy.Regexp(`(?i)\s*[(\[]\s*(?:errad[ao]|incorret[ao]|incorrect|wrong)\s*[)\]][.;]?$|\s*[❌✗✘]\x{fe0f}?$`)
	boxPattern    = lazy.Regexp(`^[(\[](?: +| ?[xX] ?)[)\]]\s*`)
	keySentence   = lazy.Regexp(`^(?i:(?:the |a )?(?:(?:correct |right )?answer|ans|resposta(?: correta| certa)?|alternativa correta|gabarito)(?: is| é| e\pM|\.|\s*[-–])?)\s+((?i:(?:a )?letra )?\(?[a-jA-J](?:\).*|\.?))$`)
	pointsLine    = lazy.Regexp(`^\s*(?i:(?:points?|pontos?|puntos?|pontuação|marks?)\s*:\s*\d+(?:[.,]\d+)?|(?:valor:\s*)?\d+(?:[.,]\d+)?\s*pontos?|[(\[]` + pointsPhrase + `[)\]])\s*$`)
	pageLine      = lazy.Regexp(`^(?i:p[aá]g(?:ina|e|\.)\s*\d+\s*(?:de|of|/)\s*\d+)$`)
	verdictLine   = lazy.Regexp(`^` + verdict + `(?:!|\. \S)|^[-*•◦] ` + verdict + `[!.,:]`)
	instruction   = lazy.Regexp(`^(?i:assinale|marque|indique|escolha|complete|calcule|observe|veja|considere|suponha|qua(?:l|is)|` +
		`choose|select|pick|mark|fill|find|calculate|look|consider|suppose|assume|which) (?i:[oa]s?|d[oa]s|é|que|the|an|that|at|in|of|is) `)
	premise   = lazy.Regexp(`^(?i:considere|suponha|seja|sejam|sabendo|dad[oa]s?|consider|suppose|assume|given) `)
	asideLine = lazy.Regexp(`^(?i:hint|think|dica|pista|valor|fonte|source|refer[eê]n(?:ce|cia)s?|habilidades?|descritor|compet[eê]ncia|bncc|banca|tags|(?:in)?correct feedback|feedback (?:if |se )?(?:in)?corre[ct]+[oa]?)\s*:|^Your answer\s*(?:☐|\[\d)`)
	titleLine = lazy.Regexp(`^(?i:title|t[ií]tulo)\s*:`)
	greeting  = lazy.Regexp(`^(?i:(?:claro|com certeza|sure|certainly|of course|absolutely|por supuesto)[!,]|aqui (?:est[aã]o?|v[aã][oi])|here(?: are| is|'s)|seguem?\b|` +
		`espero que|i hope|hope this|let me know|se (?:quiser|precisar)|quer que eu|would you like|bons estudos|boa (?:prova|sorte)|good luck)`)
)

// A typedOption is a line such as "b) Jupiter".
type typedOption struct {
	// slot is the index that the letter stands for, or -1 if the line is no option.
	slot   int
	bullet string
	start  int
	// dotted is the letter as it is typed if a full stop follows it, or else 0.
	dotted byte
	text   record.Value
	// remark is the option's feedback, or nil.
	remark *record.Value
	// hasLines is set if lines to write on follow the option.
	hasLines bool
}

// parseOption takes a letter past H only if it is that of slot due, since "I."
// is a numeral and "R:" a key.
func parseOption(l record.Line, due int) typedOption {
	const longestLabel = 16
	m := optionPattern().FindStringSubmatch(l.Text[:min(len(l.Text), longestLabel)])
	if m == nil {
		return typedOption{slot: -1}
	}
	slot, _ := fields.Slot(m[2])
	if slot > 'H'-'A' && slot != due {
		return typedOption{slot: -1}
	}
	o := typedOption{slot: slot, bullet: m[1], start: l.Start, text: l.Tail(l.Text[len(m[0]):])}
	if strings.HasSuffix(m[0], ".") {
		o.dotted = m[2][0]
	}
	return o
}

// parseNumber reads the number before a question, or returns 0. The number
// that is due next is taken on weaker signs than any other.
func parseNumber(l record.Line, due int) (number int, rest record.Value) {
	text := strings.TrimLeftFunc(l.Text, isOrnament)
	const longestLabel = 64
	m := numberPattern().FindStringSubmatch(text[:min(len(text), longestLabel)])
	if m == nil {
		return 0, l.Whole()
	}
	number, _ = strconv.Atoi(m[2]) // at most six digits
	first, _ := utf8.DecodeRuneInString(text[len(m[0]):])
	var sure bool
	switch mark := m[3]; {
	case mark == "": // not "1984 is by whom?"
		sure = len(m[0]) == len(text) && (m[1] != "" || number == due) || m[1] != "" && !unicode.IsLower(first) && first != '?'
	case m[1] != "", strings.ContainsAny(mark, "ªº°"), mark == ")":
		sure = true
	case mark == ".": // not "3.14"
		sure = m[4] != "" || !unicode.IsDigit(first)
	default: // not "10 - 4 = ?"
		sure = unicode.IsUpper(first) || number == due && !unicode.IsDigit(first)
	}
	if !sure {
		return 0, l.Whole()
	}
	return number, l.Tail(text[len(m[0]):])
}

// isOrnament reports whether r is one of the marks, blanks or emoji put before a number.
func isOrnament(r rune) bool {
	return r == '*' || r == '#' || r == '_' || r == ' ' || unicode.In(r, unicode.So, unicode.Variation_Selector)
}

// parseLabel reads a line such as "Answer: B", "The answer is B" or "Nível: fácil".
func parseLabel(l record.Line) (fields.Role, record.Value) {
	const longestLabel = 32
	i := strings.IndexAny(l.Text[:min(len(l.Text), longestLabel)], ":=")
	if i < 0 {
		if m := keySentence().FindStringSubmatch(l.Text); m != nil {
			return fields.Key, l.Tail(m[1])
		}
		return fields.Unknown, record.Value{}
	}
	name := fields.Parse(l.Text[:i])
	value := l.Tail(l.Text[i+1:])
	if strings.Contains(l.Text[:i], "**") {
		value.Text = strings.Trim(value.Text, "* ")
	}
	switch {
	case name.Folded == "r", name.Role == fields.List && !name.IsSure():
		return fields.Key, value
	case name.Role == fields.Unknown || name.Role >= fields.Passage:
		return fields.Unknown, record.Value{}
	}
	return name.Role, value
}

// isRule reports whether l only separates questions, as "-----" does.
func isRule(l record.Line) bool { return len(l.Text) >= 3 && strings.Trim(l.Text, "-=_*~#") == "" }

// announcesOptions reports whether l is only a word such as "Alternativas".
func announcesOptions(l record.Line) bool {
	const longest = 24
	return len(l.Text) <= longest && fields.Parse(l.Text).Role == fields.List
}

// leadsIn reports whether text is the first paragraph of a question, as its
// colon shows, rather than a title.
func leadsIn(text string) bool {
	// The bound keeps a text of many paragraphs from being searched for each.
	const titleWords, longest = 3, 2 << 10
	text = text[max(len(text)-longest, 0):]
	if isGreeting(text) {
		return false
	}
	return strings.Contains(text, ":\n") || strings.HasSuffix(text, ":") && strings.Count(text, " ") >= titleWords
}

// isBareKey reports whether l is nothing but "B" or "Letra B", for one of n options.
func isBareKey(l record.Line, n int) bool {
	letter := strings.TrimPrefix(strings.TrimPrefix(l.Text, "Letra "), "Alternativa ")
	slot, ok := fields.Slot(letter)
	return ok && letter[0] > '9' && slot < n
}

// isPointsOrPageLine reports whether a line gives only points, or the number of a page.
func isPointsOrPageLine(line string) bool {
	const longest = 40
	return len(line) <= longest && (pointsLine().MatchString(line) || pageLine().MatchString(line))
}

// CountChoices returns how many times an option "a" is followed by an option "b".
func CountChoices(text string) (n int) {
	previous := -1
	for l := range record.FilledLines(text, 0) {
		o := parseOption(l, 0)
		if o.slot == 1 && previous == 0 || o.slot == 0 && len(splitInline(o)) > 1 {
			n++
		}
		if o.slot >= 0 {
			previous = o.slot
		}
	}
	return n
}

// isGreeting recognises what an assistant or a teacher says around the questions.
func isGreeting(text string) bool {
	const longest = 400
	return len(text) <= longest && greeting().MatchString(text)
}

// endsInTruth reports whether text is a statement with its "(V)".
func endsInTruth(text string) bool {
	end := strings.TrimRight(text[max(len(text)-len(" (Verdadeiro)."), 0):], ".")
	return strings.HasSuffix(end, ")") && truthPattern().MatchString(end)
}

// markOf returns the mark that a document's layout put before l, or "".
func markOf(l record.Line) string {
	switch mark := l.Text[:min(len(l.Text), len(markup.Verbatim))]; mark {
	case markup.Verbatim, markup.Feedback, markup.Revealed, markup.Clue:
		return mark
	}
	return ""
}

// unmarked returns a line from under a fold as any other.
func unmarked(l record.Line) record.Line { return l.Rest(strings.TrimPrefix(l.Text, markup.Revealed)) }
