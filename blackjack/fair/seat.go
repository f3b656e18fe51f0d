package fair

import (
	"crypto/ed25519"
	"reflect"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/fair/internal/deal"
)

// A Seat is one player's side of one game. All that it needs follows from the player's
// secret and the game, so a seat that has crashed, or missed any number of acts, has lost nothing.
// It is not safe for concurrent use.
type Seat struct {
	Table
	Me     int
	Secret ed25519.PrivateKey
	// Earlier is the last game that this player played, or nil: it tells whether the shoe is a true one.
	Earlier *blackjack.Croupier

	// What would be slow to work out again.
	share *deal.Share
	note  note
}

// A Room is what a seat knows of the others just now.
type Room struct {
	// Absent are out of touch with this seat. Overdue are those of them that have been for too long.
	Absent, Overdue Seats
	// Notes has the newest note from each seat, on any state.
	Notes [][]byte
}

func (s *Seat) self() deal.Seat { return deal.Seat{Number: s.Me, Secret: s.Secret} }

// Look returns the croupier with this seat's sealed cards in it, for [blackjack.Croupier.View].
func (s *Seat) Look(g Game) *blackjack.Croupier {
	if !g.sealed() || g.Croupier.Over() {
		return g.Croupier
	}
	return g.Croupier.Look(s.Me, s.hand(g))
}

func (s *Seat) hand(g Game) []blackjack.Card {
	var cards []blackjack.Card
	for i, drawer := range g.Drawers {
		if drawer == s.Me {
			cards = append(cards, blackjack.Card(g.Key.Read(s.self(), g.Deck, i)))
		}
	}
	return cards
}

// Wronged reports whether the last act gave this seat a false
// share of the key. No other seat can tell. This one can still play, but cannot help.
func (s *Seat) Wronged(g Game) bool {
	return g.Last.Kind == AddKey && !g.Key.Gives(s.self(), g.Last.By, g.Last.Data)
}

// Note returns what this seat must tell the holder about a committed game, or nil if there
// is nothing: its help if the game waits for any, and otherwise whom it finds absent.
func (s *Seat) Note(g Game, room Room) []byte {
	n := note{about: g.topic()}
	switch stage := g.Stage(); {
	case stage == Asking || stage == Showdown:
		n.help = s.help(g)
		if n.help == nil {
			return nil
		}
	case stage == Playing && room.Absent != 0:
		n.absent, n.overdue = room.Absent, room.Overdue
	default:
		return nil
	}
	n.signature = s.note.signature
	if !reflect.DeepEqual(n, s.note) {
		n.signature = ed25519.Sign(s.Secret, s.message(n))
	}
	s.note = n
	return append(n.body(), n.signature...)
}

func (s *Seat) help(g Game) []byte {
	if s.note.about == g.topic() && s.note.help != nil {
		return s.note.help
	}
	if s.share == nil || !s.share.Of(g.Key) {
		share, err := g.Key.Share(s.self())
		if err != nil || g.Key.Game != s.ID {
			return nil
		}
		s.share = &share
	}
	if g.Stage() == Showdown {
		return s.share.Reveal()
	}
	return s.share.Help(g.Question)
}

// Play returns the game after this seat's move. Chips is the amount of a bet.
func (s *Seat) Play(g Game, move blackjack.Move, chips int) (Game, error) {
	a := Act{Kind: Play, Move: move, Chips: chips}
	if g.sealed() && move == blackjack.Hit {
		a.Data = g.Key.Ask(s.self(), len(g.Drawers))
	}
	return s.act(g, a)
}

// Retire returns the game after this seat has given up its turn, as by [blackjack.Croupier.Retire].
func (s *Seat) Retire(g Game) (Game, error) { return s.act(g, Act{Kind: Retire}) }

func (s *Seat) act(g Game, a Act) (Game, error) {
	a.By = s.Me
	return s.apply(g, a)
}
