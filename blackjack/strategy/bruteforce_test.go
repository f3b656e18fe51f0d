package strategy

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/games/games/blackjack"
)

// The brute force below shares no code and no shortcut with the solver. It deals
// the hole card first, as a table does, and then every sequence of cards in turn.

// A world is one way that the cards may lie, and its probability.
type world struct {
	dealer         []blackjack.Card
	deck, discards [10]int
	chance         float64
}

func cardOf(index int) blackjack.Card {
	return blackjack.NewCard(blackjack.Rank(index+1), blackjack.Spades)
}

func sum(counts [10]int) (total int) {
	for _, n := range counts {
		total += n
	}
	return total
}

// draw returns the world in which the next card is cardOf(index), if there is one.
func (w world) draw(index int) (world, bool) {
	if sum(w.deck) == 0 {
		w.deck, w.discards = w.discards, [10]int{}
	}
	if w.deck[index] == 0 {
		return w, false
	}
	w.chance *= float64(w.deck[index]) / float64(sum(w.deck))
	w.deck[index]--
	return w, true
}

func with(cards []blackjack.Card, index int) []blackjack.Card {
	return append(slices.Clip(cards), cardOf(index))
}

type bruteForce struct {
	rules            blackjack.Rules
	up               blackjack.Card
	unseen, discards [10]int
	worlds           []world
}

func newBruteForce(rules blackjack.Rules, up blackjack.Card, unseen, discards [10]int) bruteForce {
	b, passes := bruteForce{rules: rules, up: up, unseen: unseen, discards: discards}, 0.0
	for hole := range 10 {
		w, ok := world{with([]blackjack.Card{up}, hole), unseen, discards, 1}.draw(hole)
		if ok && b.points(w.dealer) != 21 {
			b.worlds, passes = append(b.worlds, w), passes+w.chance
		}
	}
	for i := range b.worlds {
		b.worlds[i].chance /= passes
	}
	return b
}

func (b bruteForce) points(cards []blackjack.Card) int {
	points, _ := b.rules.Points(cards)
	return points
}

type finalHand struct {
	points int
	bet    float64
}

func (b bruteForce) settle(w world, hands ...finalHand) (value float64) {
	dealer, soft := b.rules.Points(w.dealer)
	live := slices.ContainsFunc(hands, func(h finalHand) bool { return h.points <= 21 })
	if live && (dealer < 17 || dealer == 17 && soft && b.rules.HitSoft17) {
		for index := range 10 {
			if next, ok := w.draw(index); ok {
				next.dealer = with(w.dealer, index)
				value += b.settle(next, hands...)
			}
		}
		return value
	}
	for _, h := range hands {
		switch {
		case h.points > 21 || dealer <= 21 && dealer > h.points:
			value -= h.bet * w.chance
		case h.points != dealer:
			value += h.bet * w.chance
		}
	}
	return value
}

func (b bruteForce) stand(worlds []world, cards []blackjack.Card, bet float64) (value float64) {
	for _, w := range worlds {
		value += b.settle(w, finalHand{b.points(cards), bet})
	}
	return value
}

// take values a hit (bet 1) or a double (bet 2). The player sees the card but not the world.
func (b bruteForce) take(worlds []world, cards []blackjack.Card, bet float64) (value float64) {
	for index := range 10 {
		var possible []world
		for _, w := range worlds {
			if next, ok := w.draw(index); ok {
				possible = append(possible, next)
			}
		}
		hand := with(cards, index)
		best := b.stand(possible, hand, bet)
		if bet == 1 && b.points(hand) < 21 && possible != nil {
			best = max(best, b.take(possible, hand, 1))
		}
		value += best
	}
	return value
}

// splitMove is the fixed strategy of split hands: the best move had there been
// no split or, in a short shoe, no resplit.
func (b bruteForce) splitMove(cards []blackjack.Card) blackjack.Move {
	unseen, discards := b.unseen, b.discards
	if sum(unseen) >= shortShoe {
		unseen[cards[0].Value()-1]++
	}
	for _, c := range cards[1:] {
		if sum(unseen) > 1 {
			unseen[c.Value()-1]--
		} else {
			discards[c.Value()-1]--
		}
	}
	worlds := newBruteForce(b.rules, b.up, unseen, discards).worlds
	stand, hit := b.stand(worlds, cards, 1), b.take(worlds, cards, 1)
	switch {
	case len(cards) == 2 && !b.rules.NoDoubleAfterSplit && b.take(worlds, cards, 2) > max(stand, hit)+noise:
		return blackjack.Double
	case hit > stand+noise:
		return blackjack.Hit
	}
	return blackjack.Stand
}

type bruteSplit struct {
	bruteForce
	moves map[string]blackjack.Move
}

// play goes on with the hand cards, when some hands are done, others wait, and room is left for more.
func (b bruteSplit) play(w world, done []finalHand, cards []blackjack.Card, bet float64, waiting, room int) (value float64) {
	move, aces := blackjack.Hit, cards[0].Rank() == blackjack.Ace
	switch {
	case len(cards) == 1:
	case aces || bet == 2 || b.points(cards) >= 21:
		move = blackjack.Stand
	case len(cards) == 2 && cards[0] == cards[1] && room > 0:
		return b.play(w, done, cards[:1], 1, waiting+1, room-1)
	default:
		key := string(cards)
		if b.moves[key] == 0 {
			b.moves[key] = b.splitMove(cards)
		}
		move = b.moves[key]
	}
	switch move {
	case blackjack.Stand:
		done = append(slices.Clip(done), finalHand{b.points(cards), bet})
		if waiting == 0 {
			return b.settle(w, done...)
		}
		return b.play(w, done, cards[:1], 1, waiting-1, room)
	case blackjack.Double:
		bet = 2
	}
	for index := range 10 {
		if next, ok := w.draw(index); ok {
			value += b.play(next, done, with(cards, index), bet, waiting, room)
		}
	}
	return value
}

// playingTable returns a table at which the first of a player's hands holds cards.
func playingTable(b bruteForce, cards []blackjack.Card, hands int, moves ...blackjack.Move) blackjack.Table {
	player := blackjack.Player{Hands: make([]blackjack.Hand, hands)}
	player.Hands[0].Cards = cards
	return blackjack.Table{
		Rules: b.rules, Phase: blackjack.Playing, Moves: moves, Players: []blackjack.Player{player},
		Dealer: blackjack.Hand{Cards: []blackjack.Card{b.up, blackjack.FaceDown}}, Unseen: b.unseen, Discards: b.discards,
	}
}

func randomCounts(random *rand.Rand, cards int) (counts [10]int) {
	for range cards {
		counts[min(random.IntN(13), 9)]++
	}
	return counts
}

func TestHintsMatchABruteForceOnShortShoes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for checked := 0; checked < 600; {
		rules := blackjack.CasinoRules()
		rules.HitSoft17 = random.IntN(2) == 0
		unseen, discards := randomCounts(random, 1+random.IntN(9)), randomCounts(random, random.IntN(7))
		cards := []blackjack.Card{cardOf(random.IntN(10)), cardOf(random.IntN(10))}
		b := newBruteForce(rules, cardOf(random.IntN(10)), unseen, discards)
		if b.points(cards) == 21 || b.worlds == nil {
			continue
		}
		checked++
		want := map[blackjack.Move]float64{
			blackjack.Stand:     b.stand(b.worlds, cards, 1),
			blackjack.Hit:       b.take(b.worlds, cards, 1),
			blackjack.Double:    b.take(b.worlds, cards, 2),
			blackjack.Surrender: -0.5,
		}
		table := playingTable(b, cards, 1, blackjack.Stand, blackjack.Hit, blackjack.Double, blackjack.Surrender)
		for _, o := range Hint(table) {
			if !(math.Abs(o.Value-want[o.Move]) < 1e-9) {
				t.Errorf("%v against %v, unseen %v, discards %v: %v is worth %v, want %v",
					cards, b.up, unseen, discards, o.Move, o.Value, want[o.Move])
			}
		}
	}
}

func TestSplitsMatchABruteForce(t *testing.T) {
	for _, c := range []struct {
		pair, up         int
		unseen, discards [10]int
		hands            int
		h17, noDAS       bool
	}{
		{pair: 8, up: 10, unseen: [10]int{0: 2, 2: 2, 7: 5, 9: 11}, hands: 1},
		{pair: 8, up: 6, unseen: [10]int{0: 2, 2: 3, 7: 3, 9: 12}, hands: 1, h17: true},
		{pair: 8, up: 6, unseen: [10]int{0: 2, 2: 3, 7: 3, 9: 12}, hands: 2, noDAS: true},
		{pair: 7, up: 2, unseen: [10]int{3: 8, 6: 3, 8: 7, 9: 9}, hands: 1},
		{pair: 8, up: 6, unseen: [10]int{9: 1}, discards: [10]int{2: 4, 3: 4, 7: 2, 9: 9}, hands: 3},
		{pair: 3, up: 7, unseen: [10]int{2: 3, 6: 4, 7: 3, 9: 11}, hands: 3},
		{pair: 9, up: 1, unseen: [10]int{1: 2, 6: 7, 8: 1, 9: 9}, hands: 1, h17: true},
		{pair: 10, up: 1, unseen: [10]int{0: 2, 5: 5, 8: 4, 9: 9}, hands: 1},
		{pair: 1, up: 10, unseen: [10]int{0: 3, 3: 3, 6: 3, 9: 5}, hands: 1},
	} {
		rules := blackjack.CasinoRules()
		rules.HitSoft17, rules.NoDoubleAfterSplit = c.h17, c.noDAS
		b := bruteSplit{newBruteForce(rules, cardOf(c.up-1), c.unseen, c.discards), map[string]blackjack.Move{}}
		cards, want := []blackjack.Card{cardOf(c.pair - 1), cardOf(c.pair - 1)}, 0.0
		for _, w := range b.worlds {
			want += b.play(w, nil, cards[:1], 1, 1, blackjack.MaxHands-c.hands-1)
		}
		got := Hint(playingTable(b.bruteForce, cards, c.hands, blackjack.Split))[0].Value
		if !(math.Abs(got-want) < 1e-9) {
			t.Errorf("%+v: a split is worth %v, want %v", c, got, want)
		}
	}
}

func TestOddsAfterSeenCardsMatchABruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		rules := optionSets(1)[random.IntN(8)]
		deck := make([]blackjack.Rank, 52)
		for i, card := range random.Perm(len(deck)) {
			deck[i] = blackjack.Rank(card%13 + 1)
		}
		cut := len(deck) - 6 - random.IntN(7)
		var piles [2][10]int // seen, unseen
		for i := 3; i < len(deck); i++ {
			piles[i/cut][min(deck[i], 10)-1]++
		}
		cards := []blackjack.Card{blackjack.NewCard(deck[0], blackjack.Spades), blackjack.NewCard(deck[1], blackjack.Hearts)}
		b := newBruteForce(rules, blackjack.NewCard(deck[2], blackjack.Clubs), piles[1], piles[0])
		odds, err := HandOdds(rules, deck[:2], deck[2], deck[3:cut]...)
		if err != nil {
			t.Fatal(err)
		}
		for move, want := range map[blackjack.Move]float64{
			blackjack.Stand: b.stand(b.worlds, cards, 1), blackjack.Hit: b.take(b.worlds, cards, 1), blackjack.Double: b.take(b.worlds, cards, 2),
		} {
			if got := odds.value(move); b.points(cards) < 21 && !(math.Abs(got-want) < 1e-9) {
				t.Errorf("%v against %v with %v left: %v is worth %v, want %v", cards, b.up, deck[cut:], move, got, want)
			}
		}
	}
}
