package seat

import (
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
)

// The widths of the column beside the body: for the chat, once someone has spoken, and for a traced ring.
const (
	ChatWidth  = 24
	TraceWidth = 44
)

// DrawSide fills the column beside the body with the code, the ring and the
// chat. The code is left out while the body has it.
func (s *Status) DrawSide(l console.Layout, withCode bool) []string {
	if l.SideWidth == 0 || s.Lobby == nil || l.Closed {
		return nil
	}
	v, rule := l.View, l.Paint(console.Faint, l.Glyph("│ ", "| "))
	v.Width = l.SideWidth - console.Width(rule)
	var lines []string
	room := func(most int) console.View {
		rest := v
		rest.Height = max(min(v.Height-len(lines), most), 0)
		return rest
	}
	if s.Invite != nil && withCode && s.Ring == nil {
		lines = append(lines, v.Paint(console.Faint, v.T("seat.invite.title")))
		lines = slices.Concat(lines, console.Flow(strings.SplitAfter(s.Invite.Code, "-"), "", v.Width), []string{""})
	}
	if s.Ring != nil {
		const leastChat = 4
		lines = s.Ring.draw(room(v.Height - min(len(s.chat)*leastChat, leastChat)))
	}
	if len(s.chat) > 0 {
		lines = append(lines, v.Paint(console.Faint, v.T("seat.chat.title")))
		lines = append(lines, drawChat(room(v.Height), s.chat)...)
	}
	side := make([]string, v.Height)
	copy(side, lines)
	for i, line := range side {
		side[i] = rule + console.Cut(line, v.Width)
	}
	return side
}

// DrawFoot is what a window with no side column has room for, under the body:
// a line about the ring, and unread messages.
func (s *Status) DrawFoot(l console.Layout) []string {
	if l.SideWidth > 0 || l.Closed {
		return nil
	}
	var lines []string
	v := l.View
	if s.Ring != nil {
		lines = append(lines, console.Cut(s.Ring.summary(v), v.Width))
	}
	v.Height = max(v.Height/2-len(lines), 1)
	return append(lines, drawChat(v, s.chat[len(s.chat)-s.unread:])...)
}
