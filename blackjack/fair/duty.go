package fair

import (
	"reflect"
	"slices"

	"github.com/games/games/blackjack"
)

// This file is what the holder of the token does without asking its player.

// Duty makes the act that the game needs of whoever holds the token, and reports whether there
// was one. If not, the token belongs with [Seat.Successor]. If that is this seat, it waits for
// notes or, when the game is Playing and it holds the croupier, for its player.
func (s *Seat) Duty(g Game, room Room) (Game, bool) {
	a, due := s.duty(g, room)
	if !due {
		return g, false
	}
	next, err := s.act(g, a)
	if err != nil {
		return g, false // some of the notes were false, and more must come
	}
	if a.Kind == Answer && s.isBust(next) {
		next.Last.Bust = next.bust(s.Me) == nil
	}
	return next, true
}

func (s *Seat) duty(g Game, room Room) (a Act, due bool) {
	switch g.Stage() {
	case Keying:
		if !g.dealers().Has(s.Me) {
			return Act{Kind: AddKey, Data: g.key(s.Table).Deal(s.Me, s.Keys), NewShoe: !g.Croupier.KeepsShoeOf(s.Earlier)}, true
		}
	case Shuffling:
		if !g.Shufflers.Has(s.Me) {
			return Act{Kind: Shuffle, Data: g.Key.Shuffle(s.Me, g.Deck)}, true
		}
	case Asking, Showdown:
		notes, count := s.current(g, room)
		return Act{Kind: Answer, Notes: notes}, count >= g.Quorum()
	case Playing:
		if a, due := s.absences(g, room); due {
			return a, true
		}
		return Act{Kind: Bust}, s.isBust(g)
	}
	return Act{}, false
}

// current returns the notes on this state of the game, this seat's among them, and their number.
func (s *Seat) current(g Game, room Room) (notes [][]byte, count int) {
	notes = make([][]byte, len(s.Keys))
	copy(notes, room.Notes)
	notes[s.Me] = s.Note(g, room)
	about := g.topic()
	for seat := range notes {
		if parseNote(notes[seat], about).signature == nil {
			notes[seat] = nil
		} else {
			count++
		}
	}
	return notes, count
}

// absences returns the act that brings the croupier up to date with who is there, if it would change anything.
func (s *Seat) absences(g Game, room Room) (a Act, due bool) {
	notes, _ := s.current(g, room)
	absent, overdue := s.agreed(notes, g.topic())
	a = Act{Kind: Absences, Away: room.Absent & (g.away() | absent), Overdue: room.Absent & overdue, Notes: notes}
	trial := g.Croupier.Clone()
	_ = change(trial, a) // absences are never illegal
	return a, !reflect.DeepEqual(trial.Snapshot(), g.Croupier.Snapshot())
}

// isBust reports whether this seat holds the croupier, and has yet to own up to a sealed hand that is over 21.
func (s *Seat) isBust(g Game) bool {
	if !g.sealed() || g.Croupier.Holder() != s.Me || !slices.Contains(g.Croupier.Moves(), blackjack.Stand) {
		return false
	}
	points, _ := g.Croupier.Rules().Points(s.hand(g))
	return points > blackjack.Target
}

// Successor returns the seat that should hold the token, which may be this one.
func (s *Seat) Successor(g Game, room Room) int {
	switch holder := g.Croupier.Holder(); g.Stage() {
	case Keying:
		return s.firstOutside(room.Absent | g.dealers())
	case Shuffling:
		return s.firstOutside(room.Absent | g.Shufflers)
	case Playing:
		if !room.Absent.Has(holder) {
			return holder
		}
		// No quorum has missed the holder, so the token goes by way of a seat that may still reach it.
		missing := room.Absent | SeatsOf(s.Me)
		for seat, data := range room.Notes {
			if parseNote(data, g.topic()).absent.Has(holder) {
				missing |= SeatsOf(seat)
			}
		}
		return s.firstOutside(missing)
	}
	return s.Me
}

// firstOutside returns the first seat, going round from this one, that is not in a set, or else this one.
func (s *Seat) firstOutside(set Seats) int {
	for i := range s.Keys {
		if seat := (s.Me + i) % len(s.Keys); !set.Has(seat) {
			return seat
		}
	}
	return s.Me
}
