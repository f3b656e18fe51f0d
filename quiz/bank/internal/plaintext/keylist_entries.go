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

// read takes keys from l on, and returns the last line that had some.
func (k *keyList) read(text string, l record.Line) (last record.Line) {
	const mostComment = 6
	for comment := 0; comment <= mostComment; {
		end, taken := k.take(text, l)
		next := unmarked(record.FilledLineAt(text, l.Next))
		number, _ := parseNumber(l, 0)
		switch {
		case taken:
			last, comment, next = end, 0, unmarked(record.FilledLineAt(text, end.Next))
		case opensOptions(next):
			return last
		case l.Text == "", isRule(l), isKeyHeader(l.Text), len(l.Text) < 16 && isHeaderWord(l.Text) && markup.Visible(l.Text) == l.Text:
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
	if title, keys, found := strings.Cut(l.Text, ":"); found && k.isSure && namesPart(title) {
		l = l.Rest(keys)
	}
	numbers := numberRow(l)
	if len(numbers) < 2 {
		if last, taken := k.takeSection(text, l); taken {
			return last, true
		}
	}
	if numbers != nil && k.takeRows(numbers, rowOf(next, keyCell().MatchString)) {
		k.labels = append(k.labels, l.Span())
		return next, true
	}
	before := len(k.keys)
	taken = k.takeEntries(l) || k.isSure && k.takeWritten(l, next)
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
		numbers, keys = append(numbers, record.Value{Text: l.Text[m[2]:m[3]]}), append(keys, record.ValueFrom(key, l.Start+m[4]))
		rest := l.Rest(strings.TrimLeft(after, ")]."))
		// "1B2A" is two keys, but "1 | D12 | B" has a code.
		isCode := after != "" && unicode.IsDigit(rune(after[0])) && strings.ContainsAny(l.Text[m[2]:min(len(l.Text), longestEntry)], " \t|")
		if next := match(rest.Text); next != nil && !isCode {
			l, m = rest, next
			continue
		}
		first, _ := utf8.DecodeRuneInString(strings.TrimSpace(after))
		if (unicode.IsLetter(first) || unicode.IsDigit(first)) && !moreKeys().MatchString(after) || k.isSure && laterEntry().MatchString(after) {
			return false // "1. A casa", "2. Como"
		}
		if strings.Trim(rest.Text, ".;,| ") != "" {
			keys[len(keys)-1] = l.Tail(l.Text[m[4]:])
		}
		break
	}
	return len(keys) > 0 && k.takeRows(numbers, keys)
}

var writtenEntry = lazy.Regexp(`^` + entryLead + `(\d{1,4})\s*(?:[-–—):=|]|\.\s)[\s|]*(\S)`)

// takeWritten takes a line such as "6- 80 km/h" or "8. 2, 1; 9. B", if it is for a
// question that was asked and has no key yet, and is not itself a question.
func (k *keyList) takeWritten(l, next record.Line) (taken bool) {
	if role, _ := parseLabel(next); strings.HasSuffix(l.Text, "?") || role == fields.Key || writingLine().MatchString(next.Text) || boxItem().MatchString(next.Text) {
		return false
	}
	for {
		m := writtenEntry().FindStringSubmatchIndex(l.Text)
		if m == nil {
			return taken
		}
		number, _ := strconv.Atoi(l.Text[m[2]:m[3]]) // at most four digits
		if !k.awaits(number) {
			return taken
		}
		entry := l.Rest(l.Text[m[4]:])
		end := len(entry.Text)
		_, partners := pairsOf(entry.Text)
		for _, mark := range [...]string{"-", " -", " –", ")", ". "} {
			if i := strings.Index(entry.Text, " "+strconv.Itoa(number+1)+mark); i >= 0 && partners == nil && k.asked[number+1] && strings.Trim(entry.Text, "0123456789-– ") != "" {
				end = min(end, i)
			}
		}
		k.keys.add(number, listingOf(record.ValueFrom(strings.TrimRight(entry.Text[:end], " ,;|"), entry.Start)))
		l, taken = entry.Rest(entry.Text[end:]), true
	}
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
