package drill

import (
	"strings"

	"github.com/games/games/cmd/internal/console"
)

// footRows are kept under the cards, for the choices or the rule that was missed.
const footRows = 3

func (s *sitting) draw(l console.Layout) console.Frame {
	v := l.View
	f := console.Frame{Header: console.Spread(v.Paint(console.Strong, s.title(v)), s.score(v), l.FullWidth)}
	if s.current == nil {
		f.Body = console.Wrap(s.about(v), v.Width)
		return f
	}
	room, spacious := v, v.Height > 12
	room.Height -= footRows
	f.Body = s.current.draw(room, s.frame)
	f.Foot = s.choices(l)
	switch {
	case s.frame == answered:
		f.Foot = []string{s.verdict.sentence(v)}
	case s.verdict != nil:
		f.Status = console.Cut(v.T("drill.previous", s.verdict.sentence(v)), l.FullWidth)
	}
	if spacious {
		f.Body = append(append([]string{""}, f.Body...), "")
	}
	return f
}

// score gives the question's number, and the right and wrong answers so far.
func (s *sitting) score(v console.View) string {
	if s.number == 0 {
		return ""
	}
	return v.Int(s.number) + "/" + v.Int(s.Questions) +
		" " + v.Paint(console.Good, v.RightMark()+v.Int(s.right)) +
		" " + v.Paint(console.Bad, v.WrongMark()+v.Int(len(s.times)-s.right))
}

// choices sets the menu's rows side by side under the cards, where all are in view even in a narrow window.
func (s *sitting) choices(l console.Layout) []string {
	var rows []string
	for _, c := range s.current.prompt(l.View).Choices {
		if !c.Unavailable {
			rows = append(rows, strings.Join(l.Row(c.Word), " "))
		}
	}
	return console.Flow(rows, " ", l.Width)
}
