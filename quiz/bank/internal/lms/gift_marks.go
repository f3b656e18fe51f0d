package lms

import (
	"slices"
	"strings"
	"unicode"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
)

// parts returns where each answer is, between two offsets.
func (q giftQuestion) parts(start, end int) (parts []record.Span) {
	starts := append(giftMarks(q.text[:end], start), end)
	if strings.TrimSpace(withoutComments(q.text[start:starts[0]])) != "" {
		starts = slices.Insert(starts, 0, record.FilledLineAt(q.text[:end], start).Start)
	}
	for i, from := range starts[:len(starts)-1] {
		parts = append(parts, record.Range(from, starts[i+1]))
	}
	return parts
}

// giftMarks returns the offsets of the "=" and "~" that begin answers. When the
// answers have a line each, a sign within one is text that was not escaped, unless
// it stands as the mark of another answer would.
func giftMarks(text string, start int) []int {
	var all, leading []int
	lineStart := true
	for i := start; i < len(text) && len(all) <= record.MaxOptions; i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case lineStart && strings.HasPrefix(text[i:], "//"):
			i = record.LineAt(text, i).End() - 1
		case c == '=' && len(all) > 0 && all[len(all)-1] == i-1 && text[i-1] == '~': // "~=" is one mark
		case c == '=' || c == '~':
			all = append(all, i)
			if lineStart {
				leading = append(leading, i)
			}
		case c == '\n':
			lineStart = true
			continue
		case c == ' ' || c == '\t':
			continue
		}
		lineStart = false
	}
	if len(leading) < quiz.MinOptions || len(all) > record.MaxOptions {
		return all
	}
	return marksOnLines(text, all, leading)
}

// marksOnLines keeps the marks that begin lines, and those that stand apart.
func marksOnLines(text string, all, leading []int) (marks []int) {
	isFew := len(leading) < record.UsualOptions
	hasKey := slices.ContainsFunc(leading, func(i int) bool {
		return text[i] == '=' || strings.HasPrefix(text[i:], "~%") || strings.HasPrefix(text[i:], "~=")
	})
	isDigitAt := func(i int) bool { return i < len(text) && '0' <= text[i] && text[i] <= '9' }
	inFeedback, scanned := false, 0
	for _, i := range all {
		_, isLeading := slices.BinarySearch(leading, i)
		inFeedback = len(marks) > 0 && (inFeedback || giftIndex(text[scanned:i], "#") >= 0)
		scanned = i
		isApart := text[i-1] == ' ' && (text[i] == '~' && isFew || i+1 < len(text) && !unicode.IsSpace(rune(text[i+1])))
		// Among many lines, "about ~5 km" and "x =1" are likelier than a shared line.
		isSure := !inFeedback && (text[i] == '=' && !hasKey || text[i] == '~' && (!isDigitAt(i+1) || len(marks) > 0 && isDigitAt(marks[len(marks)-1]+1)))
		if isLeading || i < leading[0] || isApart && (isFew || isSure) {
			marks, inFeedback = append(marks, i), false
		}
	}
	return marks
}
