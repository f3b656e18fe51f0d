// Package paper prints a test in versions, and marks the papers that come back.
//
// [NewPlan] deals the versions, which package class stores as a sitting. [WriteTest]
// and [WriteKeys] make the pages to print. [Read] and [ReadSheet] check what a
// teacher has typed, and [Store] adds it to the sitting's results.
package paper

import (
	"cmp"
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

// MaxVersions is one for each letter.
const MaxVersions = 26

// Options say how to deal a test.
type Options struct {
	// Versions is from 1 to [MaxVersions].
	Versions int
	// Count, unless zero, is how many of the questions to take.
	Count int
	// InOrder keeps the questions in their order, and takes the first for a Count.
	InOrder bool
}

// NewPlan deals the versions of a test. The first has the questions in the bank's order,
// and gives the results their numbers and letters. Questions with one passage stay together.
func NewPlan(questions []quiz.Question, o Options, rng *rand.Rand) (plan class.Plan) {
	var chosen []quiz.Question
	for _, item := range class.Pick(questions, cmp.Or(o.Count, len(questions)), o.InOrder, rng) {
		chosen = append(chosen, item.Question)
	}
	var first class.Version
	for _, q := range slices.Concat(byPassage(chosen, o.InOrder)...) {
		item := quiz.Deal(q, rng)
		first = append(first, class.Placed{Index: len(first), Order: item.Order, GapOrders: item.GapOrders})
		plan.Questions = append(plan.Questions, item)
	}
	plan.Versions = []class.Version{first}
	earlier := [][]place{places(plan.Questions, first)}
	// Of some shuffles, each version is the one that a neighbour's paper helps least with.
	const tries = 20
	for len(plan.Versions) < o.Versions {
		var best class.Version
		least := 0
		for range tries {
			candidate := class.Shuffle(plan.Questions, o.InOrder, rng)
			if shared := mostShared(places(plan.Questions, candidate), earlier); best == nil || shared < least {
				best, least = candidate, shared
			}
		}
		plan.Versions, earlier = append(plan.Versions, best), append(earlier, places(plan.Questions, best))
	}
	return plan
}

// byPassage puts each question with the first that has its passage or, if none may move,
// with the one before it.
func byPassage(questions []quiz.Question, inOrder bool) (groups [][]quiz.Question) {
	latest := map[string]int{}
	for _, q := range questions {
		i, seen := latest[q.Passage.String()]
		if !seen || !sharePassage(groups[i][0], q) || inOrder && i < len(groups)-1 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i], latest[q.Passage.String()] = append(groups[i], q), i
	}
	return groups
}

func sharePassage(a, b quiz.Question) bool {
	return len(a.Passage) > 0 && reflect.DeepEqual(a.Passage, b.Passage)
}

// A place is what a version has at one number: which question, and its key as it is written there.
type place struct {
	index int
	key   string
}

func places(items []quiz.Item, v class.Version) []place {
	all := make([]place, len(v))
	for i, placed := range v {
		item := quiz.Item{Question: items[placed.Index].Question, Order: placed.Order, GapOrders: placed.GapOrders}
		all[i] = place{placed.Index, keyOf(item, quiz.DecimalPoint).String()}
	}
	return all
}

// mostShared scores a version by the earlier one that it is most like. A key in the
// same place counts for more than a question does.
func mostShared(version []place, earlier [][]place) (most int) {
	for _, other := range earlier {
		shared := 0
		for i, p := range version {
			if p.key == other[i].key {
				shared += 2
			}
			if p.index == other[i].index {
				shared++
			}
		}
		most = max(most, shared)
	}
	return most
}

func keyOf(item quiz.Item, decimal quiz.Decimal) quiz.Reply {
	return item.Reply(item.Question.Answer.Key(), decimal)
}

// A VersionView is a version as programs are told of it.
type VersionView struct {
	Name      string         `json:"name"`
	Questions []QuestionView `json:"questions"`
}

// A QuestionView is a question as it is on one version.
type QuestionView struct {
	Number int        `json:"number"`
	Shown  quiz.Shown `json:",embed"`
	Answer quiz.Reply `json:"answer"`
	Points float64    `json:"points"`
	// InResults is the question's number in the sitting's results.
	InResults int `json:"in_results"`
}

// Versions returns the versions of a printed test, with their keys.
func Versions(plan class.Plan) (views []VersionView) {
	for v, version := range plan.Versions {
		view := VersionView{Name: quiz.Letter(v)}
		for i, item := range plan.Version(v) {
			view.Questions = append(view.Questions, QuestionView{i + 1, item.Shown(), keyOf(item, decimalOf(plan)), item.Question.Worth(), version[i].Index + 1})
		}
		views = append(views, view)
	}
	return views
}

func decimalOf(plan class.Plan) quiz.Decimal { return cmp.Or(plan.Rules.Decimal, quiz.DecimalPoint) }
