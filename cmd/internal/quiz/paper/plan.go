// Package paper prints a test in versions, and marks the papers that come back.
//
// [NewPlan] deals the versions, and [Save] stores them as a sitting. [WriteTest]
// and [WriteKeys] make the pages to print. [Read] and [ReadSheet] check what a
// teacher has typed, and [Store] adds it to the sitting's results.
package paper

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/results"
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
	chosen := class.Pick(questions, cmp.Or(o.Count, len(questions)), o.InOrder, rng)
	var first class.Version
	for index, i := range slices.Concat(class.GroupByPassage(chosen, o.InOrder)...) {
		item := quiz.Deal(chosen[i].Question, rng)
		first = append(first, class.Placed{Index: index, Order: item.Order, GapOrders: item.GapOrders})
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

// Save stores a printed test as a sitting, with the annulments and keys of its class's
// last sitting of the same title, and returns its ID. If it fails, nothing is stored.
func Save(dataDir string, plan class.Plan) (id string, err error) {
	if id, err = class.Print(dataDir, plan); err != nil {
		return "", err
	}
	if err := results.Inherit(dataDir, id, plan); err != nil {
		return "", errors.Join(err, class.Delete(dataDir, id))
	}
	return id, nil
}

// A place is what a version has at one number: which question, and its key as it is written there.
type place struct {
	index int
	key   string
}

func places(items []quiz.Item, v class.Version) []place {
	all := make([]place, len(v))
	for i, placed := range v {
		item := placed.Item(items)
		all[i] = place{placed.Index, item.Reply(item.Question.Answer.Key(), quiz.DecimalPoint).String()}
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
