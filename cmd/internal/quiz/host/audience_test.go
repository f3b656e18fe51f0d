package host

import (
	"errors"
	"io"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/quiz"
)

// A studio is a show at its first question, whose key is A.
type studio struct {
	*Audience
	t      *testing.T
	tokens map[string]string
}

func newStudio(t *testing.T, names ...string) studio {
	t.Helper()
	show, tokens := newShow(t, names...)
	s := studio{&Audience{host: newHost(plainConsole(t, nil, io.Discard), Config{show, []string{"http://one"}}), random: rand.New(rand.NewPCG(1, 1))}, t, tokens}
	s.ask()
	return s
}

func (s studio) ask() { s.Asked(quiz.Item{Question: quiz.NewChoice("?", 0, "w", "x", "y", "z")}) }

func (s studio) vote(name, letter string) error {
	return s.host.class.Answer(s.tokens[name], s.host.stage.Number, quiz.Reply{Text: letter})
}

func (s studio) expectAdvice(l quiz.Lifeline, after time.Duration, want string) {
	s.t.Helper()
	began := time.Now()
	advice, err := s.Advise(l, func(_ time.Time, wake <-chan struct{}) error { <-wake; return nil })
	must(s.t, err)
	got, err := json.Marshal(advice)
	must(s.t, err)
	if string(got) != want || time.Since(began) != after {
		s.t.Errorf("got %s after %v, want %s after %v", got, time.Since(began), want, after)
	}
}

func TestCaptionShowsTheWayIn(t *testing.T) {
	s := newStudio(t, "Ana")
	must(t, s.vote("Ana", "B"))
	for width, want := range map[int]string{33: "1 of 1 answered   one  PIN 123456", 17: "  one  PIN 123456"} {
		if got := s.Caption(console.View{Printer: i18n.New(i18n.English), Width: width}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyRealVotesAreShown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStudio(t, "Ana", "Beto", "Caio")
		s.expectAdvice(quiz.Audience, votingTime, "null")
		must(t, errors.Join(s.vote("Ana", "B"), s.vote("Beto", "C"), s.vote("Caio", "D")))
		s.expectAdvice(quiz.Audience, 0, `{"name":"audience","votes":[0,34,33,33],"voters":3}`)

		s.Update([]int{2, 3}, 0, time.Time{})
		s.expectAdvice(quiz.Audience, votingTime, `{"name":"audience","votes":[0,100,0,0],"voters":1}`)
		s.expectAdvice(quiz.Students, votingTime, `{"name":"students","answers":["B"],"names":["Ana"]}`)
		s.expectAdvice(quiz.Phone, 0, `{"name":"phone","answers":["B"],"names":["Ana"]}`)
		if err := s.vote("Beto", "C"); !errors.Is(err, quiz.ErrBadResponse) {
			t.Errorf("voting for an option that is out: %v", err)
		}
		must(t, errors.Join(s.vote("Ana", "A"), s.vote("Beto", "A"), s.vote("Caio", "B")))
		s.expectAdvice(quiz.Audience, 0, `{"name":"audience","votes":[67,33,0,0],"voters":3}`)
	})
}

func TestThoseWhoLeftAreNotWaitedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStudio(t, "Ana", "Beto")
		stream, err := s.host.class.Subscribe(s.tokens["Beto"])
		must(t, err)
		must(t, s.vote("Ana", "B"))
		time.AfterFunc(time.Second, func() { s.host.class.Unsubscribe(stream) })
		s.expectAdvice(quiz.Audience, time.Second+50*time.Millisecond, `{"name":"audience","votes":[0,100,0,0],"voters":1}`)
	})
}

func TestTheFriendIsTheBestWhoVotes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStudio(t, "Ana", "Beto")
		must(t, s.vote("Ana", "A"))
		s.Revealed()
		s.ask()
		must(t, s.vote("Beto", "C"))
		s.expectAdvice(quiz.Phone, votingTime, `{"name":"phone","answers":["C"],"confidence":0,"names":["Beto"]}`)
		must(t, s.vote("Ana", "D"))
		s.expectAdvice(quiz.Phone, 0, `{"name":"phone","answers":["D"],"confidence":100,"names":["Ana"]}`)
	})
}
