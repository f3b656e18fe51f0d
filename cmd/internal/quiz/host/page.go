package host

import (
	"strings"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/solo"
	"github.com/games/games/quiz"
)

// A classPage is what a browser draws the projector from. It holds no key before
// the reveal, and no ranking while that is hidden.
type classPage struct {
	Phase     quiz.Phase  `json:"phase"`
	Title     string      `json:"title"`
	Roster    solo.Roster `json:"roster"`
	SelfPaced bool        `json:"self_paced"`
	// Bank and Status are for the lobby.
	Bank   string `json:"bank"`
	Status string `json:"status"`

	Content  *quiz.Content `json:"content,omitzero"`
	Answered int           `json:"answered"`
	Expected int           `json:"expected"`
	Awaited  string        `json:"awaited,omitzero"`
	Deadline time.Time     `json:"deadline,omitzero"`

	Verdict *quiz.Verdict `json:"verdict,omitzero"`
	// Tally counts the answers that were right, partly right and wrong.
	Tally []int              `json:"tally"`
	Typed []quiz.TypedAnswer `json:"typed"`

	Players []quiz.Standing `json:"players"`
	Teams   []quiz.Standing `json:"teams"`
	Missed  []missPage      `json:"missed"`
}

func (classPage) SceneName() string { return "class" }

type missPage struct {
	Kind  quiz.Kind `json:"kind"`
	Stem  quiz.Text `json:"stem"`
	Share string    `json:"share"`
}

func (h *host) page() console.PageState {
	s, v := &h.stage, h.view
	if s.isTest() && s.Phase != quiz.PhaseLobby {
		return h.testPage()
	}
	p := classPage{Phase: s.Phase, Title: s.title(v), Roster: h.roster(), Bank: s.plan.Bank, Deadline: s.Deadline, SelfPaced: s.isTest()}
	poll := s.Poll
	switch s.Phase {
	case quiz.PhaseLobby:
		p.Status = either(s.longEmpty && len(s.Players) == 0, v.T("class.lobby.lonely"), s.lobbyStatus(v))
		return p
	case quiz.PhaseQuestion:
		p.Content, p.Answered, p.Expected = new(poll.Item.Content()), poll.Answered, poll.Answered+len(s.Awaited)
		p.Status, p.Awaited = s.turnout(v), s.lastFew(v)
		return p
	case quiz.PhaseReveal:
		p.Content, p.Verdict = new(poll.Item.Content()), new(poll.Item.Verdict(quiz.Entry{}, s.plan.Rules.Decimal))
		p.Verdict.Votes, p.Verdict.Answered = poll.Votes, poll.Answered
		p.Typed = s.Typed
		p.Tally = []int{poll.Right, poll.Partly, poll.Answered - poll.Right - poll.Partly}
	default:
		for _, i := range s.hardest() {
			q := s.Polls[i].Item.Question
			p.Missed = append(p.Missed, missPage{q.Kind(), q.Stem, s.shareRight(v, i)})
		}
	}
	if !s.Hidden {
		scorers := s.scorers()
		p.Players, p.Teams = leadersOnPage(v, scorers[:min(len(scorers), 2*topPlayers)]), leadersOnPage(v, s.Teams)
	}
	return p
}

func leadersOnPage(v console.View, all []quiz.Standing) (leaders []quiz.Standing) {
	for _, s := range all {
		leaders = append(leaders, quiz.Standing{Name: nameOf(v, s), Score: s.Score, Rank: s.Rank})
	}
	return leaders
}

// roster is how phones get in, and who has.
func (h *host) roster() solo.Roster {
	s := &h.stage
	r := solo.Roster{Address: s.shortURL(), PIN: s.plan.PIN, Locked: s.Locked, Kicked: s.Kicked}
	for _, modules := range s.code {
		var row strings.Builder
		for _, dark := range modules {
			row.WriteString(either(dark, "#", " "))
		}
		r.Code = append(r.Code, row.String())
	}
	for _, p := range h.class.Players() {
		r.Players = append(r.Players, solo.Member{Name: p.Name, Team: p.Team})
	}
	return r
}

// Roster implements [solo.Audience].
func (a *Audience) Roster() *solo.Roster {
	a.host.stage.Board = a.host.class.Board()
	return new(a.host.roster())
}

// A noticePage is a scene of one sentence.
type noticePage struct {
	Title string `json:"title"`
}

func (noticePage) SceneName() string { return "welcome" }

// A testPage is what a browser draws a self-paced test from, once it has begun.
type testPage struct {
	Title     string           `json:"title"`
	Status    string           `json:"status"`
	Roster    solo.Roster      `json:"roster"`
	Papers    []class.Progress `json:"papers"`
	Questions int              `json:"questions"`
	Timed     bool             `json:"timed"`
	Ended     bool             `json:"ended"`
}

func (testPage) SceneName() string { return "test" }

func (h *host) testPage() testPage {
	s := &h.stage
	return testPage{
		Title: s.title(h.view), Status: s.testStatus(h.view), Roster: h.roster(), Papers: s.papersByName(),
		Questions: len(s.plan.Questions), Timed: s.plan.SelfPaced.Millis > 0, Ended: s.Phase == quiz.PhaseEnd,
	}
}
