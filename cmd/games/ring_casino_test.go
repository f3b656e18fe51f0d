package main

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// A casinoTable plays all four seats of a ring, and so knows who holds the croupier.
type casinoTable struct {
	t     *testing.T
	names []string
	seats []*seatProcess
	rand  *rand.Rand
	kills int
}

func TestCasinoRoundsWithKilledHolders(t *testing.T) {
	t.Parallel()
	names := []string{"Ana", "Beto", "Carla", "Dulce"}
	table := casinoTable{t: t, names: names, rand: rand.New(rand.NewPCG(1, 2))}
	table.seats = sitDown(t, writeRingFile(t, names...), names, "--rules", "casino", "--chips", "5000")
	chips := slices.Repeat([]float64{5000}, len(names))
	rounds := 30
	if *long {
		rounds = 100
	}
	for round := range rounds {
		table.playRound(table.seats[round%len(names)], round%3 == 1)
		result := sameResult(t, table.seats...)
		if len(result.Players) != len(names) {
			t.Fatalf("round %d left a seat out: %+v", round+1, result)
		}
		for i, p := range result.Players {
			chips[i] += p.Net
			if math.Abs(p.Chips-chips[i]) > 0.01 {
				t.Fatalf("round %d: %s has %v chips, but their winnings add up to %v", round+1, p.Name, p.Chips, chips[i])
			}
		}
	}
	if table.kills < rounds/6 {
		t.Errorf("only %d holders were killed", table.kills)
	}
}

// playRound plays up to the last table. With kill, the holder is killed at some prompt.
func (c *casinoTable) playRound(starter *seatProcess, kill bool) {
	lobbies := eventsNamed("lobby", starter.seen)
	if slices.ContainsFunc(lobbies[len(lobbies)-1].Seats, func(s tableSeat) bool { return !s.Present }) {
		starter.meet(len(c.seats)) // a restarted seat has yet to reach this one
	}
	starter.say("new")
	at := starter.next("table")
	for killAt := 4 + c.rand.IntN(9); at.Phase != "over"; {
		seat := slices.Index(c.names, at.Holder)
		holder := c.seats[seat]
		if reached := holder.reach(at); reached.Step > at.Step {
			at = reached
			continue
		}
		e := holder.until("", func(e tableEvent) bool { return e.Event == "table" || e.Event == "prompt" && e.Kind != "lobby" })
		switch {
		case e.Event == "table":
			at = e
		case kill && at.Step >= killAt:
			kill, at = false, c.killHolder(seat, at)
		default:
			holder.say(c.choose(e))
			at = holder.next("table")
		}
	}
}

func (c *casinoTable) choose(prompt tableEvent) string {
	if prompt.Kind == "bet" {
		return "5"
	}
	moves := slices.DeleteFunc(prompt.Choices, func(w string) bool { return w == "new" || w == "hint" || w == "quit" })
	return moves[c.rand.IntN(len(moves))]
}

// killHolder returns the table from which play went on without the seat, and restarts it.
func (c *casinoTable) killHolder(seat int, at tableEvent) tableEvent {
	c.kills++
	victim, next := c.seats[seat], c.seats[(seat+1)%len(c.seats)]
	if at.Phase == "betting" && c.kills%2 == 0 {
		victim.say("5") // killed in mid-move: the bet may or may not stand
	}
	victim.kill()
	at = next.until("table", func(e tableEvent) bool {
		// If skipping the seat gives the dealer a blackjack, the croupier never moves on.
		return e.Game == at.Game && e.Step > at.Step && (e.Holder != c.names[seat] || e.Phase == "over")
	})
	victim.restart()
	return at
}

// reach returns the seat's newest table, reading on until that is no older than at.
func (s *seatProcess) reach(at tableEvent) tableEvent {
	s.tb.Helper()
	current := func(e tableEvent) bool { return e.Event == "table" && e.Game == at.Game && e.Step >= at.Step }
	for _, e := range slices.Backward(s.seen) {
		if current(e) {
			return e
		}
	}
	return s.until("table", current)
}
