package bank

import (
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/internal/truth"
)

// statements is what a file shows about its keys for true and false.
type statements struct {
	// widest is the most options that a question of another kind has.
	widest int
	// english is set by a key "T" or "True", beside which "F" is not "Falso".
	english bool
}

// markTruth turns a key for true or false into a marked option. If r is only a
// statement, it first gives it the two options.
func (f *file) markTruth(d *draft, r *record.Record) {
	if len(r.Options) > len(truth.Pair{}) && slices.ContainsFunc(d.options[2:], isFilled) {
		f.statements.widest = max(f.statements.widest, len(trimBlanks(d.options)))
		return
	}
	key, given := strings.Trim(r.Key.Text, " ()."), trimBlanks(d.options)
	pair, index, isTruth := truth.Parse(key)
	switch first := truth.IndexOfTrue(given); {
	case first < 0 && len(given) > 0:
		f.statements.widest = max(f.statements.widest, len(given))
		return
	case !isTruth || r.Marked:
		return
	case first >= 0:
		index ^= first
		if len(key) == 1 && !strings.EqualFold(key, given[index][:1]) {
			return // a letter past B
		}
	case r.OptionsFaulty, len(key) == 1 && asksOpenly(d.Stem.String()):
		return
	default:
		if strings.EqualFold(key, "t") || r.KeyIsFlag {
			pair = truth.In(f.opts.Lang)
		}
		if len(key) == 1 {
			d.initial = key[0] &^ ' '
		}
		f.statements.english = f.statements.english || strings.EqualFold(key, "t") || strings.EqualFold(key, "true") && !r.KeyIsFlag
		d.options, d.details = pair[:], nil
		r.Options = append(r.Options[:0], record.Option{Value: record.ValueAt(pair[0], r.Key.At)}, record.Option{Value: record.ValueAt(pair[1], r.Key.At)})
	}
	r.MarkRight(index)
}

// asksOpenly reports whether text wants an answer other than true or false, as
// "Which letter stands for vanadium?" does.
func asksOpenly(text string) bool {
	first, _, _ := strings.Cut(text, " ")
	switch fold.Key(first) {
	case "what", "which", "who", "qual", "quais", "quem", "que", "cual":
		return strings.HasSuffix(text, "?")
	}
	return false
}

// settleStatement decides, from the whole file, what a key of one letter meant.
func (f *file) settleStatement(d *draft) {
	switch s := f.statements; {
	case (d.initial == 'C' || d.initial == 'E') && s.widest > 0, d.initial == 'F' && s.widest > int('F'-'A'):
		f.drop(d, record.BareLetter.At(d.at, string(d.initial)))
	case d.initial == 'F' && s.english:
		pair := truth.In(f.opts.Lang)
		d.options = pair[:]
	}
}

func isFilled(s string) bool { return s != "" }

// trimBlanks returns options without the empty ones at the end.
func trimBlanks(options []string) []string {
	for len(options) > 0 && options[len(options)-1] == "" {
		options = options[:len(options)-1]
	}
	return options
}
