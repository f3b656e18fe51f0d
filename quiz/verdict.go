package quiz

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
