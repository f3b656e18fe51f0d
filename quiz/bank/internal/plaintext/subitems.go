package plaintext

import (
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/internal/lazy"
)

// The lettered items of a question may be questions themselves. Their answers
// then begin like the key of a choice.
//
//	a) Capital of Brazil?
//	b) Capital of Peru?
//	Answer: a) Brasília b) Lima

var (
	secondAnswer = lazy.Regexp(`(?:[,;]|\s+(?:e|and|ou|or))?(?:\s\(?[bB]\)|\n[bB]\s*[-–.])\s*\S`)
	opensVerdict = lazy.Regexp(`^(?i:` + verdict + `|verdadeir[oa]|fals[oae]|true)(?:$|\s*\pP)`)
	opensDenial  = lazy.Regexp(`^(?i:errad|in|wrong|fals)`)
)

// firstAnswer returns what follows the "a)" that a key begins with, or "".
func firstAnswer(key string) string {
	if o := parseOption(record.Line{Text: key}, 0); o.slot == 0 {
		return o.text.Text
	}
	return ""
}

// takeNextAnswer takes the "b)" under a key that begins with "a)", and reports whether l is one.
func (p *parser) takeNextAnswer(l record.Line) bool {
	r := &p.r
	if r.Key.Text == "" || r.Explanation.Set || int(r.Key.At.End) != p.end || len(r.Options) < 2 || firstAnswer(r.Key.Text) == "" || parseOption(l, 0).slot < 1 || parseOption(p.after(l), 0).slot == 0 {
		return false
	}
	p.explain(l)
	return true
}

// answersItems reports whether the key answers the lettered items, rather than choosing one.
func (p *parser) answersItems() bool {
	r := &p.r
	answer := firstAnswer(r.Key.Text)
	if answer == "" || len(r.Options) < 2 || r.Rejected {
		return false
	}
	if from, to := r.Key.At.End, r.Explanation.At.Start; from < to && strings.TrimSpace(p.page.Plain[from:to]) == "" {
		answer += "\n" + r.Explanation.Text
	}
	second := secondAnswer().FindStringIndex(" " + answer)
	if second != nil {
		answer = answer[:max(second[0]-1, 0)]
	}
	line, _, _ := strings.Cut(answer, "\n")
	sentence, _, _ := strings.Cut(line, ". ")
	quotes := func(s string) bool {
		return strings.EqualFold(strings.Trim(s, " .;"), strings.Trim(r.Options[0].Text, " .;"))
	}
	switch {
	case answer == "", quotes(line), quotes(sentence):
		return false
	case opensVerdict().MatchString(line):
		if second != nil && opensDenial().MatchString(line) {
			r.Reject(record.KeyNotLetter.At(r.Key.At, strings.SplitN(r.Key.Text, "\n", 2)[0], record.Letters(len(r.Options))))
		}
		return false
	}
	asksToChoose := strings.Contains(r.Text.Text, "?") || instruction().MatchString(r.Text.Text) || strings.Contains(fold.Key(r.Text.Text), "alternativ")
	return second != nil || !asksToChoose && !slices.ContainsFunc(r.Options, func(o record.Option) bool { return !strings.HasSuffix(o.Text, "?") })
}
