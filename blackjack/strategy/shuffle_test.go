package strategy

import (
	"math"
	"testing"

	"github.com/games/games/blackjack"
)

func TestEveryOrderIsEquallyLikely(t *testing.T) {
	const orders, each = 40320, 10 // of eight cards: one batch and a remainder
	random := new(Simulation{}.generator(0))
	counts := map[[8]rank]int{}
	for range orders * each {
		cards := [8]rank{0, 1, 2, 3, 4, 5, 6, 7}
		shuffleTop(cards[:], len(cards), random)
		counts[cards]++
	}
	chiSquared := float64(orders-len(counts)) * each
	for _, n := range counts {
		chiSquared += float64((n-each)*(n-each)) / each
	}
	if sigmas := (chiSquared - orders) / math.Sqrt(2*orders); math.Abs(sigmas) > 4 {
		t.Errorf("the orders are %.1f standard deviations from even", sigmas)
	}
}

func TestWordsThatWouldBiasTheShuffleAreRejected(t *testing.T) {
	// Six picks from seven cards have 5,040 outcomes, and 2^64 is 16 more than a multiple of that.
	if fair(15, 7, 6) || !fair(16, 7, 6) {
		t.Error("exactly the remainders under 16 must be rejected")
	}
	if outcomes := math.Pow(52*blackjack.MaxDecks, shuffleBatch); outcomes > fairAbove {
		t.Errorf("a batch has up to %v outcomes, which fair does not allow for", outcomes)
	}
}

func TestEveryCardOfALargeShoeIsAsLikelyAtEveryDepth(t *testing.T) {
	const size, depth, shuffles = 256, 192, 20_000
	random := Simulation{}.generator(0)
	var sorted [size]rank
	for i := range sorted {
		sorted[i] = rank(i)
	}
	var counts [depth][size]float64
	for range shuffles {
		cards := sorted
		shuffleTop(cards[:], depth, &random)
		for place, card := range cards[:depth] {
			counts[place][card]++
		}
	}
	const each, freedom = float64(shuffles) / size, depth * (size - 1)
	chiSquared := 0.0
	for place := range counts {
		for _, n := range counts[place] {
			chiSquared += (n - each) * (n - each) / each
		}
	}
	if sigmas := (chiSquared - freedom) / math.Sqrt(2*freedom); math.Abs(sigmas) > 4 {
		t.Errorf("the cards are %.1f standard deviations from even", sigmas)
	}
}

func TestTheGeneratorIsXoshiro256PlusPlus(t *testing.T) {
	g := generator{1, 2, 3, 4}
	for _, want := range []uint64{41943041, 58720359, 3588806011781223, 3591011842654386, 9228616714210784205, 9973669472204895162} {
		var got uint64
		got, g = g.next()
		if got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	}
}
