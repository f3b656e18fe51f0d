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
