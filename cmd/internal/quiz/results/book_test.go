package results

import (
	"slices"
	"testing"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

func TestPupilsAreInARegistersOrder(t *testing.T) {
	want := []string{"1", "02", "10", "ana", "Ana 9", "Ana 11 B", "Érica", "Fábio", "名"}
	var saved class.Saved
	for _, name := range slices.Backward(want) {
		saved.Works = append(saved.Works, class.Work{Standing: quiz.Standing{Name: name}})
	}
	var got []string
	for _, p := range New("", saved, "en").Players {
		got = append(got, p.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
