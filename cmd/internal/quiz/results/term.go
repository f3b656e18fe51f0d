package results

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/quiz"
)

// A Term is a class's grades in all its tests, the oldest first.
type Term struct {
	Class string `json:"class"`
	// Scale is that of the means.
	Scale  float64     `json:"scale"`
	Tests  []Test      `json:"tests"`
	Pupils []TermPupil `json:"pupils"`
	// Damaged has the sittings that were not as they had been written.
	Damaged []class.Saved `json:"-"`
}

// A Test is all the sittings of one title. It has the date and the scale of the first.
type Test struct {
	Title    string    `json:"title"`
	Date     time.Time `json:"date"`
	Scale    float64   `json:"scale"`
	Sittings []string  `json:"sittings"`

	// key is the same for all spellings of the title.
	key string
}

// A TermPupil is one pupil's row of a [Term].
type TermPupil struct {
	Number int    `json:"number"`
	Name   string `json:"name"`
	// Grades has nil for a test that she missed, or that is among Unmarked, which has indexes.
	Grades   []*float64 `json:"grades"`
	Unmarked []int      `json:"unmarked,omitempty"`
	// Mean is of the grades as they are shown, so that it can be checked by hand.
	Mean *float64 `json:"mean"`
	// Left is set for a pupil who is no longer in the list.
	Left bool `json:"left,omitzero"`

	pupil roll.Pupil
}

// A Period is the days From one up To another, both included. Either may be zero.
type Period struct{ From, To time.Time }

// ParsePeriod reads two local days, written 2026-03-31. Either may be empty.
func ParsePeriod(from, to string) (p Period, ok bool) {
	var errFrom, errTo error
	if from != "" {
		p.From, errFrom = time.ParseInLocation(time.DateOnly, from, time.Local)
	}
	if to != "" {
		p.To, errTo = time.ParseInLocation(time.DateOnly, to, time.Local)
	}
	return p, errFrom == nil && errTo == nil && (to == "" || !p.To.Before(p.From))
}

func (p Period) has(t time.Time) bool {
	return !t.Before(p.From) && (p.To.IsZero() || t.Before(p.To.AddDate(0, 0, 1)))
}

// NewTerm gathers the sittings of a class that have a title and are not excluded.
// A sitting that cannot be read may be one of them, so it is a [class.UnreadableError].
func NewTerm(dataDir, className string, period Period, lang string) (Term, error) {
	heads, unreadable, err := class.Heads(dataDir)
	if err == nil && len(unreadable) > 0 {
		err = &class.UnreadableError{ID: unreadable[0]}
	}
	heads = slices.DeleteFunc(heads, func(h class.Head) bool {
		return h.Title == "" || roll.Key(h.Class) != roll.Key(className) || !period.has(h.Date)
	})
	list, listErr := roll.Load(dataDir, className)
	if errors.Is(listErr, roll.ErrNoClass) && len(heads) > 0 { // its results outlast it
		list, listErr = &roll.Class{Name: heads[0].Class}, nil
	}
	if err := cmp.Or(listErr, err); err != nil {
		return Term{}, err
	}
	t := Term{Class: list.Name, Scale: list.Scale}
	for _, p := range list.Pupils {
		t.Pupils = append(t.Pupils, TermPupil{Number: p.Number, Name: p.Name, pupil: p})
	}
	for _, head := range slices.Backward(heads) {
		book, err := Open(dataDir, head.ID, lang)
		if err != nil {
			return Term{}, err
		}
		if book.Saved.Damage != (class.Damage{}) {
			t.Damaged = append(t.Damaged, book.Saved)
		}
		if !book.Excluded && (len(book.Players) > 0 || book.Saved.Plan.IsPrinted()) {
			t.add(book)
		}
	}
	t.finish(lang)
	return t, nil
}

// add takes the sittings from the oldest on, so that a pupil's latest counts.
func (t *Term) add(b Book) {
	key := quiz.NameKey(b.Title)
	i := slices.IndexFunc(t.Tests, func(test Test) bool { return test.key == key })
	if i < 0 {
		i, t.Tests = len(t.Tests), append(t.Tests, Test{Title: b.Title, Date: b.Date, Scale: b.Scale, key: key})
	}
	t.Tests[i].Sittings = append(t.Tests[i].Sittings, b.ID)
	for _, p := range b.Players {
		row := t.row(p.Pupil)
		row.Grades = append(row.Grades, make([]*float64, len(t.Tests)-len(row.Grades))...)
		// Joining a second time, and answering nothing, is not sitting the test again.
		if p.counted == 0 || !p.hasAnswered() && (row.Grades[i] != nil || slices.Contains(row.Unmarked, i)) {
			continue
		}
		row.Grades[i], row.Unmarked = nil, slices.DeleteFunc(row.Unmarked, func(test int) bool { return test == i })
		if p.Grade == nil {
			row.Unmarked = append(row.Unmarked, i)
		} else {
			row.Grades[i] = new(*p.Grade * (t.Tests[i].Scale / b.Scale))
		}
	}
}

func (t *Term) row(p roll.Pupil) *TermPupil {
	i := slices.IndexFunc(t.Pupils, func(row TermPupil) bool { return row.pupil.ID == p.ID && (p.ID != "" || row.Name == p.Name) })
	if i < 0 {
		i, t.Pupils = len(t.Pupils), append(t.Pupils, TermPupil{Number: p.Number, Name: p.Name, Left: true, pupil: p})
	}
	return &t.Pupils[i]
}

func (t *Term) finish(lang string) {
	if len(t.Tests) > 0 {
		t.Scale = cmp.Or(t.Scale, t.Tests[len(t.Tests)-1].Scale)
	}
	t.Scale = cmp.Or(t.Scale, roll.DefaultScale(lang))
	for i := range t.Pupils {
		row := &t.Pupils[i]
		row.Grades = append(row.Grades, make([]*float64, len(t.Tests)-len(row.Grades))...)
		sum, sat := 0.0, 0.0
		for test, grade := range row.Grades {
			if grade != nil {
				sum, sat = sum+RoundGrade(*grade)*(t.Scale/t.Tests[test].Scale), sat+1
			}
		}
		if sat > 0 {
			row.Mean = new(math.Round(1e9*sum/sat) / 1e9)
		}
	}
	order := inRollOrder()
	slices.SortStableFunc(t.Pupils, func(a, b TermPupil) int { return order(a.pupil, b.pupil) })
}
