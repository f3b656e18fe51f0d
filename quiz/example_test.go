package quiz_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/games/games/quiz"
)

func Example() {
	rules := quiz.Rules{
		Ladder: []quiz.Rung{{Prize: 100, Level: quiz.Easy}, {Prize: 500, Level: quiz.Hard}},
		Miss:   quiz.MissPaysHalf,
	}
	hard := quiz.NewChoice("What is 17 x 23?", 2, "371", "381", "391", "401")
	easy := quiz.NewChoice("What is 2 + 2?", 1, "3", "4", "5", "6")
	hard.Level, easy.Level = quiz.Hard, quiz.Easy
	deck := quiz.NewDeck([]quiz.Question{hard, easy}, rand.New(rand.NewPCG(1, 2)))

	games, err := quiz.NewGames(rules, deck, 1)
	if err != nil {
		log.Fatal(err)
	}
	game := games[0]
	for game.Outcome() == quiz.Playing {
		turn := game.Turn()
		fmt.Printf("%s %+v\n", turn.Item.Question.Text(), turn.Stakes)
		if _, err := game.Answer(turn.Item.KeyPlace()); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Outcome(), game.Prize())
	// Output:
	// What is 2 + 2? {Win:100 Stop:0 Miss:0}
	// What is 17 x 23? {Win:500 Stop:100 Miss:50}
	// won 500
}
