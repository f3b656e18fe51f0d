package protocol_test

import (
	"slices"
	"testing"

	"github.com/games/games/ringnet/internal/protocol"
)

func TestSetGoesRoundTheRing(t *testing.T) {
	s := set(1, 4, 31)
	for from, want := range map[int]int{0: 1, 1: 1, 2: 4, 5: 31, 31: 31} {
		if got := s.From(from); got != want {
			t.Errorf("From(%d) = %d, want %d", from, got, want)
		}
	}
	if got := set(1, 4).From(5); got != 1 {
		t.Errorf("From past the last seat = %d, want 1", got)
	}
	if got := set().From(3); got != protocol.Nobody {
		t.Errorf("From in the empty set = %d", got)
	}
	if all := protocol.Everyone(protocol.MaxSeats); all.Len() != 32 || all.Has(-1) || all.Has(32) {
		t.Errorf("the full ring is %b", all)
	}
	if got := slices.Collect(s.All()); !slices.Equal(got, []int{1, 4, 31}) {
		t.Errorf("All = %v", got)
	}
}

func TestInvalidStatusIsRefused(t *testing.T) {
	var good protocol.Status
	scenario(t, 3, func(w *world) {
		w.begin(a)
		good = *w.hosts[b].status
	})
	if !good.Valid(3) || good.Valid(2) || good.Valid(4) {
		t.Fatal("a status must be valid for its own ring alone")
	}
	for name, spoil := range map[string]func(*protocol.Status){
		"no id":                func(s *protocol.Status) { s.ID = 0 },
		"promise to no seat":   func(s *protocol.Status) { s.Promise.Seat = 3 },
		"backs no seat":        func(s *protocol.Status) { s.Backs = -2 },
		"unknown member":       func(s *protocol.Status) { s.Game.Members |= set(7) },
		"unknown starter":      func(s *protocol.Status) { s.Game.Starter = 99 },
		"too few ids":          func(s *protocol.Status) { s.Game.IDs = nil },
		"token without a game": func(s *protocol.Status) { s.Game = protocol.Game{} },
		"another game's token": func(s *protocol.Status) { s.Saved.Game.Nonce++ },
		"other members":        func(s *protocol.Status) { s.Saved.Members = set(a, b) },
		"negative step":        func(s *protocol.Status) { s.Committed.Step = -1 },
		"unknown holder":       func(s *protocol.Status) { s.Committed.Holder = 3 },
		"unknown mover":        func(s *protocol.Status) { s.Committed.Mover = -1 },
		"unknown absentee":     func(s *protocol.Status) { s.Committed.Absent = set(5) },
		"unknown writer":       func(s *protocol.Status) { s.Saved.Epoch.Seat = -1 },
		"unknown kind":         func(s *protocol.Status) { s.Saved.Kind = 9 },
		"huge payload":         func(s *protocol.Status) { s.Saved.Payload = make([]byte, protocol.MaxPayload+1) },
	} {
		s := good
		spoil(&s)
		if s.Valid(3) {
			t.Errorf("%s: accepted", name)
		}
	}
}
