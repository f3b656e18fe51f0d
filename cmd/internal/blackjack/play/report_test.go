package play

import (
	"slices"
	"testing"

	"github.com/games/games/ringnet"
)

func TestAProgramGetsEachStepOfAGameOnce(t *testing.T) {
	var g game
	var told []bool
	for _, game := range []string{"mine", "watched", "mine"} {
		told = append(told, g.markTable(ringnet.Step{Game: game, Number: 2}))
	}
	if !slices.Equal(told, []bool{true, true, false}) {
		t.Errorf("told: %v", told)
	}
}
