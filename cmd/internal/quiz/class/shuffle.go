package class

import (
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/games/games/quiz"
)

// Shuffle returns a version of some items. Questions that share a passage stay
// together and in their order, as all do if inOrder is set. Options are dealt
// afresh either way, unless their question forbids it.
func Shuffle(items []quiz.Item, inOrder bool, random *rand.Rand) Version {
	var groups []Version
	for _, indexes := range GroupByPassage(items, inOrder) {
		var group Version
		for _, i := range indexes {
			dealt := quiz.Deal(items[i].Question, random)
			group = append(group, Placed{i, dealt.Order, dealt.GapOrders})
		}
		groups = append(groups, group)
	}
	if !inOrder {
		random.Shuffle(len(groups), func(i, j int) { groups[i], groups[j] = groups[j], groups[i] })
	}
	return slices.Concat(groups...)
}

// GroupByPassage returns the indexes of some items, each in the group of the first
// that has its passage. If inOrder is set none may move, so each is a group of its own.
func GroupByPassage(items []quiz.Item, inOrder bool) (groups [][]int) {
	// Different passages may have the same plain text, as two pictures do.
	candidates := map[string][]int{}
	for i, item := range items {
		text := item.Question.Passage.String()
		at := slices.IndexFunc(candidates[text], func(group int) bool { return SharePassage(items[groups[group][0]], item) })
		if at >= 0 {
			group := candidates[text][at]
			groups[group] = append(groups[group], i)
			continue
		}
		if text != "" && !inOrder {
			candidates[text] = append(candidates[text], len(groups))
		}
		groups = append(groups, []int{i})
	}
	return groups
}

// SharePassage reports whether two questions have a passage, and the same one.
func SharePassage(a, b quiz.Item) bool {
	return len(a.Question.Passage) > 0 && reflect.DeepEqual(a.Question.Passage, b.Question.Passage)
}

// Pick returns up to count questions, at random or the first, in the bank's order.
func Pick(questions []quiz.Question, count int, first bool, random *rand.Rand) []quiz.Item {
	count = min(count, len(questions))
	if first {
		return Deal(questions, count, true, random)
	}
	var items []quiz.Item
	for _, index := range slices.Sorted(slices.Values(random.Perm(len(questions))[:count])) {
		q := questions[index]
		q.KeepOrder = true // so that the results have the bank's letters
		item := quiz.Deal(q, random)
		item.Question = questions[index]
		items = append(items, item)
	}
	return items
}

// Deal returns up to count questions for a plan, at random or in the bank's order.
func Deal(questions []quiz.Question, count int, inOrder bool, random *rand.Rand) (items []quiz.Item) {
	if !inOrder {
		return quiz.NewDeck(questions, random).Deal(count)
	}
	for _, q := range questions[:min(count, len(questions))] {
		items = append(items, quiz.Deal(q, random))
	}
	return items
}
