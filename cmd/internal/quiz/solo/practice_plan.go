package solo

import (
	"slices"
	"strings"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/store"
)

// A studyPlan is the event that opens a sitting of practice before an exam.
type studyPlan struct {
	Until    string `json:"until"`
	DaysLeft int    `json:"days_left"`
	// Today is the size of this sitting, of which New are unseen.
	Today int `json:"today"`
	New   int `json:"new"`
	// Coming estimates the next days' sittings, and Daily is their mean with today's.
	Coming []int `json:"coming"`
	Daily  int   `json:"daily"`
	// SeenBy is "" if all has been seen, or if the player has a count of their own,
	// which may be TooFew.
	SeenBy string `json:"seen_by,omitzero"`
	TooFew bool   `json:"too_few"`

	plan store.Plan
	// total is the number of questions that the plan is for.
	total int
}

// newStudyPlan words a plan for a player who takes count questions a day, or else
// the plan's own number.
func newStudyPlan(plan store.Plan, history *store.History, sitting []int, count int) studyPlan {
	e := studyPlan{
		Until: plan.Exam.Format(time.DateOnly), DaysLeft: plan.DaysLeft, Today: len(sitting),
		Coming: plan.Coming, Daily: plan.DailyNeed(), TooFew: count > 0 && count < plan.DailyNeed(), plan: plan,
	}
	for _, item := range sitting {
		if history.Recall(item).Asked == 0 {
			e.New++
		}
	}
	if !plan.SeenBy.IsZero() && count == 0 {
		e.SeenBy = plan.SeenBy.Format(time.DateOnly)
	}
	return e
}

func (studyPlan) EventName() string { return "plan" }

func (e studyPlan) Text(v console.View) string {
	return strings.Join(slices.Concat([]string{e.title(v) + "."}, e.sentences(v)), "\n")
}

func (e studyPlan) title(v console.View) string {
	if e.DaysLeft == 0 {
		return v.T("quiz.plan.exam-today")
	}
	return v.N("quiz.plan.exam", e.DaysLeft, v.Date(e.plan.Exam))
}

func (e studyPlan) sentences(v console.View) []string {
	lines := []string{v.N("quiz.plan.total", e.total), v.T("quiz.plan.today", v.Int(e.New), v.Int(e.Today-e.New))}
	if e.Today == 0 {
		lines[1] = v.T("quiz.plan.done")
	}
	if e.TooFew {
		return append(lines, v.T("quiz.plan.too-few", v.Int(e.Daily)))
	}
	if len(e.Coming) > 0 {
		sizes := make([]string, len(e.Coming))
		for i, n := range e.Coming {
			sizes[i] = v.Int(n)
		}
		lines = append(lines, v.T("quiz.plan.coming", v.And(sizes...)))
	}
	if e.SeenBy != "" {
		lines = append(lines, v.T("quiz.plan.seen-by", v.Date(e.plan.SeenBy)))
	}
	return lines
}

func (e studyPlan) scene(v console.View) console.Scene {
	page := func() console.PageState {
		return welcomePage{Title: e.title(v), Rules: strings.Join(e.sentences(v), " ")}
	}
	return console.Scene{Menu: console.MenuBar, Page: page, Draw: func(l console.Layout) console.Frame {
		body := console.Wrap(strings.Join(e.sentences(l.View), "\n"), l.Width)
		return console.Frame{Header: l.Paint(console.Strong, e.title(l.View)), Body: slices.Concat(margin(l.View), body)}
	}}
}
