package play

import (
	"slices"
	"strings"
	"time"

	"github.com/games/games/cmd/internal/blackjack/seat"
	"github.com/games/games/cmd/internal/console"
)

const (
	// roomy is the least height that has blank lines to spare.
	roomy = 14
	// usualWidth is the width of prose on a wide terminal.
	usualWidth = 79
)

// A scene is all that a terminal shows of the game. It is drawn afresh for each frame.
type scene struct {
	Now  stepView
	Seat *seat.Status
	// LastGame, if it exists, is a result that was taken off the screen unasked.
	LastGame stepView
	// Shuffle is the zero value unless a fair game is being made ready.
	Shuffle progress
	// Counting marks each new shoe, for a player who keeps a count.
	Counting bool
	// Left is set once the player has gone. If the program goes on, the table then gives its room to the summing-up.
	Left bool
	// news is the latest pair of steps between which there was something to tell.
	news struct{ before, after stepView }
}

// Show moves the scene on to a step.
func (s *scene) Show(v console.View, now stepView) {
	if !now.follows(s.Now) || len(narrator{v, now}.changes(s.Now)) > 0 {
		s.news.before, s.news.after = s.Now, now
	}
	s.Now = now
}

// Draw is the function of a [console.Scene].
func (s *scene) Draw(l console.Layout) console.Frame {
	if s.Left && !l.Closed {
		return console.Frame{Header: banner(l.View, l.FullWidth, "", "")}
	}
	f := console.Frame{Side: s.Seat.DrawSide(l, s.Now.exists()), Foot: s.Seat.DrawFoot(l)}
	v := l.View
	v.Height -= len(f.Foot)
	switch {
	case s.Now.exists():
		f.Header, f.Body = s.heading(v, l.FullWidth), s.drawGame(v, l.Closed)
		if s.Now.isLive() && !l.Closed {
			f.Status = s.status(v, l.FullWidth)
			f.Waiting, f.Deadline = s.waiting(v)
		}
	case s.Seat.Lobby != nil:
		v.Width = min(v.Width, usualWidth)
		f.Header, f.Body = banner(v, l.FullWidth, s.Seat.Lobby.Headcount(v), v.T("ring.lobby"), ""), s.Seat.DrawLobby(v)
	case s.Seat.Arriving != "":
		f.Header, f.Body = banner(v, l.FullWidth, "", ""), []string{"", s.Seat.Arriving}
	}
	return f
}

// drawGame keeps a line for the headline, so that the result moves no card.
// As room runs short it gives up its blank lines, then that one.
func (s *scene) drawGame(v console.View, closed bool) []string {
	prose := v
	prose.Width = min(v.Width, usualWidth)
	all, headline := handRows(v, s.withMissing()), s.headline(prose)
	var absences []string
	if s.Seat.Lobby != nil && !closed && (s.Now.isOver() || s.Seat.Pause != nil) {
		absences = s.Seat.Lobby.Cures(prose)
	}
	type spacing struct {
		gap      []string
		reserved int
	}
	spacings := []spacing{{[]string{""}, 1}, {nil, 1}, {nil, 0}}
	if v.Height < roomy {
		spacings = spacings[1:]
	}
	for _, sp := range spacings {
		room := v
		room.Height -= 2*len(sp.gap) + max(len(headline), sp.reserved)
		if table := drawTable(room, all); table != nil {
			return slices.Concat(sp.gap, table, sp.gap, headline, absences)
		}
	}
	return slices.Concat(headline, drawCrowded(v, all), absences)
}

// status is the last game's result, if that went by unasked, and the latest news.
func (s *scene) status(v console.View, width int) string {
	v.Width = width
	last := ""
	if s.LastGame.exists() {
		last = console.Cut(v.Paint(console.Faint, v.T("blackjack.last-game", narrator{v, s.LastGame}.verdict())), width)
	}
	return joinWords("\n", last, s.latestNews(v))
}

// waiting says whom the game waits for, if not this player, and until when.
func (s *scene) waiting(v console.View) (string, time.Time) {
	now := s.Now
	switch {
	case s.Seat.Pause != nil:
		return "", time.Time{}
	case s.Shuffle.all > 0:
		return s.Shuffle.text(v), time.Time{}
	case len(now.awaited()) > 0:
		return narrator{v, now}.waiting(), s.Seat.KeptUntil(now.awaited())
	case now.Holder == now.Me:
		return "", time.Time{}
	case now.Limit > 0:
		return narrator{v, now}.waiting(), s.Seat.TurnBegan.Add(now.Limit)
	}
	return narrator{v, now}.waiting(), time.Time{}
}

// withMissing corrects who is away where no step can: in a pause, and after the result.
func (s *scene) withMissing() stepView {
	m := s.Now
	m.Quit, m.Players = s.Seat.Quit, slices.Clone(m.Players)
	for i, p := range m.Players {
		switch {
		case s.Seat.Pause != nil:
			m.Players[i].Away = slices.Contains(s.Seat.Pause.Waiting, p.Name)
		case p.Away && m.isOver() && s.Seat.Lobby != nil:
			m.Players[i].Away = !slices.ContainsFunc(s.Seat.Lobby.Seats, func(l seat.LobbySeat) bool { return l.Name == p.Name && l.Present })
		}
	}
	return m
}

// heading names the game, says whether its deck may be known, and counts the cards left.
func (s *scene) heading(v console.View, width int) string {
	var rules, soft17, shortSoft17, fair string
	var warnings []string
	if s.Now.isCasino() {
		rules = v.T("blackjack.heading.casino", s.Now.Rules.Payout.String())
		soft17, shortSoft17 = v.T("blackjack.heading.s17"), "S17"
		if s.Now.Rules.HitSoft17 {
			soft17, shortSoft17 = v.T("blackjack.heading.h17"), "H17"
		}
	}
	if s.Now.Open {
		warnings = append(warnings, v.T("blackjack.heading.open"))
	}
	if s.Now.Stacked {
		warnings = append(warnings, v.T("blackjack.heading.stacked"))
	}
	if s.Now.Seeded {
		warnings = append(warnings, v.T("blackjack.heading.seeded"))
	}
	warning := v.Paint(console.Warning, strings.Join(warnings, dot(v)))
	deck := v.Paint(console.Faint, v.N("blackjack.heading.deck", s.Now.Deck))
	if s.Counting && s.Now.isCasino() && s.Now.Shuffled {
		warning = joinWords(dot(v), warning, v.Paint(console.Accent, v.T("blackjack.heading.new-shoe")))
	}
	if s.Now.Fair {
		fair = v.Paint(console.Good, v.T("blackjack.heading.fair"))
	}
	with := func(rules ...string) string { return joinWords(dot(v), joinWords(", ", rules...), fair, warning) }
	return banner(v, width, deck, with(rules, soft17), with(rules, shortSoft17), with(shortSoft17), joinWords(dot(v), shortSoft17, warning), warning)
}

// banner draws the top line with the first subtitle that fits. The last is
// shown even if that leaves no room for the corner.
func banner(v console.View, width int, corner string, subtitles ...string) string {
	left := ""
	for _, subtitle := range subtitles {
		left = joinWords(dot(v), v.Paint(console.Gold, v.Glyph("♠ ", "")+"Blackjack"), subtitle)
		if room := width - console.Width(left) - console.Width(corner) - 2; room > 0 {
			return left + " " + v.Paint(console.Faint, strings.Repeat(v.Glyph("─", "-"), room)) + " " + corner
		}
	}
	return console.Cut(left, width)
}

// headline is what must be seen, if there is such a thing: the result, or why nothing moves.
func (s *scene) headline(v console.View) []string {
	t, text := narrator{v, s.Now}, ""
	switch {
	case s.Seat.Pause != nil:
		text = v.Paint(console.Warning, s.Seat.Pause.Text(v))
	case s.Now.RanOut:
		text = v.Paint(console.Warning, t.ranOut()) + " " + v.Paint(s.resultTone(), t.verdict())
	case s.Now.isOver():
		text = v.Paint(s.resultTone(), t.verdict())
	case len(s.Now.awaited()) > 0:
		text = v.Paint(console.Warning, t.waiting())
	}
	return console.Wrap(text, v.Width)
}

// latestNews returns as many whole sentences as fit a line.
func (s *scene) latestNews(v console.View) string {
	line := ""
	for _, sentence := range (narrator{v, s.news.after}).changes(s.news.before) {
		if line != "" && console.Width(line+" "+sentence) > v.Width {
			break
		}
		line = joinWords(" ", line, sentence)
	}
	return console.Cut(line, v.Width)
}

func (s *scene) resultTone() console.Tone {
	if s.Now.Me >= 0 && s.Now.Players[s.Now.Me].Winner {
		return console.Gold
	}
	return console.Strong
}
