package library

import (
	"errors"
	"slices"
	"testing"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
	"github.com/games/games/quiz/quiztest"
)

func TestACategoryIsListedOnceHoweverItIsWritten(t *testing.T) {
	var questions []quiz.Question
	for _, name := range []string{"LOGICA", "Zoologia", "", "Lógica", "Ética"} {
		questions = append(questions, quiz.Question{Category: name})
	}
	if got := Categories(questions); !slices.Equal(got, []string{"Ética", "Lógica", "Zoologia"}) {
		t.Errorf("got %q", got)
	}
}

func TestEachGamePassesOverWhatItCannotPut(t *testing.T) {
	b := &bank.Bank{Questions: append(quiztest.Kinds(), quiztest.Rich())}
	for game, want := range map[Game]int{Test: 0, Live: 1, Ladder: 7, TerminalLadder: 8} {
		if s, err := (Filter{Game: game}).Apply(b); err != nil || s.PassedOver != want || len(s.Questions) != 9-want {
			t.Errorf("game %d passed over %d, %v", game, s.PassedOver, err)
		}
	}
	typed := Filter{Kinds: []quiz.Kind{quiz.KindTyped, quiz.KindGaps}}
	if s, err := typed.Apply(b); err != nil || len(s.Questions) != 2 || s.PassedOver != 0 {
		t.Errorf("two kinds gave %+v, %v", s, err)
	}
	typed.Game = Ladder
	if _, err := typed.Apply(b); !errors.Is(err, ErrNoneFits) {
		t.Errorf("on a ladder: %v", err)
	}
}
