package plaintext

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/internal/lazy"
)

const (
	listedKey = `(?i:verdadeir[oa]|fals[oae]|true|certo|errado|anulada|nula|[a-jvt])`
	answerTo  = `(?:resposta|gabarito|resolução|solução|answer|solution) (?:da|do|to|for) `
	// entryLead is what may come before a number in a list.
	entryLead = `(?i:(?:` + answerTo + `)?(?:` + questionWord + `)\.?\s*)?`
)

var (
	keyEntry = lazy.Regexp(`^[\s,;|•-]*` + entryLead + `(\d{1,6})[ªº°]?[\s|]*[-–—.):=→]*[\s|]*(?i:letra |alternativa |resposta:? |gabarito:? |answer:? )?[(\[]?(` + listedKey + `)`)
	keyCell  = lazy.Regexp(`^` + listedKey + `$`)
	moreKeys = lazy.Regexp(`^ (?:e|and|y|ou|or) [A-Ja-j]$`)
)

// A keyList gives the keys of some questions by their numbers, across or down:
//
//	Gabarito: 1-B 2-A
type keyList struct {
	start, end int
	keys       listings
	// isSure is set if the heading can only be that of such a list.
	isSure bool
	// hasHeader is set if a table's heading says that it has keys, and hasComments
	// once a key has been explained.
	hasHeader, hasComments bool
	// labels holds its lines that have no key: its heading, and rows of numbers.
	labels []record.Span
	// asked holds the numbers of the questions before it.
	asked map[int]bool
	// tables holds those of the page, by the offsets of their first lines.
	tables map[int]markup.Table
	// restarts holds where the parts of the test begin whose numbers start again, by name.
	restarts map[string]int
	// earlier holds the keys of all such parts but the last, each as if listed at its end.
	earlier []keyList
	// unread holds where it goes on with lines that could not be read.
	unread []record.Span
}

// findKeyLists returns the lists of keys on a page, in order. The lines that begin
// at the offsets in paired are none.
func findKeyLists(page markup.Page, paired map[int]bool) (lists []keyList) {
	text, asked, tables, seen := page.Plain, map[int]bool{}, tablesByLine(page), newOutline()
	for l := record.FilledLineAt(text, 0); l.Text != ""; l = record.FilledLineAt(text, l.Next) {
		if paired[l.Start] {
			continue
		}
		body := unmarked(l)
		number, _ := parseNumber(l, 0)
		asked[number] = true
		seen.note(l, number)
		name, rest, _ := strings.Cut(body.Text, ":")
		isHeading, isSure := headsKeys(name)
		list := keyList{start: l.Start, asked: asked, tables: tables, restarts: seen.restarts}
		if beginsCard(text, l, isSure && rest == "") {
			l = list.passOver(text, l)
			list.end, list.keys = l.Next, listings{}
			lists = appendList(lists, list, text)
			continue
		}
		// After a single question, a heading may be over that question's own key.
		mustRead := isSure && rest == "" && seen.unkeyed > 1
		if isHeading {
			seen.unkeyed = 0
		}
		switch {
		case answerHead().MatchString(name):
			isHeading, isSure = true, true
		case isHeading && rest == "" && tables[l.Start] != nil: // the heading is a table's first row
		case isHeading:
			body = body.Rest(rest)
		case body.Text == "", tables[l.Start] == nil && !mayBeginKeys(body):
			continue
		}
		list.keys, list.isSure, list.labels = listings{}, isSure, []record.Span{l.Span()}
		last := cmp.Or(list.read(text, body), l)
		if mustRead {
			last = list.skipUnread(text, last)
		}
		isKept := list.unread != nil || list.earlier != nil
		if len(list.keys) == 0 && !isKept {
			continue
		}
		list.end = last.Next
		closes := strings.Trim(record.FilledLineAt(text, last.Next).Text, "-_*") == ""
		if isKept || closes && (isHeading || len(list.keys) > 1) || (isSure || list.hasHeader || isKeyHeader(body.Text) && !isHeading) && len(list.keys) > 1 {
			lists, seen = appendList(lists, list, text), newOutline()
		}
		l = last
	}
	return lists
}

// tablesByLine returns the tables of a page by the offsets of their first lines.
func tablesByLine(page markup.Page) map[int]markup.Table {
	tables := map[int]markup.Table{}
	for _, t := range page.Tables {
		tables[record.FilledLineAt(page.Plain, int(t[0][0].Start)).Start] = t
	}
	return tables
}

// mayBeginKeys reports whether l, which is not empty, may begin a list that has no heading.
func mayBeginKeys(l record.Line) bool {
	return unicode.IsDigit(rune(l.Text[0])) || beginsTable(l) || isKeyHeader(l.Text) || numberRow(l) != nil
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
	earlier.end, earlier.labels = list.end, append(earlier.labels, list.labels...)
	earlier.earlier, earlier.unread = append(earlier.earlier, list.earlier...), append(earlier.unread, list.unread...)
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
		slices.Contains([]string{"answerkey", "answerskey", "answersection", "folhaderespostas", "chavederespostas", "chavedecorrecao", "markscheme"}, strings.Join(words, ""))) &&
		!slices.ContainsFunc(words, func(w string) bool { return len(w) == 1 && w > "a" && w != "e" })
	role := fields.Parse(name).Role
	surely = surely || name == "KEY"
	return surely || role == fields.Key || role == fields.List, surely
}

func cellsOf(l record.Line) (cells []record.Value) {
	offset := 0
	for cell := range strings.FieldsFuncSeq(l.Text, func(r rune) bool { return unicode.IsSpace(r) || r == '|' || r == ';' || r == ',' }) {
		offset += strings.Index(l.Text[offset:], cell)
		cells = append(cells, record.ValueFrom(strings.TrimRight(cell, ".:)"), l.Start+offset))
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
