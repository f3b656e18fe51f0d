package class

import (
	"math"
	"time"

	"github.com/games/games/quiz"
)

// A view is all that a phone is told. Of the questions it knows only what
// [quiz.Room.View] gives, which is no key before the reveal.
type view struct {
	Phase quiz.Phase `json:"phase"`
	Name  string     `json:"name"`
	Score int        `json:"score"`
	Team  int        `json:"team,omitzero"`
	Total int        `json:"total,omitzero"`
	Line  sheetLine  `json:",embed"`

	Seconds     float64  `json:"seconds,omitzero"`
	SecondsLeft *float64 `json:"seconds_left,omitzero"`

	Gained    int   `json:"gained,omitzero"`
	Votes     []int `json:"votes,omitzero"`
	Rank      int   `json:"rank,omitzero"`
	Players   int   `json:"players,omitzero"`
	TeamRank  int   `json:"team_rank,omitzero"`
	TeamScore *int  `json:"team_score,omitzero"`
	// Missed is there at the end, even if it is empty.
	Missed []sheetLine `json:"missed,omitzero"`
}

type sheetLine struct {
	Number      int      `json:"number,omitzero"`
	Text        string   `json:"text,omitzero"`
	Options     []string `json:"options,omitzero"`
	Chosen      string   `json:"chosen,omitzero"`
	Answer      string   `json:"answer,omitzero"`
	Explanation string   `json:"explanation,omitzero"`
}

func newSheetLine(l quiz.SheetLine) sheetLine {
	return sheetLine{l.Number, l.Text, l.Options, quiz.Letter(l.Chosen), quiz.Letter(l.Answer), l.Explanation}
}

func (c *Class) view(name string) *view {
	seen, _ := c.game.View(name) // a player who has a stream is in the room
	v := &view{Name: name, Score: seen.Player.Score, Team: seen.Player.Team, Total: len(c.Plan.Questions)}
	switch v.Phase, _ = c.game.Phase(); v.Phase {
	case quiz.PhaseLobby:
		return v
	case quiz.PhaseQuestion:
		v.Line = newSheetLine(seen.Sheet[0])
		if limit := c.Plan.Rules.Time; limit > 0 {
			left := max(limit-time.Since(c.opened), 0)
			v.Seconds, v.SecondsLeft = limit.Seconds(), new(math.Ceil(left.Seconds()))
		}
		return v
	case quiz.PhaseReveal:
		v.Line, v.Votes, v.Gained = newSheetLine(seen.Sheet[0]), seen.Sheet[0].Votes, seen.Gained
	case quiz.PhaseEnd:
		v.Total, v.Missed = len(seen.Sheet), misses(seen.Sheet)
	}
	if !c.game.hidden {
		v.Rank, v.Players = seen.Player.Rank, seen.Players
		if v.Team > 0 {
			v.TeamRank, v.TeamScore = seen.Team.Rank, new(seen.Team.Score)
		}
	}
	return v
}

func misses(sheet []quiz.SheetLine) []sheetLine {
	missed := []sheetLine{}
	for _, line := range sheet {
		if !line.Right {
			missed = append(missed, newSheetLine(line))
		}
	}
	return missed
}
