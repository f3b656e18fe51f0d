package bank

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/crossref"
	"github.com/games/games/quiz/internal/truth"
)

// settleOptions gives d its answer, with distinct options and no more than it may
// keep, or drops it.
func (f *file) settleOptions(d *draft) {
	if d.kind == "" && len(d.right) > 1 {
		d.kind = quiz.KindMultiple
	}
	most := quiz.MaxOptions
	if f.opts.FourOptions && cmp.Or(d.kind, quiz.KindChoice) == quiz.KindChoice {
		most = record.UsualOptions
	}
	labelled := d.options
	if d.details != nil {
		labelled = slices.Clone(d.options)
	}
	if !d.keepLabels {
		stripLabels(d.options)
	}
	order, filled := d.kept(most)
	if broken := brokenReference(d, order, most); broken != "" {
		f.drop(d, record.BrokenPointer.At(d.optionsAt, broken))
		return
	}
	if d.unordered {
		order = placeKey(d, order)
	}
	texts := make([]string, 0, quiz.MaxOptions) // a constant size stays on the stack
	for _, i := range order {
		texts = append(texts, d.options[i])
	}
	if !d.keepLabels {
		stripLabels(texts) // in their new places, so that they read back the same
	}
	for place, text := range texts {
		if slices.Index(texts, text) < place {
			f.drop(d, record.RepeatedText.At(d.optionsAt, label(text)))
			return
		}
		if i := order[place]; d.details != nil && d.details[i].rich != nil && text != labelled[i] {
			d.details[i].rich = record.Value{Rich: d.details[i].rich}.Without(strings.TrimSuffix(labelled[i], text)).Content()
		}
		d.options[order[place]] = text
	}
	// True goes first, unless the order has a meaning of its own.
	if truth.IndexOfTrue(texts) == 1 && !d.KeepOrder && !crossref.Names(d.Text()) && !crossref.Names(d.Explanation.String()) {
		slices.Reverse(order)
	}
	d.setAnswer(order)
	if filled > most {
		f.report(d, record.ExtraOptions.At(d.optionsAt, strconv.Itoa(filled), strconv.Itoa(most-len(d.right))))
	}
}

// kept returns the indexes of the right options and the first wrong ones, most in
// all; and how many options are not blank.
func (d *draft) kept(most int) (indexes []int, filled int) {
	indexes, wrong := make([]int, 0, min(len(d.options), most)), 0
	for i, text := range d.options {
		if text == "" {
			continue
		}
		filled++
		isRight := len(d.right) > most || slices.Contains(d.right, i)
		if !isRight {
			wrong++
		}
		if len(indexes) < most && (isRight || wrong <= most-len(d.right)) {
			indexes = append(indexes, i)
		}
	}
	return indexes, filled
}

// brokenReference returns a text that names by letter an option that has moved
// or gone, or "" if there is none.
func brokenReference(d *draft, kept []int, most int) string {
	if len(kept) == len(d.options) && !d.unordered {
		return ""
	}
	for _, i := range kept {
		for _, named := range crossref.Positions(d.options[i]) {
			if named < len(d.options) && (d.unordered || named >= len(kept) || kept[named] != named) {
				return label(d.options[i])
			}
		}
	}
	// Whoever asks for four options has been warned that letters move.
	if moved := kept[len(kept)-1] != len(kept)-1; moved && !d.unordered && most > record.UsualOptions {
		for _, text := range [...]string{d.Text(), d.Explanation.String()} {
			if crossref.Names(text) {
				return text
			}
		}
	}
	return ""
}

// placeKey moves the right option, which is first, to a place that depends only
// on the question's text. An option like "none of the above" goes last.
func placeKey(d *draft, order []int) []int {
	h := fnv.New32a()
	_, _ = h.Write([]byte(d.Text())) // a hash never fails
	// FNV mixes its high bits best.
	place := int(h.Sum32()>>16) % len(order)
	var plain, referring []int
	for _, i := range slices.Concat(order[1:place+1], order[:1], order[place+1:]) {
		if crossref.Refers(d.options[i]) {
			referring = append(referring, i)
		} else {
			plain = append(plain, i)
		}
	}
	return append(plain, referring...)
}
