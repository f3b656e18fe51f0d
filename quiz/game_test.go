package quiz

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// questionsOf returns a question of each given level, keyed A.
func questionsOf(levels ...Level) []Question {
	questions := make([]Question, len(levels))
	for i, level := range levels {
		questions[i] = NewChoice(fmt.Sprint(i), 0, "right", "w1", "w2", "w3")
		questions[i].Level = level
	}
	return questions
}

func deckOf(seed uint64, questions []Question) *Deck {
	return NewDeck(questions, rand.New(rand.NewPCG(seed, 0)))
}

// ladderOf returns rules with a rung of each given level.
func ladderOf(lifelines map[Lifeline]int, levels ...Level) Rules {
	rules := Rules{Lifelines: lifelines}
	for i, level := range levels {
		rules.Ladder = append(rules.Ladder, Rung{Prize: int64(100 * (i + 1)), Level: level})
	}
	return rules
}

func start(t *testing.T, rules Rules, deck *Deck) *Game {
	t.Helper()
	games, err := NewGames(rules, deck, 1)
	if err != nil {
		t.Fatal(err)
	}
	return games[0]
}

// climb answers rightly and returns the question that it answered.
func climb(t *testing.T, g *Game) Question {
	t.Helper()
	item := g.Turn().Item
	if entry, err := g.Answer(item.KeyPlace()); !entry.Right() || err != nil {
		t.Fatalf("the right answer gave %v, %v", entry, err)
	}
	return item.Question
}

func use(t *testing.T, g *Game, l Lifeline) Advice {
	t.Helper()
	advice, err := g.Use(l)
	if err != nil {
		t.Fatalf("%s: %v", l, err)
	}
	return advice
}

func TestNewGameNeedsRungsAndSkips(t *testing.T) {
	rules := ladderOf(map[Lifeline]int{Skip: 1}, Easy, Hard)
	if _, err := NewGames(rules, deckOf(1, questionsOf(Easy, Hard)), 1); !errors.Is(err, ErrTooFewQuestions) {
		t.Errorf("two questions for two rungs and a skip: %v", err)
	}
	if _, err := NewGames(Rules{}, deckOf(1, questionsOf(Easy)), 1); !errors.Is(err, ErrNoLadder) {
		t.Errorf("no ladder: %v", err)
	}
}

func TestRefusedMovesChangeNothing(t *testing.T) {
	rules := ladderOf(map[Lifeline]int{Help: 2, Fifty: 1, Phone: 1}, Easy, Easy)
	rules.NoLifelinesOnLast = true
	g := start(t, rules, deckOf(1, questionsOf(Easy, Easy)))
	refused := func(want error, move func() error) {
		t.Helper()
		turn, outcome := g.Turn(), g.Outcome()
		if err := move(); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
		if !reflect.DeepEqual(turn, g.Turn()) || outcome != g.Outcome() {
			t.Errorf("%v changed the game", want)
		}
	}
	using := func(l Lifeline) func() error { return func() error { _, err := g.Use(l); return err } }
	answering := func(option int) func() error { return func() error { _, err := g.Answer(option); return err } }

	use(t, g, Help)
	removed := use(t, g, Fifty).Wrong
	refused(ErrOncePerQuestion, using(Help))
	refused(ErrUsedUp, using(Fifty))
	refused(ErrUsedUp, using(Cards))
	refused(ErrRemoved, answering(removed[0]))
	refused(ErrBadResponse, answering(-1))
	refused(ErrBadResponse, answering(4))
	climb(t, g)
	refused(ErrLastQuestion, using(Phone))
	climb(t, g)
	refused(ErrOver, using(Phone))
	refused(ErrOver, answering(0))
	g.Stop()
	g.Miss()
	if g.Outcome() != Won || g.Prize() != 200 {
		t.Errorf("a won game became %s with %d", g.Outcome(), g.Prize())
	}
}

func TestSkipKeepsTheRungAndNeverRepeats(t *testing.T) {
	for seed := range uint64(50) {
		rules := ladderOf(map[Lifeline]int{Skip: 3, Help: 2, Fifty: 1}, Easy, Medium, Hard)
		g := start(t, rules, deckOf(seed, questionsOf(Easy, Easy, Medium, Hard, Hard, NoLevel)))
		use(t, g, Help)
		use(t, g, Fifty)
		var shown []string
		for range 3 {
			shown = append(shown, g.Turn().Item.Question.Text())
			use(t, g, Skip)
		}
		if turn := g.Turn(); turn.Rung != 0 || turn.Removed != nil || g.Check(Help) != nil {
			t.Fatalf("after the skips: %+v, help: %v", turn, g.Check(Help))
		}
		for g.Outcome() == Playing {
			shown = append(shown, climb(t, g).Text())
		}
		slices.Sort(shown)
		if !slices.Equal(shown, []string{"0", "1", "2", "3", "4", "5"}) {
			t.Fatalf("seed %d showed %v", seed, shown)
		}
		if rules.Lifelines[Skip] != 3 {
			t.Fatal("the game spent the lifelines of the rules themselves")
		}
	}
}
