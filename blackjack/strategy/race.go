package strategy

import "github.com/games/games/blackjack"

// byTotal holds a probability for each total of the Simple game that is not bust.
type byTotal [blackjack.Target + 1]float64

// raceMove decides between Hit and Stand in the Simple game. It guesses each
// rival's final total from what shows (how many cards, and whether they stood or
// bust), then takes whichever move gives the better chance of a share in the win.
func raceMove(t blackjack.Table) blackjack.Move {
	unseen := pileOf(t.Unseen)
	var wins byTotal // by standing on each total
	for total := 1; total <= blackjack.Target; total++ {
		wins[total] = 1
	}
	for seat, p := range t.Players {
		if seat == t.Holder || p.Status == blackjack.Bust {
			continue
		}
		ends, beaten := rivalTotals(len(p.Hands[0].Cards), p.Status, unseen), 0.0
		for total := blackjack.Target; total > 0; total-- {
			wins[total] *= 1 - beaten
			beaten += ends[total]
		}
	}
	points := t.Players[t.Holder].Hands[0].Points
	// A card that cannot bust may still turn a shared win into a sole one.
	const highestCard = 10
	if points+highestCard <= blackjack.Target || winsByDrawing(wins, points, unseen) > wins[points]+noise {
		return blackjack.Hit
	}
	return blackjack.Stand
}

// winsByDrawing returns the chance of winning for a player who takes one more
// card and then chooses well, given the chance of winning by standing on each total.
func winsByDrawing(wins byTotal, points int, unseen pile) float64 {
	drawing := 0.0
	for total := blackjack.Target; total >= points; total-- {
		drawing = 0
		for r, chance := range unseen.draws() {
			if next := total + int(r) + 1; next <= blackjack.Target {
				drawing += chance * wins[next]
			}
		}
		wins[total] = max(wins[total], drawing)
	}
	return drawing
}

// standChance models a rival: more and more likely to stand from 13 to 18. No
// choice is ruled out, so that whatever a person does can be explained.
func standChance(total int) float64 {
	const leastChance = 0.001
	return min(max(float64(total-13)/5, leastChance), 1-leastChance)
}

// rivalTotals returns the chance that a rival who holds some cards, and is not
// bust, ends on each total.
func rivalTotals(cards int, status blackjack.Status, unseen pile) byTotal {
	holds := byTotal{1}
	for range cards {
		holds = holds.draw(unseen)
	}
	if status == blackjack.Stood {
		return holds.standing().normalized()
	}
	var ends byTotal
	for holds = holds.normalized(); holds != (byTotal{}); holds = holds.draw(unseen) {
		for total, chance := range holds.standing() {
			ends[total] += chance
		}
	}
	return ends
}

// standing keeps the hands that stand.
func (b byTotal) standing() byTotal {
	for total := range b {
		b[total] *= standChance(total)
	}
	return b
}

// draw gives a card to the hands that do not stand, and keeps those that survive it.
func (b byTotal) draw(unseen pile) byTotal {
	var after byTotal
	for r, chance := range unseen.draws() {
		for total := range blackjack.Target - int(r) {
			after[total+int(r)+1] += b[total] * (1 - standChance(total)) * chance
		}
	}
	return after
}

func (b byTotal) normalized() byTotal {
	sum := 0.0
	for _, chance := range b {
		sum += chance
	}
	if sum == 0 {
		return b
	}
	for total := range b {
		b[total] /= sum
	}
	return b
}
