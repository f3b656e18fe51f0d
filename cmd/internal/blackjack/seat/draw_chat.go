package seat

import (
	"slices"

	"github.com/games/games/cmd/internal/console"
)

// A Chat is something that a player said. Without a name, it is news of the table.
type Chat struct {
	Name    string `json:"name"`
	Message string `json:"text"`
}

// EventName implements [console.Event].
func (Chat) EventName() string { return "chat" }

// Text says who speaks, so that no message can pass for a line of the game's.
func (c Chat) Text(v console.View) string {
	return v.T("seat.chat.said", console.Clean(c.Name), console.Clean(c.Message))
}

// maxChat is more messages than any window has lines for.
const maxChat = 100

// Hear adds a message to those on the screen.
func (s *Status) Hear(c Chat) {
	s.chat = append(s.chat[max(len(s.chat)-maxChat+1, 0):], c)
	s.unread = min(s.unread+1, len(s.chat))
}

// hearOfLobby puts arrivals and departures among the messages, for a screen on which a game hides the lobby.
func (s *Status) hearOfLobby(v console.View) {
	for _, seat := range s.Lobby.Seats {
		switch name := console.Clean(seat.Name); {
		case slices.Contains(s.Lobby.before, seat):
		case seat.Present:
			s.Hear(Chat{Message: seat.arrival(v)})
		case seat.Quit:
			s.Hear(Chat{Message: v.N("seat.quit", 1, name)})
		}
	}
}

// markRead is for when the player answers a prompt. A window with no side column shows only unread messages.
func (s *Status) markRead() { s.unread = 0 }

// drawChat returns the latest messages that fit v whole, or else the beginning of the last.
func drawChat(v console.View, chat []Chat) []string {
	var messages []string
	for _, c := range chat[max(len(chat)-v.Height, 0):] {
		if c.Name == "" {
			messages = append(messages, v.Paint(console.Faint, c.Message))
			continue
		}
		name := v.Paint(console.Accent, console.Cut(console.Clean(c.Name), v.Width/2)+":")
		messages = append(messages, name+" "+console.Clean(c.Message))
	}
	return latest(v, messages)
}

func latest(v console.View, texts []string) []string {
	var lines []string
	for _, text := range slices.Backward(texts) {
		wrapped := console.Wrap(text, v.Width)
		switch last := v.Height - 1; {
		case len(lines)+len(wrapped) <= v.Height:
			lines = append(wrapped, lines...)
		case len(lines) == 0 && last >= 0:
			return append(wrapped[:last], console.Cut(wrapped[last]+" "+wrapped[last+1], v.Width))
		default:
			return lines
		}
	}
	return lines
}
