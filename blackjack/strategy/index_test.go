package strategy

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/games/games/blackjack"
)

type game struct {
	rules blackjack.Rules
	count Count
}

var computedBefore = map[game][]Index{}

func computed(tb testing.TB, rules blackjack.Rules, count Count) []Index {
	tb.Helper()
	rules.Chips, rules.Penetration = 1, 0
	if computedBefore[game{rules, count}] == nil {
		indices, err := ComputeIndices(tb.Context(), rules, count, nil)
		if err != nil {
			tb.Fatal(err)
		}
		computedBefore[game{rules, count}] = indices
	}
	return computedBefore[game{rules, count}]
}

func playbook(t *testing.T, rules blackjack.Rules, indices []Index) *Playbook {
	t.Helper()
	book, err := NewPlaybook(rules, indices)
	if err != nil {
		t.Fatal(err)
	}
	return book
}

func TestComputedIndicesAreWithinOneOfTheIllustrious18(t *testing.T) {
	indices := computed(t, blackjack.CasinoRules(), HiLo)
	for _, want := range Illustrious18() {
		i := slices.IndexFunc(indices, func(x Index) bool { return x.cell() == want.cell() && x.Move == want.Move })
		if i < 0 {
			t.Errorf("%+v is missing", want)
		} else if got := indices[i]; got.Below != want.Below || abs(got.From-want.From) > 1 {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

// Each index is put to hands dealt deep in real shoes, at counts a little to either side of it.
func TestComputedIndicesHoldInShuffledShoes(t *testing.T) {
	rules := blackjack.CasinoRules()
	rules.Decks, rules.HitSoft17, rules.Surrender = 2, true, true
	random := rand.New(rand.NewPCG(1, 2))
	for _, count := range []Count{HiOptI, OmegaII} {
		indices := computed(t, rules, count)
		for _, cards := range [][3]rank{{9, 1, 2}, {9, 4, 8}, {5, 3, 9}, {4, 3, 6}, {0, 7, 3}} {
			at, checked := totalCell(handOf(cards[0], cards[1]), cards[2]), 0
			for _, x := range indices {
				if x.cell() != at || abs(x.From) > 6*count.tags().level() {
					continue
				}
				checked++
				margin := 2 * count.tags().level()
				above := meanGain(rules, count, cards, x, x.From+margin, random)
				below := meanGain(rules, count, cards, x, x.From-margin-1, random)
				if above <= 0 || below >= 0 {
					t.Errorf("%v, %+v: the move gains %.4f above its index and %.4f below", count, x, above, below)
				}
			}
			if checked == 0 {
				t.Errorf("%v has no index for %+v", count, at)
			}
		}
	}
}

// meanGain returns what an index's Move gains over its Below, in half-dealt shoes of a true count.
func meanGain(rules blackjack.Rules, count Count, cards [3]rank, x Index, trueCount int, random *rand.Rand) float64 {
	const shoes = 250
	var left []rank
	for r := range ranks {
		left = append(left, slices.Repeat([]rank{r}, (freshPile(rules.Decks)-noCards.plus(cards[:])).count(r))...)
	}
	s, gain := newSolver(rules, cards[2]), 0.0
	for found := 0; found < shoes; {
		random.Shuffle(len(left), func(i, j int) { left[i], left[j] = left[j], left[i] })
		unseen := noCards.plus(left[:35+random.IntN(35)])
		if perDeck(count.tags().running(unseen), unseen.size()) == trueCount {
			odds := s.odds(decision{cards[:2], shoe{unseen: unseen}, 1, []blackjack.Move{x.Move, x.Below}})
			gain, found = gain+odds.value(x.Move)-odds.value(x.Below), found+1
		}
	}
	return gain / shoes
}

func TestComputingIndicesReportsProgressAndCanBeStopped(t *testing.T) {
	rules := optionSets(1)[0]
	var told []float64
	if _, err := ComputeIndices(t.Context(), rules, Zen, func(done float64) { told = append(told, done) }); err != nil ||
		len(told) < 10 || !slices.IsSorted(told) || told[len(told)-1] != 1 {
		t.Errorf("was told %v, %v", told, err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if _, err := ComputeIndices(ctx, rules, Zen, func(float64) { stop() }); !errors.Is(err, context.Canceled) {
		t.Errorf("stopped: got %v", err)
	}
	if _, err := ComputeIndices(t.Context(), rules, NoCount, nil); !errors.Is(err, ErrCount) {
		t.Errorf("no count: got %v", err)
	}
}

// illustriousMove reads the published table as a player would, with none of a playbook's machinery.
func illustriousMove(chart Chart, h hand, up rank, legal []blackjack.Move, trueCount int) blackjack.Move {
	byChart := chart.move(h, up, legal)
	if byChart == blackjack.Split || byChart == blackjack.Surrender {
		return byChart
	}
	for _, x := range Illustrious18() {
		hard := x.Kind == Hard && !h.soft && h.points() == x.Value
		tens := x.Kind == Pair && h == handOf(ten, ten) && slices.Contains(legal, blackjack.Split)
		switch {
		case x.Up != int(up)+1 || !hard && !tens:
		case trueCount >= x.From && slices.Contains(legal, x.Move):
			return x.Move
		default:
			return x.Below
		}
	}
	return byChart
}

func TestAPlaybookFollowsTheChartAndTheIllustrious18(t *testing.T) {
	const hit, stand, double, surrender = blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Surrender
	for _, rules := range slices.Concat(optionSets(1), optionSets(2), optionSets(6)) {
		chart, plain, counted := chartFor(rules), playbook(t, rules, nil), playbook(t, rules, Illustrious18())
		check := func(h hand, legal ...blackjack.Move) {
			for up := range ranks {
				for trueCount := -3; trueCount <= 5; trueCount++ {
					got := [2]blackjack.Move{plain.move(h, up, setOf(legal...), trueCount), counted.move(h, up, setOf(legal...), trueCount)}
					if want := [2]blackjack.Move{chart.move(h, up, legal), illustriousMove(chart, h, up, legal, trueCount)}; got != want {
						t.Fatalf("%s: %+v against %d at %d, among %v: got %v, want %v", describe(rules), h, up+1, trueCount, legal, got, want)
					}
				}
			}
		}
		for first, second := range twoCards {
			for _, legal := range [][]blackjack.Move{{hit, stand}, {hit, stand, double}, {hit, stand, double, surrender}} {
				if h := handOf(first, second); first == second {
					check(h, append(legal, blackjack.Split)...)
					check(h, legal...)
				} else if !h.finished() {
					check(h, legal...)
				}
			}
		}
	}
}

func TestAPlaybookHasNoMoveWhereThereIsNoHand(t *testing.T) {
	book := playbook(t, blackjack.CasinoRules(), Illustrious18())
	all := []blackjack.Move{blackjack.Hit, blackjack.Stand, blackjack.Split}
	ace, king := cardOf(0), cardOf(9)
	for _, cards := range [][]blackjack.Card{
		nil, {king}, {ace, king}, {king, blackjack.FaceDown}, {king, cardOf(4)}, slices.Repeat([]blackjack.Card{king}, 26),
	} {
		if move, _ := book.Move(cards, king, all, 0); move != 0 {
			t.Errorf("%v: got %v", cards, move)
		}
	}
}

// move reads the chart as a player would, to check playbooks against. The legal
// moves must include Hit and Stand.
func (c Chart) move(h hand, up rank, legal []blackjack.Move) blackjack.Move {
	var pair Play
	if slices.Contains(legal, blackjack.Split) {
		pair = c.Pairs[h.pairRank()].Plays[up]
	}
	total := c.row(h).Plays[up]
	for _, m := range []blackjack.Move{pair.Move, pair.Else, total.Move} {
		if slices.Contains(legal, m) {
			return m
		}
	}
	return total.Else
}
