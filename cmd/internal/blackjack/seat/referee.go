package seat

import (
	"bytes"
	"crypto/ed25519"
	"slices"
)

// This file is what a game needs of its seat when the players do not trust each other.

// A gameMemory is what a seat has already sent or told in one game.
type gameMemory struct {
	game  string
	note  []byte
	liars []int
	split bool
}

func (s *Session) memory() *gameMemory {
	if s.inGame.game != s.state.Game {
		s.inGame = gameMemory{game: s.state.Game}
	}
	return &s.inGame
}

// Key returns the lasting key of a seat at a shared table.
func (s *Session) Key() ed25519.PrivateKey { return s.ring.node.Key() }

// attachNote sends the game's note, if that has changed. Only in this seat's own
// game are the steps proved, so it has nothing to say about any other.
func (s *Session) attachNote() error {
	if s.ring == nil || s.shown.Game != s.state.Game || s.shown.Watched {
		return nil
	}
	note, told := s.game.Note(), s.memory()
	if bytes.Equal(note, told.note) {
		return nil
	}
	told.note = note
	return unlessClosed(s.ring.node.Attach(s.state.Game, note))
}

func (s *Session) reportLies() {
	for _, seat := range s.state.Liars {
		s.ReportLiar(seat)
	}
	if s.state.Split {
		s.ReportSplit()
	}
}

// ReportLiar tells, once in a game, that a seat has sent something false.
func (s *Session) ReportLiar(seat int) {
	if told := s.memory(); !slices.Contains(told.liars, seat) {
		told.liars = append(told.liars, seat)
		s.notify("false-message", s.names[seat])
	}
}

// ReportSplit tells, once in a game, that it has had two histories.
func (s *Session) ReportSplit() {
	if told := s.memory(); !told.split {
		told.split = true
		s.notify("two-stories")
	}
}
