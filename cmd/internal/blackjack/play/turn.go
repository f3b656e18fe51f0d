package play

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"time"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/console"
)

// usualBet is what bots bet, and what a player is offered first.
const usualBet = 10

// TakeTurn implements [seat.Game].
func (g *game) TakeTurn(ctx context.Context) error {
	step := g.seat.State().Step
	d, err := unpack(step.Payload)
	switch {
	case err != nil:
		return err
	case d.Fair():
		if busy, err := g.keepFair(ctx, d); busy {
			return err
		}
	case g.noteAbsences(d) || step.Members[d.Holder()] != step.Holder:
		return g.commit(d)
	}
	switch {
	case len(d.Moves()) == 0:
		return g.seat.Wait(ctx)
	case g.Bot || step.Holder != g.seat.Me():
		return g.moveAsBot(ctx, d)
	case g.announceLimit(&d):
		return g.commit(d)
	}
	g.seat.BeginTurn(d.limit(d.Holder()))
	if g.seat.Proposing() {
		err = g.seat.Confirm(ctx)
	} else {
		err = g.askMove(ctx, d)
	}
	if errors.Is(err, console.ErrTimeout) {
		g.con.ClearNotes()
		g.con.Show(g.notice("time-up"))
		return g.endMove(g.retire(d))
	}
	return err
}

// announceLimit enters this player's own limit on a turn, so that every screen
// can count it down. It reports whether that was news.
func (g *game) announceLimit(d *deal) bool {
	player := d.Holder()
	if shorter(d.limit(player), g.TurnTime) == d.limit(player) {
		return false
	}
	times := make([]time.Duration, len(g.seat.State().Step.Members))
	copy(times, d.OwnTimes)
	times[player], d.OwnTimes = g.TurnTime, times
	return true
}

// Resign implements [seat.Game].
func (g *game) Resign() (done bool, err error) {
	d, err := unpack(g.seat.State().Step.Payload)
	if err != nil {
		return false, err
	}
	if d.Fair() {
		// Giving up may turn a card or end the game, and at a table of two that needs this seat's help.
		if busy, err := g.doDuty(d); busy || g.awaitsNotes(d) {
			return false, err
		}
	}
	if g.resigned {
		return true, nil
	}
	g.resigned = true
	return false, g.endMove(g.retire(d))
}

// noteAbsences tells the croupier who is away and stands those away too long.
// It reports whether that was news.
func (g *game) noteAbsences(d deal) bool {
	before := d.Snapshot()
	d.SetAway(g.players(g.seat.State().Absent)...)
	for _, player := range g.players(g.seat.State().Overdue) {
		d.Retire(player)
	}
	return !reflect.DeepEqual(before, d.Snapshot())
}

// players turns seats of the ring into seats of the croupier.
func (g *game) players(seats []int) []int {
	var players []int
	for player, seat := range g.seat.State().Step.Members {
		if slices.Contains(seats, seat) {
			players = append(players, player)
		}
	}
	return players
}

// commit sends the changed croupier to whoever is to hold it.
func (g *game) commit(d deal) error {
	payload, err := d.pack()
	if err != nil {
		return err
	}
	if d.Over() {
		return g.seat.Finish(payload)
	}
	return g.seat.Commit(payload, g.seat.State().Step.Members[g.successor(d)])
}

func (g *game) moveAsBot(ctx context.Context, d deal) error {
	table := g.look(d).View(d.Holder())
	move := strategy.BotMove(table)
	if move == blackjack.Next && len(stepView{Table: table}.awaited()) > 0 {
		return g.seat.Wait(ctx) // or bots would pass it round until somebody came back
	}
	if err := g.con.Pause(ctx, botPause(move, len(table.Players))); err != nil {
		return err
	}
	d, err := g.move(d, move, min(usualBet, d.HighestBet()))
	if err != nil {
		return err
	}
	return g.commit(d)
}

// botPause is long enough to follow a move, and shrinks so that a big table does not drag.
func botPause(move blackjack.Move, players int) time.Duration {
	pause := max(2800*time.Millisecond/time.Duration(max(players, 4)), 150*time.Millisecond)
	if move == blackjack.Next || move == blackjack.Bet || move == blackjack.Decline {
		return pause / 2
	}
	return pause
}
