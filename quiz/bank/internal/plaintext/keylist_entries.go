package plaintext

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// read takes keys from l on, and returns the last line that had some.
func (k *keyList) read(text string, l record.Line) (last record.Line) {
	const mostComment = 6
	for comment := 0; comment <= mostComment; {
		start, restarts := k.restarts[partName(l)]
		if restarts && k.isSure {
			delete(k.restarts, partName(l))
			k.earlier, k.keys = append(k.earlier, keyList{start: start, end: start, keys: k.keys}), listings{}
		}
		end, taken := k.take(text, l)
		next := unmarked(record.FilledLineAt(text, l.Next))
		number, _ := parseNumber(l, 0)
		switch {
		case taken:
			last, comment, next = end, 0, unmarked(record.FilledLineAt(text, end.Next))
		case opensOptions(next):
			return last
		case l.Text == "", isRule(l), k.isSure && len(k.keys) == 0 && partName(l) != "" && writtenEntry().MatchString(next.Text), isKeyHeader(l.Text), len(l.Text) < 16 && isHeaderWord(l.Text) && markup.Visible(l.Text) == l.Text:
			comment, k.labels = comment+1, append(k.labels, l.Span())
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

// opensOptions reports whether l is a first option, so that the line before may be a question.
func opensOptions(l record.Line) bool { return parseOption(l, 0).slot == 0 && len(l.Text) > len("a) ") }

// take takes the keys that l has or begins, and returns the last line that it used.
func (k *keyList) take(text string, l record.Line) (last record.Line, taken bool) {
	next := unmarked(record.FilledLineAt(text, l.Next))
	if number, rest := entryNumber(l.Text); l.Text == "" || opensOptions(next) && (!k.awaits(number) || rest != "" && !loneKey().MatchString(rest)) {
		return l, false
	}
	if last, taken := k.takeTable(text, l); taken {
		return last, true
	}
	if title, keys, found := strings.Cut(l.Text, ":"); found && namesPart(title) {
		l = l.Rest(keys)
	}
	numbers := numberRow(l)
	if len(numbers) < 2 {
		if last, taken := k.takeSection(text, l); taken {
			return last, true
		}
	}
	if numbers != nil && k.takeRows(numbers, k.keysUnder(numbers, next)) {
		k.labels = append(k.labels, l.Span())
		return next, true
	}
	before := len(k.keys)
	for _, entry := range k.entriesOn(l, next) {
		if !k.takeEntries(entry) && (isAsked(text, l) || !k.takeWritten(entry)) {
			break
		}
		taken = true
	}
	if k.isSure && len(k.keys) == before+1 {
		l = k.takeComment(text, l)
	}
	return l, taken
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

// keysUnder returns the cells of l, if they are the keys for a row of numbers. Under a
// heading they may be of any kind, or blank.
func (k *keyList) keysUnder(numbers []record.Value, l record.Line) []record.Value {
	if letters := rowOf(l, keyCell().MatchString); len(letters) == len(numbers) {
		return letters
	}
	first := cellNumber(numbers[0])
	cells := splitRow(l, dividerOf(l))
	if len(cells) == len(numbers)+1 && isHeaderWord(cells[0].Text) {
		cells = cells[1:]
	}
	// A row that begins with the next number goes on with a table, down or across.
	following := cellNumber(cells[0]) - first
	if len(numbers) < 2 || !k.awaits(first) || cellNumber(numbers[1]) != first+1 || following == 1 || following == len(numbers) || len(numbers) == 2 && following > 0 {
		return nil
	}
	return cells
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
	line := l
	for m := match(l.Text); m != nil; {
		key, after := l.Text[m[4]:m[5]], l.Text[m[5]:]
		numbers, keys = append(numbers, record.Value{Text: l.Text[m[2]:m[3]]}), append(keys, record.ValueFrom(key, l.Start+m[4]))
		rest := l.Rest(strings.TrimLeft(after, ")]."))
		// "1B2A" is two keys, but "1 | D12 | B" has a code.
		isCode := after != "" && unicode.IsDigit(rune(after[0])) && strings.ContainsAny(l.Text[m[2]:min(len(l.Text), longestEntry)], " \t|")
		if next := match(rest.Text); next != nil && !isCode {
			l, m = rest, next
			continue
		}
		first, _ := utf8.DecodeRuneInString(strings.TrimSpace(after))
		if (unicode.IsLetter(first) || unicode.IsDigit(first)) && !moreKeys().MatchString(after) {
			return false // "1. A casa", "2. Como"
		}
		if strings.Trim(rest.Text, ".;,| ") != "" {
			keys[len(keys)-1] = l.Tail(l.Text[m[4]:])
			// In "1. a) 7 b) 10", all is the key of one question.
			if all := line.Tail(line.Text[int(keys[0].At.Start)-line.Start:]); len(keys) > 1 && strings.EqualFold(all.Text[:2]+keys[1].Text[:1], "a)b") {
				numbers, keys = numbers[:1], []record.Value{all}
			}
		}
		break
	}
	return len(keys) > 0 && k.takeRows(numbers, keys)
}

const entryMark = `(\d{1,4})(\s*[-–—):=|]|\.\s|\s)[\s|]*`

var (
	writtenEntry = lazy.Regexp(`^` + entryLead + entryMark + `(\S)`)
	innerEntry   = lazy.Regexp(`(\s*[,;|\t]\s+|\t|\s\s+| )` + entryMark)
)

// entriesOn cuts a line such as "1 b, 2 went" or "6- 80 km/h 7- B" before the numbers of
// questions that await their keys. Such a number is set apart and marked as the first
// is, or else it is the next one, and does not begin the line below.
func (k *keyList) entriesOn(l, next record.Line) (entries []record.Line) {
	head := writtenEntry().FindStringSubmatchIndex(l.Text)
	if head == nil || !k.isSure {
		return []record.Line{l}
	}
	last, _ := strconv.Atoi(l.Text[head[2]:head[3]]) // at most four digits
	below, _ := entryNumber(next.Text)
	mark, from, key := strings.TrimSpace(l.Text[head[4]:head[5]]), 0, head[6]
	for at := key; ; {
		m := innerEntry().FindStringSubmatch(l.Text[at:])
		if _, partners := pairsOf(l.Text[key:]); m == nil || partners != nil {
			return append(entries, l.Rest(l.Text[from:]))
		}
		start := at + strings.Index(l.Text[at:], m[0])
		number, _ := strconv.Atoi(m[2])
		before, rest, isAlike := l.Text[key:start], l.Text[start+len(m[0]):], strings.TrimSpace(m[3]) == mark
		isNext := number == last+1 && number != below && (strings.Trim(m[3], " \t|:=") != "" || isAlike && loneKey().MatchString(before))
		at = start + len(m[1]) + len(m[2])
		if k.awaits(number) && rest != "" && (isAlike && m[1] != " " && number > last || isNext && endsKey(before, rest)) {
			entries = append(entries, record.Line{Text: l.Text[from:start], Start: l.Start + from})
			last, from, key = number, start+len(m[1]), start+len(m[0])
			at = key
		}
	}
}

// endsKey reports whether a number between two texts may begin another entry, rather
// than stand in a sum, a sequence or a remark.
func endsKey(before, rest string) bool {
	isRemark := commentedKey().MatchString(before) || strings.Count(before, "(") > strings.Count(before, ")")
	return strings.TrimRight(before, "-–+×=") == before && (!isRemark || commentedKey().MatchString(rest))
}

// takeWritten takes an entry such as "6- 80 km/h", if it is for a question that was asked
// and has no key yet. With no mark after its number, it must be short.
func (k *keyList) takeWritten(l record.Line) bool {
	const mostWords = 4
	m := writtenEntry().FindStringSubmatchIndex(l.Text)
	if m == nil {
		return false
	}
	number, _ := strconv.Atoi(l.Text[m[2]:m[3]]) // at most four digits
	key := l.Tail(strings.TrimPrefix(l.Text[m[6]:], "ANS:"))
	key.Text = strings.TrimRight(key.Text, " ,;|")
	isBare := strings.TrimSpace(l.Text[m[3]:m[6]]) == ""
	if !k.awaits(number) || isBare && (len(strings.Fields(key.Text)) > mostWords || numberRow(l) != nil) {
		return false
	}
	entry := &listing{key: key}
	if strings.Contains(l.Text[:m[6]], "|") { // outside a table, bars part other right answers
		entry = listingOf(entry.key)
	}
	k.keys.add(number, entry)
	return true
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
