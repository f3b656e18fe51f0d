package class

import (
	"slices"

	"github.com/games/games/quiz"
)

// A Version is a test's questions in the order of one printing, or of one pupil's phone.
type Version []Placed

// A Placed is one of a plan's questions in a [Version], with its options' order there.
type Placed struct {
	Index     int     `json:"index"`
	Order     []int   `json:"order,omitzero"`
	GapOrders [][]int `json:"gap_orders,omitempty"`
}

// Item returns the placed question, given all those of the plan.
func (p Placed) Item(planned []quiz.Item) quiz.Item {
	return quiz.Item{Question: planned[p.Index].Question, Order: p.Order, GapOrders: p.GapOrders}
}

// Version returns the items of a printed version, from 0.
func (p Plan) Version(i int) (items []quiz.Item) {
	for _, placed := range p.Versions[i] {
		items = append(items, placed.Item(p.Questions))
	}
	return items
}

// IsPrinted reports whether the plan is of a test on paper.
func (p Plan) IsPrinted() bool { return len(p.Versions) > 0 }

// hasAllPrintedQuestions is false if damage has taken a question of a printed test.
// A paper's answers could then not be matched to their questions.
func (p Plan) hasAllPrintedQuestions() bool {
	for i, version := range p.Versions {
		if slices.ContainsFunc(version, func(placed Placed) bool { return placed.Index < 0 || placed.Index >= len(p.Questions) }) ||
			slices.ContainsFunc(p.Version(i), func(item quiz.Item) bool { return item.Validate() != nil }) {
			return false
		}
	}
	return true
}
