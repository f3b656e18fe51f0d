package quiz

import (
	"math"
	"time"
)

// An Attempt is one pupil's work, in a [Room] or in [Practice]. It has an entry
// for each item.
type Attempt struct {
	Items   []Item
	Entries []Entry
}

// An Entry is a pupil's response to an item, with what it earned. The zero Entry
// is an item that was not answered.
type Entry struct {
	Response Response
	Credit   float64
	// Unmarked is set for an [Open] answer until a person gives it its Credit.
	Unmarked bool
	// Absent is set if the pupil was not in the game when the item was asked.
	Absent bool
	// After is how long the pupil took, where that is measured.
	After time.Duration
}

// Grade returns the entry for a response to the item. No response earns nothing.
func (it Item) Grade(r Response) (Entry, error) {
	if r.IsZero() {
		return Entry{}, nil
	}
	credit, err := it.Question.Answer.Grade(r)
	return Entry{Response: r, Credit: credit, Unmarked: it.Question.Kind() == KindOpen}, err
}

// Right reports whether the entry earned full credit.
func (e Entry) Right() bool { return e.Credit == FullCredit }

// Right counts the entries that earned full credit.
func (a Attempt) Right() (n int) {
	for _, e := range a.Entries {
		if e.Right() {
			n++
		}
	}
	return n
}

// Grade returns the points earned over the points of all the items, times the top
// grade. There is none while an entry is Unmarked, or without items.
func (a Attempt) Grade(scale float64) (grade float64, ok bool) {
	var earned, counted float64
	for i, e := range a.Entries {
		if e.Unmarked {
			return 0, false
		}
		worth := a.Items[i].Question.Worth()
		earned, counted = earned+e.Credit*worth, counted+worth
	}
	if counted == 0 {
		return 0, false
	}
	const places = 1e9 // so that the order of the sum does not show
	return math.Round(places*scale*earned/counted) / places, true
}
