package quiz

import (
	"errors"
	"maps"
	"slices"
)

// The reasons for which a game is not started or a move is refused, beside
// [ErrBadResponse]. A refused move changes nothing.
var (
	ErrNoLadder        = errors.New("quiz: the ladder has no rungs")
	ErrTooFewQuestions = errors.New("quiz: too few questions")
	ErrOver            = errors.New("quiz: the game is over")
	ErrRemoved         = errors.New("quiz: that option was removed")
	ErrUsedUp          = errors.New("quiz: no use of that lifeline is left")
	ErrOncePerQuestion = errors.New("quiz: that lifeline was already used on this question")
	ErrLastQuestion    = errors.New("quiz: the last question allows no lifeline")
	ErrOneOptionLeft   = errors.New("quiz: no wrong option is left to rule out")
)

// An Outcome is how a game stands.
type Outcome string

// The outcomes.
const (
	Playing Outcome = "playing"
	Won     Outcome = "won"
	Stopped Outcome = "stopped"
	Lost    Outcome = "lost"
)

// A Turn is a question as it is put to the player.
type Turn struct {
	// Rung is an index into the ladder.
	Rung   int
	Item   Item
	Stakes Stakes
	// Lifelines holds the uses left of each.
	Lifelines map[Lifeline]int
	// Removed lists, in order, the places of the options that can no longer be chosen.
	Removed []int
}

// A Game is one climb of the ladder.
type Game struct {
	rules Rules
	deck  *Deck
	// began is the deck's clock at the start: all seen later was in this game.
	began   int
	turn    Turn
	helped  bool
	outcome Outcome
	prize   int64
}

// NewGames starts a game for each of one or more players, who may move in any
// order. No question comes twice among them, so the deck must hold
// [Rules.Questions] for each, and serve no other game until these are over.
func NewGames(rules Rules, deck *Deck, players int) ([]*Game, error) {
	if len(rules.Ladder) == 0 {
		return nil, ErrNoLadder
	}
	if len(deck.questions) < players*rules.Questions() {
		return nil, ErrTooFewQuestions
	}
	var games []*Game
	began := deck.clock
	for range players {
		g := &Game{rules: rules, deck: deck, began: began, outcome: Playing}
		g.turn.Lifelines = maps.Clone(rules.Lifelines)
		g.ask(0)
		games = append(games, g)
	}
	return games, nil
}

func (g *Game) ask(rung int) {
	g.helped = false
	g.turn = Turn{
		Rung:      rung,
		Item:      g.deck.deal(g.deck.draw(g.rules.Ladder[rung].Level, g.began)),
		Stakes:    g.rules.Stakes(rung),
		Lifelines: g.turn.Lifelines,
	}
}

// Turn returns the question in play, or the last one of a game that is over.
func (g *Game) Turn() Turn {
	t := g.turn
	t.Lifelines, t.Removed = maps.Clone(t.Lifelines), slices.Clone(t.Removed)
	return t
}

// Outcome returns how the game stands.
func (g *Game) Outcome() Outcome { return g.outcome }

// Prize returns what the player has won so far, or leaves with.
func (g *Game) Prize() int64 { return g.prize }

// Answer takes the place of an option, and returns what it earned. A right
// answer climbs a rung; any other ends the game.
func (g *Game) Answer(place int) (Entry, error) {
	entry, err := g.turn.Item.Grade(g.turn.Item.Choose(place))
	switch {
	case g.outcome != Playing:
		return Entry{}, ErrOver
	case err != nil:
		return Entry{}, err
	case slices.Contains(g.turn.Removed, place):
		return Entry{}, ErrRemoved
	case !entry.Right():
		g.Miss()
		return entry, nil
	}
	g.prize = g.turn.Stakes.Win
	if g.rules.isLast(g.turn.Rung) {
		g.outcome = Won
	} else {
		g.ask(g.turn.Rung + 1)
	}
	return entry, nil
}

// Stop ends the game with what is won so far. Once it is over, Stop and Miss
// do nothing.
func (g *Game) Stop() { g.end(Stopped, g.turn.Stakes.Stop) }

// Miss ends the game as a wrong answer does, for a player who runs out of time.
func (g *Game) Miss() { g.end(Lost, g.turn.Stakes.Miss) }

func (g *Game) end(outcome Outcome, prize int64) {
	if g.outcome == Playing {
		g.outcome, g.prize = outcome, prize
	}
}
