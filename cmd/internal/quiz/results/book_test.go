package results

import (
	"slices"
	"testing"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

func TestPupilsAreInARegistersOrder(t *testing.T) {
	want := []string{"1", "02", "10", "ana", "Ana 9", "Ana 11 B", "Érica", "Fábio", "名"}
	room := quiz.NewRoom(quiz.RoomRules{})
	for _, name := range slices.Backward(want) {
		if _, err := room.Join(name); err != nil {
			t.Fatal(err)
		}
	}
	var got []string
	for _, p := range New(class.Saved{Room: room}).Players {
		got = append(got, p.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
