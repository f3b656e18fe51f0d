package strategy

import (
	"math/bits"

	"github.com/games/games/blackjack"
)

const (
	// lanes is how many shoes are dealt side by side.
	lanes = 4
	// shallow is the cut under which a shoe has too few rounds to gain by that.
	shallow = 24
	// shortestRound is the four cards of the deal.
	shortestRound = 4
)

// tables are one job's share of a simulation.
//
// Played a round at a time, the automaton waits for each look-up before it can
// start the next, and guesses wrong where each round ends. So several shoes are
// dealt in step, one card of each at a time and straight through the ends of
// rounds. The states are kept in a trail, from which the results are read afterwards.
type tables struct {
	player *automaton
	random generator
	fresh  dealingShoe
	depth  int // how far the lanes are dealt in step: the cut, down to a multiple of four
	lanes  [lanes]lane
	ledger ledger
	// outcomes counts the rounds in the trails, by bucket and by the row of their settled state.
	outcomes [buckets][firstSkip / rowSize]int32
	ends     [1 << 8]uint16 // scratch space for tally
}

// A lane is a shoe, and the state after each of its cards.
type lane struct {
	shoe  dealingShoe
	trail [shoeRoom]state
}

func newTables(player *automaton, rules blackjack.Rules, count Count) *tables {
	t := &tables{player: player}
	t.fresh = newDealingShoe(rules, count, &t.random)
	t.depth = t.fresh.cut - t.fresh.cut%shortestRound
	return t
}

// play plays so many rounds from fresh shoes. The result depends on nothing
// that was played before, and is good until the next call.
func (t *tables) play(rounds int64, random generator) *ledger {
	t.reset(random)
	most := int64(lanes * ceilDiv(t.fresh.cut, shortestRound))
	for t.fresh.cut >= shallow && rounds >= most {
		rounds -= t.playLanes()
	}
	for sh := &t.lanes[0].shoe; rounds > 0; rounds-- {
		if sh.due() {
			sh.shuffle()
		}
		t.playRound(sh)
	}
	return t.total()
}

func (t *tables) reset(random generator) {
	t.random, t.ledger = random, ledger{}
	for i := range t.lanes {
		t.lanes[i].shoe = t.fresh
	}
}

// total moves the outcomes into the ledger, and returns that.
func (t *tables) total() *ledger {
	for b := range t.outcomes {
		for row, times := range t.outcomes[b] {
			t.ledger[b].add((state(row) * rowSize).net(), int64(times))
		}
	}
	clear(t.outcomes[:])
	return &t.ledger
}

// playLanes shuffles every lane's shoe, plays it until it is due again, and returns the number of rounds.
func (t *tables) playLanes() (rounds int64) {
	for i := range t.lanes {
		t.lanes[i].shoe.shuffle()
	}
	t.dealInStep()
	for i := range t.lanes {
		l := &t.lanes[i]
		rounds += int64(t.tally(l))
		for ; !l.shoe.due(); rounds++ {
			t.playRound(&l.shoe)
		}
	}
	return rounds
}

func (t *tables) playRound(sh *dealingShoe) {
	sums := &t.ledger[bucket(0)]
	if sh.counted {
		sums = &t.ledger[bucket(sh.countAtBet(sh.dealt))]
	}
	sums.add(t.player.playRound(sh), 1)
}

// dealInStep fills the trails.
func (t *tables) dealInStep() {
	at := [lanes]state{newRound, newRound, newRound, newRound}
	for dealt := 0; dealt < t.depth; {
		dealt = t.dealUntilHalt(&at, dealt)
		for halted := at[0]%2 | at[1]%2<<1 | at[2]%2<<2 | at[3]%2<<3; halted != 0; halted &= halted - 1 {
			i := bits.TrailingZeros16(uint16(halted))
			at[i] = t.assist(&t.lanes[i].shoe, at[i], dealt)
			t.lanes[i].trail[dealt-1] = at[i]
		}
	}
}

// dealUntilHalt is the simulator's inner loop, unrolled so that the states stay
// in registers. It returns how many cards each shoe has then dealt.
func (t *tables) dealUntilHalt(at *[lanes]state, dealt int) int {
	a, l, depth := t.player, &t.lanes, min(uint(t.depth), shoeRoom)
	s0, s1, s2, s3 := at[0], at[1], at[2], at[3]
	i := uint(dealt)
	for ; i < depth && !(s0 | s1 | s2 | s3).halts(); i++ {
		s0 = a.step(s0, l[0].shoe.cards[i])
		s1 = a.step(s1, l[1].shoe.cards[i])
		s2 = a.step(s2, l[2].shoe.cards[i])
		s3 = a.step(s3, l[3].shoe.cards[i])
		l[0].trail[i], l[1].trail[i], l[2].trail[i], l[3].trail[i] = s0, s1, s2, s3
	}
	*at = [lanes]state{s0, s1, s2, s3}
	return int(i)
}

// assist gets a shoe past a halt, and returns a state that wants a card.
//
// A split is played ahead and entered in the ledger, and its cards are then
// skipped, as a round that pays nothing. It may run past the shuffled cards,
// into whatever lies there. But then it also runs past the trail, so it is not
// entered, and is played again with the rest of the shoe.
func (t *tables) assist(sh *dealingShoe, at state, dealt int) state {
	h := t.player.halt(at)
	sh.dealt = dealt
	for h.stage == counts {
		at = h.decide(sh, h.hole())
		if !at.halts() {
			return at
		}
		h = t.player.halt(at)
	}
	shuffled := sh.shuffled
	sh.shuffled = shoeRoom
	net := t.player.playSplit(h, sh)
	sh.shuffled = shuffled
	if sh.dealt <= t.depth {
		b := bucket(sh.countAtBet(dealt - shortestRound))
		t.ledger[b].add(net, 1)
		t.ledger[b].add(0, -1) // for the round that the trail will show
	}
	return skipping(sh.dealt - dealt)
}

// tally counts the rounds that a lane's trail completes, leaves its shoe after
// the last of them, and returns how many they are.
func (t *tables) tally(l *lane) int {
	sh, start := &l.shoe, 0
	ends := t.ends[:roundEnds(l.trail[:t.depth], &t.ends)]
	if sh.counted {
		for _, end := range ends {
			t.outcomes[bucket(sh.countAtBet(start))][l.trail[end]/rowSize]++
			start = int(end) + 1
		}
	} else {
		for _, end := range ends {
			t.outcomes[bucket(0)][l.trail[end]/rowSize]++
			start = int(end) + 1
		}
	}
	sh.dealt = start
	return len(ends)
}

// roundEnds lists where a trail is settled, and returns how often. It compares
// four states at a time, of which at most one can end a round, and has no
// branch to guess wrong.
func roundEnds(trail []state, ends *[1 << 8]uint16) int {
	const each, top = 0x0001_0001_0001_0001, 0x8000_8000_8000_8000
	var rounds uint
	for i := 0; i < len(trail)-3; i += shortestRound {
		s := (*[shortestRound]state)(trail[i : i+shortestRound])
		four := uint64(s[0]) | uint64(s[1])<<16 | uint64(s[2])<<32 | uint64(s[3])<<48
		settled := top &^ (four | ((four | top) - each*uint64(firstSkip)))
		ends[uint8(rounds)] = uint16(i + bits.TrailingZeros64(settled)>>4)
		rounds += uint((settled | -settled) >> 63)
	}
	return int(rounds)
}
