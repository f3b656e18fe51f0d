package seat

import (
	"time"

	"github.com/games/games/cmd/internal/console"
)

// A Status is how things stand at a seat, apart from the game itself.
type Status struct {
	// Lobby is nil for a player who is alone with bots, and Pause while play goes on.
	Lobby *Lobby
	Pause *Pause
	// TurnBegan is when the holder last got a move to make.
	TurnBegan time.Time
	// Kept has, for each absent player, when their hand stops being kept.
	Kept map[string]time.Time
	// Quit names those who have left on purpose.
	Quit []string
	// Invite is nil except at a table with a code, and Ring unless it is traced.
	Invite *Invite
	Ring   *Ring
	// Arriving stands in for the lobby while the player has yet to be seated.
	Arriving string

	chat   []Chat
	unread int
}

// KeptUntil returns when the last of these players' hands stops being kept, or the zero time.
func (s *Status) KeptUntil(names []string) time.Time {
	var last time.Time
	for _, name := range names {
		if until := s.Kept[name]; until.After(last) {
			last = until
		}
	}
	return last
}

// ListNames joins players' names into a phrase that is safe to show.
func ListNames(v console.View, names []string) string { return console.Clean(v.And(names...)) }

// MeSuffix follows the player's own name in a list.
func MeSuffix(v console.View) string { return " " + v.T("seat.me") }
