package store

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"
)

// A student gets 60% of new questions right, and 85% of reviews.
type student struct {
	*History
	items []int
	luck  *rand.Rand
	day   int
}

func newStudent(questions int, seed uint64) *student {
	s := &student{luck: rand.New(rand.NewPCG(seed, 7))}
	var texts []string
	for i := range questions {
		s.items, texts = append(s.items, i), append(texts, "Question "+strconv.Itoa(i)+"?")
	}
	s.History = NewHistory("quiz", "ana", texts)
	s.now = func() time.Time { return monday.AddDate(0, 0, s.day) }
	return s
}

// study takes today's sitting, checks its share of new questions, and returns its size.
func (s *student) study(t *testing.T, count int) int {
	t.Helper()
	sitting, unseen := s.Sitting(s.items, count), s.unseen()
	for _, item := range sitting {
		chance := 0.85
		if s.Recall(item).Asked == 0 {
			chance = 0.6
		}
		must(t, s.Record(item, s.luck.Float64() < chance))
	}
	if met := unseen - s.unseen(); 3*met < len(sitting) && met < unseen || len(slices.Compact(slices.Sorted(slices.Values(sitting)))) < len(sitting) {
		t.Errorf("day %d: %d of %d are new, with %d unseen; or one repeats", s.day+1, met, len(sitting), unseen)
	}
	s.day++
	return len(sitting)
}

func (s *student) unseen() int {
	return len(slices.DeleteFunc(slices.Clone(s.recalls), func(r Recall) bool { return r.Asked > 0 }))
}

func TestReviewsDoNotCrowdOutWhatIsNew(t *testing.T) {
	s := newStudent(400, 1)
	for range 30 {
		if size := s.study(t, 20); size != 20 {
			t.Fatalf("a sitting of %d", size)
		}
	}
	if seen := 400 - s.unseen(); seen < 30*7 {
		t.Errorf("%d seen in a month", seen)
	}
}

func TestStudentIsReadyForHerExam(t *testing.T) {
	const days = 14
	for seed := range uint64(20) {
		s := newStudent(400, seed)
		exam := monday.AddDate(0, 0, days)
		must(t, s.SetExam(exam))
		plan, _ := s.Plan(s.items)
		var sizes []int
		total := 0
		for s.day < days {
			must(t, s.SetExam(exam)) // she repeats her command
			sizes = append(sizes, s.study(t, 0))
			total += sizes[len(sizes)-1]
			if s.day == 11 && s.unseen() > 0 {
				t.Errorf("seed %d: %d unseen after day 11", seed, s.unseen())
			}
		}
		if slices.Max(sizes)*days > 2*total {
			t.Errorf("seed %d: a day is over twice the mean: %v", seed, sizes)
		}
		if stale := slices.IndexFunc(s.recalls, func(r Recall) bool { return dayOf(exam)-r.last > 4 }); stale >= 0 {
			t.Errorf("seed %d: question %d was not revised in the last days", seed, stale)
		}
		if need, mean := plan.DailyNeed(), total/days; plan.Today != sizes[0] || len(plan.Coming) != days-1 || 10*need < 9*mean || 10*need > 11*mean {
			t.Errorf("seed %d: foresaw %+v, and took %v", seed, plan, sizes)
		}
		if seed == 0 {
			t.Logf("sittings %v, mean %d", sizes, total/days)
		}
	}
}

func TestTheDaysAreEvenAtAnyDistance(t *testing.T) {
	for _, days := range []int{3, 5, 7, 14, 20, 30, 60, 120} {
		s := newStudent(409, 1)
		must(t, s.SetExam(monday.AddDate(0, 0, days)))
		var sizes []int
		total := 0
		for s.day < days {
			sizes = append(sizes, s.study(t, 0))
			total += sizes[len(sizes)-1]
			if s.day == 3*days/4 && s.unseen() > 0 {
				t.Errorf("%d days: %d are unseen after three quarters", days, s.unseen())
			}
		}
		mostPercent := 130
		if days > 60 { // the last revision is then a larger part of the work
			mostPercent = 170
		}
		if 100*slices.Max(sizes)*days > mostPercent*total {
			t.Errorf("%d days: a day is over %d%% of the mean: %v", days, mostPercent, sizes)
		}
		first, _ := s.exam.lastDays()
		stale := slices.DeleteFunc(slices.Clone(s.recalls), func(r Recall) bool { return r.last >= first })
		if len(stale) > 0 {
			t.Errorf("%d days: %d were not revised in the last days", days, len(stale))
		}
		t.Logf("%d days: mean %d, most %d", days, total/days, slices.Max(sizes))
	}
}

func TestMissedDaysAreMadeUp(t *testing.T) {
	s := newStudent(100, 1)
	must(t, s.SetExam(monday.AddDate(0, 0, 14)))
	s.study(t, 0)
	for s.day = 10; s.day < 13; {
		s.study(t, 0)
	}
	if s.unseen() > 0 {
		t.Errorf("%d are unseen on the eve", s.unseen())
	}
}

func TestExamIsRememberedForItsPlayerAndBankUntilItPasses(t *testing.T) {
	dir := t.TempDir()
	open := func(player, bank string, days int) *History {
		h := NewHistory("quiz", player, []string{"a", "b", "c", "d"})
		h.now = func() time.Time { return monday.AddDate(0, 0, days) }
		h.SetBank(bank)
		must(t, h.Load(dir, false))
		return h
	}
	has := func(h *History) bool { _, ok := h.Plan([]int{0, 1, 2, 3}); return ok }
	must(t, open("ana", "bio", 0).SetExam(monday.AddDate(0, 0, 3)))
	if plan, _ := open("ana", "bio", 1).Plan([]int{0, 1, 2, 3}); plan.DaysLeft != 2 || plan.Today != 4 || plan.Exam.Format(time.DateOnly) != "2026-12-24" {
		t.Errorf("the next day: %+v", plan)
	}
	if !has(open("ana", "bio", 3)) || has(open("ana", "bio", 4)) || has(open("beto", "bio", 1)) || has(open("ana", "maths", 1)) {
		t.Error("the exam is not for Ana's biology alone, up to its day")
	}
	must(t, open("ana", "bio", 1).SetExam(time.Time{}))
	if has(open("ana", "bio", 1)) {
		t.Error("the plan did not end")
	}
}
