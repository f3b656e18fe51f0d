package class

import (
	"math"
	"slices"
	"time"

	"github.com/games/games/quiz"
)

// A View is all that a phone is told. Of the questions it knows only what
// [quiz.Room.View] gives, which is no key before the reveal.
type View struct {
	Phase quiz.Phase `json:"phase"`
	// Game is the [Plan.Tag].
	Game      string `json:"game"`
	Name      string `json:"name"`
	MayRename bool   `json:"may_rename,omitzero"`
	// Score is nil in a self-paced test.
	Score *int            `json:"score,omitzero"`
	Team  int             `json:"team,omitzero"`
	Total int             `json:"total,omitzero"`
	Line  *quiz.SheetLine `json:",embed"`

	MayChange   bool         `json:"may_change,omitzero"`
	Decimal     quiz.Decimal `json:"decimal,omitzero"`
	Seconds     float64      `json:"seconds,omitzero"`
	SecondsLeft *float64     `json:"seconds_left,omitzero"`

	Gained    int  `json:"gained,omitzero"`
	Rank      int  `json:"rank,omitzero"`
	Players   int  `json:"players,omitzero"`
	TeamRank  int  `json:"team_rank,omitzero"`
	TeamScore *int `json:"team_score,omitzero"`
	// Missed is there at the end, even if it is empty.
	Missed []quiz.SheetLine `json:"missed,omitzero"`

	// The rest is for a self-paced test. Filled counts the answers, and is there once it
	// is handed in.
	SelfPaced bool        `json:"self_paced,omitzero"`
	Title     string      `json:"title,omitzero"`
	Questions []TestLine  `json:"questions,omitzero"`
	Filled    *int        `json:"filled,omitzero"`
	Result    *TestResult `json:",embed"`
}

func (c *Class) view(name string) *View {
	if c.game.exam != nil {
		return c.examView(name)
	}
	seen, _ := c.game.View(name) // a player who has a stream is in the room
	v := &View{Game: c.Plan.Tag(), Name: name, MayRename: seen.MayRename, Score: new(seen.Player.Score), Team: seen.Player.Team, Total: len(c.Plan.Questions)}
	v.Phase, _ = c.game.Phase()
	switch v.Phase {
	case quiz.PhaseLobby:
		return v
	case quiz.PhaseQuestion:
		v.Line, v.MayChange = &seen.Sheet[0], seen.MayChange
		if v.Line.Kind == quiz.KindNumeric || v.Line.Kind == quiz.KindGaps {
			v.Decimal = c.Plan.Rules.Decimal
		}
		if c.countdown.Limit > 0 {
			left := max(time.Until(c.countdown.Deadline), 0)
			v.Seconds, v.SecondsLeft = c.countdown.Limit.Seconds(), new(math.Ceil(left.Seconds()))
		}
		return v
	case quiz.PhaseReveal:
		v.Line, v.Gained = &seen.Sheet[0], seen.Gained
	case quiz.PhaseEnd:
		v.Total = len(seen.Sheet)
		v.Missed = slices.DeleteFunc(append([]quiz.SheetLine{}, seen.Sheet...), func(l quiz.SheetLine) bool { return l.Right })
	}
	if !c.game.hidden {
		v.Rank, v.Players = seen.Player.Rank, seen.Players
		if v.Team > 0 {
			v.TeamRank, v.TeamScore = seen.Team.Rank, new(seen.Team.Score)
		}
	}
	return v
}
