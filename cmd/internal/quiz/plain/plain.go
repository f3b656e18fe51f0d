// Package plain words a question's plain text for people, where no page can draw it:
// on a terminal, and in a spreadsheet. Programs get [quiz.Shown] as it is.
package plain

import (
	"strings"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/quiz"
)

// Text names the pictures in the result of [quiz.Text.String] in the user's language.
func Text(p *i18n.Printer, text string) string {
	mark := "[" + strings.ToLower(p.T("widget.picture"))
	return strings.NewReplacer("[picture]", mark+"]", "[picture:", mark+":").Replace(text)
}

// Blanks puts a numbered blank, such as "__(1)__", at each gap in the text of a
// question. In other kinds of question "[[1]]" is no gap, and may be code.
func Blanks(kind quiz.Kind, text string) string {
	if kind != quiz.KindGaps {
		return text
	}
	return quiz.GapMark.ReplaceAllString(text, "__(${1})__")
}

// Question returns a question's text, with its blanks and its pictures' names.
func Question(p *i18n.Printer, q quiz.Shown) string { return Text(p, Blanks(q.Kind, q.Text)) }
