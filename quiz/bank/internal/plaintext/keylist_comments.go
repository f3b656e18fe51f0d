package plaintext

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// In a list of keys, the lines under an entry may give its key and explain it.
//
//	Resposta da questão 1:
//	[B]
//	Júpiter é o maior.

var (
	entryHead  = lazy.Regexp(`^` + entryLead + `(\d{1,6})[ªº°]?\s*(?:[-–—.):=]+|$)\s*(?:ANS:\s*)?`)
	answerHead = lazy.Regexp(`^(?i:` + answerTo + `(?:` + questionWord + `)) ?\d`)
	loneKey    = lazy.Regexp(`^(?i:letra |alternativa )?[(\[]?` + listedKey + `[)\]]?\.?$`)
)

// entryNumber returns the number that a line of a list begins with, or 0, and the rest.
func entryNumber(line string) (number int, rest string) {
	const longest = 64
	m := entryHead().FindStringSubmatch(line[:min(len(line), longest)])
	if m == nil {
		return 0, line
	}
	number, _ = strconv.Atoi(m[1]) // at most six digits
	return number, line[len(m[0]):]
}

// awaits reports whether a question was asked, and has no key yet.
func (k *keyList) awaits(number int) bool {
	return k.isSure && number > 0 && k.asked[number] && k.keys[number] == nil
}

// linesUnder returns the lines that belong to the entry at l. If they may as well
// begin the next part of the test, it returns only the first few that give a key or have a label.
func (k *keyList) linesUnder(text string, l record.Line) (lines []record.Line) {
	isWorded := func(l record.Line) bool { return strings.IndexFunc(l.Text, unicode.IsLetter) == 0 }
	// What follows the last of some bare keys is about the test, not about that key.
	belong := k.hasComments || isWorded(l) || strings.HasSuffix(l.Text, "ANS:")
	for next := range record.FilledLines(text, l.Next) {
		next = unmarked(next)
		number, _ := entryNumber(next.Text)
		if number > 0 && (isWorded(next) || !isWorded(l)) {
			belong = k.awaits(number)
			break
		}
		if k.endsComment(next) {
			break
		}
		belong = belong && number == 0 && (lines == nil || !areQuestion(lines[len(lines)-1], next))
		lines = append(lines, next)
	}
	if belong && (isWorded(l) || slices.ContainsFunc(lines, func(l record.Line) bool { return isWorded(l) && strings.Contains(l.Text, " ") })) {
		return lines
	}
	for i, l := range lines {
		role, _ := parseLabel(l)
		if role != fields.Key && role != fields.Explanation && parseOption(l, 0).slot != i+1 && (i > 0 || !loneKey().MatchString(l.Text)) {
			return lines[:i]
		}
	}
	return lines
}

// endsComment reports whether l closes the test, or begins another part of it or of its keys.
func (k *keyList) endsComment(l record.Line) bool {
	name, rest, _ := strings.Cut(l.Text, ":")
	headsList, _ := headsKeys(name)
	return headsList && (rest == "" || keyEntry().MatchString(rest)) || isKeyHeader(l.Text) || k.tables[l.Start] != nil && beginsTable(l) ||
		isRule(l) || kindTitle().MatchString(l.Text) || farewell().MatchString(l.Text) || namesPart(l.Text) && !strings.HasSuffix(l.Text, ".")
}

// areQuestion reports whether two lines are like a question and its first option,
// or its last option and its key.
func areQuestion(l, next record.Line) bool {
	role, _ := parseLabel(next)
	return strings.HasSuffix(l.Text, "?") && opensOptions(next) || role == fields.Key && parseOption(l, 0).slot > 0
}

// takeSection takes a key that is under its question's number, and returns the last
// line that it used.
func (k *keyList) takeSection(text string, l record.Line) (last record.Line, taken bool) {
	isKey := func(l record.Line) bool {
		role, key := parseLabel(l)
		return role == fields.Key && key.Text != ""
	}
	number, rest := entryNumber(l.Text)
	if number == 0 {
		number, _ = parseNumber(l, 0)
	}
	isBare := rest == "" && k.awaits(number) && (!unicode.IsDigit(rune(l.Text[0])) || numberRow(record.FilledLineAt(text, l.Next)) == nil)
	isQuestion := rest != "" && !k.awaits(number)
	if number == 0 || !k.isSure || isQuestion || !isBare && !isKey(unmarked(record.FilledLineAt(text, l.Next))) {
		return l, false
	}
	lines := k.linesUnder(text, l)
	if len(lines) == 0 {
		return l, false
	}
	last = lines[len(lines)-1]
	entry := &listing{key: lines[0].Whole()}
	switch i := slices.IndexFunc(lines, isKey); {
	case loneKey().MatchString(lines[0].Text):
		entry.key.Text, lines = strings.Trim(entry.key.Text, "[]."), lines[1:]
	case i >= 0:
		_, entry.key = parseLabel(lines[i])
		if i == 0 {
			lines = lines[1:]
		}
	default: // a model answer
		entry.key.Extend(text, last)
		lines = nil
	}
	k.comment(text, entry, lines)
	k.keys.add(number, entry)
	k.labels = append(k.labels, l.Span())
	return last, true
}

// takeComment takes the lines that explain the only key at l, and returns the last.
func (k *keyList) takeComment(text string, l record.Line) record.Line {
	number, _ := entryNumber(l.Text)
	entry := k.keys[number]
	if entry == nil || entry.comment.Set {
		return l
	}
	lines := k.linesUnder(text, l)
	if len(lines) == 0 {
		return l
	}
	k.comment(text, entry, lines)
	// The comment may have begun beside the key.
	if m := commentedKey().FindStringSubmatchIndex(entry.key.Text); m != nil && !strings.Contains(entry.key.Text[:m[4]], ")") {
		entry.comment.At.Start = entry.key.At.Start + int32(m[4])
		entry.comment.Extend(text, lines[len(lines)-1])
	}
	return lines[len(lines)-1]
}

func (k *keyList) comment(text string, entry *listing, lines []record.Line) {
	if len(lines) == 0 {
		return
	}
	entry.comment, k.hasComments = lines[0].Whole(), true
	if role, value := parseLabel(lines[0]); role == fields.Explanation && value.Text != "" {
		entry.comment = value
	}
	entry.comment.Extend(text, lines[len(lines)-1])
}
