package bank

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
	"github.com/games/games/quiz/internal/truth"
)

var (
	// otherAnswer is the end of "Mitochondria (or mitochondrion)".
	otherAnswer = lazy.Regexp(`\s+\((?i:or|ou|(?:also )?(?:accept|allow)|(?:também )?aceit(?:ar?|e|a-se)(?: também)?):? ([^()]+)\)\.?$`)
	// wordSlash parts words, as that of "m / s" does not.
	wordSlash = lazy.Regexp(`\pL\pL / \pL\S`)
	// unclearKey is an answer that may hold a remark, some working or another answer.
	unclearKey = lazy.Regexp(`\S \([^()]*\)\.?$|\pL\pL [-–—/] \pL\S|^\d+ [-–—] \pL\pL`)
)

// isEssay reports whether r asks for an explanation and has words for a key. They
// are then a model, which no pupil would match letter for letter.
func (f *file) isEssay(r *record.Record) bool {
	if r.Kind != "" || r.Answer != nil || r.Exact || r.Shape != record.Foreign || r.OptionsFaulty || r.HasOptions() {
		return false
	}
	key := withPlainSpaces(normalise(r.Key.Text))
	if truth.IsWord(strings.Trim(key, " ().")) || isLabels(key) || strings.Contains(key, "|") || !r.AsksForProse() {
		return false
	}
	_, isNumber, _ := parseNumeric(key, f.opts.Lang, false)
	return !isNumber
}

// isLabels reports whether a key is empty, or like "B" or "A, C".
func isLabels(key string) bool {
	labels, _ := splitKey(key)
	return !slices.ContainsFunc(labels, func(s string) bool { return len(s) > 1 || s[0] <= '9' }) || parseLetter(key, nil) != none
}

// isWritten reports whether the pupil must write the answer. Unless the file says
// so, that needs a key which cannot be meant for options that were not understood.
func isWritten(d *draft, r *record.Record) bool {
	const mostWords = 8
	if r.Unordered && len(trimBlanks(d.options)) == 1 { // a right answer, and no wrong ones
		r.Key, d.options = r.Options[0].Value, nil
	}
	key := withPlainSpaces(normalise(r.Key.Text))
	switch {
	case r.Kind == quiz.KindTyped, r.Kind == quiz.KindNumeric:
		return true
	case r.Kind != "", r.Shape != record.Foreign, r.OptionsFaulty, key == "", slices.ContainsFunc(d.options, isFilled):
		return false
	}
	return !isLabels(key) && len(strings.Fields(key)) <= mostWords && !strings.ContainsAny(key, "\n"+markup.Picture+markup.Formula)
}

// checkWritten reads the key of a question with no options, as a number if it is one.
func (f *file) checkWritten(d *draft, r *record.Record) {
	key := withPlainSpaces(normalise(r.Key.Text))
	number, isNumber, isAmbiguous := parseNumeric(key, f.opts.Lang, r.Kind == quiz.KindNumeric)
	d.options = nil
	switch {
	case !r.Key.Set:
		f.report(d, missing(r, fields.Key, record.MissingKey))
	case key == "":
		f.report(d, record.KeyEmpty.At(r.Key.At))
	case r.Kind == quiz.KindTyped, r.Kind == "" && !isNumber:
		if r.Kind == "" {
			key = withBars(key, r.Text.Text)
		}
		if r.Kind == "" && !strings.Contains(key, "|") && unclearKey().MatchString(key) {
			f.report(d, record.LiteralKey.At(r.Key.At, key))
		}
		d.Answer = quiz.Typed{Accepted: acceptedAnswers(key, r.Text.Text)}
	case !isNumber:
		f.report(d, record.KeyNotQuantity.At(r.Key.At, key))
	case isAmbiguous:
		f.report(d, record.AmbiguousAt(r.Key.At, key))
	default:
		d.Answer = number
	}
}

// withBars puts a bar between the answers that a key clearly gives as alternatives.
// Words with a slash between them may all be wanted, unless there is just one blank.
func withBars(key, question string) string {
	if wordSlash().MatchString(key) && record.CountBlanks(question) == 1 {
		key = strings.ReplaceAll(key, " / ", "|")
	}
	return otherAnswer().ReplaceAllString(key, "|$1")
}

// acceptedAnswers splits a key at its bars. Of "Paris or Lutetia" it accepts the
// whole and each part, but the solutions of an equation are only right together, in
// either order. A full stop at the end is the sentence's.
func acceptedAnswers(key, question string) (accepted []string) {
	for answer := range strings.SplitSeq(key, "|") {
		answer = trim(answer)
		if bare, found := strings.CutSuffix(answer, "."); found && !strings.Contains(bare, ".") {
			accepted = append(accepted, bare)
		}
		accepted = append(accepted, answer)
		or := " or "
		if !strings.Contains(answer, or) {
			or = " ou "
		}
		switch parts := strings.Split(strings.TrimSuffix(answer, "."), or); {
		case len(parts) == 1:
		case areSolutions(parts, question):
			slices.Reverse(parts)
			accepted = append(accepted, strings.Join(parts, or))
		default:
			accepted = append(accepted, parts...)
		}
	}
	return slices.DeleteFunc(accepted, func(s string) bool { return s == "" })
}

// areSolutions reports whether the parts of a key are like "x = 2" and "x = -2", or
// are different whole numbers for a question that has an equation.
func areSolutions(parts []string, question string) bool {
	const relations = "=<>≤≥"
	return strings.ContainsAny(parts[0], relations) && strings.ContainsAny(parts[0], "0123456789") ||
		strings.ContainsAny(question, relations) && strings.Trim(strings.Join(parts, ""), "+-−0123456789") == ""
}

// parseNumeric reads "80 km/h" or "3,14 ± 0,01 m". Unless the key is known to be a
// number, "2x", "007" and "22 de abril" are not.
func parseNumeric(key, lang string, isKnown bool) (n quiz.Numeric, ok, isAmbiguous bool) {
	decimal := quiz.DecimalOf(lang)
	key = strings.NewReplacer("+/-", "±", "+-", "±").Replace(strings.TrimSuffix(key, "."))
	written, margin, hasMargin := strings.Cut(key, "±")
	value, ok := decimal.Parse(written)
	n = quiz.Numeric{Value: value.Value, Unit: value.Unit}
	if hasMargin {
		tolerance, isNumber := decimal.Parse(margin)
		n = record.NumericOf(value, tolerance)
		ok, value.Ambiguous = ok && isNumber, value.Ambiguous || tolerance.Ambiguous
	}
	isVariable := strings.IndexAny(n.Unit, "abinxyzπ√(") == 0 && !strings.Contains(key, " ") && len([]rune(n.Unit)) <= 2
	isCode := len(key) > 1 && key[0] == '0' && '0' <= key[1] && key[1] <= '9'
	return n, ok && (isKnown || !isVariable && !isCode && !strings.ContainsAny(n.Unit, " 0123456789|√")), value.Ambiguous
}
