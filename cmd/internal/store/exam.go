package store

import (
	"math/rand/v2"
	"slices"
	"time"
)

// An exam is a date to plan for, and the day on which it was set.
type exam struct{ set, date day }

// isAhead reports whether the exam is still to be planned for. On its own day it is.
func (e exam) isAhead(today day) bool { return today <= e.date }

// lastDays returns the first of the days that are kept for revision, and how many
// they are: a quarter of the time, and at most two weeks.
func (e exam) lastDays() (first, n day) {
	const most = 14
	n = min(max(day(divideUp(int(e.date-e.set), 4)), 1), most)
	return e.date - n, n
}

// daysForNew returns over how many days, from today on, the unseen items are spread.
// They take three quarters of the time or, once that has gone, half of what is left.
func (e exam) daysForNew(today day) int {
	if end := e.set + 3*(e.date-e.set)/4; today < end {
		return int(end - today)
	}
	return max(int(e.date-today)/2, 1)
}

// due returns when an item that has been seen is to be asked again. A wait that
// would last until the exam ends on one of the last days before it. The item's
// fingerprint chooses which, so that they do not all fall on the eve.
func (e exam) due(s standing, id uint64, today day) day {
	first, n := e.lastDays()
	if !e.isAhead(today) || s.due < e.date || s.last >= max(first, e.set) {
		return s.due
	}
	return first + day(id>>32%uint64(n))
}

func (h *History) due(item int, today day) day {
	return h.exam.due(h.recalls[item].standing, h.ids[item], today)
}

// SetBank names the bank that the items are from, before [History.Load]. An exam is
// remembered for one bank.
func (h *History) SetBank(name string) { h.examID = fingerprint(h.owner + "\x00exam\x00" + name) }

// SetExam plans for the year, month and day of date from now on, until it has passed.
// Any earlier date ends the plan.
func (h *History) SetExam(date time.Time) error {
	e := exam{set: dayOf(h.now()), date: max(dayOf(date), 0)}
	if e.date == h.exam.date {
		return nil // a plan that began afresh each day would never leave days to spare
	}
	h.exam = e
	return h.store(append(answer{h.examID, e.set, false}.encode(), answer{h.examID, e.date, true}.encode()...))
}

// A Plan is what the days before an exam will take.
type Plan struct {
	// Exam is DaysLeft days from today. SeenBy is the day by which every item will
	// have been seen, which is zero if all have been.
	Exam, SeenBy time.Time
	DaysLeft     int
	// Today is the size of today's sitting.
	Today int
	// Coming holds an estimate for each later day before the exam, for up to two weeks.
	Coming []int
}

// The share of first answers that an estimate takes to be right.
const (
	rightWhenNew    = 0.6
	rightOnReview   = 0.85
	longestEstimate = 14
)

// Plan returns the plan for some items, and false if no exam is ahead.
func (h *History) Plan(items []int) (Plan, bool) {
	now := h.now()
	today := dayOf(now)
	if !h.exam.isAhead(today) {
		return Plan{}, false
	}
	p := Plan{Exam: h.exam.date.date(), DaysLeft: int(h.exam.date - today)}
	if slices.ContainsFunc(items, h.isUnseen) {
		p.SeenBy = (today + day(h.exam.daysForNew(today)) - 1).date()
	}
	// The days are played out on a copy, by a student who is neither good nor bad.
	future, luck := *h, rand.New(rand.NewPCG(1, 1))
	future.recalls = slices.Clone(h.recalls)
	for ahead := range min(max(p.DaysLeft, 1), 1+longestEstimate) {
		future.now = func() time.Time { return now.AddDate(0, 0, ahead) }
		sitting := future.Sitting(items, 0)
		if ahead > 0 {
			p.Coming = append(p.Coming, len(sitting))
		} else {
			p.Today = len(sitting)
		}
		for _, item := range sitting {
			chance := rightOnReview
			if future.isUnseen(item) {
				chance = rightWhenNew
			}
			future.recalls[item].learn(luck.Float64() < chance, today+day(ahead))
		}
	}
	return p, true
}

func (h *History) isUnseen(item int) bool { return h.recalls[item].Asked == 0 }

// DailyNeed returns the mean size of the sittings that the plan foresees.
func (p Plan) DailyNeed() int {
	total := p.Today
	for _, n := range p.Coming {
		total += n
	}
	return divideUp(total, 1+len(p.Coming))
}
