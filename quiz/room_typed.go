package quiz

import "slices"

// A TypedAnswer is what some players typed, in any of its spellings.
type TypedAnswer struct {
	Text  string `json:"text"`
	Count int    `json:"count"`
	Right bool   `json:"right"`
}

// revealedTyped returns the answer of the question that has just been revealed, if it is a [Typed].
func (r *Room) revealedTyped() (_ Typed, ok bool) {
	if r.phase != PhaseReveal {
		return Typed{}, false
	}
	typed, ok := r.polls[len(r.polls)-1].Item.Question.Answer.(Typed)
	return typed, ok
}

// TypedAnswers returns the answers to a [Typed] question that has just been
// revealed, the commonest first.
func (r *Room) TypedAnswers() (answers []TypedAnswer) {
	typed, ok := r.revealedTyped()
	if !ok {
		return nil
	}
	places := map[string]int{}
	for _, p := range r.players {
		if entry := p.entries[len(r.polls)-1]; !entry.Response.IsZero() {
			same := typed.Comparable(entry.Response.Text)
			if _, known := places[same]; !known {
				places[same], answers = len(answers), append(answers, TypedAnswer{Text: entry.Response.Text, Right: entry.Right()})
			}
			answers[places[same]].Count++
		}
	}
	slices.SortStableFunc(answers, func(a, b TypedAnswer) int { return b.Count - a.Count })
	return answers
}

// Accept makes one more answer right in a [Typed] question that has just been
// revealed, and scores that again.
func (r *Room) Accept(text string) error {
	typed, ok := r.revealedTyped()
	if !ok {
		return ErrClosed
	}
	if credit, err := typed.Grade(Response{Text: text}); err != nil || credit == FullCredit {
		return err
	}
	last := len(r.polls) - 1
	typed.Accepted = append(slices.Clone(typed.Accepted), text)
	r.polls[last].Item.Question.Answer = typed
	for _, p := range slices.Concat(r.players, r.kicked) {
		if last < len(p.entries) {
			p.entries[last].Credit, _ = typed.Grade(p.entries[last].Response) // a blank is refused, and earns nothing
		}
	}
	r.recount()
	return nil
}
