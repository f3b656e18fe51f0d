package web

import (
	"strings"
	"testing"
	"time"

	"github.com/games/games/cmd/internal/quiz/web/phonetest"
	"github.com/games/games/quiz"
)

func TestQuestionNeedsOneAnswerToCloseItself(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{})
	ana, beto := f.phone("Ana"), f.phone("Beto")
	beto.Watch()
	must(t, f.Next())
	must(t, f.Kick("Beto"))
	f.expectPhase(quiz.PhaseQuestion)
	expect(t, ana.Answer(1, "A"), phonetest.OK)
	f.expectPhase(quiz.PhaseReveal)
}

func TestClockClosesTheQuestion(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{Time: 20 * time.Millisecond})
	ana := f.phone("Ana")
	must(t, f.Next())
	expect(t, ana.Watch().Until("reveal").Answer, "A")
	expect(t, ana.Answer(1, "A"), "409 closed")
}

func TestKickAndRelease(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{})
	lost, rude := f.phone("Ána"), f.phone("Rude")
	lostSees, rudeSees := lost.Watch(), rude.Watch()
	must(t, f.Next())
	expect(t, lost.Answer(1, "A"), phonetest.OK)
	must(t, f.Lock(true))
	must(t, f.Release("ana"))
	view := f.phone("ANA").Watch().Until("question")
	expect(t, view.Name+string(view.Chosen), "ÁnaA")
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
	must(t, f.Next())
	expect(t, ana.Answer(1, "A"), phonetest.OK)
	sees := ana.Watch()
	view := sees.Until("reveal")
	expect(t, [3]int{view.Rank, view.TeamRank, view.TeamScore}, [3]int{1, 1, 1000})
	must(t, f.HideRanking(true))
	expect(t, strings.Contains(string(sees.Next()), "rank"), false)
	must(t, f.End())
	expect(t, strings.Contains(string(sees.Next()), "rank"), false)
}

func TestOneAnswerSendsNothingToOtherPhones(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{})
	ana, beto := f.phone("Ana"), f.phone("Beto")
	betoSees, err := f.Subscribe(beto.Token)
	must(t, err)
	must(t, f.Next())
	<-betoSees.Views()
	expect(t, ana.Answer(1, "A"), phonetest.OK)
	expect(t, len(betoSees.Views()), 0)
}
