package quiz_test

import (
	"fmt"
	"time"

	"github.com/games/games/quiz"
)

func ExampleRoom() {
	room := quiz.NewRoom(quiz.RoomRules{Time: 20 * time.Second, Speed: true})
	ana, _ := room.Join("Ana")
	beto, _ := room.Join("Beto")

	item := quiz.Item{Question: quiz.NewChoice("Is a whale a fish?", 1, "Yes", "No")}
	_ = room.Ask(item)
	_, _ = room.Answer(ana, 1, item.Choose(1), 10*time.Second)
	_, _ = room.Answer(beto, 1, item.Choose(1), 2*time.Second)
	room.Reveal()

	players, _ := room.Standings()
	for _, p := range players {
		fmt.Println(p.Rank, p.Name, p.Score)
	}
	// Output:
	// 1 Beto 950
	// 2 Ana 750
}
