package markup

import (
	"strings"
	"unicode"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/internal/lazy"
)

// cutFormula returns the formula in TeX that s begins with and its length, which
// is 0 if there is none. Single dollars make one only round a command or a script,
// so that "$5 or $10" is text, unless dollars is set. In Markdown, where "\[" also
// escapes a bracket, brackets need a sign of mathematics too.
func cutFormula(s string, dollars, isMarkdown bool) (formula quiz.Node, length int) {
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

// Formulas returns plain words with the TeX in them as formulas.
func Formulas(s string) quiz.Text { return WithFormulas(quiz.Text{{Value: s}}) }

// appendFormulas appends a run of words, split at its formulas.
func appendFormulas(t quiz.Text, words quiz.Node) quiz.Text {
	s, from := words.Value, 0
	for i := 0; i < len(s); i++ {
		if s[i] != '\\' && s[i] != '$' {
			continue
		}
		if formula, length := cutFormula(s[i:], false, false); length > 0 {
			t = append(t, quiz.Node{Style: words.Style, Value: s[from:i]}, formula)
			from = i + length
			i = from - 1
		}
	}
	return append(t, quiz.Node{Style: words.Style, Value: s[from:]})
}

// inlineWithinLines keeps in its sentence each displayed formula that shares its
// line with something else, as Moodle's authors expect of $$ $$.
func inlineWithinLines(t quiz.Text) quiz.Text {
	shares := func(from, step int) bool {
		for i := from; 0 <= i && i < len(t); i += step {
			if t[i].Kind != quiz.Words {
				return !t[i].Kind.IsBlock()
			}
			if rest := strings.Trim(t[i].Value, " \t"); rest != "" {
				return step < 0 && !strings.HasSuffix(rest, "\n") || step > 0 && !strings.HasPrefix(rest, "\n")
			}
		}
		return false
	}
	for i := range t {
		if t[i].Kind == quiz.DisplayFormula && (shares(i-1, -1) || shares(i+1, 1)) {
			t[i].Kind = quiz.Formula
		}
	}
	return t
}
