package strategy

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/games/games/blackjack"
)

// stackOf gives suits and faces to a whole shoe of ranks.
func stackOf(cards []rank) []blackjack.Card {
	var stack []blackjack.Card
	var seen [ranks]int
	for _, r := range cards {
		face := blackjack.Rank(r + 1)
		if r == ten {
			face += blackjack.Rank(seen[r] / 4 % 4)
		}
		stack = append(stack, blackjack.NewCard(face, blackjack.Suit(seen[r]%4)))
		seen[r]++
	}
	return stack
}

// variedSimulations mixes every rule option, depth of cut, count and kind of index.
func variedSimulations(t *testing.T) []Simulation {
	t.Helper()
	var sims []Simulation
	// None is cut so deep as to run out, after which each side would shuffle the discards its own way.
	for i, shoe := range []struct {
		decks       int
		penetration float64
	}{{6, 0.75}, {1, 0.6}, {2, 0.333}, {1, 0.5}, {1, 0.65}, {2, 0.75}, {1, 0.55}, {8, 0.9}} {
		rules := optionSets(shoe.decks)[i]
		rules.Payout, rules.Chips = blackjack.Payout(i%3/2), blackjack.MaxBet
		rules.Penetration = shoe.penetration
		count := Counts()[i%len(Counts())]
		sims = append(sims, Simulation{Rules: rules},
			Simulation{Rules: rules, Count: HiLo, Indices: Illustrious18()},
			Simulation{Rules: rules, Count: count, Indices: computed(t, rules, count)})
	}
	return sims
}

// A croupierRound is what the game made of one round.
type croupierRound struct {
	trueCount int // at the bet
	end       blackjack.Table
}

// dealShoe has the game's croupier deal a shoe, until it shuffles, to a player who follows a simulation's plays.
func dealShoe(t *testing.T, s Simulation, book *Playbook, cards []rank) []croupierRound {
	t.Helper()
	random := rand.New(rand.NewPCG(0, 0))
	setup := blackjack.Setup{Rules: s.Rules, Players: names(1), Stack: stackOf(cards)}
	c, err := blackjack.New(setup, random)
	setup.Stack = nil
	var rounds []croupierRound
	for ; err == nil; c, err = c.NextGame(setup, random) {
		if len(rounds) > 0 && c.View(0).Shuffled {
			return rounds
		}
		_, atBet := s.Count.At(c.View(0))
		rounds = append(rounds, croupierRound{atBet, playOut(t, c, func(table blackjack.Table) blackjack.Move {
			if table.Phase == blackjack.Betting {
				return blackjack.Bet
			}
			_, trueCount := s.Count.At(table)
			p := table.Players[0]
			move, _ := book.Move(p.Hands[p.Active].Cards, table.Dealer.Cards[0], table.Moves, trueCount)
			return move
		})})
	}
	t.Fatal(err)
	return nil
}

func TestTheSimulatorAndTheCroupierPayTheSame(t *testing.T) {
	fourHands, insured := 0, 0
	for i, s := range variedSimulations(t) {
		player, book := compiled(t, s), playbook(t, s.Rules, s.Indices)
		random := s.generator(int64(i))
		sh := newDealingShoe(s.Rules, s.Count, &random)
		for range 120 / s.Rules.Decks {
			sh.shuffle()
			sh.shuffled += shuffleTop(sh.cards[sh.shuffled:sh.size], sh.size, &random)
			sh.count(0)
			for _, want := range dealShoe(t, s, book, sh.cards[:sh.size]) {
				due, trueCount, net := sh.due(), sh.countAtBet(sh.dealt), player.playRound(&sh)
				p := want.end.Players[0]
				if due || trueCount != want.trueCount || net != p.Net || sh.size-sh.dealt != want.end.Deck {
					t.Fatalf("%s, %v: the simulator (due %t) bet at %d, won %v and left %d cards; the croupier had %+v",
						describe(s.Rules), s.Count, due, trueCount, net, sh.size-sh.dealt, want)
				}
				fourHands, insured = fourHands+len(p.Hands)/blackjack.MaxHands, insured+int(min(p.Insurance, 1))
			}
			if !sh.due() {
				t.Fatalf("%s: the croupier shuffled before the simulator", describe(s.Rules))
			}
		}
	}
	if fourHands == 0 || insured == 0 {
		t.Errorf("%d rounds were split to the limit, and %d insured", fourHands, insured)
	}
}

func TestShoesDealtInStepPayAsTheCroupierDoes(t *testing.T) {
	for i, s := range variedSimulations(t) {
		tables, book := newTables(compiled(t, s), s.Rules, s.Count), playbook(t, s.Rules, s.Indices)
		tables.reset(s.generator(int64(i)))
		var want ledger
		for range 40 / s.Rules.Decks {
			tables.playLanes()
			for _, l := range tables.lanes[:] {
				for _, round := range dealShoe(t, s, book, l.shoe.cards[:l.shoe.size]) {
					want[bucket(round.trueCount)].add(round.end.Players[0].Net, 1)
				}
			}
			if got := tables.total(); *got != want {
				t.Fatalf("%s, %v:\ngot  %v\nwant %v", describe(s.Rules), s.Count, *got, want)
			}
		}
	}
}

// The croupier shuffles its discards by itself, so the two cannot be dealt the same cards from there on.
func TestAShoeThatRunsOutCountsOnlyTheTable(t *testing.T) {
	rules := blackjack.CasinoRules()
	rules.Decks, rules.Penetration = 1, 1
	random := Simulation{}.generator(0)
	sh := newDealingShoe(rules, Zen, &random)
	sh.shuffle()
	sh.round = 49
	table := slices.Sorted(slices.Values(sh.cards[49:52]))
	sh.dealt = sh.shuffleMore()
	if sh.dealt != 3 || !slices.Equal(slices.Sorted(slices.Values(sh.cards[:3])), table) {
		t.Fatalf("dealing resumes at %d of %v, with %v on the table", sh.dealt, sh.cards[:52], table)
	}
	view := blackjack.Table{Unseen: [10]int{4, 4, 4, 4, 4, 4, 4, 4, 4, 16}}
	view.Unseen[table[1]]--
	view.Unseen[table[2]]--
	if _, want := Zen.At(view); sh.countInPlay(table[0]) != want || !sh.due() {
		t.Errorf("the true count is %d, want %d; due for a shuffle: %t", sh.countInPlay(table[0]), want, sh.due())
	}
}

// The plain simulator is the game's croupier, dealt the same shoes a round at a time.
func TestSittingOutPaysAsAPlainSimulatorDoes(t *testing.T) {
	s := Simulation{Rules: blackjack.CasinoRules(), Count: HiLo, Bets: Spread{0, 0, 1, 5}, Indices: Illustrious18()}
	s.Rules.Chips = blackjack.MaxBet
	tables, book := newTables(compiled(t, s), s.Rules, s.Count), playbook(t, s.Rules, s.Indices)
	tables.reset(s.generator(0))
	var rounds, satOut, bet, won, squares float64
	for range 25 {
		tables.playLanes()
		for _, l := range tables.lanes[:] {
			for _, round := range dealShoe(t, s, book, l.shoe.cards[:l.shoe.size]) {
				units := 0.0
				rounds++
				switch {
				case round.trueCount >= 3:
					units = 5
				case round.trueCount == 2:
					units = 1
				default:
					satOut++
				}
				net := units * float64(round.end.Players[0].Net) / float64(blackjack.Chip)
				bet, won, squares = bet+units, won+net, squares+net*net
			}
		}
	}
	r := newResult(s.Bets)
	r.ledger = *tables.total()
	for name, c := range map[string][2]float64{
		"rounds": {float64(r.Rounds()), rounds}, "sat out": {float64(r.SatOut()), satOut},
		"win": {r.Win(), won / rounds}, "edge": {r.HouseEdge(), -won / bet}, "average bet": {r.AverageBet(), bet / (rounds - satOut)},
		"deviation": {r.Deviation(), math.Sqrt((squares - won*won/rounds) / (rounds - 1))},
	} {
		if c[1] == 0 || !(math.Abs(c[0]-c[1]) < 1e-9) {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
}
