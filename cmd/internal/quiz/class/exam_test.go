package class

import (
	"errors"
	"fmt"
	"image/color"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/quiztest"
)

// timedTest returns a test whose questions and options are in order for everyone.
func timedTest(questions int, limit time.Duration) Plan {
	plan := choices(questions, quiz.RoomRules{})
	plan.SelfPaced = &Pacing{Millis: limit.Milliseconds(), InOrder: true}
	for i := range plan.Questions {
		plan.Questions[i].Question.KeepOrder = true
	}
	return plan
}

func (p *pupil) respond(number int, reply string) error {
	_, err := p.class.Respond(p.token, number, quiz.Reply{Text: reply})
	return err
}

// look returns the view of a new stream.
func (p *pupil) look(t *testing.T) *View {
	t.Helper()
	stream, err := p.class.Subscribe(p.token)
	must(t, err)
	defer p.class.Unsubscribe(stream)
	return <-stream.Views()
}

func storedPapers(t *testing.T, dataDir, id string) string {
	t.Helper()
	saved, err := Load(dataDir, id)
	must(t, err)
	var papers []string
	for _, work := range saved.Works {
		letters := ""
		for i, entry := range work.Entries {
			letters += max(saved.Items[i].Reply(entry.Response, "").Text, "-")
		}
		papers = append(papers, work.Standing.Name+" "+letters)
	}
	return strings.Join(papers, ", ")
}

func TestALaterAnswerReplacesAnEarlierUntilHandedIn(t *testing.T) {
	f := newFixture(t, timedTest(3, 0))
	ana, beto := f.join("Ana"), f.join("Beto")
	f.join("never begins").sleep()
	expectError(t, ana.respond(1, "A"), quiz.ErrClosed)
	expectError(t, f.Submit(ana.token), quiz.ErrClosed)
	must(t, errors.Join(f.Next(), ana.respond(1, "A"), ana.respond(1, "B"), ana.respond(3, "C"), ana.respond(2, "D"), ana.respond(2, "")))
	expectError(t, ana.respond(4, "A"), quiz.ErrBadResponse)
	expectError(t, f.Rename(ana.token, "Bia"), quiz.ErrNameFixed)
	expectError(t, f.Extend("Ana", time.Minute), ErrUntimed)
	must(t, errors.Join(f.Submit(ana.token), f.Submit(ana.token)))
	expectError(t, ana.respond(1, "C"), quiz.ErrClosed)
	expect(t, fmt.Sprint(f.Board().Papers), "[{Ana true 2 true 0} {Beto true 0 false 0} {never begins false 0 false 0}]")

	must(t, errors.Join(f.CloseTest(), f.Reopen("ana"), ana.respond(2, "A"), f.Kick("Ana"), f.Restore("Ana"), f.End()))
	expectError(t, beto.respond(1, "C"), quiz.ErrClosed)
	expectError(t, f.Reopen("Beto"), quiz.ErrOver)
	expect(t, storedPapers(t, f.dataDir, f.ID), "Beto ---, Ana BAC")
}

func TestEachPupilHasHerOwnClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, timedTest(1, time.Minute))
		ana, asleep := f.join("Ana"), f.join("Beto")
		asleep.sleep()
		must(t, f.Next())
		time.Sleep(40 * time.Second)
		expect(t, [2]float64{*ana.look(t).SecondsLeft, *asleep.look(t).SecondsLeft}, [2]float64{20, 60})

		must(t, ana.respond(1, "A"))
		time.Sleep(20 * time.Second)
		expectError(t, ana.respond(1, "B"), quiz.ErrClosed)
		time.Sleep(checkEvery)
		expect(t, ana.look(t).Phase, PhaseSubmitted)
		must(t, f.Extend("Ana", 30*time.Second))
		expect(t, *ana.look(t).SecondsLeft, 30)

		// The clock stands still while her test is handed in.
		must(t, f.Submit(asleep.token))
		time.Sleep(time.Minute)
		must(t, errors.Join(f.Reopen("Ana"), f.Reopen("Beto")))
		expect(t, [2]float64{*ana.look(t).SecondsLeft, *asleep.look(t).SecondsLeft}, [2]float64{ReopenTime.Seconds(), 39})
	})
}

func TestNoTimeIsLostWhileTheHostIsDownOrCannotSave(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, timedTest(2, time.Minute))
		disk, ana := f.flakyDisk(), f.join("Ana")
		must(t, f.Next())
		time.Sleep(10500 * time.Millisecond)
		disk.broken.Store(true)
		expectError(t, ana.respond(1, "A"), ErrNotSaved)
		time.Sleep(5 * time.Minute)
		disk.broken.Store(false)
		must(t, ana.respond(1, "A"))
		expect(t, *ana.look(t).SecondsLeft, 50)

		time.Sleep(20 * time.Second)
		synctest.Wait()
		asKilled, err := os.ReadFile(journalPath(f.dataDir, f.ID))
		must(t, err)
		time.Sleep(time.Hour)
		ana.class, err = Resume(homeWith(t, asKilled), "")
		must(t, err)
		v := ana.look(t)
		must(t, ana.class.Close())
		if left := *v.SecondsLeft; left < 30 || left > 30+tickEvery.Seconds() || v.Questions[0].Chosen.Text != "A" {
			t.Errorf("%v s are left, with %+v", left, v.Questions[0])
		}
	})
}

func TestShufflingKeepsAPassagesQuestionsTogether(t *testing.T) {
	items := choices(8, quiz.RoomRules{}).Questions
	for _, i := range []int{2, 3, 6} {
		items[i].Question.Passage = quiz.Plain("Once upon a time.")
	}
	orders := map[string]bool{}
	for seed := range uint64(20) {
		var indexes []int
		for _, placed := range Shuffle(items, false, rand.New(rand.NewPCG(seed, 1))) {
			indexes = append(indexes, placed.Index)
		}
		orders[fmt.Sprint(indexes)] = true
		expect(t, fmt.Sprint(indexes[slices.Index(indexes, 2):][:3], slices.Sorted(slices.Values(indexes))), "[2 3 6] [0 1 2 3 4 5 6 7]")
	}
	expect(t, len(orders) > 15, true)
}

func TestNothingOfATestDependsOnItsKeysUnlessItIsRevealed(t *testing.T) {
	rich := quiztest.Rich()
	received := func(key int) string {
		plan := Plan{PIN: testPIN, Date: time.Unix(1e9, 0), SelfPaced: &Pacing{Seed: 7}}
		for range 4 {
			q := quiz.NewChoice("Which?", key, "w", "x", "y")
			q.Explanation = append(quiz.Plain(quiz.Letter(key)), rich.Explanation...)
			plan.Questions = append(plan.Questions, quiz.Item{Question: q})
		}
		f := newFixture(t, plan)
		ana, all := f.join("Ana"), ""
		for _, step := range []func() error{f.Next, func() error { return ana.respond(1, "A") }, func() error { return f.Submit(ana.token) }, f.CloseTest, f.End} {
			must(t, step())
			view, err := json.Marshal(ana.look(t))
			must(t, err)
			all += string(view)
		}
		_, isShown := f.Picture(quiz.Pictures(rich.Explanation)[0].Hash)
		expect(t, isShown || strings.Contains(all, "score") || strings.Contains(all, "grade"), false)
		return all
	}
	first := received(0)
	expect(t, strings.Contains(first, `"chosen":"A"`), true)
	expect(t, received(2), first)
}

func TestPassagesThatAreDifferentPicturesAreToldApart(t *testing.T) {
	var items []quiz.Item
	for _, shade := range []color.Color{color.Black, color.White, color.Black, color.White} {
		q := quiz.NewChoice("What is it?", 0, "A cat", "A dog")
		q.Passage = quiz.Text{{Kind: quiz.Image, Picture: quiztest.Picture(shade)}}
		items = append(items, quiz.Item{Question: q})
	}
	if got := fmt.Sprint(GroupByPassage(items, false)); got != "[[0 2] [1 3]]" {
		t.Errorf("the groups are %s", got)
	}
}
