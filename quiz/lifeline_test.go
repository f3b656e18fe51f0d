package quiz

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
)

func gameWithAllLifelines(t *testing.T, deck *Deck, level Level) *Game {
	t.Helper()
	return start(t, ladderOf(map[Lifeline]int{Help: 1, Fifty: 1, Cards: 1, Students: 1, Audience: 1, Phone: 1}, level), deck)
}

func TestLifelinesThatNameWrongOptions(t *testing.T) {
	for l, want := range map[Lifeline][]int{Help: {1, 2}, Fifty: {2}, Cards: {0, 1, 2, 3}} {
		deck, counts := deckOf(1, questionsOf(Easy)), map[int]bool{}
		for range 200 {
			g := gameWithAllLifelines(t, deck, Easy)
			advice, turn := use(t, g, l), g.Turn()
			counts[len(advice.Wrong)] = true
			removed := advice.Wrong
			if l == Help {
				removed = nil
			}
			if slices.Contains(advice.Wrong, turn.Item.KeyPlace()) || !slices.Equal(turn.Removed, removed) ||
				l == Cards && advice.Card != len(removed) {
				t.Fatalf("%s gave %+v on %+v", l, advice, turn)
			}
		}
		if got := slices.Sorted(maps.Keys(counts)); !slices.Equal(got, want) {
			t.Errorf("%s named %v options, want %v", l, got, want)
		}
	}
}

func TestAdvisersNeverChooseARemovedOption(t *testing.T) {
	deck := deckOf(1, questionsOf(Hard))
	for i := range 400 {
		g := gameWithAllLifelines(t, deck, Hard)
		use(t, g, []Lifeline{Cards, Fifty}[i%2])
		chosen := slices.Concat(use(t, g, Students).Answers, use(t, g, Phone).Answers)
		help, err := g.Use(Help)
		if errors.Is(err, ErrOneOptionLeft) != (len(g.Turn().Removed) == 3) {
			t.Fatalf("help with %v removed: %v", g.Turn().Removed, err)
		}
		chosen = append(chosen, help.Wrong...)
		total := 0
		for option, votes := range use(t, g, Audience).Votes {
			total += votes
			if votes > 0 {
				chosen = append(chosen, option)
			}
		}
		if total != 100 {
			t.Fatalf("the votes sum to %d", total)
		}
		for _, removed := range g.Turn().Removed {
			if slices.Contains(chosen, removed) {
				t.Fatalf("option %d was removed, yet is among %v", removed, chosen)
			}
		}
	}
}

func TestAdvisersAreRightLessOftenAsTheLevelRises(t *testing.T) {
	const games = 1000
	rate := func(l Lifeline, level Level) float64 {
		deck, right := deckOf(1, questionsOf(level)), 0.0
		for range games {
			g := gameWithAllLifelines(t, deck, level)
			advice := use(t, g, l)
			if l == Audience {
				advice.Answers = []int{slices.Index(advice.Votes, slices.Max(advice.Votes))}
			}
			if advice.Answers[0] == g.Turn().Item.KeyPlace() {
				right++
			}
		}
		return right / games
	}
	for _, l := range []Lifeline{Students, Audience, Phone} {
		easy, medium, hard := rate(l, Easy), rate(l, Medium), rate(l, Hard)
		if easy < 0.85 || medium > easy-0.1 || hard > medium-0.1 || hard > 0.6 || hard < 0.3 {
			t.Errorf("%s is right %.2f, %.2f and %.2f of the time", l, easy, medium, hard)
		}
	}
}

func TestLifelinesSuitAnyNumberOfOptions(t *testing.T) {
	for n := MinOptions; n <= MaxOptions; n++ {
		options := strings.Fields("ant bee cat dog eel fox gnu hen ibis jay koi lark mole newt owl pig quail rat seal toad urchin vole wasp xerus yak zebra")[:n]
		q := NewChoice("?", n-1, options...)
		deck := deckOf(1, []Question{q})
		for i := range 60 {
			g, l := gameWithAllLifelines(t, deck, Easy), []Lifeline{Fifty, Help, Cards}[i%3]
			dealt := g.Turn().Item
			if !slices.Equal(slices.Sorted(slices.Values(dealt.Shown().Options)), options) || dealt.Shown().Options[dealt.KeyPlace()] != options[n-1] {
				t.Fatalf("%+v was dealt as %+v", q, dealt)
			}
			advice, err := g.Use(l)
			switch refused := errors.Is(err, ErrOneOptionLeft) && g.Turn().Lifelines[l] == 1; {
			case refused != (n == MinOptions), slices.Contains(advice.Wrong, dealt.KeyPlace()),
				l == Fifty && !refused && len(advice.Wrong) != n/2, l == Help && len(advice.Wrong) > n-2:
				t.Fatalf("%s among %d: %+v, %v", l, n, advice, err)
			}
			if votes := use(t, g, Audience).Votes; len(votes) != n {
				t.Fatalf("%d options got the votes %v", n, votes)
			}
			if _, err := g.Answer(n); !errors.Is(err, ErrBadResponse) {
				t.Fatalf("option %d of %d: %v", n+1, n, err)
			}
		}
	}
}
