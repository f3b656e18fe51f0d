package class

import (
	"strings"

	"github.com/games/games/quiz"
)

// Marked is a test as the teacher's marks have left it.
type Marked struct {
	// Questions go by the [Saved.Items].
	Questions []MarkedQuestion
	Scale     float64
	// Pupils has each by her name as a player.
	Pupils map[string]MarkedWork
}

// A MarkedWork is one pupil's. Grade is nil while an answer is still to be marked.
type MarkedWork struct {
	Entries []quiz.Entry
	Grade   *float64
}

// A MarkedQuestion has one key or more, any of which is right.
type MarkedQuestion struct {
	Keys     []quiz.Answer
	Annulled bool
}

// Verdict tells of an entry by the key that gives it most, in the letters of an item.
// For what is typed, it spells out all the keys.
func (q MarkedQuestion) Verdict(item quiz.Item, entry quiz.Entry, decimal quiz.Decimal) (best quiz.Verdict) {
	var accepted []string
	most := -1.0
	for _, key := range q.Keys {
		item.Question.Answer = key
		verdict := item.Verdict(entry, decimal)
		if credit, _ := key.Grade(entry.Response); credit > most { // a blank is refused, and earns nothing
			best, most = verdict, credit
		}
		if verdict.Accepted != "" {
			accepted = append(accepted, verdict.Accepted)
		}
	}
	best.Accepted, best.Annulled = strings.Join(accepted, " / "), q.Annulled
	return best
}
