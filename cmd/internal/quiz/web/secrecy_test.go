package web

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/games/games/cmd/internal/quiz/web/phonetest"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/quiztest"
)

// received plays a second question, and returns every byte that two phones get
// while it is open.
func received(t *testing.T, q quiz.Question, replies ...string) string {
	t.Helper()
	plan := testPlan(quiz.RoomRules{Teams: 2})
	plan.Questions[1] = quiz.Deal(q, rand.New(rand.NewPCG(1, 1)))
	plan.Questions[2] = plan.Questions[1]
	f := serveFixture(t, plan, time.Minute)
	ana, beto := f.phone("Ana"), f.phone("Beto")
	must(t, f.Next())
	expect(t, ana.Answer(1, "A"), phonetest.OK)
	must(t, f.Next())
	anaSees, betoSees := ana.Watch(), beto.Watch()

	var all strings.Builder
	fetch := func(method, path, body string) {
		response, data := get(t, ana, method, path, body)
		response.Header.Del("Date")
		fmt.Fprintln(&all, response.Status, response.Header, string(data))
	}
	fmt.Fprintf(&all, "%s\n%s\n", anaSees.Next(), betoSees.Next())
	for _, reply := range append(replies, `"A"`, `"Z"`, `["B"]`, `"7"`) {
		fetch(http.MethodPost, "/api/answer", `{"number":2,"answer":`+reply+`}`)
		fetch(http.MethodPost, "/api/answer", `{"number":3,"answer":`+reply+`}`)
	}
	fetch(http.MethodGet, "/", "")
	fmt.Fprintf(&all, "%s\n%s\n", anaSees.Next(), ana.Watch().Next())
	must(t, f.HideRanking(false)) // which sends every view again
	fmt.Fprintf(&all, "%s\n%s\n", anaSees.Next(), betoSees.Next())
	f.expectPhase(quiz.PhaseQuestion)
	return all.String()
}

func TestNothingBeforeTheRevealDependsOnTheKey(t *testing.T) {
	texts, rich := quiz.PlainAll("w", "x", "y"), quiztest.Rich()
	for reply, keys := range map[string][2]quiz.Answer{
		`"B"`:           {quiz.Choice{Options: texts}, quiz.Choice{Options: texts, Right: 2, Feedback: []quiz.Text{rich.Stem, nil, nil}}},
		`["A","C"]`:     {quiz.Multiple{Options: texts, Right: []int{0}}, quiz.Multiple{Options: texts, Right: []int{0, 1, 2}}},
		`"Paris"`:       {quiz.Typed{Accepted: []string{"Paris"}}, quiz.Typed{Accepted: []string{"Rome", "Roma"}, CaseSensitive: true}},
		`"2.5 m"`:       {quiz.Numeric{Value: 2.5, Unit: "m"}, quiz.Numeric{Value: -1e9, Tolerance: 3, Unit: "m"}},
		`["A","A",""]`:  {quiz.Matching{Prompts: texts, Options: texts, Right: []int{0, 1, 2}}, quiz.Matching{Prompts: texts, Options: texts, Right: []int{1, 1, 1}}},
		`["C","A","B"]`: {quiz.Ordering{Options: texts, Right: []int{0, 1, 2}}, quiz.Ordering{Options: texts, Right: []int{2, 0, 1}}},
		`["B","x"]`: {
			quiz.Gaps{quiz.Choice{Options: texts}, quiz.Typed{Accepted: []string{"x"}}},
			quiz.Gaps{quiz.Choice{Options: texts, Right: 1}, quiz.Typed{Accepted: []string{"a longer one"}}},
		},
	} {
		stem := quiz.Plain("[[1]] or [[2]]?")
		first := received(t, quiz.Question{Stem: stem, Answer: keys[0]}, reply)
		expect(t, strings.Count(first, `"chosen":`+reply), 3)
		expect(t, received(t, quiz.Question{Stem: stem, Answer: keys[1], Explanation: rich.Explanation}, reply), first)
	}
}

func TestPicturesWaitForTheirQuestionOrItsReveal(t *testing.T) {
	plan, rich := testPlan(quiz.RoomRules{}), quiztest.Rich()
	plan.Questions[1] = quiz.Item{Question: rich}
	f := serveFixture(t, plan, time.Minute)
	asked, explained := quiz.Pictures(rich.Stem)[0], quiz.Pictures(rich.Explanation)[0]
	phone := phonetest.New(t, f.url)
	isSent := func(p *quiz.Picture) bool {
		response, data := get(t, phone, http.MethodGet, "/pictures/"+p.Hash, "")
		return bytes.Equal(data, p.Data) && strings.HasSuffix(response.Header.Get("Content-Security-Policy"), "sandbox")
	}
	for _, step := range []struct {
		do   func() error
		want [2]bool
	}{{f.Next, [2]bool{}}, {f.Reveal, [2]bool{}}, {f.Next, [2]bool{true, false}}, {f.Reveal, [2]bool{true, true}}} {
		must(t, step.do())
		expect(t, [2]bool{isSent(asked), isSent(explained)}, step.want)
	}
}
