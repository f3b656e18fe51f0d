package lms

import (
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
)

// body returns a group's answers, and its closing brace.
func (q giftQuestion) body(g giftGroup) string {
	return strings.TrimSpace(withoutComments(q.text[g.open+1:g.closing])) + "}"
}

// groups finds the answers of the question at start, and its end. A paragraph may
// be one text with several gaps, or questions with no blank line between them.
func (q giftQuestion) groups(start int) (groups []giftGroup, end int) {
	text := q.text
	for end = giftScan(text, start, true); strings.HasPrefix(text[end:], "{"); {
		g := giftGroup{end, giftScan(text, end+1, false)}
		isClosed := strings.HasPrefix(text[g.closing:], "}")
		if len(groups) == 0 {
			q.r.OptionsAt = record.Range(g.open, g.open+1)
		} else if lineEnd, ok := q.isAnotherQuestion(start, groups, g); ok {
			return groups, lineEnd
		}
		if !isClosed {
			q.r.Reject(record.Unclosed.At(record.Range(g.open, g.open+1), "{"))
			return nil, giftParagraphEnd(text, g.open)
		}
		groups, end = append(groups, g), giftScan(text, g.closing+1, true)
	}
	// Comments at its end are the next question's tags.
	if len(groups) > 0 {
		closing := groups[len(groups)-1].closing
		if i := strings.Index(text[closing:end], "\n//"); i >= 0 && strings.TrimSpace(withoutComments(text[closing+i:end])) == "" {
			end = closing + i + 1
		}
	}
	return groups, end
}

// isAnotherQuestion reports whether g begins the answers of a question that follows
// the one at start with no blank line. If so, that one ends with its line.
func (q giftQuestion) isAnotherQuestion(start int, before []giftGroup, g giftGroup) (end int, ok bool) {
	last := before[len(before)-1]
	if len(before) > 1 || !strings.Contains(q.text[last.closing:g.open], "\n") || giftKind(q.body(last)) == "cloze" {
		return 0, false
	}
	isInSentence := func(g giftGroup) bool {
		return g.closing < len(q.text) && record.LineAt(q.text, g.closing+1).Text != ""
	}
	isTitled := strings.HasPrefix(q.text[start:], "::")
	return record.LineAt(q.text, last.closing).Next, !isTitled || !isInSentence(last) && !isInSentence(g)
}
