package class

import (
	"math"
	"slices"
	"time"

	"github.com/games/games/quiz"
)

// A TestResult is how a pupil did in a self-paced test.
type TestResult struct {
	// Grade is nil while an answer is still to be marked.
	Grade *float64 `json:"grade"`
	Scale float64  `json:"scale"`
}

// A TestLine is one question of a self-paced test.
type TestLine struct {
	quiz.SheetLine
	// Keys has all the right replies, if the teacher has left the question with several.
	Keys []quiz.Reply `json:"keys,omitempty"`
}

// examView has no key, score or grade before the reveal.
func (c *Class) examView(name string) *View {
	e := c.game.exam
	p := e.papers[name]
	v := &View{Phase: PhaseSubmitted, Game: c.Plan.Tag(), Name: name, Title: c.Plan.Title, Total: len(e.items), SelfPaced: true}
	work, isMarked := c.marked.Pupils[name]
	switch {
	case e.revealed:
		v.Phase, v.Result = quiz.PhaseEnd, &TestResult{work.Grade, c.marked.Scale}
		if isMarked && p.hasBegun() {
			v.Questions = c.markedLines(p, work)
		}
	case p.isWorking():
		v.Phase, v.Questions, v.Decimal, v.MayRename = PhaseTest, c.examLines(p), c.Plan.Rules.Decimal, p.answered == 0
		if e.Millis > 0 {
			v.Seconds, v.SecondsLeft = e.Time().Seconds(), new(math.Ceil(p.timeLeft(c.examClock()).Seconds()))
		}
	case !p.submitted && !e.closed:
		v.Phase, v.MayRename = quiz.PhaseLobby, true
	default:
		v.Filled = new(p.answered)
	}
	return v
}

func (c *Class) examLines(p *paper) []TestLine {
	e := c.game.exam
	for i := len(p.blank); i < len(p.order); i++ {
		p.blank = append(p.blank, TestLine{SheetLine: p.order[i].Item(e.items).SheetLine(i + 1)})
	}
	lines := slices.Clone(p.blank)
	for i, placed := range p.order {
		lines[i].Chosen = placed.Item(e.items).Reply(p.entries[placed.Index].Response, c.Plan.Rules.Decimal)
	}
	return lines
}

func (c *Class) markedLines(p *paper, work MarkedWork) []TestLine {
	lines := c.examLines(p)
	for i, placed := range p.order {
		item, entry := placed.Item(c.game.exam.items), work.Entries[placed.Index]
		q, decimal := c.marked.Questions[placed.Index], c.Plan.Rules.Decimal
		lines[i].Chosen, lines[i].Verdict = item.Reply(entry.Response, decimal), new(q.Verdict(item, entry, decimal))
		if len(q.Keys) > 1 {
			for _, key := range q.Keys {
				lines[i].Keys = append(lines[i].Keys, item.Reply(key.Key(), decimal))
			}
		}
	}
	return lines
}

// Progress is how far a pupil is in a self-paced test. It holds no mark, so it may be projected.
type Progress struct {
	Name      string `json:"name"`
	Begun     bool   `json:"begun"`
	Answered  int    `json:"answered"`
	Submitted bool   `json:"submitted"`
	// Minutes is the time that she has left, rounded up, if the test has a limit.
	Minutes int `json:"minutes"`
}

func (c *Class) progress(players []quiz.Standing) []Progress {
	all, now := make([]Progress, len(players)), c.examClock()
	for i, player := range players {
		p := c.game.exam.papers[player.Name]
		all[i] = Progress{player.Name, p.hasBegun(), p.answered, p.submitted, 0}
		if c.game.exam.Millis > 0 {
			all[i].Minutes = int((p.timeLeft(now) + time.Minute - 1) / time.Minute)
		}
	}
	return all
}
