package quiz

import (
	"errors"
	"math"
	"slices"
	"time"
)

// The reasons for which a [Room] refuses something, beside [ErrBadResponse]
// and [ErrOver]. A refusal changes nothing.
var (
	ErrBadName      = errors.New("quiz: a name has from 1 to 24 characters")
	ErrNameTaken    = errors.New("quiz: that name is taken")
	ErrRoomLocked   = errors.New("quiz: the room is locked")
	ErrRoomFull     = errors.New("quiz: the room is full")
	ErrNoSuchPlayer = errors.New("quiz: no such player")
	ErrAnswered     = errors.New("quiz: another answer was already given")
	ErrClosed       = errors.New("quiz: that question is not open")
)

// A Phase is what a [Room] is doing.
type Phase string

// The phases.
const (
	PhaseLobby    Phase = "lobby"
	PhaseQuestion Phase = "question"
	PhaseReveal   Phase = "reveal"
	PhaseEnd      Phase = "end"
)

const fullPoints = 1000

// RoomRules describe a game in a [Room].
type RoomRules struct {
	// Time limits each question, unless it is zero.
	Time time.Duration
	// Speed makes a right answer's 1,000 points fall evenly to 500 over Time.
	Speed bool
	// Teams is how many teams the players are dealt into, or zero.
	Teams int
}

// A Room is a game in which up to 2,000 players answer each question at once.
// [Room.Ask] and [Room.Reveal] take turns until [Room.End]. It has no clock and
// no randomness, so the same calls always build the same Room.
//
// A player is known by the name that [Room.Join] returned.
type Room struct {
	rules  RoomRules
	phase  Phase
	locked bool
	polls  []Poll
	// players are in order of arrival, and byKey has them by their nameKey.
	players []*roomPlayer
	byKey   map[string]*roomPlayer
	teams   []teamTotal
	// scores are in rising order. They may lack those of the newest players,
	// who have none yet and so outrank nobody.
	scores []int
}

// A Poll is a question that was asked, with the votes for the option at each place.
type Poll struct {
	Item  Item
	Votes []int
	// Answered counts the players who answered, and Right those who earned full credit.
	Answered, Right int
}

// count adds an answer to the poll, or with a weight of -1 takes it out.
func (p *Poll) count(e Entry, weight int) {
	if e.Response.IsZero() {
		return
	}
	p.Votes[p.Item.Place(e.Response)] += weight
	p.Answered += weight
	if e.Right() {
		p.Right += weight
	}
}

// NewRoom returns an empty lobby.
func NewRoom(rules RoomRules) *Room {
	return &Room{rules: rules, phase: PhaseLobby, byKey: map[string]*roomPlayer{}, teams: make([]teamTotal, max(rules.Teams, 0))}
}

// Phase returns what the room is doing, and how many questions it has asked.
func (r *Room) Phase() (phase Phase, asked int) { return r.phase, len(r.polls) }

// Ask opens a question, after revealing one that is still open.
func (r *Room) Ask(item Item) error {
	if r.phase == PhaseEnd {
		return ErrOver
	}
	r.Reveal()
	r.polls = append(r.polls, Poll{Item: item, Votes: make([]int, len(item.Form().Options))})
	r.phase = PhaseQuestion
	return nil
}

// Answer takes a player's response to the question of a number, counted from 1,
// given so long after it was asked. The first answer stands. Repeating it is no
// error, even after the question has closed, but is not fresh.
func (r *Room) Answer(name string, number int, response Response, after time.Duration) (fresh bool, err error) {
	p := r.player(name)
	switch {
	case p == nil:
		return false, ErrNoSuchPlayer
	case response.IsZero():
		return false, ErrBadResponse
	case number < 1 || number > len(r.polls):
		return false, ErrClosed
	}
	poll, earlier := &r.polls[number-1], p.entry(number).Response
	entry, err := poll.Item.Grade(response)
	switch {
	case err != nil:
		return false, err
	case earlier.Equal(response):
		return false, nil
	case !earlier.IsZero():
		return false, ErrAnswered
	case r.phase != PhaseQuestion, number != len(r.polls), r.rules.Time > 0 && after > r.rules.Time:
		return false, ErrClosed
	}
	entry.After = after
	p.entries = append(append(p.entries, make([]Entry, number-1-len(p.entries))...), entry)
	poll.count(entry, 1)
	return true, nil
}

func (rules RoomRules) points(e Entry) int {
	points := fullPoints * e.Credit
	if rules.Speed && rules.Time > 0 {
		points *= 1 - max(e.After, 0).Seconds()/(2*rules.Time.Seconds())
	}
	return int(math.Round(points))
}

// Reveal closes the open question, if there is one, and scores it. No score
// moves before then, as that would give the key away.
func (r *Room) Reveal() {
	if r.phase != PhaseQuestion {
		return
	}
	r.phase = PhaseReveal
	for _, p := range r.players {
		entry := p.entry(len(r.polls))
		p.score += r.rules.points(entry)
		if entry.Right() {
			p.right++
		}
	}
	r.tally()
}

// End finishes the game. The answers to a question that is still open count.
func (r *Room) End() {
	r.Reveal()
	r.phase = PhaseEnd
}

// Poll returns the question of a number, from 1 to the number asked. It holds
// the key, and is for the host alone.
func (r *Room) Poll(number int) Poll {
	poll := r.polls[number-1]
	poll.Votes = slices.Clone(poll.Votes)
	return poll
}

// Polls returns every question that was asked.
func (r *Room) Polls() []Poll {
	polls := make([]Poll, len(r.polls))
	for i := range polls {
		polls[i] = r.Poll(i + 1)
	}
	return polls
}

// Attempt returns a player's work so far, which is empty for an unknown name.
func (r *Room) Attempt(name string) (a Attempt) {
	if p := r.player(name); p != nil {
		for i, poll := range r.polls {
			a.Items, a.Entries = append(a.Items, poll.Item), append(a.Entries, p.entry(i+1))
		}
	}
	return a
}
