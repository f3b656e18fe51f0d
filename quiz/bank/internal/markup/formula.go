package markup

import (
	"strings"
	"unicode"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/internal/lazy"
	"github.com/games/games/quiz/internal/tex"
)

// CutFormula returns the formula in TeX that s begins with and its length, which
// is 0 if there is none. Single dollars make one only round a command or a script,
// so that "$5 or $10" is text, unless dollars is set. In Markdown, where "\[" also
// escapes a bracket, brackets need a sign of mathematics too.
func CutFormula(s string, dollars, isMarkdown bool) (formula quiz.Node, length int) {
	const longest = 2 << 10
	for _, marks := range [...][2]string{{`\(`, `\)`}, {`\[`, `\]`}, {"$$", "$$"}, {"$", "$"}} {
		rest, found := strings.CutPrefix(s, marks[0])
		if !found {
			continue
		}
		source, after, closed := strings.Cut(rest[:min(len(rest), longest)], marks[1])
		isFormula := true
		switch {
		case marks[0] == "$":
			isMoney := strings.IndexFunc(after, unicode.IsDigit) == 0
			isFormula = !isMoney && strings.TrimSpace(source) == source && !strings.Contains(source, "\n") && (dollars || hasCommandOrScript(source))
		case marks[0] == "$$":
			isFormula = !strings.Contains(source, "$")
		case isMarkdown:
			isFormula = strings.ContainsAny(source, `\^_=`) && !strings.Contains(source, `\_`) || strings.HasPrefix(source, " ") && marks[0] == `\(`
		}
		if !closed || !isFormula || strings.TrimSpace(source) == "" || strings.Contains(source, "\n\n") {
			break
		}
		formula = quiz.Node{Kind: quiz.Formula, Value: source}
		if marks[0] == "$$" || marks[0] == `\[` {
			formula.Kind = quiz.DisplayFormula
		}
		return formula, len(source) + len(marks[0]) + len(marks[1])
	}
	return quiz.Node{}, 0
}

// dollarsStandApart reports whether s begins with valid TeX between single dollars
// that belong to no price or name, as those of "R$5 ou R$ 6" and "$HOME/$USER" do.
func dollarsStandApart(before rune, s string) bool {
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	source, after, _ := strings.Cut(s[1:], "$")
	isPrice := strings.IndexFunc(source, unicode.IsDigit) == 0 && (strings.HasSuffix(source, " R") || strings.HasSuffix(source, " US")) &&
		strings.IndexFunc(strings.TrimSpace(after), unicode.IsDigit) == 0
	return !inWord(before) && strings.IndexFunc(after, inWord) != 0 && !isPrice && tex.Check(source) == nil
}

var commandOrScript = lazy.Regexp(`\\[a-zA-Z]{2}|[\pL\pN)}\]]\^[\pL\pN{+-]|(?:^|[^\pL_])\pL{1,2}_[\pL\pN]\b|_\{`)

func hasCommandOrScript(source string) bool { return commandOrScript().MatchString(source) }

// WithFormulas finds the formulas in the words of a text, outside its code.
func WithFormulas(t quiz.Text) (found quiz.Text) {
	for _, n := range t {
		if n.Kind == quiz.Words && n.Style&quiz.Code == 0 {
			found = appendFormulas(found, n)
		} else {
			found = append(found, n)
		}
	}
	return inlineWithinLines(found)
}
