package plaintext

import (
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/internal/lazy"
	"github.com/games/games/quiz/internal/truth"
)

const truthWord = `(?i:verdadeir[oa]|fals[oae]|true|certo|errado)`

var (
	truthPattern = lazy.Regexp(`[(\[]\s*([VFCET]|` + truthWord + `)\s*[)\]]`)
	truthAfter   = lazy.Regexp(`(?:\.[ \t]+[-–—]?|\.\n| [–—])\s*(` + truthWord + `)\.?$`)
)

// flush completes the question that is open, and sends it.
func (t *parser) flush() {
	r := &t.r
	if !r.Text.Set {
		return
	}
	if len(r.Options) == 0 && (len(r.Key.Text) == 1 || len(t.listedKey().Text) == 1) && !t.isTrueOrFalse {
		t.splitStem()
	}
	if len(r.Options) == 0 && r.Key.Text == "" {
		takeTruth(r)
	}
	if len(r.Options) == 0 && !r.Key.Set && t.number == 0 && !t.isHeaded && r.Kind == "" && !t.leavesRoom() {
		t.keepLoose(r.Text)
		return
	}
	t.takePoints()
	t.findKey()
	t.checkLabels()
	t.tidy()
	t.takeFloats()
	t.settleLoose()
	r.Number, r.KeepOrder = t.number, t.page.KeepOrder
	t.asked++
	if t.number > 0 {
		t.noteNumber(t.number, r.At)
	}
	t.sink.Record(r)
}

// takeTruth reads the "(V)" that ends or begins a statement, or the word after it.
func takeTruth(r *record.Record) {
	tail := max(len(r.Text.Text)-len(". — Verdadeiro."), 0)
	if m := truthAfter().FindStringSubmatchIndex(r.Text.Text[tail:]); m != nil && !strings.HasSuffix(r.Text.Text[:tail+m[0]], "?") {
		r.Key = record.ValueAt(r.Text.Text[tail+m[2]:tail+m[3]], r.Text.At)
		r.Text.Text = strings.TrimRight(r.Text.Text[:tail+m[2]], " \t\n-–—")
		return
	}
	text := strings.TrimRight(r.Text.Text, ". ")
	const longest = 4 << 10
	if len(text) > longest || !strings.HasSuffix(text, ")") && !strings.HasSuffix(text, "]") && strings.IndexAny(text, "([") != 0 {
		return
	}
	found := truthPattern().FindAllStringSubmatchIndex(text, 2)
	if len(found) != 1 {
		return
	}
	switch m := found[0]; {
	case m[0] == 0 && m[1] < len(text):
		r.Text.Text = r.Text.Text[m[1]:]
	case m[1] == len(text) && m[0] > 0 && len(strings.TrimRight(text[:m[0]], " \t\n.\u00a0")) < m[0]:
		r.Text.Text = text[:m[0]]
	default:
		return
	}
	r.Key = record.ValueAt(text[found[0][2]:found[0][3]], r.Text.At)
}

// findKey looks in turn at the question's own key, a list of keys, the marks on
// its options, and their style.
func (t *parser) findKey() {
	r := &t.r
	t.takeListed()
	t.use(r.Key.At)
	if isAnnulled(r.Key.Text) {
		r.Reject(record.OtherKind.At(r.Key.At, strings.ToLower(r.Key.Text)))
	}
	if r.Answer != nil && (len(r.Options) > 0 || r.Key.Text != "") {
		r.Reject(record.SeveralRight.At(r.At))
	}
	if r.Answer != nil || t.findPairs() || t.findColumns() || t.findWritten() {
		if !r.Rejected && (r.Answer != nil && r.Key.Text != "" || t.number > 0 || strings.Contains(r.Text.Text, "?")) {
			t.stats.keyed++
		}
		return
	}
	explainByKey(r)
	t.markTyped(r, t.labels)
	switch named := r.OptionIndex(r.Key.Text); {
	case r.Marked || r.Key.Text == "":
	case t.run.kind == romans:
		markByNumeral(r)
	case t.run.kind == numbers && sequence(r.Key.Text) != nil && named < 0:
		r.Hint = record.ByNumberAt1
	case t.run.kind == numbers:
		markByNumber(r)
	case (t.run.kind == boxes || t.run.kind == bullets) && named >= 0:
		r.MarkRight(named) // these have no letters
	}
	if r.Marked && r.Key.Text != "" && keyIsRemark(r) {
		t.remarkKey, r.Key = r.Key, record.Value{}
	}
	t.markByStyle()
	if r.Marked || truth.IsWord(r.Key.Text) || r.Key.Text != "" && len(r.Options) > 1 {
		t.stats.keyed++
	}
}

// keyIsRemark reports whether the key of r is words that name none of its options.
func keyIsRemark(r *record.Record) bool {
	first, _, _ := strings.Cut(letterOf(r.Key.Text), " ")
	key := fold.Key(r.Key.Text)
	return len(strings.Trim(first, "()[].,:;*\"")) > 2 && !truth.IsWord(r.Key.Text) && !strings.Contains(r.Key.Text, ",") && !strings.HasPrefix(key, "letra") && !strings.HasPrefix(key, "alternativa") &&
		!slices.ContainsFunc(r.Options, func(o record.Option) bool { return fold.Key(o.Text) == key })
}

// markByNumeral reads a key such as "ii" among options with Roman numerals.
func markByNumeral(r *record.Record) {
	numeral := strings.Trim(strings.Fields(r.Key.Text)[0], "().")
	for i := range r.Options {
		if strings.EqualFold(numeral, markup.Numeral(i+1, "i")) && (numeral == r.Key.Text || strings.ContainsAny(r.Key.Text, ".)")) {
			r.Options[i].Right, r.Marked, r.Key.Text, r.Key.Set = true, true, "", false
			return
		}
	}
}

// markByNumber reads a key such as "2" or "2) Jupiter" among numbered options.
func markByNumber(r *record.Record) {
	label, rest, _ := strings.Cut(r.Key.Text, " ")
	n, err := strconv.Atoi(strings.Trim(label, "()."))
	if err != nil || n < 1 || n > len(r.Options) {
		return
	}
	named := slices.IndexFunc(r.Options, func(o record.Option) bool { return o.Text == r.Key.Text || o.Text == strings.TrimLeft(rest, "-– ") })
	switch {
	case named < 0 || named == n-1:
		r.MarkRight(n - 1)
	case rest != "":
		r.Reject(record.KeyConflict.At(r.Key.At, r.Key.Text, record.Letter(n-1)))
	default:
		r.Reject(record.KeyConflict.At(r.Key.At, r.Key.Text, record.Letter(named)))
	}
}

func (t *parser) markByStyle() {
	r := &t.r
	if len(r.Options) < 2 || r.Rejected {
		return
	}
	t.stats.questions++
	given := slices.IndexFunc(r.Options, isRight)
	if slot, ok := fields.Slot(r.Key.Text); ok {
		given = slot
	}
	for i, style := range keyStyles {
		styled := t.styledItem(t.labels, style)
		if styled < 0 {
			continue
		}
		t.stats.styled[i]++
		t.stats.contradicted[i] = t.stats.contradicted[i] || given >= 0 && given != styled
		if style == t.keyStyle && !r.Marked && !r.Key.Set {
			r.Options[styled].Right, r.Marked = true, true
			t.stats.keyedByStyle++
		}
	}
}

// styledItem returns the only option whose text has a style or, if none's has,
// the only one whose label has; or else -1.
func (t *parser) styledItem(items []typedOption, style markup.Style) int {
	for _, has := range [...]func(typedOption) bool{
		func(o typedOption) bool { return t.page.Slice(int(o.text.At.Start), int(o.text.At.End)).Is(style) },
		func(o typedOption) bool { return t.page.Slice(o.start, int(o.text.At.Start)).Trimmed().Has(style) },
	} {
		if i := slices.IndexFunc(items, has); i >= 0 {
			if slices.ContainsFunc(items[i+1:], has) {
				break
			}
			return i
		}
	}
	return -1
}
