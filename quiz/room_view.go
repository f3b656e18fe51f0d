package quiz

import "slices"

// A RoomView is all that one player may know. While a question is open, nothing
// in it depends on that question's key.
type RoomView struct {
	// Player and Team are the standings of the player and of their team, among
	// so many Players.
	Player, Team Standing
	Players      int
	// Sheet has the current question; at the end, it has all that were counted.
	Sheet []SheetLine
	// Gained is what the question just revealed added to the score.
	Gained int
	// MayRename is set until the player's first answer, and MayChange while an
	// answer that was given may be replaced.
	MayRename, MayChange bool
}

// View returns what a player may know.
func (r *Room) View(name string) (RoomView, error) {
	p := r.player(name)
	if p == nil {
		return RoomView{}, ErrNoSuchPlayer
	}
	v := RoomView{Player: r.standing(p), Players: len(r.players), MayRename: r.phase != PhaseEnd && !p.hasAnswered()}
	if p.team > 0 {
		v.Team = r.teamStanding(p.team)
	}
	switch last := len(r.polls) - 1; r.phase {
	case PhaseQuestion:
		v.Sheet, v.MayChange = []SheetLine{r.sheetLine(p, last)}, p.mayChange && !p.entries[last].Response.IsZero()
	case PhaseReveal:
		v.Sheet, v.Gained = []SheetLine{r.sheetLine(p, last)}, r.rules.Points(p.entries[last])
	case PhaseEnd:
		for i, poll := range r.polls {
			if !poll.Dropped {
				v.Sheet = append(v.Sheet, r.sheetLine(p, i))
			}
		}
	}
	return v, nil
}

// Entry returns a player's entry for the latest question, if there are both.
func (r *Room) Entry(name string) Entry {
	if p := r.player(name); p != nil && len(p.entries) > 0 {
		return p.entries[len(p.entries)-1]
	}
	return Entry{}
}

func (r *Room) sheetLine(p *roomPlayer, i int) SheetLine {
	poll, entry := &r.polls[i], p.entries[i]
	line := SheetLine{
		Number: i + 1, Shown: poll.Shown, Content: poll.content, Removed: Letters(poll.Removed),
		Chosen: poll.Item.Reply(entry.Response, r.rules.Decimal), Absent: entry.Absent,
	}
	if r.phase != PhaseQuestion {
		line.Verdict = new(poll.Item.Verdict(entry, r.rules.Decimal))
		line.Votes, line.Answered = slices.Clone(poll.Votes), poll.Answered
	}
	return line
}
