package library

import (
	"slices"
	"testing"

	"github.com/games/games/quiz"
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
