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
	ErrBadName      = errors.New("quiz: a name has from 1 to 60 characters")
	ErrNameTaken    = errors.New("quiz: that name is taken")
	ErrNameFixed    = errors.New("quiz: a player who has answered keeps their name")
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
	// Decimal is how the game's language writes numbers.
	Decimal Decimal
}

// Points returns what an entry adds to a live score.
func (rules RoomRules) Points(e Entry) int {
	points := fullPoints * e.Credit
	if rules.Speed && rules.Time > 0 {
		points *= 1 - max(e.After, 0).Seconds()/(2*rules.Time.Seconds())
	}
	return int(math.Round(points))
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
	// players are in order of arrival, and byKey has them by their NameKey.
	players []*roomPlayer
	byKey   map[string]*roomPlayer
	// kicked keeps those who were removed, so that they can be restored.
	kicked []*roomPlayer
	teams  []roomTeam
	// scores are in rising order. They may lack those of the newest players,
	// who have none yet and so outrank nobody.
	scores []int
}

// NewRoom returns an empty lobby.
func NewRoom(rules RoomRules) *Room {
	return &Room{rules: rules, phase: PhaseLobby, byKey: map[string]*roomPlayer{}, teams: make([]roomTeam, max(rules.Teams, 0))}
}

// Phase returns what the room is doing, and how many questions it has asked.
func (r *Room) Phase() (phase Phase, asked int) { return r.phase, len(r.polls) }

// Ask opens a question, after revealing one that is still open.
func (r *Room) Ask(item Item) error {
	if r.phase == PhaseEnd {
		return ErrOver
	}
	r.Reveal()
	r.polls = append(r.polls, newPoll(item))
	r.phase = PhaseQuestion
	for _, p := range r.players {
		p.entries, p.mayChange = append(p.entries, Entry{}), false
	}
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
	poll, earlier := &r.polls[number-1], p.entries[number-1]
	entry, err := poll.Item.Grade(response)
	switch {
	case err != nil, poll.isRemoved(response):
		return false, ErrBadResponse
	case earlier.Response.Equal(response):
		return false, nil
	case !earlier.Response.IsZero() && !p.mayChange:
		return false, ErrAnswered
	case r.phase != PhaseQuestion, number != len(r.polls), r.rules.Time > 0 && after > r.rules.Time:
		return false, ErrClosed
	}
	entry.After = after
	poll.count(earlier, -1)
	poll.count(entry, 1)
	// Her own phone works after all, so nobody else may take her name.
	p.entries[number-1], p.mayChange, p.released = entry, false, false
	return true, nil
}

// RemoveOptions takes the options at some places out of an open [Choice], as a
// show's lifeline does. Votes for them are cancelled, and everyone may vote again.
func (r *Room) RemoveOptions(places []int) error {
	if r.phase != PhaseQuestion {
		return ErrClosed
	}
	last := len(r.polls) - 1
	poll := &r.polls[last]
	if poll.Shown.Kind != KindChoice || !areDistinct(places, len(poll.Votes)) {
		return ErrBadResponse
	}
	poll.Removed = slices.Clone(places)
	for _, p := range r.players {
		p.mayChange = true
		if poll.isRemoved(p.entries[last].Response) {
			poll.count(p.entries[last], -1)
			p.entries[last] = Entry{}
		}
	}
	return nil
}

// Reveal closes the open question, if there is one, and scores it. No score
// moves before then, as that would give the key away.
func (r *Room) Reveal() {
	if r.phase == PhaseQuestion {
		r.phase = PhaseReveal
		r.score(len(r.polls) - 1)
		r.rank()
	}
}

// Drop closes the open question, if there is one, without counting it for
// anybody. It keeps its number, but is in no attempt and no result.
func (r *Room) Drop() {
	if r.phase == PhaseQuestion {
		r.phase, r.polls[len(r.polls)-1].Dropped = PhaseReveal, true
	}
}

// End finishes the game, after revealing a question that is still open.
func (r *Room) End() {
	r.Reveal()
	r.phase = PhaseEnd
	for _, p := range r.players {
		p.released = false
	}
}

// Attempt returns a player's work on the [Room.Polls]. It is empty for an unknown name.
func (r *Room) Attempt(name string) (a Attempt) {
	if p := r.player(name); p != nil {
		for i, poll := range r.polls {
			if !poll.Dropped {
				a.Items, a.Entries = append(a.Items, poll.Item), append(a.Entries, p.entries[i])
			}
		}
	}
	return a
}
