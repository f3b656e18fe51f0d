package strategy

import "github.com/games/games/blackjack"

// playRound plays one round for a bet of one chip, from a shoe that is not due
// for a shuffle, and returns what it gains.
func (a *automaton) playRound(sh *dealingShoe) blackjack.Money {
	sh.round = sh.dealt
	at := newRound
	if cards := sh.cards[sh.dealt:sh.shuffled]; len(cards) >= 4 {
		at = a.opening[cards[0]][cards[1]][cards[2]][cards[3]]
		sh.dealt += 4
	} else {
		at = a.deal(at, sh)
	}
	for {
		at = a.run(at, sh)
		if at.settled() {
			return at.net()
		}
		h := a.halt(at)
		if h.stage == splits {
			return a.playSplit(h, sh)
		}
		at = h.decide(sh, h.hole())
	}
}

// decide returns the state that the true count leads to.
func (h *halt) decide(sh *dealingShoe, hole rank) state {
	return h.byCount[bucket(sh.countInPlay(hole))]
}

// deal returns the state after the next card.
func (a *automaton) deal(at state, sh *dealingShoe) state {
	if sh.dealt == sh.shuffled {
		sh.dealt = sh.shuffleMore()
	}
	sh.dealt++
	return a.step(at, sh.cards[sh.dealt-1])
}

// run deals cards until a state halts or is settled.
func (a *automaton) run(at state, sh *dealingShoe) state {
	dealt := sh.dealt
	for !at.halts() && !at.settled() {
		if dealt == sh.shuffled {
			dealt = sh.shuffleMore()
		}
		at = a.step(at, sh.cards[dealt])
		dealt++
	}
	sh.dealt = dealt
	return at
}

// playSplit plays each hand of a split, then the dealer's. Remembering several
// hands would take too many states, and few rounds need it.
func (a *automaton) playSplit(split *halt, sh *dealingShoe) blackjack.Money {
	var played [blackjack.MaxHands]*halt
	hands, live := 2, false
	for i := 0; i < hands; {
		start := split.splitHand
		if hands == blackjack.MaxHands {
			start = split.lastHand
		}
		h := a.halt(a.run(start, sh))
		for h.stage == counts {
			h = a.halt(a.run(h.decide(sh, split.hole()), sh))
		}
		if h.stage == splitsAgain {
			hands++
			continue
		}
		played[i], live = h, live || !h.player.bust()
		i++
	}
	dealer := split.dealer
	if live {
		dealer = a.halt(a.run(split.dealerTurn, sh)).dealer
	}
	net := -split.premium()
	for _, h := range played[:hands] {
		net += h.against(dealer)
	}
	return net
}
