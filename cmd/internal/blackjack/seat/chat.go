package seat

import (
	"errors"
	"unicode/utf8"

	"github.com/games/games/ringnet"
)

// say sends a message. Like a move, it is shown when it comes back.
func (s *Session) say(text string) error {
	if text == "" {
		s.con.Refuse("no-text", s.view.T("seat.refused.no-text"))
		return nil
	}
	switch err := s.ring.node.Say(text); {
	case errors.Is(err, ringnet.ErrTooLong):
		s.con.Refuse("too-long", s.view.T("seat.refused.too-long", s.view.Int(utf8.RuneCountInString(text)), s.view.Int(ringnet.MaxMessage)))
	case errors.Is(err, ringnet.ErrTooFast):
		s.con.Refuse("too-fast", s.view.T("seat.refused.too-fast"))
	default:
		return unlessClosed(err)
	}
	return nil
}

func (s *Session) reportChat(messages []ringnet.Message) {
	for _, m := range messages {
		chat := Chat{Name: s.names[m.Seat], Message: m.Text}
		if s.FirstChat != nil {
			s.FirstChat()
			s.FirstChat = nil
		}
		s.status.Hear(chat)
		s.con.Narrate(chat)
	}
}
