package quiz

import "slices"

// A Poll is a question that a [Room] has asked, with a count of its answers. It
// holds the key, and is for the host alone.
type Poll struct {
	Item  Item
	Shown Shown
	// Votes has a count for the option at each place of a [Choice] or a [Multiple].
	Votes []int
	// Answered counts the players who answered. Of them, Right earned full
	// credit, and Partly some.
	Answered, Right, Partly int
	// Removed has the places that [Room.RemoveOptions] took out.
	Removed []int
	// Dropped is set by [Room.Drop].
	Dropped bool

	content *Content
}

// Content is a question with its formatting, as a page draws it. It does not
// hold the key.
type Content struct {
	Passage Text `json:"passage,omitzero"`
	Stem    Text `json:"stem"`
	Form    Form `json:"form"`
}

// Content returns what a page draws of the item.
func (it Item) Content() Content { return Content{it.Question.Passage, it.Question.Stem, it.Form()} }

func newPoll(item Item) Poll {
	line := item.SheetLine(0)
	p := Poll{Item: item, Shown: line.Shown, content: line.Content}
	if p.Shown.Kind == KindChoice || p.Shown.Kind == KindMultiple {
		p.Votes = make([]int, len(p.Shown.Options))
	}
	return p
}

// count adds an entry to the poll, or with a weight of -1 takes it out.
func (p *Poll) count(e Entry, weight int) {
	if e.Response.IsZero() {
		return
	}
	p.Answered += weight
	if e.Right() {
		p.Right += weight
	} else if e.Credit > 0 {
		p.Partly += weight
	}
	if p.Votes != nil {
		for _, place := range p.Item.Places(e.Response) {
			p.Votes[place] += weight
		}
	}
}

func (p *Poll) isRemoved(r Response) bool {
	return len(p.Removed) > 0 && slices.Contains(p.Removed, p.Item.Place(r))
}

// Poll returns the question of a number, from 1 to the number asked.
func (r *Room) Poll(number int) Poll {
	poll := r.polls[number-1]
	poll.Votes = slices.Clone(poll.Votes)
	return poll
}

// Polls returns the questions that were asked and not dropped.
func (r *Room) Polls() (polls []Poll) {
	for i, poll := range r.polls {
		if !poll.Dropped {
			polls = append(polls, r.Poll(i+1))
		}
	}
	return polls
}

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
