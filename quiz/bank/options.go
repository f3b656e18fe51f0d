package bank

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/crossref"
)

// settleOptions leaves d with distinct options, no more than it may keep, or
// drops it.
func (f *file) settleOptions(d *draft) {
	if d.answer < len(d.feedback) {
		text := normalise(d.feedback[d.answer])
		d.explanation = explanation(text)
	}
	stripLabels(d.options)
	given := d.options
	most := quiz.MaxOptions
	if f.opts.FourOptions {
		most = record.UsualOptions
	}
	filled := len(given)
	if len(given) > most || d.unordered || slices.Contains(given, "") {
		kept := keep(d, most)
		broken := brokenReference(d, kept, len(given), most)
		filled = len(slices.DeleteFunc(given, func(s string) bool { return s == "" }))
		if broken != "" {
			f.drop(d, record.BrokenPointer.At(d.optionsAt, broken))
			return
		}
	}
	if f.opts.FourOptions && filled < most {
		f.drop(d, record.FewOptions.At(d.at, strconv.Itoa(filled)))
		return
	}
	if d.unordered {
		placeKey(d)
	}
	stripLabels(d.options) // in their new places, so that they read back the same
	putTrueFirst(d)
	for i, text := range d.options {
		if slices.Index(d.options, text) < i {
			f.drop(d, record.RepeatedText.At(d.optionsAt, text))
			return
		}
	}
	if filled > most {
		f.report(d, record.ExtraOptions.At(d.optionsAt, strconv.Itoa(filled), strconv.Itoa(most-1)))
	}
}

// stripLabels takes "A) ", "B) "... off the options if all have them: the game
// letters options itself, after shuffling them.
func stripLabels(options []string) {
	for allLabelled(options) {
		for i, text := range options {
			options[i] = cutLabel(text, i)
		}
	}
}

func allLabelled(options []string) bool {
	for i, text := range options {
		if cutLabel(text, i) == "" {
			return false
		}
	}
	return len(options) > 0
}

// cutLabel returns what follows the label of the option at index i, or "" if
// it has none.
func cutLabel(text string, i int) string {
	text = strings.TrimPrefix(text, "(")
	if len(text) < len("A)x") || !strings.EqualFold(text[:1], record.Letter(i)) && text[:1] != strconv.Itoa(i+1) {
		return ""
	}
	for _, mark := range [...]string{")", ". ", ": "} {
		if rest, found := strings.CutPrefix(text[1:], mark); found {
			return trim(rest)
		}
	}
	// "1 - 2" and "a - b" are sums.
	if rest, found := strings.CutPrefix(text, record.Letter(i)+" - "); found && len(rest) > 1 {
		return trim(rest)
	}
	return ""
}

// keep keeps the right option and the first wrong ones, most in all, in their
// order, and returns the positions that they had.
func keep(d *draft, most int) (kept []int) {
	options := make([]string, 0, most)
	right, wrong := d.answer, 0
	for i, text := range d.options {
		switch {
		case i == right:
			d.answer = len(options)
		case text == "" || wrong == most-1:
			continue
		default:
			wrong++
		}
		options, kept = append(options, text), append(kept, i)
	}
	d.options = options
	return kept
}

// brokenReference returns a text that names by letter an option that has moved
// or gone, or "" if there is none.
func brokenReference(d *draft, kept []int, given, most int) string {
	for _, text := range d.options {
		for _, named := range crossref.Positions(text) {
			if named < given && (d.unordered || named >= len(kept) || kept[named] != named) {
				return text
			}
		}
	}
	// Whoever asks for four options has been warned that letters move.
	if moved := kept[len(kept)-1] != len(kept)-1; moved && !d.unordered && most > record.UsualOptions {
		for _, text := range [...]string{d.text, d.explanation} {
			if crossref.Names(text) {
				return text
			}
		}
	}
	return ""
}

// placeKey moves the right option, which is first, to a place that depends only
// on the question's text. An option like "none of the above" goes last.
func placeKey(d *draft) {
	right := d.options[0]
	h := fnv.New32a()
	_, _ = h.Write([]byte(d.text)) // a hash never fails
	// FNV mixes its high bits best.
	place := int(h.Sum32()>>16) % len(d.options)
	copy(d.options, d.options[1:place+1])
	d.options[place] = right

	var plain, referring []string
	for _, text := range d.options {
		if crossref.Refers(text) {
			referring = append(referring, text)
		} else {
			plain = append(plain, text)
		}
	}
	d.options = slices.Concat(plain, referring)
	d.answer = slices.Index(d.options, right)
}
