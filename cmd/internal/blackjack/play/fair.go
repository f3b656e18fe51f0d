package play

import (
	"context"
	"slices"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/fair"
)

// This file joins a fair game to the ring: this seat's notes, duties and moves.

// A fairSeat is this player's side of the fair game last reported. It is the zero
// value in an open game, and has no seat if the player only watches.
type fairSeat struct {
	*fair.Seat
	id   string
	game fair.Game
}

func (d deal) fairGame() fair.Game { return fair.Game{Croupier: d.Croupier, Deal: d.Fairness} }

func (d deal) with(g fair.Game) deal {
	d.Croupier, d.Fairness = g.Croupier, g.Deal
	return d
}

// look returns the croupier with this player's sealed cards in it, if there are any.
func (g *game) look(d deal) *blackjack.Croupier {
	if g.fair.Seat == nil {
		return d.Croupier
	}
	return g.fair.Look(d.fairGame())
}

func (g *game) room() fair.Room {
	state := g.seat.State()
	return fair.Room{Absent: fair.SeatsOf(g.players(state.Absent)...), Overdue: fair.SeatsOf(g.players(state.Overdue)...), Notes: state.Notes}
}

// Note implements [seat.Game].
func (g *game) Note() []byte {
	if g.fair.Seat == nil {
		return nil
	}
	return g.fair.Note(g.fair.game, g.room())
}

// doDuty does what a fair game needs of the token's holder without asking its player: it makes an
// act, or passes the token on. It reports whether there was either to do.
func (g *game) doDuty(d deal) (bool, error) {
	state := g.seat.State()
	g.fair.Keys = state.Keys
	if d.fairGame().Stage() == fair.Keying {
		if played, err := unpack(state.Played); err == nil {
			g.fair.Earlier = played.Croupier
		}
	}
	next, due := g.fair.Duty(d.fairGame(), g.room())
	switch to := g.fair.Successor(next, g.room()); {
	case due:
		return true, g.commit(d.with(next))
	case to != g.fair.Me:
		return true, g.seat.Commit(state.Step.Payload, state.Step.Members[to])
	}
	return false, nil
}

// awaitsNotes reports whether the holder of the token, having no duty, has no move to make either.
func (g *game) awaitsNotes(d deal) bool {
	return d.fairGame().Stage() != fair.Playing || d.Holder() != g.fair.Me
}

// keepFair does a fair game's duties, or waits for them to be possible. It reports whether it did either.
func (g *game) keepFair(ctx context.Context, d deal) (bool, error) {
	if busy, err := g.doDuty(d); busy || !g.awaitsNotes(d) {
		return busy, err
	}
	return true, g.seat.AwaitStep(ctx)
}

// move returns the deal after the holder's move. Chips is the amount of a bet.
func (g *game) move(d deal, move blackjack.Move, chips int) (deal, error) {
	switch {
	case d.Fair():
		next, err := g.fair.Play(d.fairGame(), move, chips)
		return d.with(next), err
	case move == blackjack.Bet:
		return d, d.Bet(chips)
	}
	return d, d.Play(move)
}

// retire returns the deal after this player has given up their turn.
func (g *game) retire(d deal) (deal, error) {
	if d.Fair() {
		next, err := g.fair.Retire(d.fairGame())
		return d.with(next), err
	}
	d.Retire(slices.Index(g.seat.State().Step.Members, g.seat.Me()))
	return d, nil
}

// successor returns the player who is to hold the token next.
func (g *game) successor(d deal) int {
	if d.Fair() {
		return g.fair.Successor(d.fairGame(), g.room())
	}
	return d.Holder()
}
