package class

import (
	"math/rand/v2"
	"slices"

	"github.com/games/games/quiz"
)

// Shuffle returns a version of some items. Questions that share a passage stay
// together and in their order, as all do if inOrder is set. Options are dealt
// afresh either way, unless their question forbids it.
func Shuffle(items []quiz.Item, inOrder bool, random *rand.Rand) Version {
	var groups []Version
	groupOf := map[string]int{}
	for i, item := range items {
		passage := item.Question.Passage.String()
		group, isShared := groupOf[passage]
		if passage == "" || inOrder || !isShared {
			group, groups = len(groups), append(groups, nil)
			groupOf[passage] = group
		}
		dealt := quiz.Deal(item.Question, random)
		groups[group] = append(groups[group], Placed{i, dealt.Order, dealt.GapOrders})
	}
	if !inOrder {
		random.Shuffle(len(groups), func(i, j int) { groups[i], groups[j] = groups[j], groups[i] })
	}
	return slices.Concat(groups...)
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
