package web

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/games/games/cmd/internal/quiz/web/phonetest"
	"github.com/games/games/quiz"
)

func TestQuestionWaitsForAllWhoWereConnected(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{})
	ana, beto, caio := f.phone("Ana"), f.phone("Beto"), f.phone("Caio")
	f.phone("never connected")
	anaSees, betoSees := ana.Watch(), beto.Watch()
	must(t, f.Ask(keyed(0)))
	betoSees.Close()
	caio.Watch().Close()
	late := f.phone("late")
	expect(t, late.Watch().Until("question").Number, 1)

	for _, phone := range []*phonetest.Phone{ana, late, caio} {
		expect(t, phone.Answer(1, "a"), phonetest.OK)
		f.expectPhase(quiz.PhaseQuestion)
	}
	expect(t, beto.Answer(1, "B"), phonetest.OK)
	expect(t, anaSees.Until("reveal").Score, 1000)
	expect(t, beto.Answer(1, "B"), phonetest.OK)
	expect(t, beto.Answer(1, "A"), "409 answered")
}

func TestQuestionNeedsOneAnswerToCloseItself(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{})
	ana, beto := f.phone("Ana"), f.phone("Beto")
	beto.Watch()
	must(t, f.Ask(keyed(0)))
	must(t, f.Kick("Beto"))
	f.expectPhase(quiz.PhaseQuestion)
	expect(t, ana.Answer(1, "A"), phonetest.OK)
	f.expectPhase(quiz.PhaseReveal)
}

func TestClockClosesTheQuestion(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{Time: 20 * time.Millisecond})
	ana := f.phone("Ana")
	must(t, f.Ask(keyed(0)))
	expect(t, ana.Watch().Until("reveal").Answer, "A")
	expect(t, ana.Answer(1, "A"), "409 closed")
}

func TestKickAndRelease(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{})
	lost, rude := f.phone("Ána"), f.phone("Rude")
	lostSees, rudeSees := lost.Watch(), rude.Watch()
	must(t, f.Ask(keyed(0)))
	expect(t, lost.Answer(1, "A"), phonetest.OK)
	must(t, f.Lock(true))
	must(t, f.Release("ana"))
	view := f.phone("ANA").Watch().Until("question")
	expect(t, view.Name+view.Chosen, "ÁnaA")
	must(t, f.Kick("rude"))

	for _, ending := range []*phonetest.Stream{lostSees, rudeSees} {
		for view := ending.Next(); view != nil; view = ending.Next() {
			expect(t, strings.Contains(string(view), "reveal"), false)
		}
	}
	expect(t, lost.Answer(1, "A"), "401 no-token")
	expect(t, rude.Answer(1, "A"), "401 no-token")
	expect(t, rude.Join(testPIN, "Ruder"), "403 locked")
}

func TestHiddenRankingReachesNoPhone(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{Teams: 2})
	ana := f.phone("Ana")
	must(t, f.Ask(keyed(0)))
	expect(t, ana.Answer(1, "A"), phonetest.OK)
	sees := ana.Watch()
	view := sees.Until("reveal")
	expect(t, [3]int{view.Rank, view.TeamRank, view.TeamScore}, [3]int{1, 1, 1000})
	must(t, f.HideRanking(true))
	expect(t, strings.Contains(string(sees.Next()), "rank"), false)
	must(t, f.End())
	expect(t, strings.Contains(string(sees.Next()), "rank"), false)
}

// received plays a second question with some key, and returns every byte that
// two phones get while it is open.
func received(t *testing.T, key int) string {
	t.Helper()
	plan := testPlan(quiz.RoomRules{Teams: 2})
	plan.Questions[1], plan.Questions[2] = keyed(key), keyed(key)
	f := serveFixture(t, plan, time.Minute)
	ana, beto := f.phone("Ana"), f.phone("Beto")
	must(t, f.Ask(plan.Questions[0]))
	expect(t, ana.Answer(1, "A"), phonetest.OK)
	anaSees, betoSees := ana.Watch(), beto.Watch()
	anaSees.Until("reveal")
	betoSees.Until("reveal")
	must(t, f.Ask(plan.Questions[1]))

	var all strings.Builder
	fetch := func(method, path, body string) {
		response, err := ana.Request(t.Context(), method, path, body)
		must(t, err)
		defer func() { _ = response.Body.Close() }()
		data, err := io.ReadAll(response.Body)
		must(t, err)
		response.Header.Del("Date")
		fmt.Fprintln(&all, response.Status, response.Header, string(data))
	}
	fmt.Fprintf(&all, "%s\n%s\n", anaSees.Next(), betoSees.Next())
	for _, letter := range "BBACDE" {
		fetch(http.MethodPost, "/api/answer", fmt.Sprintf(`{"number":2,"answer":"%c"}`, letter))
		fetch(http.MethodPost, "/api/answer", fmt.Sprintf(`{"number":3,"answer":"%c"}`, letter))
	}
	fetch(http.MethodGet, "/", "")
	fmt.Fprintf(&all, "%s\n%s\n", anaSees.Next(), ana.Watch().Next())
	must(t, f.HideRanking(false)) // which sends every view again
	fmt.Fprintf(&all, "%s\n%s\n", anaSees.Next(), betoSees.Next())
	f.expectPhase(quiz.PhaseQuestion)
	return all.String()
}

func TestNothingBeforeTheRevealDependsOnTheKey(t *testing.T) {
	first := received(t, 0)
	expect(t, strings.Count(first, `"chosen":"B"`), 3)
	for key := 1; key < 4; key++ {
		expect(t, received(t, key), first)
	}
}

func TestOneAnswerSendsNothingToOtherPhones(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{})
	ana, beto := f.phone("Ana"), f.phone("Beto")
	betoSees, err := f.Subscribe(beto.Token)
	must(t, err)
	must(t, f.Ask(keyed(0)))
	<-betoSees.Views()
	expect(t, ana.Answer(1, "A"), phonetest.OK)
	expect(t, len(betoSees.Views()), 0)
}
