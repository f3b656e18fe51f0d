package results

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/quiztest"
)

// randomResponse may be right, partly right, wrong or blank.
func randomResponse(a quiz.Answer, random *rand.Rand) (r quiz.Response) {
	form := a.Form()
	switch random.IntN(5) {
	case 0:
		return r
	case 1:
		return a.Key()
	}
	switch a := a.(type) {
	case quiz.Choice:
		r.Options = []int{random.IntN(len(form.Options))}
	case quiz.Multiple:
		r.Options = slices.Sorted(slices.Values(random.Perm(len(form.Options))[:1+random.IntN(3)]))
	case quiz.Matching:
		for range form.Prompts {
			r.Options = append(r.Options, random.IntN(len(form.Options)))
		}
	case quiz.Ordering:
		r.Options = random.Perm(len(form.Options))
	case quiz.Typed:
		r.Text = "Rio"
	case quiz.Numeric:
		r.Number = new(a.Value + float64(random.IntN(3))/16)
	case quiz.Gaps:
		r.Gaps = []quiz.Response{a[0].Key(), randomResponse(a[1], random), randomResponse(a[2], random)}
	}
	return r
}

// letteredAs returns a response as a pupil gives it who sees the options in the order of shown.
func letteredAs(shown quiz.Shown, q quiz.Question, r quiz.Response) quiz.Reply {
	own, item := quiz.Item{Question: q}.Shown(), quiz.Item{Question: q}
	order := func(shown, own []string) (indexes []int) {
		for _, text := range shown {
			indexes = append(indexes, slices.Index(own, text))
		}
		return indexes
	}
	item.Order = order(shown.Options, own.Options)
	for i, gap := range shown.Gaps {
		item.GapOrders = append(item.GapOrders, order(gap.Options, own.Gaps[i].Options))
	}
	return item.Reply(r, quiz.DecimalPoint)
}

func TestTheSameAnswersEarnTheSameGradeLiveSelfPacedAndOnPaper(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	grades := map[float64]bool{}
	for seed := range uint32(20) {
		random, dataDir := rand.New(rand.NewPCG(uint64(seed), 22)), t.TempDir()
		questions, responses := quiztest.Kinds()[:7], map[string]quiz.Response{}
		earned, worth := 0.0, 0.0
		for i := range questions {
			q := &questions[i]
			q.Points, responses[q.Text()] = float64(1+random.IntN(6))/2, randomResponse(q.Answer, random)
			entry, err := quiz.Item{Question: *q}.Grade(responses[q.Text()])
			check(err)
			earned, worth = earned+entry.Credit*q.Points, worth+q.Points
		}
		reply := func(shown quiz.Shown) quiz.Reply {
			return letteredAs(shown, questions[slices.IndexFunc(questions, func(q quiz.Question) bool { return q.Text() == shown.Text })], responses[shown.Text])
		}
		sit := func(plan class.Plan, answer func(c *class.Class, token string)) (id string) {
			c, err := class.Create(dataDir, plan)
			check(err)
			token, err := c.Join(class.JoinRequest{Pass: c.Plan.Pass, Name: "Ana"})
			check(err)
			answer(c, token)
			check(errors.Join(c.End(), c.Close()))
			return c.ID
		}

		live := sit(class.Plan{Questions: class.Deal(questions, 7, false, random)}, func(c *class.Class, token string) {
			for i, item := range c.Plan.Questions {
				check(c.Next())
				if given := reply(item.Shown()); !given.IsZero() {
					check(c.Answer(token, i+1, given))
				}
				check(c.Reveal())
			}
		})
		items := class.Pick(questions, 7, false, random)
		selfPaced := sit(class.Plan{Questions: items, SelfPaced: &class.Pacing{Seed: seed}}, func(c *class.Class, token string) {
			check(c.Next())
			stream, err := c.Subscribe(token)
			check(err)
			for _, line := range (<-stream.Views()).Questions {
				_, err := c.Respond(token, line.Number, reply(line.Shown))
				check(err)
			}
		})
		plan := class.Plan{Questions: items, Versions: []class.Version{class.Shuffle(items, false, random)}}
		printed, err := class.Print(dataDir, plan)
		check(err)
		paper := class.Mark{Do: class.MarkPaper, Answers: make([]class.PaperAnswer, len(items))}
		paper.Pupil.Name = "Ana"
		for i, item := range plan.Version(0) {
			paper.Answers[plan.Versions[0][i].Index].Response, err = item.Read(reply(item.Shown()), quiz.DecimalPoint)
			check(err)
		}
		check(class.AddMarks(dataDir, printed, paper))

		for _, id := range []string{live, selfPaced, printed} {
			book, err := Open(dataDir, id, "en")
			check(err)
			got, want := *book.Players[0].Grade, 100*earned/worth
			if got < want-1e-6 || got > want+1e-6 {
				t.Errorf("seed %d, %s: got %v, want %v", seed, id, got, want)
			}
			grades[got] = true
		}
	}
	if len(grades) < 15 {
		t.Errorf("only the grades %v were tried", grades)
	}
}
