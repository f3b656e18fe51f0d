package bank

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
)

// setAnswer gives d an answer made of its options at these indexes.
func (d *draft) setAnswer(order []int) {
	options, right := d.optionTexts(order), make([]int, len(d.right))
	for n, i := range d.right {
		right[n] = slices.Index(order, i)
	}
	if d.kind != quiz.KindOrdering && d.details != nil && !d.exact {
		hideKey(options, right)
	}
	switch d.kind {
	case quiz.KindOrdering:
		d.Answer = quiz.Ordering{Options: options, Right: right}
	case quiz.KindMultiple:
		d.Answer = quiz.Multiple{Options: options, Right: slices.Sorted(slices.Values(right))}
		d.explainBy(order, right)
	default:
		d.Answer = d.choice(options, order, right)
	}
}

func (d *draft) optionTexts(order []int) []quiz.Text {
	options, plain := make([]quiz.Text, len(order)), make(quiz.Text, len(order))
	for place, i := range order {
		if d.details != nil && d.details[i].rich != nil {
			options[place] = d.details[i].rich
		} else if d.options[i] != "" {
			plain[place].Value = d.options[i]
			options[place] = plain[place : place+1 : place+1]
		}
	}
	return options
}

// choice returns a choice with its partial credit and feedback. Any of the options
// at the places in right earns full credit.
func (d *draft) choice(options []quiz.Text, order, right []int) quiz.Choice {
	c := quiz.Choice{Options: options, Right: right[0]}
	if d.details == nil && len(right) == 1 {
		return c
	}
	credits, feedback := make([]float64, len(order)), make([]quiz.Text, len(order))
	isExplained := len(d.Explanation) > 0 || d.exact
	for place, i := range order {
		if d.details != nil {
			credits[place], feedback[place] = min(max(d.details[i].credit, 0), quiz.FullCredit), d.details[i].feedback
		}
		if slices.Contains(right, place) {
			credits[place] = quiz.FullCredit
		}
		if place != c.Right && credits[place] > 0 {
			c.Credits = credits
		}
		if feedback[place] != nil && (place != c.Right || isExplained) {
			c.Feedback = feedback
		}
	}
	if !isExplained {
		d.Explanation = feedback[c.Right]
	}
	return c
}

// explainBy makes the feedback on the right options the explanation, if there is none.
func (d *draft) explainBy(order, right []int) {
	if len(d.Explanation) > 0 || d.details == nil {
		return
	}
	for _, place := range right {
		d.Explanation = slices.Concat(d.Explanation, quiz.Plain("\n"), d.details[order[place]].feedback).Normalize()
	}
}

// hideKey removes formatting that singles out the right options: bold or
// underlining that only they have, any style that only they have throughout, or
// striking out on all the others.
func hideKey(options []quiz.Text, right []int) {
	for _, style := range [...]quiz.Style{quiz.Bold, quiz.Underline, quiz.Italic, quiz.Strike} {
		isSingledOut := func(place int) bool { return slices.Contains(right, place) != (style == quiz.Strike) }
		bySome, byAll := style == quiz.Bold || style == quiz.Underline, true
		for place, text := range options {
			some, all := styled(text, style)
			bySome, byAll = bySome && some == isSingledOut(place), byAll && all == isSingledOut(place)
		}
		for place, text := range options {
			if (bySome || byAll) && isSingledOut(place) {
				options[place] = text.Map(func(n *quiz.Node) { n.Style &^= style }).Normalize()
			}
		}
	}
}

// styled reports whether some of the words of t have a style, and whether all do.
// Emphasis that the question asks about does not count.
func styled(t quiz.Text, style quiz.Style) (some, all bool) {
	all = true
	for n := range t.All() {
		has := n.Style&style != 0 && n.Style&quiz.Starred == 0
		if n.Kind == quiz.Words && (has || strings.Trim(n.Value, " .,;") != "") {
			some, all = some || has, all && has
		}
	}
	return some, some && all
}
