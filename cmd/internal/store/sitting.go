package store

import "slices"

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
	if h.exam.isAhead(today) {
		share = max(divideUp(len(unseen)+begunToday, h.exam.daysForNew(today))-begunToday, 0)
		size = len(due) + min(max(share, divideUp(len(due), 2)), len(unseen))
	}
	if count > 0 {
		size = min(count, len(items))
	}
	unseen = unseen[:min(max(divideUp(size, 3), size-len(due), min(share, size)), len(unseen))]
	due = due[:min(size-len(unseen), len(due))]
	return append(interleave(due, unseen), rest[:size-len(due)-len(unseen)]...)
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
