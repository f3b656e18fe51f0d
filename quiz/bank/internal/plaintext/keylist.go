package plaintext

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
)

const listedKey = `(?i:verdadeir[oa]|fals[oae]|true|certo|errado|anulada|nula|[a-jvt])`

var (
	keyEntry = pattern(`^[\s,;|•-]*(?i:(?:` + numbered + `)\.?\s*)?(\d{1,6})[ªº°]?[\s|]*[-–—.):=→]*[\s|]*(?i:letra |alternativa |resposta:? |answer:? )?\(?(` + listedKey + `)`)
	keyCell  = pattern(`^` + listedKey + `$`)
	moreKeys = pattern(`^ (?:e|and|y|ou|or) [A-Ja-j]$`)
)

// A keyList gives the keys of some questions by their numbers, across or down:
//
//	Gabarito: 1-B 2-A
type keyList struct {
	start, end int
	keys       listings
	// isSure is set if the heading can only be that of such a list.
	isSure bool
}

// findKeyLists returns the lists of keys in text, in order.
func findKeyLists(text string) (lists []keyList) {
	for l := record.FilledLineAt(text, 0); l.Text != ""; l = record.FilledLineAt(text, l.Next) {
		body := unmarked(l)
		name, rest, _ := strings.Cut(body.Text, ":")
		isHeading, isSure := headsKeys(name)
		if isHeading {
			body = body.Rest(rest)
		} else if body.Text == "" || !unicode.IsDigit(rune(body.Text[0])) && !isKeyHeader(body.Text) && numberRow(body) == nil {
			continue
		}
		list := keyList{start: l.Start, keys: listings{}, isSure: isSure}
		last := list.read(text, body)
		if len(list.keys) == 0 {
			continue
		}
		list.end = last.Next
		closes := strings.Trim(record.FilledLineAt(text, last.Next).Text, "-_*") == ""
		if closes && (isHeading || len(list.keys) > 1) || (isSure || isKeyHeader(body.Text) && !isHeading) && len(list.keys) > 1 {
			lists = appendList(lists, list, text)
		}
		l = last
	}
	return lists
}

// appendList makes one of two lists with no question between them, so that the
// keys of two versions of a test are seen to disagree.
func appendList(lists []keyList, list keyList, text string) []keyList {
	if len(lists) == 0 || strings.Trim(text[lists[len(lists)-1].end:list.start], " \t\n-_*") != "" {
		return append(lists, list)
	}
	earlier := &lists[len(lists)-1]
	for number, l := range list.keys {
		earlier.keys.add(number, l)
	}
	earlier.end = list.end
	return lists
}

// headsKeys reports whether name may head a list of keys, and whether it does
// so even where more questions follow.
func headsKeys(name string) (may, surely bool) {
	const longest = 80
	if len(name) > longest || !strings.ContainsAny(name, "rRkK") {
		return false, false
	}
	words := fold.Words(name)
	if n := len(words); n > 2 && namesPart(strings.Join(words[n-2:], " ")) {
		words = words[:n-1] // in "Gabarito da prova B", that is no key
	}
	surely = len(words) > 0 && len(words[0]) > 1 && (slices.Contains([]string{"gabarito", "respostas", "answers", "respuestas", "solutions"}, words[0]) ||
		slices.Contains([]string{"answerkey", "answerskey", "folhaderespostas", "chavederespostas", "chavedecorrecao"}, strings.Join(words, ""))) &&
		!slices.ContainsFunc(words, func(w string) bool { return len(w) == 1 && w > "a" && w != "e" })
	role := fields.Parse(name).Role
	return surely || role == fields.Key || role == fields.List, surely
}

func cellsOf(l record.Line) (cells []record.Value) {
	offset := 0
	for cell := range strings.FieldsFuncSeq(l.Text, func(r rune) bool { return unicode.IsSpace(r) || r == '|' || r == ';' || r == ',' }) {
		offset += strings.Index(l.Text[offset:], cell)
		cells = append(cells, record.Line{Text: strings.TrimRight(cell, ".:)"), Start: l.Start + offset}.Whole())
		offset += len(cell)
	}
	return cells
}

func isHeaderWord(word string) bool {
	switch strings.TrimSuffix(fold.Key(word), "s") {
	case "questao", "questoe", "question", "pergunta", "pregunta", "item", "n", "nº", "no", "numero", "number", "q", "",
		"resposta", "answer", "gabarito", "alternativa", "letra", "key", "correta", "correct", "respuesta",
		"comentario", "explicacao", "justificativa", "explanation":
		return true
	}
	return false
}

// isKeyHeader recognises "Questão | Resposta".
func isKeyHeader(line string) bool {
	const longest = 200
	if len(line) > longest || !strings.ContainsAny(line[:min(len(line), 1)], "QqNnPpIi#") {
		return false
	}
	cells := cellsOf(record.Line{Text: line})
	return len(cells) > 1 && !slices.ContainsFunc(cells, func(c record.Value) bool { return !isHeaderWord(c.Text) })
}

// rowOf returns the cells of l after any header, if all of them pass a test.
func rowOf(l record.Line, passes func(string) bool) []record.Value {
	const longest = 2000
	if len(l.Text) > longest {
		return nil
	}
	cells := cellsOf(l)
	for len(cells) > 0 && !passes(cells[0].Text) && isHeaderWord(cells[0].Text) {
		cells = cells[1:]
	}
	if len(cells) == 0 || slices.ContainsFunc(cells, func(c record.Value) bool { return !passes(c.Text) }) {
		return nil
	}
	return cells
}

func numberRow(l record.Line) []record.Value {
	if end := strings.TrimRight(l.Text, " |."); end == "" || !unicode.IsDigit(rune(end[len(end)-1])) {
		return nil
	}
	return rowOf(l, func(s string) bool { _, err := strconv.ParseUint(s, 10, 20); return err == nil })
}

// read takes keys from l on, and returns the last line that had some.
func (k *keyList) read(text string, l record.Line) (last record.Line) {
	const mostComment = 6
	for comment := 0; comment <= mostComment; {
		next := unmarked(record.FilledLineAt(text, l.Next))
		if parseOption(next, 0).slot == 0 && len(next.Text) > len("a) ") {
			break // l is a question
		}
		number, _ := parseNumber(l, 0)
		if title, keys, found := strings.Cut(l.Text, ":"); found && k.isSure && namesPart(title) {
			l = l.Rest(keys)
		}
		switch numbers := numberRow(l); {
		case l.Text == "", isRule(l), isKeyHeader(l.Text), len(l.Text) < 16 && isHeaderWord(l.Text):
			comment++
		case numbers != nil && k.takeRows(numbers, rowOf(next, keyCell().MatchString)):
			last, comment, next = next, 0, unmarked(record.FilledLineAt(text, next.Next))
		case k.isSure && number > 0 && k.takeSection(text, number, &next, &last):
			comment = 0
		case k.takeEntries(l):
			last, comment = l, 0
		case number == 0 && (len(k.keys) > 0 && isComment(l.Text) || k.isSure && isSubtitle(l, next)):
			comment++
		default:
			return last
		}
		l = next
		if l.Text == "" {
			break
		}
	}
	return last
}

// takeSection takes the lines from next on that give a question's key and
// explanation under its number. It moves next past them, and last to the end.
func (k *keyList) takeSection(text string, number int, next, last *record.Line) bool {
	role, key := parseLabel(*next)
	if role != fields.Key || key.Text == "" {
		return false
	}
	entry := &listing{key: key}
	*last, *next = *next, record.FilledLineAt(text, next.Next)
	if role, comment := parseLabel(*next); role == fields.Explanation {
		entry.comment = comment
		*last, *next = *next, record.FilledLineAt(text, next.Next)
	}
	k.keys.add(number, entry)
	return true
}

// isSubtitle reports whether l is a short line over some keys, as "Parte 2" is.
func isSubtitle(l, next record.Line) bool {
	const shortest, longest = 4, 48
	return shortest <= len(l.Text) && len(l.Text) <= longest && parseOption(l, 0).slot < 0 &&
		(keyEntry().MatchString(next.Text) || isKeyHeader(next.Text) || numberRow(next) != nil)
}

// isComment reports whether a line among keys is a sentence about the one above.
func isComment(line string) bool {
	return strings.HasSuffix(line, ".") && parseOption(record.Line{Text: line}, 0).slot < 0
}

func (k *keyList) takeRows(numbers, keys []record.Value) bool {
	if len(keys) != len(numbers) {
		return false
	}
	for i, key := range keys {
		number, _ := strconv.Atoi(numbers[i].Text) // at most seven digits
		k.keys.add(number, listingOf(key))
	}
	return true
}

// takeEntries takes a line such as "1-B 2-A" or "3. b) Jupiter", or none of it.
func (k *keyList) takeEntries(l record.Line) bool {
	const longestEntry = 64
	match := func(s string) []int { return keyEntry().FindStringSubmatchIndex(s[:min(len(s), longestEntry)]) }
	var numbers, keys []record.Value
	for m := match(l.Text); m != nil; {
		key, after := l.Text[m[4]:m[5]], l.Text[m[5]:]
		numbers, keys = append(numbers, record.Value{Text: l.Text[m[2]:m[3]]}), append(keys, record.Line{Text: key, Start: l.Start + m[4]}.Whole())
		rest := l.Rest(strings.TrimLeft(after, ")."))
		if next := match(rest.Text); next != nil {
			l, m = rest, next
			continue
		}
		first, _ := utf8.DecodeRuneInString(strings.TrimSpace(after))
		if (unicode.IsLetter(first) || unicode.IsDigit(first)) && !moreKeys().MatchString(after) {
			return false // "1. A casa", "2. Como"
		}
		if strings.Trim(rest.Text, ".;,| ") != "" {
			keys[len(keys)-1] = l.Tail(l.Text[m[4]:])
		}
		break
	}
	return len(keys) > 0 && k.takeRows(numbers, keys)
}

// listingOf sets apart the cells that follow a key in a table.
func listingOf(entry record.Value) *listing {
	key, rest, _ := strings.Cut(entry.Text, "|")
	rest = strings.Trim(rest, "| ")
	l := &listing{key: record.ValueAt(strings.TrimSpace(key), entry.At)}
	if next, _, _ := strings.Cut(rest, " |"); keyCell().MatchString(next) {
		l.isConflicting = !strings.EqualFold(next, l.key.Text) // a column for each version of the test
	} else if strings.Contains(next, " ") {
		l.comment = record.ValueAt(rest, entry.At)
	}
	return l
}
