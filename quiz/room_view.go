package quiz

import "slices"

// A RoomView is all that one player may know. While a question is open, nothing
// in it depends on that question's key.
type RoomView struct {
	// Player and Team are the standings of the player and of their team, among
	// so many Players.
	Player, Team Standing
	Players      int
	// Sheet has the current question; at the end, it has every question.
	Sheet []SheetLine
	// Gained is what the question just revealed added to the score.
	Gained int
}

// A SheetLine is a question as one player sees it.
type SheetLine struct {
	Number int `json:"number"`
	Shown  `json:",embed"`
	// Chosen is the letter of the player's option, if any.
	Chosen string `json:"chosen,omitzero"`
	// The rest is zero until the reveal.
	Answer      string `json:"answer,omitzero"`
	Right       bool   `json:"right,omitzero"`
	Explanation string `json:"explanation,omitzero"`
	Votes       []int  `json:"votes,omitzero"`
}

// View returns what a player may know.
func (r *Room) View(name string) (RoomView, error) {
	p := r.player(name)
	if p == nil {
		return RoomView{}, ErrNoSuchPlayer
	}
	v := RoomView{Player: r.standing(p), Players: len(r.players)}
	if p.team > 0 {
		v.Team = r.teamStanding(p.team)
	}
	first := max(len(r.polls), 1)
	if r.phase == PhaseEnd {
		first = 1
	}
	for number := first; number <= len(r.polls); number++ {
		v.Sheet = append(v.Sheet, r.sheetLine(p, number))
	}
	if r.phase == PhaseReveal {
		v.Gained = r.rules.points(p.entry(len(r.polls)))
	}
	return v, nil
}

func (r *Room) sheetLine(p *roomPlayer, number int) SheetLine {
	poll, entry := &r.polls[number-1], p.entry(number)
	line := SheetLine{Number: number, Shown: poll.Item.Shown(), Chosen: Letter(poll.Item.Place(entry.Response))}
	if r.phase != PhaseQuestion {
		line.Answer, line.Right = Letter(poll.Item.KeyPlace()), entry.Right()
		line.Explanation, line.Votes = poll.Item.Question.Explanation.String(), slices.Clone(poll.Votes)
	}
	return line
}
