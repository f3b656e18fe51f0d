package results

import (
	"cmp"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

// A Question is how one question of a sitting went.
type Question struct {
	Number int        `json:"number"`
	Shown  quiz.Shown `json:",embed"`
	// Answer is the key, and Accepted has whatever else the teacher has made right.
	Answer   quiz.Reply   `json:"answer"`
	Accepted []quiz.Reply `json:"accepted,omitempty"`
	Votes    []int        `json:"votes"`
	Points   float64      `json:"points"`
	Annulled bool         `json:"annulled"`
	// Credit is the mean of those who were in the game for it.
	Credit float64 `json:"credit"`
	// Interrupted is set if the host stopped while it was open.
	Interrupted bool `json:"interrupted,omitzero"`
	// Suspect is set if most of the best pupils gave one answer that is not the key.
	Suspect  bool `json:"suspect,omitzero"`
	Unmarked int  `json:"unmarked,omitzero"`

	// Item has the key that the teacher left it with.
	Item quiz.Item `json:"-"`
	// Given has the different answers, the commonest first.
	Given []Given `json:"-"`

	// own is nil until the key is replaced, and then keeps the first. others are right too.
	own                    quiz.Answer
	others                 []quiz.Answer
	players, right, partly int
}

// A Given is one answer, with all its spellings, and how many gave it.
type Given struct {
	Reply  quiz.Reply `json:"reply"`
	Text   string     `json:"text"`
	Count  int        `json:"count"`
	Credit float64    `json:"credit"`
}

func (q *Question) apply(m class.Mark) {
	base := q.own
	if base == nil {
		base = q.Item.Question.Answer
	}
	var keys []quiz.Answer
	for _, key := range m.Keys {
		if _, err := base.Grade(key); err == nil {
			keys = append(keys, quiz.Rekey(base, key))
		}
	}
	switch {
	case m.Do == class.MarkAnnul, m.Do == class.MarkRestore:
		q.Annulled = m.Do == class.MarkAnnul
	case m.Do == class.MarkAccept:
		q.others = append(q.others, keys...)
	case len(keys) == 0:
		q.Item.Question.Answer, q.own, q.others = base, nil, nil
	default:
		q.Item.Question.Answer, q.own, q.others = keys[0], base, keys[1:]
	}
}

// Marked returns what the teacher has made of it.
func (q Question) Marked() class.MarkedQuestion {
	return class.MarkedQuestion{Keys: append([]quiz.Answer{q.Item.Question.Answer}, q.others...), Annulled: q.Annulled}
}

// regrade gives an entry the most that any of the question's keys does.
func (q Question) regrade(e quiz.Entry) quiz.Entry {
	if e.Response.IsZero() {
		return e
	}
	if q.own != nil {
		e.Credit, _ = q.Item.Question.Answer.Grade(e.Response) // what does not fit earns nothing
	}
	for _, other := range q.others {
		credit, _ := other.Grade(e.Response)
		e.Credit = max(e.Credit, credit)
	}
	return e
}

// summarize counts the answers of some players, who are in order, the best first.
func (q *Question) summarize(players []Player, decimal quiz.Decimal) {
	question := q.Item.Question
	q.Shown, q.Points, q.Answer = q.Item.Shown(), question.Worth(), q.Item.Reply(question.Answer.Key(), decimal)
	for _, other := range q.others {
		q.Accepted = append(q.Accepted, q.Item.Reply(other.Key(), decimal))
	}
	if q.Shown.Kind == quiz.KindChoice || q.Shown.Kind == quiz.KindMultiple {
		q.Votes = make([]int, len(q.Shown.Options))
	}
	for _, p := range players {
		q.count(p.Entries[q.Number-1], p.Credits[q.Number-1] != nil)
	}
	q.Credit /= float64(max(q.players, 1))
	q.Given = q.tally(players, decimal)

	// The best are a third of the class, if there are enough to tell by.
	const fewest, fewestBest = 5, 3
	if len(players) >= fewest && q.Shown.Kind != quiz.KindOpen && !q.Annulled {
		best := players[:max(len(players)/3, fewestBest)]
		top := q.tally(best, decimal)
		q.Suspect = len(top) > 0 && top[0].Credit < quiz.FullCredit && 2*top[0].Count > len(best)
	}
}

func (q *Question) count(e quiz.Entry, isGraded bool) {
	for i := 0; i < len(e.Response.Options) && q.Votes != nil; i++ {
		q.Votes[q.Item.Places(e.Response)[i]]++
	}
	switch {
	case e.Unmarked && !q.Annulled:
		q.Unmarked++
	case e.Right():
		q.right++
	case e.Credit > 0:
		q.partly++
	}
	if isGraded {
		q.Credit, q.players = q.Credit+e.Credit, q.players+1
	}
}

// tally counts the spellings of one typed answer together.
func (q Question) tally(players []Player, decimal quiz.Decimal) (given []Given) {
	typed, isTyped := q.Item.Question.Answer.(quiz.Typed)
	places := map[string]int{}
	for _, p := range players {
		entry, reply := p.Entries[q.Number-1], p.Answers[q.Number-1]
		if reply.IsZero() {
			continue
		}
		same := reply.String()
		if isTyped {
			same = typed.Comparable(same)
		}
		if _, known := places[same]; !known {
			places[same] = len(given)
			given = append(given, Given{Reply: reply, Text: q.describe(entry.Response, decimal), Credit: entry.Credit})
		}
		given[places[same]].Count++
	}
	slices.SortFunc(given, func(a, b Given) int { return cmp.Or(b.Count-a.Count, strings.Compare(a.Text, b.Text)) })
	return given
}

// Sat counts those who were in the game for it.
func (q Question) Sat() int { return q.players }

// ShareRight is of all who were in the game for it: no answer is not a right one.
func (q Question) ShareRight() float64 { return float64(q.right) / float64(max(q.players, 1)) }
