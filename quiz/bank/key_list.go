package bank

import (
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
)

// splitKey returns the parts of a key such as "A, C" or "1 and 3". If they are
// joined by "or", any one of them is right.
func splitKey(key string) (parts []string, isAny bool) {
	words := strings.FieldsFunc(key, func(r rune) bool { return strings.ContainsRune(",;|/&+>→-–()[]. \"'", r) })
	for i, word := range words {
		isInner := 0 < i && i < len(words)-1
		switch lower := strings.ToLower(word); {
		case isInner && (lower == "or" || lower == "ou"):
			isAny = true
		case isInner && (lower == "and" || word == "y" || word == "e" && i == len(words)-2 && !strings.Contains(key, ", e,") && !strings.Contains(key, ",e,")):
		case i == 0 && slices.Contains([]string{"letras", "alternativas", "options"}, lower):
		default:
			parts = append(parts, word)
		}
	}
	return parts, isAny
}

// listed returns the options that k lists, by their letters, numbers or texts. It
// returns nil unless there are several, and no doubt about them.
func (k *key) listed(options []string, reading keyReading) (indexes []int, isAny bool) {
	for _, separator := range [...]string{"|", ";", ","} {
		if texts := strings.Split(k.text, separator); len(texts) > 1 && len(texts) <= len(options) && !k.isSeveral() {
			indexes = distinct(texts, len(options), func(text string) int { return indexText(options, trim(text)) })
			if indexes != nil {
				return indexes, false
			}
		}
	}
	parts, isAny := splitKey(k.text)
	if len(parts) == 1 && k.text == strings.ToUpper(k.text) && k.number == none && slices.IsSorted([]byte(parts[0])) {
		parts = strings.Split(parts[0], "") // "ACD"
	}
	isRange := len(parts) == 2 && strings.ContainsAny(k.text, "-–") // "A-C" may mean B too
	isDecimal := strings.Contains(k.text, ".") && k.text[0] <= '9' && !k.hasBase()
	if len(parts) < 2 || isRange || isDecimal || k.hint == record.ByText {
		return nil, false
	}
	first, isKnown := k.firstNumber(parts, len(options), reading)
	return distinct(parts, len(options), func(part string) int {
		slot, ok := fields.Slot(part)
		switch isNumber := part[0] <= '9'; {
		case !ok, isNumber != (parts[0][0] <= '9'), isNumber && !isKnown:
			return none
		case isNumber:
			return slot - first
		}
		return slot
	}), isAny
}

// firstNumber returns what a list of numbers calls the first option, if that is known.
func (k *key) firstNumber(parts []string, options int, reading keyReading) (first int, isKnown bool) {
	switch {
	case k.hint == record.ByNumberAt1:
		return 1, true
	case k.hint == record.ByNumberAt0, slices.Equal(reading.ways, []Answers{From0}):
		return 0, true
	case slices.Equal(reading.ways, []Answers{From1}):
		return 1, true
	case slices.Contains(parts, "0"):
		return 0, true
	}
	return 1, slices.Contains(parts, strconv.Itoa(options))
}

// distinct returns the index of each part, or nil if one repeats or is not below n.
func distinct(parts []string, n int, index func(string) int) (indexes []int) {
	for _, part := range parts {
		i := index(part)
		if i < 0 || i >= n || slices.Contains(indexes, i) {
			return nil
		}
		indexes = append(indexes, i)
	}
	return indexes
}

// settleList takes a key that lists several options, and reports whether it is one.
func (f *file) settleList(d *draft, reading keyReading) bool {
	k := d.key
	listed, isAny := k.listed(d.options, reading)
	isAll := d.kind == "" && len(listed) == len(trimBlanks(d.options))
	switch {
	case listed == nil, k.shape != record.Foreign && d.kind == "", d.kind == quiz.KindChoice && !isAny:
		return false
	case slices.ContainsFunc(listed, func(i int) bool { return d.options[i] == "" }):
		f.report(d, record.KeyOnBlank.At(k.at, k.text))
	case d.right != nil && !slices.Equal(d.right, slices.Sorted(slices.Values(listed))):
		f.report(d, record.KeyConflict.At(k.at, k.text, record.Letter(d.right[0])))
	case isAny:
		d.right, d.kind = listed, quiz.KindChoice
	case isAll && asksForOrder(d.Stem.String()):
		d.right, d.kind = listed, quiz.KindOrdering
	case isAll && !slices.IsSorted(listed):
		return false // it may match the options to something
	default:
		d.right = listed
	}
	return true
}

// asksForOrder reports whether a question says to put things in order.
func asksForOrder(stem string) bool {
	return slices.ContainsFunc(fold.Words(stem), func(w string) bool {
		return slices.Contains([]string{"ordene", "ordem", "order", "arrange", "sort", "rank", "sequence", "sequencia", "ordena"}, w)
	})
}
