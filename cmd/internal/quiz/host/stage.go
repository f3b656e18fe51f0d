package host

import (
	"cmp"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

const rankingWidth = 24

// A stage is all that the projector's screens are drawn from.
type stage struct {
	class.Board
	id, url string
	plan    class.Plan
	code    qrCode
	page    func() console.PageState
	// longEmpty is set once the lobby has long been empty; showCode, while the host
	// has brought the QR code back for a latecomer.
	longEmpty, showCode bool
}

func (s *stage) isLast() bool { return s.Number >= len(s.plan.Questions) }
func (s *stage) begun() bool  { return s.Number > 0 || len(s.Players) > 0 }

func (s *stage) scene() console.Scene {
	scene := console.Scene{Menu: console.MenuBar, Draw: s.frame, Page: s.page}
	if s.Phase == quiz.PhaseReveal && !s.showCode && !s.Hidden && len(s.Teams)+len(s.scorers()) > 0 {
		scene.Side = rankingWidth
	}
	return scene
}

func (s *stage) frame(l console.Layout) console.Frame {
	f := console.Frame{Header: s.header(l), Deadline: s.Deadline}
	switch {
	case s.Phase == quiz.PhaseLobby, s.showCode:
		f.Body, f.Status = s.lobby(l.View), s.lobbyStatus(l.View)
	case s.isTest():
		f.Body, f.Status = s.papers(l.View), s.testStatus(l.View)
		if s.Phase == quiz.PhaseEnd {
			f.Foot = s.export(l.View)
		}
	case s.Phase == quiz.PhaseQuestion:
		f.Body, f.Foot = s.question(l.View)
		f.Status = s.progress(l.View)
	case s.Phase == quiz.PhaseReveal:
		f.Body, f.Side = s.reveal(l)
	default:
		f.Body = s.end(l.View)
		f.Status = strings.Join(s.export(l.View), "\n")
	}
	return f
}

func (s *stage) title(v console.View) string {
	if s.isTest() {
		return v.N("paced.title", len(s.plan.Questions), cmp.Or(console.Clean(s.plan.Title), v.T("paced.untitled")))
	}
	switch s.Phase {
	case quiz.PhaseLobby:
		if len(s.plan.Questions) == 0 {
			return v.T("class.title.show")
		}
		return v.N("class.title.lobby", len(s.plan.Questions))
	case quiz.PhaseEnd:
		return v.T("class.title.end")
	default:
		return v.T("class.title.question", v.Int(s.Number), v.Int(len(s.plan.Questions)))
	}
}

// header has the title and, for latecomers, as much of the address and the PIN as fits.
func (s *stage) header(l console.Layout) string {
	title := l.Paint(console.Gold, s.title(l.View))
	notes := []string{s.addressAndPIN(), "PIN " + s.plan.PIN}
	switch {
	case s.Phase == quiz.PhaseEnd:
		notes = nil
	case s.Locked:
		notes = []string{l.T("class.locked")}
	case s.Phase == quiz.PhaseLobby:
		notes = []string{console.Clean(s.plan.Bank)}
	}
	for _, note := range notes {
		if console.Width(title)+2+console.Width(note) <= l.FullWidth {
			return console.Spread(title, l.Paint(console.Faint, note), l.FullWidth)
		}
	}
	return title
}

func (s *stage) addressAndPIN() string { return s.shortURL() + "  PIN " + s.plan.PIN }

// shortURL is what to type: a browser adds "http://" itself.
func (s *stage) shortURL() string { return strings.TrimPrefix(s.url, "http://") }

// spaced joins the blocks that have lines. If there is room for it within
// height, an empty line goes before each.
func spaced(height int, blocks ...[]string) []string {
	var airy []string
	for _, block := range blocks {
		if len(block) > 0 {
			airy = append(append(airy, ""), block...)
		}
	}
	switch {
	case len(airy) <= height:
		return airy
	case len(airy) == height+1:
		return airy[1:]
	default:
		return slices.Concat(blocks...)
	}
}

// narrowed returns v with another width.
func narrowed(v console.View, width int) console.View {
	v.Width = width
	return v
}

// either is the conditional expression that Go lacks.
func either[T string | console.Tone](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func (s *stage) isTest() bool { return s.plan.SelfPaced != nil }
