package fair

import (
	"bytes"
	"errors"
	"iter"
	"math/bits"
	"slices"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/fair/internal/deal"
)

// A Game is a croupier that was set up with [blackjack.Setup.Fair], and its deal, which starts
// as the zero value. Neither is ever modified: an act makes a new Game.
type Game struct {
	Croupier *blackjack.Croupier
	Deal
}

// A Deal is the state of a game's chance. It travels as gob and is stored, so a field
// may be added but never renamed.
type Deal struct {
	// Number counts the acts so far, of which Last is the newest.
	Number int
	Last   Act
	Key    deal.Key

	// Under Simple rules: who has shuffled, the sealed deck, and who drew each card from its top.
	Shufflers Seats
	Deck      deal.Deck
	Drawers   []int

	// Pending is the act that waits for the answer to Question, if there is one.
	Pending  Act
	Question []byte
	// Asked has a mark of each question so far, and of the game in which it was put.
	Asked [][]byte
	// Helped are the seats whose help made the last answer. Caught are all who have signed false help.
	Helped, Caught Seats
}

// A Kind is what an act does.
type Kind uint8

// The kinds of act.
const (
	AddKey   Kind = iota + 1 // add a polynomial to the game's key
	Shuffle                  // shuffle the sealed deck
	Play                     // make a move, or bet
	Retire                   // give up one's own turn
	Bust                     // own up to a sealed hand that is over 21
	Absences                 // skip those who are away, and retire those away too long
	Answer                   // answer the question, or turn up all hands
)

// An Act is one seat's change to a game.
type Act struct {
	Kind Kind
	By   int

	Move  blackjack.Move // for Play
	Chips int            // for a bet
	// Data is a part of the key, a shuffle, or the request for a sealed card.
	Data []byte
	// NewShoe, with AddKey, says that the seat cannot vouch for the cards left from the last game.
	NewShoe bool
	// Bust, with Answer, saves the seat that has drawn an act of that kind.
	Bust bool

	Away, Overdue Seats    // for Absences
	Notes         [][]byte // by seat, for Absences and Answer
}

// Seats is a set of a game's seats, by their places in the order of play.
type Seats uint32

// SeatsOf returns the set of the given seats.
func SeatsOf(seats ...int) Seats {
	var set Seats
	for _, seat := range seats {
		set |= 1 << seat
	}
	return set
}

// Has reports whether seat is in the set.
func (s Seats) Has(seat int) bool { return s>>seat&1 == 1 }

// Len returns the number of seats in the set.
func (s Seats) Len() int { return bits.OnesCount32(uint32(s)) }

// All yields the seats in rising order.
func (s Seats) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros32(uint32(rest))) {
				return
			}
		}
	}
}

// A Stage is what a game waits for.
type Stage uint8

// The stages. A game goes back to Playing after each answer.
const (
	Keying    Stage = iota // a quorum to add to the key
	Shuffling              // a quorum to shuffle the sealed deck
	Playing                // the move of the croupier's holder
	Asking                 // a quorum's help with a coin or a sealed card
	Showdown               // a quorum's shares, which open every sealed hand
	Over
)

// Stage returns what the game waits for.
func (g Game) Stage() Stage {
	switch c := g.Croupier; {
	case c.Over():
		return Over
	case len(g.Key.Dealers) < g.Quorum():
		return Keying
	case g.sealed() && g.Shufflers.Len() < g.Quorum():
		return Shuffling
	case g.Pending.Kind != 0:
		return Asking
	case c.AtShowdown():
		return Showdown
	}
	return Playing
}

// Quorum is the number of seats that make a majority.
func (g Game) Quorum() int { return g.Croupier.Seats()/2 + 1 }

// Progress returns how many of the acts that come before the first move have been made, and their number.
func (g Game) Progress() (done, all int) {
	if g.sealed() {
		return len(g.Key.Dealers) + g.Shufflers.Len(), 2 * g.Quorum()
	}
	return len(g.Key.Dealers), g.Quorum()
}

func (g Game) sealed() bool { return g.Croupier.Rules().Variant == blackjack.Simple }

func (g Game) dealers() Seats {
	var dealers Seats
	for _, d := range g.Key.Dealers {
		dealers |= SeatsOf(d.Seat)
	}
	return dealers
}

// Continues reports whether every question of an earlier state of the game still stands.
// If not, somebody has told two stories, and may have seen a card and taken the move back.
func (g Game) Continues(earlier Deal) bool {
	return len(g.Asked) >= len(earlier.Asked) && slices.EqualFunc(g.Asked[:len(earlier.Asked)], earlier.Asked, bytes.Equal)
}

var errShape = errors.New("the deal does not fit its croupier")

// Validate reports whether a game from anywhere is safe to look at: that nothing
// in it points outside the table or the deck. Only [Table.Check] shows that it is true.
func (g Game) Validate() error {
	seats, held := g.Croupier.Seats(), 0
	for _, seat := range g.Drawers {
		if seat >= 0 && seat < seats {
			held++
		}
	}
	switch {
	case !g.Croupier.Fair(), !g.Key.Fits(seats), held < len(g.Drawers), held > g.Deck.Len(), held > 0 && !g.sealed():
	case min(g.Last.By, g.Pending.By) < 0, max(g.Last.By, g.Pending.By) >= seats, uint64(g.Helped|g.Caught)>>seats != 0:
	default:
		return nil
	}
	return errShape
}
