package quiz

import "slices"

// retryGap is how many questions come between a miss and its second try.
const retryGap = 3

// A Practice runs through some of a deck, with no ladder, until every question
// has been answered rightly.
type Practice struct {
	deck *Deck
	// queue holds the questions to come, with the one in play last.
	queue   []int
	item    Item
	attempt Attempt
}

// NewPractice takes the questions at some of the deck's indexes, in that order.
func NewPractice(deck *Deck, indexes []int) *Practice {
	p := &Practice{deck: deck, queue: slices.Clone(indexes)}
	slices.Reverse(p.queue)
	p.ask()
	return p
}

func (p *Practice) ask() {
	if n := len(p.queue); n > 0 {
		p.item = p.deck.deal(p.queue[n-1])
	}
}

// Left returns how many questions are still to be answered rightly.
func (p *Practice) Left() int { return len(p.queue) }

// Current returns the question in play and its index in the deck, while any is left.
func (p *Practice) Current() (item Item, index int) { return p.item, p.queue[len(p.queue)-1] }

// Enter takes the entry for the question in play, from [Item.Grade]. A question
// that was missed comes back a little later.
func (p *Practice) Enter(entry Entry) {
	last := len(p.queue) - 1
	p.attempt.Items, p.attempt.Entries = append(p.attempt.Items, p.item), append(p.attempt.Entries, entry)
	index := p.queue[last]
	p.queue = p.queue[:last]
	if !entry.Right() {
		p.queue = slices.Insert(p.queue, max(last-retryGap, 0), index)
	}
	p.ask()
}

// Attempt returns every answer so far, second tries included.
func (p *Practice) Attempt() Attempt { return p.attempt }
