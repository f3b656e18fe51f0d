package strategy

import "github.com/games/games/blackjack"

// shortShoe is the size under which one card matters too much for a split hand to overlook it.
const shortShoe = 26

// split returns the total value of the hands that come of splitting a pair,
// which is split again whenever it can be, up to resplits times.
//
// Every hand follows one strategy, fixed at the split. The cards that other
// hands draw then leave a hand's value as it is, except for the second cards
// that decided whether to split again. So the total is a weighted sum of the
// values of a single hand, with 0, 1, 2... more cards of the pair's rank gone.
func (s *solver) split(pair rank, sh shoe, resplits int) float64 {
	if pair == ace {
		resplits = 0
	}
	var count handCounts
	count.deal(polynomial{1}, 2, resplits)

	overlooked := 1 // the other card of the pair
	if sh.unseen.size() < shortShoe {
		overlooked = 0
	}
	total, allPaired := 0.0, 1.0
	for gone := 0; gone <= 2*resplits; gone++ {
		h := splitHand{s, pair, overlooked + gone, map[position]float64{}}
		unpaired, paired := h.start(sh)
		total += allPaired * (count.unpaired[gone]*unpaired + count.last[gone]*(unpaired+paired))
		allPaired *= sh.source().chance(pair)
		if allPaired == 0 {
			break
		}
		sh = sh.after(pair)
	}
	return total
}

// A polynomial is the probability of a run of second cards, each of which either
// pairs (P) or does not (1-P). The term P^k stands for k cards that all pair.
type polynomial [2*(blackjack.MaxHands-2) + 1]float64

// plus returns p + factor*q.
func (p polynomial) plus(factor float64, q polynomial) polynomial {
	for k := range p {
		p[k] += factor * q[k]
	}
	return p
}

func (p polynomial) timesP() polynomial {
	var q polynomial
	copy(q[1:], p[:])
	return q
}

// handCounts holds how many hands of each kind a split is expected to give.
type handCounts struct {
	unpaired polynomial // may be split again, so are played only if their second card differs
	last     polynomial // are played whatever their second card
}

// deal counts the hands that follow a run of second cards, when some still wait for theirs.
func (c *handCounts) deal(run polynomial, waiting, resplits int) {
	switch {
	case waiting == 0:
	case resplits == 0:
		c.last = c.last.plus(float64(waiting), run)
	default:
		c.unpaired = c.unpaired.plus(1, run)
		c.deal(run.timesP(), waiting+1, resplits-1)
		c.deal(run.plus(-1, run.timesP()), waiting-1, resplits)
	}
}

// A splitHand values one hand of a split. It makes the moves that would be best
// if the cards of the pair's rank in other hands were still to come: as a rule,
// those of the same cards dealt without a split.
type splitHand struct {
	solver *solver
	pair   rank
	others int // how many such cards it overlooks
	values map[position]float64
}

// start returns the hand's value in two parts: the share of the second cards
// that differ from the first, and the share of those that pair it.
func (h splitHand) start(sh shoe) (unpaired, paired float64) {
	first := position{handOf(h.pair), sh}
	for r, chance := range sh.source().draws() {
		value := chance * h.twoCards(first.after(r))
		if r == h.pair {
			paired += value
		} else {
			unpaired += value
		}
	}
	return unpaired, paired
}

func (h splitHand) twoCards(p position) float64 {
	s, model := h.solver, h.imagined(p)
	switch {
	case h.pair == ace || p.hand.finished():
		return s.stand(p)
	case !s.rules.NoDoubleAfterSplit && s.double(model) > s.playOn(model):
		return s.double(p)
	}
	return h.playOn(p)
}

func (h splitHand) playOn(p position) float64 {
	s, model := h.solver, h.imagined(p)
	if p.hand.finished() || s.stand(model) >= s.hit(model) {
		return s.stand(p)
	}
	value, ok := h.values[p]
	if !ok {
		value = afterOneCard(p, h.playOn)
		h.values[p] = value
	}
	return value
}

// imagined returns p as the hand takes it to be when it chooses a move.
func (h splitHand) imagined(p position) position {
	if p.shoe.unseen.several() {
		p.shoe.unseen = p.shoe.unseen.with(h.others, h.pair)
	} else {
		p.shoe.discards = p.shoe.discards.with(h.others, h.pair)
	}
	return p
}
