package main

import (
	"slices"
	"strings"
	"testing"
	"time"
)

// A studyEvent has the fields of "plan", and of practice's "end".
type studyEvent struct {
	Until  string `json:"until"`
	Today  int    `json:"today"`
	New    int    `json:"new"`
	Coming []int  `json:"coming"`
	SeenBy string `json:"seen_by"`
	TooFew bool   `json:"too_few"`
	Total  int    `json:"total"`
	Seen   int    `json:"seen"`
	Known  int    `json:"known"`
	Text   string `json:"text"`
}

// study plays the built-in bank's hard questions, missing the first so many, and
// stops after answers of them, unless the sitting ends first.
func study(t *testing.T, home string, misses, answers int, args ...string) (plan, end studyEvent) {
	t.Helper()
	c, book := converse[studyEvent](t, quizIn(t, home, append(args, "--level", "hard", "--no-shuffle")...)), answerBook(t, "en")
	c.next("manual")
	plan = c.next("plan")
	for i := range min(answers, plan.Today) {
		letter := book[c.next("question").Text].Answer
		if i < misses {
			letter = string('A' + (letter[0]-'A'+1)%4)
		}
		c.next("prompt")
		c.say(letter)
		c.next("verdict")
	}
	if answers < plan.Today {
		c.next("question")
		c.next("prompt")
		c.say("quit")
	}
	end = c.next("end")
	c.hangUp()
	return plan, end
}

func inDays(days int) string { return time.Now().AddDate(0, 0, days).Format(time.DateOnly) }

func TestAnExamIsPlannedForAndRemembered(t *testing.T) {
	t.Parallel()
	home, exam := t.TempDir(), inDays(40)
	first, end := study(t, home, 1, 3, "--until", exam)
	if first.Until != exam || first.New != first.Today || first.Today*30 < end.Total || len(first.Coming) != 14 || first.SeenBy >= exam || first.TooFew {
		t.Errorf("got %+v for %d questions", first, end.Total)
	}
	if end.Seen != 3 || end.Known != 2 {
		t.Errorf("got %+v", end)
	}
	plan, end := study(t, home, 0, end.Total, "--practice")
	if plan.Until != exam || plan.New != first.New-3 || plan.Today != plan.New+1 || end.Known != first.New {
		t.Errorf("the rest of the day: got %+v and %+v", plan, end)
	}
	if plan, _ := study(t, home, 0, 0, "--practice"); plan.Today != 0 {
		t.Errorf("once the day is done: got %+v", plan)
	}
	if plan, _ := study(t, home, 0, 0, "--practice", "--count", "2"); !plan.TooFew || plan.Today != 2 || plan.SeenBy != "" {
		t.Errorf("with a count: got %+v", plan)
	}
	if got := finish(t, quizIn(t, home, "--practice"), ""); !strings.Contains(got.stdout, "Your plan has about") || strings.Contains(got.stdout, "due tomorrow") {
		t.Errorf("tomorrow is not told by the plan: %s", got.stdout)
	}
	for _, args := range [][]string{{"--name", "Beto"}, {"--bank", "../../docs/examples/questions.json"}, {"--until", "none"}, {}} {
		if got := finish(t, quizIn(t, home, append(args, "--practice")...), ""); got.status != 0 || strings.Contains(got.stdout, "Your exam") {
			t.Errorf("%v: got %+v", args, got)
		} else if strings.Contains(got.stdout, "now no plan") != slices.Contains(args, "none") {
			t.Errorf("%v: got %s", args, got.stdout)
		}
	}
}

func TestAnExamNeedsADateToCome(t *testing.T) {
	t.Parallel()
	for want, args := range map[string][]string{
		"has passed":       {"--until", inDays(-1)},
		"takes a date":     {"--until", "soon"},
		"may be the month": {"--until", "01/02/2099"},
		"2001-01-20":       {"--until", "20/01/2001"},
		"2001-01-21":       {"--until", "1/21/2001"},
		"já passou":        {"--until", "31/12/2001", "--lang", "pt"},
		"--missed":         {"--until", inDays(1), "--missed"},
	} {
		if got := finish(t, quizIn(t, t.TempDir(), args...), ""); got.status != 2 || !strings.Contains(got.stderr, want) {
			t.Errorf("%v: got %+v", args, got)
		}
	}
}
