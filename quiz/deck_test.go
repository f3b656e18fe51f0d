package quiz

import (
	"errors"
	"slices"
	"testing"
)

func TestExhaustedLevelBorrowsFromTheNearest(t *testing.T) {
	for seed := range uint64(20) {
		g := start(t, ladderOf(nil, Hard, Hard, Hard), deckOf(seed, questionsOf(Easy, Medium, Hard)))
		got := []Level{climb(t, g).Level, climb(t, g).Level, climb(t, g).Level}
		if !slices.Equal(got, []Level{Hard, Medium, Easy}) {
			t.Fatalf("seed %d drew %v", seed, got)
		}
	}
}

func TestQuestionWithoutLevelServesBeforeBorrowing(t *testing.T) {
	for seed := range uint64(20) {
		g := start(t, ladderOf(nil, Hard), deckOf(seed, questionsOf(Medium, NoLevel)))
		if got := g.Turn().Item.Question.Level; got != NoLevel {
			t.Fatalf("seed %d drew %v", seed, got)
		}
	}
}

func TestUnseenFirstThenSeenLongestAgo(t *testing.T) {
	deck := deckOf(1, questionsOf(Easy, Easy, Easy, Easy, Hard))
	for _, index := range []int{0, 3, 1, 0} {
		deck.MarkSeen(index)
	}
	var got []string
	for range 6 {
		got = append(got, climb(t, start(t, ladderOf(nil, Easy), deck)).Text())
	}
	if want := []string{"2", "3", "1", "0", "2", "3"}; !slices.Equal(got, want) {
		t.Errorf("drew %v, want %v", got, want)
	}
}

func TestRightAnswerPositionIsUniform(t *testing.T) {
	const deals, expected = 8000, 2000.0
	deck := deckOf(1, questionsOf(Easy))
	var counts [4]float64
	for range deals {
		q := deck.deal(0)
		if q.Shown().Options[q.KeyPlace()] != "right" {
			t.Fatalf("the key was lost: %+v", q)
		}
		counts[q.KeyPlace()]++
	}
	chiSquared := 0.0
	for _, n := range counts {
		chiSquared += (n - expected) * (n - expected) / expected
	}
	if chiSquared > 16.27 { // three degrees of freedom, p = 0.001
		t.Errorf("positions %v, chi-squared %.1f", counts, chiSquared)
	}
}

func TestOptionThatRefersToOthersKeepsItsPlace(t *testing.T) {
	for _, last := range []string{"All of the above", "Nenhuma das anteriores", "A and B"} {
		q := NewChoice("?", 3, "red", "green", "blue", last)
		deck := deckOf(1, []Question{q})
		for range 20 {
			if got := deck.deal(0); got.Order != nil {
				t.Fatalf("dealt %+v", got)
			}
		}
	}
}

func TestPracticeBringsMissesBackLater(t *testing.T) {
	deck := deckOf(1, questionsOf(make([]Level, 6)...))
	for index := range 6 {
		deck.MarkSeen(index)
	}
	p := NewPractice(deck, deck.Stalest())
	var shown []string
	for p.Left() > 0 {
		item, _ := p.Current()
		response := item.Question.Answer.Key()
		if len(shown) == 0 {
			response = Response{}
		}
		shown = append(shown, item.Question.Text())
		entry, err := item.Grade(response)
		if err != nil {
			t.Fatal(err)
		}
		p.Enter(entry)
	}
	if want := []string{"0", "1", "2", "3", "0", "4", "5"}; !slices.Equal(shown, want) {
		t.Errorf("asked %v, want %v", shown, want)
	}
	if right, asked := p.Attempt().Right(), len(p.Attempt().Items); right != 6 || asked != 7 {
		t.Errorf("score %d of %d, want 6 of 7", right, asked)
	}
}

func TestPlayersShareNoQuestion(t *testing.T) {
	rules := ladderOf(map[Lifeline]int{Skip: 1}, Easy, Easy)
	deck := deckOf(1, questionsOf(slices.Repeat([]Level{Easy}, 9)...))
	if _, err := NewGames(rules, deck, 4); !errors.Is(err, ErrTooFewQuestions) {
		t.Errorf("four players: %v", err)
	}
	for range 20 {
		games, err := NewGames(rules, deck, 3)
		if err != nil {
			t.Fatal(err)
		}
		asked := map[string]bool{}
		for _, g := range games {
			asked[g.Turn().Item.Question.Text()] = true
			use(t, g, Skip)
			asked[g.Turn().Item.Question.Text()] = true
			_, _ = g.Answer(g.Turn().Item.KeyPlace())
			asked[g.Turn().Item.Question.Text()] = true
		}
		if len(asked) != 9 {
			t.Fatalf("%d different questions of 9", len(asked))
		}
	}
}
