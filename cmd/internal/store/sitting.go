package store

import (
	"math"
	"slices"
)

// Sitting chooses the items of a sitting among some, and returns them in order.
// It takes count of them or, if that is zero, all; but before an exam, today's
// share. While any is unseen, at least a third of those that it takes are.
func (h *History) Sitting(items []int, count int) []int {
	today := dayOf(h.now())
	items = slices.Clone(items)
	h.Sort(items)
	var due, unseen, rest []int
	begunToday := 0
	for _, item := range items {
		switch r := h.recalls[item]; {
		case r.Asked == 0:
			unseen = append(unseen, item)
			continue
		case h.due(item, today) <= today:
			due = append(due, item)
		default:
			rest = append(rest, item)
		}
		if h.recalls[item].first == today {
			begunToday++
		}
	}
	size, share := len(items), 0
	if today < h.exam.date {
		share = max(divideUp(len(unseen)+begunToday, h.exam.daysForNew(today))-begunToday, 0)
		size = min(max(h.evenShare(items, today), share), len(due)+len(unseen))
	} else if today == h.exam.date {
		size, share = len(due)+len(unseen), len(unseen)
	}
	if count > 0 {
		size = min(count, len(items))
	}
	unseen = unseen[:min(max(divideUp(size, 3), size-len(due), min(share, size)), len(unseen))]
	due = due[:min(size-len(unseen), len(due))]
	return append(interleave(due, unseen), rest[:size-len(due)-len(unseen)]...)
}

// evenShare returns what is left of today's part, if all the answers that were
// still to come this morning were spread evenly over the days before the exam.
// Reviews that do not fit wait for a later day; today's misses are offered again.
func (h *History) evenShare(items []int, today day) int {
	// A miss starts an item's waits again, which adds about this much.
	const withMisses = 1.35
	var answers, done, missed int
	for _, item := range items {
		r := h.recalls[item]
		state := r.standing
		if r.Asked > 0 && r.last == today {
			state, done = r.dayBefore, done+1
			if r.Missed {
				missed++
			}
		}
		if r.Asked == 0 || r.first == today {
			answers += h.exam.answersFrom(today+day(h.exam.daysForNew(today)/3), 0)
		} else {
			answers += h.exam.answersFrom(max(h.exam.due(state, h.ids[item], today), today), state.streak)
		}
	}
	part := int(math.Ceil(withMisses * float64(answers) / float64(h.exam.date-today)))
	return missed + max(part-done, divideUp(missed, 2)) // a third stays free for what is new
}

// answersFrom counts the answers to an item before the exam, if all are right and the next is on a day.
func (e exam) answersFrom(next day, streak int) (n int) {
	firstOfLast, _ := e.lastDays()
	last := next
	for ; next < e.date; streak++ {
		n, last, next = n+1, next, next+waits[min(streak, len(waits)-1)]
	}
	if last < firstOfLast {
		n++
	}
	return n
}

// interleave puts a new item after every two reviews, so that a sitting which is
// cut short has had its share of them too.
func interleave(reviews, unseen []int) (order []int) {
	for len(reviews) > 2 && len(unseen) > 0 {
		order = append(order, reviews[0], reviews[1], unseen[0])
		reviews, unseen = reviews[2:], unseen[1:]
	}
	return slices.Concat(order, reviews, unseen)
}

func divideUp(n, by int) int { return (n + by - 1) / by }
