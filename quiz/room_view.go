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

// A SheetLine is a question as one player sees it.
type SheetLine struct {
	Number int `json:"number"`
	Shown  `json:",embed"`
	// Content is nil if Shown has all of the question.
	Content *Content `json:"content,omitzero"`
	Removed []string `json:"removed,omitempty"`
	Chosen  Reply    `json:"chosen,omitzero"`
	// Absent is set if the player was not in the game for the question.
	Absent bool `json:"absent,omitzero"`
	// Verdict is nil until the reveal.
	*Verdict `json:",embed"`
}

// SheetLine returns the item under a number, with no answer yet.
func (it Item) SheetLine(number int) SheetLine {
	line := SheetLine{Number: number, Shown: it.Shown()}
	isFormatted := func(t Text) bool { return !t.IsPlain() }
	if len(it.Question.Passage) > 0 || slices.ContainsFunc(it.Question.Asking(), isFormatted) {
		line.Content = new(it.Content())
	}
	return line
}

// A Verdict is how a player did on a question, with its key.
type Verdict struct {
	Answer Reply `json:"answer"`
	// Accepted spells out all that a typed or numeric question takes as right.
	Accepted string  `json:"accepted,omitzero"`
	Credit   float64 `json:"credit"`
	Right    bool    `json:"right"`
	// Unmarked is an open answer that the teacher has yet to read, and Annulled a
	// question that she has left uncounted.
	Unmarked bool `json:"unmarked,omitzero"`
	Annulled bool `json:"annulled,omitzero"`
	// Parts says which prompts, places or gaps were right.
	Parts []bool `json:"parts,omitempty"`
	Votes []int  `json:"votes,omitempty"`
	// Answered counts the players who answered.
	Answered    int    `json:"answered"`
	Explanation string `json:"explanation,omitzero"`
	// Formatted is the explanation, if it is not plain.
	Formatted Text `json:"formatted_explanation,omitzero"`
	// Feedback is the author's remark on the option that was chosen.
	Feedback Text `json:"feedback,omitempty"`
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

// Verdict returns what a pupil is told of her entry, without the votes of others.
func (it Item) Verdict(entry Entry, decimal Decimal) Verdict {
	q := it.Question
	v := Verdict{
		Answer: it.Reply(q.Answer.Key(), decimal), Credit: entry.Credit, Right: entry.Right(), Parts: rightParts(q.Answer, entry.Response),
		Unmarked: entry.Unmarked, Explanation: q.Explanation.String(),
	}
	if !q.Explanation.IsPlain() {
		v.Formatted = q.Explanation
	}
	switch a := q.Answer.(type) {
	case Typed, Numeric:
		v.Accepted = it.DescribeKey(decimal)
	case Choice:
		if a.Feedback != nil && !entry.Response.IsZero() {
			v.Feedback = a.Feedback[entry.Response.Options[0]]
		}
	}
	return v
}

// rightParts says which parts of a response earned their share of the credit.
func rightParts(a Answer, r Response) (parts []bool) {
	switch a := a.(type) {
	case Matching, Ordering:
		for i, option := range r.Options {
			parts = append(parts, option == a.Key().Options[i])
		}
	case Gaps:
		for i, gap := range r.Gaps {
			credit, _ := a[i].Grade(gap) // a blank is refused, and earns nothing
			parts = append(parts, credit == FullCredit)
		}
	}
	return parts
}
