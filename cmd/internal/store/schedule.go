package store

import "time"

// A day is a date on the player's own calendar, counted from 1970.
type day int32

func dayOf(t time.Time) day {
	_, offset := t.Zone()
	return day((t.Unix() + int64(offset)) / (24 * 60 * 60))
}

// date returns the day's midnight in UTC, whose year, month and day are its own.
func (d day) date() time.Time { return time.Unix(int64(d)*24*60*60, 0).UTC() }

// waits are the days for which an item rests after each right answer in a row.
var waits = [...]day{1, 3, 7, 16, 35}

// A Recall is how well a player knows an item, by spaced repetition.
type Recall struct {
	// Right and Asked count the first answers of all sittings.
	Right, Asked int
	// Missed is set if the last of them was wrong.
	Missed bool

	standing
	// dayBefore is how it stood before the day of the latest answer.
	dayBefore standing
	// first is the day of the first answer.
	first day
}

// A standing is an item's place in the schedule.
type standing struct {
	streak int
	// last is the day of the latest answer.
	due, last day
}

// learn lengthens the wait only for an item that was due, since knowing it
// again the same afternoon proves little.
func (r *Recall) learn(right bool, today day) {
	if r.Asked == 0 {
		r.first = today
	}
	if r.last != today {
		r.dayBefore = r.standing
	}
	r.last = today
	r.Asked++
	r.Missed = !right
	if r.Missed {
		r.streak, r.due = 0, 0
		return
	}
	r.Right++
	if r.due <= today {
		r.due = today + waits[min(r.streak, len(waits)-1)]
		r.streak++
	}
}
