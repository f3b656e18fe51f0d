package plaintext

import (
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// Keys that cannot be read, and the blank card that pupils fill in, are passed over
// whole, so that they never become part of the question above them.

var (
	cardTitle = lazy.Regexp(`^(?i:cart[aã]o[- ](?:de )?respostas?|answer (?:sheet|card|grid))\b`)
	cardRow   = lazy.Regexp(`^\d{1,3}\W+(?i:a\W+b\W+c(?:\W+[de])*)\W*(?:$|\d)`)
)

// beginsCard reports whether l is the first row of a blank answer card, or its title.
func beginsCard(text string, l record.Line, headsKeys bool) bool {
	const mostAbove = 4
	if headsKeys || strings.ContainsAny(l.Text[:1], "AC") && cardTitle().MatchString(l.Text) {
		for i := 0; i < mostAbove && !cardRow().MatchString(l.Text) && (i == 0 || !keyEntry().MatchString(l.Text)); i++ {
			l = record.FilledLineAt(text, l.Next)
		}
	}
	return l.Text != "" && l.Text[0] <= '9' && cardRow().MatchString(l.Text) && cardRow().MatchString(record.FilledLineAt(text, l.Next).Text)
}

// passOver returns the last line from l on that comes before a question or another list.
func (k *keyList) passOver(text string, l record.Line) record.Line {
	for next := range record.FilledLines(text, l.Next) {
		number, _ := parseNumber(next, 0)
		name, _, _ := strings.Cut(next.Text, ":")
		if heads, _ := headsKeys(name); heads || !cardRow().MatchString(next.Text) && (number > 0 && !k.asked[number] || introduces(next.Text) || isAsked(text, next)) {
			break
		}
		l = next
	}
	return l
}

// isAsked reports whether l asks something, or has under it what a question has.
func isAsked(text string, l record.Line) bool {
	next := unmarked(record.FilledLineAt(text, l.Next))
	role, _ := parseLabel(next)
	return strings.HasSuffix(l.Text, "?") || role == fields.Key || opensOptions(next) || writingLine().MatchString(next.Text) || boxItem().MatchString(next.Text)
}

// skipUnread passes over what follows last, the last line that was read, if it must be
// more keys: it begins with a number that has none, or stands under a bare heading.
func (k *keyList) skipUnread(text string, last record.Line) record.Line {
	next := record.FilledLineAt(text, last.Next)
	digits := firstNumber().FindString(next.Text)
	number, _ := strconv.Atoi(digits) // anything else is no question's number
	isNumbered := k.awaits(number) && strings.HasPrefix(next.Text, digits) && next.Text != digits
	isHeaded := len(k.keys) == 0 && !strings.Contains(last.Text, ":") && parseOption(next, 0).slot < 0
	if !isNumbered && !isHeaded {
		return last
	}
	end := k.passOver(text, last)
	if end != last {
		k.unread = append(k.unread, next.Span())
	}
	return end
}
