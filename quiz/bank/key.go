package bank

import (
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/crossref"
)

// Answers is a way to read a file's answer keys.
type Answers uint8

// The ways to read a key.
const (
	// Auto settles the way from the whole file, and reports [AmbiguousAnswer]
	// if two ways fit and disagree.
	Auto Answers = iota
	// Letter reads "B" as the second option.
	Letter
	// Text reads a key as the text of the right option.
	Text
	// From0 reads 1 as the second option.
	From0
	// From1 reads 1 as the first option.
	From1
)

// String returns "auto", "letter", "text", "from0" or "from1".
func (a Answers) String() string {
	return [...]string{"auto", "letter", "text", "from0", "from1"}[a]
}

// A key is a written answer, with all that it could mean.
type key struct {
	text string
	at   record.Span
	// fits holds the option that each way of reading gives, or none.
	fits [From1 + 1]int32
	// letter and number are what the key is as such, or none.
	letter, number int32
	hint           record.Hint
	shape          record.Shape
}

// parseKey returns nil if r has no written key.
func parseKey(r *record.Record, options []string) *key {
	text := withPlainSpaces(normalise(r.Key.Text))
	if text == "" {
		return nil
	}
	k := &key{text: text, at: r.Key.At, hint: r.Hint, shape: r.Shape, letter: none, number: none}
	k.fits = [...]int32{none, none, none, none, none}
	named := indexText(options, text)
	if k.hint != record.ByText {
		k.number = parseNumber(text)
		// An option such as "a - b" only looks like a letter and a remark.
		// And a letter past J is no position, but may be a blood type.
		if named == none || len(text) == 1 && (text[0]|0x20 <= 'j' || k.shape != record.Foreign || len(options) > 'j'-'a'+1) {
			k.letter = parseLetter(text, options)
		}
		if k.letter == none && named == none && k.hint == record.ByLetter && k.number == none && !k.isSeveral() {
			named = indexText(options, article().ReplaceAllString(strings.TrimSuffix(text, "."), "$1"))
		}
		if k.letter != none && named == none && k.hint == record.NoHint {
			named = indexLabelled(k.letter, options)
		}
	}
	fit := func(way Answers, index int32) {
		if 0 <= index && int(index) < len(options) {
			k.fits[way] = index
		}
	}
	fit(Letter, k.letter)
	if k.number == none || k.hint != record.ByNumber {
		fit(Text, int32(named))
	}
	if k.hint != record.ByNumberAt1 {
		fit(From0, k.number)
	}
	if k.hint != record.ByNumberAt0 {
		fit(From1, k.number-1)
	}
	return k
}

// isPast reports whether k is a position that n options do not have.
func (k *key) isPast(n int) bool { return int(k.letter) >= n || int(k.number) > n }

// isSeveral reports whether k lists positions, as "1,3" and "A and C" do.
func (k *key) isSeveral() bool {
	parts := strings.FieldsFunc(k.text, func(r rune) bool {
		// Where the decimal mark is a comma, a spreadsheet stores "1,3" as 1.3.
		return strings.ContainsRune(",;|/-() ", r) || r == '.' && k.hasBase()
	})
	allLabels := !slices.ContainsFunc(parts, func(part string) bool {
		const mostOptions = 10
		slot, ok := fields.Slot(part)
		return !ok || slot > mostOptions
	})
	return len(parts) > 1 && allLabels || len(crossref.Positions(k.text)) > 1
}

// indexText finds the option that is text or, failing that, the only one that
// differs from it just in case, in its kind of spaces, or by a label such as "B) ".
func indexText(options []string, text string) int {
	if i := slices.Index(options, text); i >= 0 {
		return i
	}
	if allLabelled(options) {
		options = slices.Clone(options)
		stripLabels(options)
	}
	same := func(option string) bool { return strings.EqualFold(withPlainSpaces(option), text) }
	if i := slices.IndexFunc(options, same); i >= 0 && !slices.ContainsFunc(options[i+1:], same) {
		return i
	}
	return none
}

// parseNumber reads "2", and the "2.0" of a spreadsheet.
func parseNumber(text string) int32 {
	if text[0] < '0' || text[0] > '9' {
		return none
	}
	if i := strings.IndexAny(text, ".,"); i >= 0 && slices.Contains([]string{"0", "00"}, text[i+1:]) {
		text = text[:i]
	}
	n, err := strconv.ParseUint(text, 10, 30)
	if err != nil {
		return none
	}
	return int32(n)
}
