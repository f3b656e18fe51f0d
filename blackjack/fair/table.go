package fair

import (
	"bytes"
	"crypto/ed25519"
	"encoding/gob"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/fair/internal/deal"
)

// A Table is what every seat knows of a game before it begins.
type Table struct {
	// ID must differ from game to game.
	ID string
	// Keys are those of the seats, in the order of play.
	Keys []ed25519.PublicKey
}

// The reasons for refusing an act, besides those of package blackjack.
var (
	ErrProof   = deal.ErrFalse
	ErrNotNow  = errors.New("the act is not this seat's to make now")
	ErrQuorum  = errors.New("the act lacks a quorum's notes")
	ErrOutcome = errors.New("the game is not what the act makes it")
)

// CheckOpening reports why a game cannot be the first state of a fair one.
func CheckOpening(g Game) error {
	if !g.Croupier.Unplayed() || !g.equal(Game{Croupier: g.Croupier}) {
		return ErrOutcome
	}
	return nil
}

// Check reports why a seat cannot have made after from before, which must itself have been checked.
// To leave a game as it is, is no fault.
func (t Table) Check(before, after Game, by int) error {
	want := before
	if after.Number != before.Number {
		if after.Last.By != by {
			return ErrNotNow
		}
		var err error
		if want, err = t.apply(before, after.Last); err != nil {
			return err
		}
	}
	if !want.equal(after) {
		return ErrOutcome
	}
	return nil
}

// equal compares games as they travel, where an empty slice is the same as none.
func (g Game) equal(other Game) bool { return bytes.Equal(g.encode(), other.encode()) }

func (g Game) encode() []byte {
	var buf bytes.Buffer
	_ = gob.NewEncoder(&buf).Encode(struct { // these types always encode
		Croupier blackjack.Snapshot
		Deal     Deal
	}{g.Croupier.Snapshot(), g.Deal})
	return buf.Bytes()
}

// apply returns the game after an act.
func (t Table) apply(g Game, a Act) (Game, error) {
	stage, about := g.Stage(), g.topic()
	g.Croupier, g.Number, g.Last = g.Croupier.Clone(), g.Number+1, a
	err := ErrNotNow
	switch {
	case a.Kind == AddKey && stage == Keying && !g.dealers().Has(a.By):
		err = g.addKey(t, a)
	case a.Kind == Shuffle && stage == Shuffling && !g.Shufflers.Has(a.By):
		g.Shufflers |= SeatsOf(a.By)
		g.Deck, err = g.Key.Shuffled(a.By, g.Deck, a.Data)
	case a.Kind == Answer && (stage == Asking || stage == Showdown):
		err = g.answer(t, a, about)
	case stage != Playing:
	case a.Kind == Absences:
		if err = g.checkAbsences(t, a, about); err == nil {
			err = g.try(a)
		}
	case a.By == g.Croupier.Holder():
		err = g.try(a)
	}
	return g, err
}

// key returns the game's key as it is so far.
func (g Game) key(t Table) deal.Key {
	if len(g.Key.Dealers) == 0 {
		return deal.NewKey(t.ID, len(t.Keys))
	}
	return g.Key
}

// addKey also settles the shoe. One of the dealers is honest, so a starter cannot pick its cards.
func (g *Game) addKey(t Table, a Act) (err error) {
	if a.NewShoe {
		g.Croupier.NewShoe()
	}
	if g.sealed() {
		g.Deck = deal.NewDeck(deal.MaxCards)
	}
	g.Key, err = g.key(t).Add(a.By, a.Data)
	return err
}

// change makes an act on a croupier.
func change(c *blackjack.Croupier, a Act) error {
	switch {
	case a.Kind == Play && a.Move == blackjack.Bet:
		return c.Bet(a.Chips)
	case a.Kind == Play:
		return c.Play(a.Move)
	case a.Kind == Bust:
		return c.DeclareBust()
	case a.Kind == Retire:
		c.Retire(a.By)
	case a.Kind == Absences:
		c.SetAway(slices.Collect(a.Away.All())...)
		for seat := range a.Overdue.All() {
			c.Retire(seat)
		}
	default:
		return ErrNotNow
	}
	return nil
}

// try makes an act or, if chance has a part in it, asks the question that it waits for.
func (g *Game) try(a Act) (err error) {
	trial := g.Croupier.Clone()
	if err := change(trial, a); err != nil {
		return err
	}
	switch {
	case !trial.DependedOnChance(g.Croupier):
		g.Croupier = trial
		g.markShowdown()
		return nil
	case g.sealed():
		g.Question, err = g.Key.Question(g.Deck, len(g.Drawers), a.By, a.Data)
	default:
		g.Question = g.Key.Coin(len(g.Asked))
	}
	g.Pending = Act{Kind: a.Kind, By: a.By, Move: a.Move, Chips: a.Chips, Away: a.Away, Overdue: a.Overdue}
	g.mark()
	return err
}

const markSize = 16

func (g *Game) mark() {
	mark := deal.Hash("asked", g.Question, fmt.Append(nil, g.Pending, g.Croupier.Snapshot()))
	g.Asked = append(slices.Clip(g.Asked), mark[:markSize])
}

func (g *Game) markShowdown() {
	if g.Croupier.AtShowdown() {
		g.mark()
	}
}

// answer puts together a quorum's help, and makes the act that has waited for it.
func (g *Game) answer(t Table, a Act, about topic) error {
	answer, err := g.gather(t, a.Notes, about)
	if err != nil {
		return err
	}
	pending, question := g.Pending, g.Question
	g.Pending, g.Question = Act{}, nil
	switch {
	case pending.Kind == 0:
		g.Croupier.Reveal(g.open(answer))
		return nil
	case g.sealed():
		g.Deck, g.Drawers = g.Deck.Hand(len(g.Drawers), question, answer), append(slices.Clip(g.Drawers), pending.By)
		if err := change(g.Croupier, pending); err != nil || !a.Bust {
			g.markShowdown()
			return err
		}
		return g.bust(a.By)
	}
	g.Croupier.Redeal(rand.New(rand.NewChaCha8([32]byte(deal.Hash("redeal", answer)))))
	err = change(g.Croupier, pending)
	g.Croupier.Forget()
	return err
}

func (g *Game) bust(seat int) error {
	if seat != g.Croupier.Holder() {
		return ErrNotNow
	}
	return g.try(Act{Kind: Bust, By: seat})
}

// open returns each seat's sealed cards, given the key's secret.
func (g Game) open(secret []byte) [][]blackjack.Card {
	hands := make([][]blackjack.Card, g.Croupier.Seats())
	for i, seat := range g.Drawers {
		hands[seat] = append(hands[seat], blackjack.Card(g.Deck.Open(secret, i)))
	}
	return hands
}
