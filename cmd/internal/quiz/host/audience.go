package host

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/solo"
	"github.com/games/games/quiz"
)

// votingTime is how long a lifeline waits for the phones.
const votingTime = 10 * time.Second

// students is how many players the lifeline of that name asks.
const students = 3

// An Audience is the phones that play along with a ladder game. It implements
// [solo.Audience].
type Audience struct {
	host   *host
	random *rand.Rand
	// failed is set if the question in play never reached the phones.
	failed bool
}

// WithAudience holds a lobby, calls play when the host starts the show, and then
// ends the phones' game.
func WithAudience(ctx context.Context, con *console.Console, cfg Config, random *rand.Rand, play func(*Audience) error) error {
	h := newHost(con, cfg)
	word, err := h.runUntil(ctx, start)
	con.SetScene(console.Scene{})
	if word == start {
		h.inShow = true
		err = play(&Audience{host: h, random: random})
	}
	_ = h.class.End() // refresh tells of a journal that failed
	h.refresh()
	if word == start {
		con.Show(audienceEvent{newStandings(&h.stage), &h.stage})
	} else if !h.stage.begun() {
		con.Show(console.Note(h.view.T("class.nobody-came")))
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// Changed receives when the [Audience.Caption] may have changed.
func (a *Audience) Changed() <-chan struct{} { return a.host.class.Changed() }

// Caption shows latecomers the way in, and the contestant how many have answered.
func (a *Audience) Caption(v console.View) string {
	s := a.host.stage
	s.Board = a.host.class.Board()
	line := either(s.Locked, v.T("class.locked"), s.addressAndPIN())
	if turnout := s.turnout(v); s.Phase == quiz.PhaseQuestion && console.Width(turnout)+2+console.Width(line) <= v.Width {
		line = console.Spread(turnout, line, v.Width)
	} else {
		line = console.PadLeft(console.Cut(line, v.Width), v.Width)
	}
	return v.Paint(console.Faint, line)
}

// Commands returns the host's words that manage the players.
func (a *Audience) Commands(ctx context.Context) (commands []console.Command) {
	for _, c := range playerChoices() {
		commands = append(commands, console.Command{Choice: c, Run: func(text string) error {
			a.host.refresh()
			// It may have asked something of its own, so the show must ask again.
			return cmp.Or(a.host.handle(ctx, console.Answer{Word: c.Word, Text: text}), console.ErrWoken)
		}})
	}
	return commands
}

// Asked puts a question on the phones. The show goes on if it cannot be saved.
func (a *Audience) Asked(item quiz.Item) {
	a.failed = a.host.class.Ask(item) != nil
	a.host.refresh()
}

// Update gives the phones the options that are out, and the clock.
func (a *Audience) Update(removed []int, limit time.Duration, deadline time.Time) {
	if !a.failed {
		a.failed = a.host.class.RemoveOptions(removed) != nil
		a.host.class.ShowCountdown(class.Countdown{Limit: limit, Deadline: deadline})
	}
}

// Revealed gives the phones their results.
func (a *Audience) Revealed() {
	_ = a.host.class.Reveal() // refresh tells of a journal that failed
	a.host.refresh()
}

// Advise waits for the votes that a lifeline needs. It returns nil if nobody votes.
func (a *Audience) Advise(l quiz.Lifeline, wait solo.Wait) (*solo.Advice, error) {
	game, until := a.host.class, time.Now().Add(votingTime)
	defer time.AfterFunc(votingTime, game.Wake).Stop()
	for !a.failed {
		a.host.refresh()
		ballots := game.Ballots()
		voted := slices.DeleteFunc(slices.Clone(ballots), func(b class.Ballot) bool { return b.Option == quiz.NoOption })
		if len(voted) == len(ballots) || areEnough(l, voted, ballots[0].Rank) || !time.Now().Before(until) {
			return a.advice(l, voted), nil
		}
		game.ShowCountdown(class.Countdown{Limit: votingTime, Deadline: until})
		if err := wait(until, game.Changed()); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

// areEnough reports whether a lifeline can do without those who have yet to vote.
func areEnough(l quiz.Lifeline, voted []class.Ballot, bestRank int) bool {
	return l == quiz.Students && len(voted) >= students || l == quiz.Phone && len(voted) > 0 && voted[0].Rank == bestRank
}

func (a *Audience) advice(l quiz.Lifeline, voted []class.Ballot) *solo.Advice {
	if len(voted) == 0 {
		return nil
	}
	advice := &solo.Advice{Name: l}
	if l == quiz.Audience {
		advice.Votes, advice.Voters = percentages(voted, len(a.host.stage.Poll.Votes)), len(voted)
		return advice
	}
	a.random.Shuffle(len(voted), func(i, j int) { voted[i], voted[j] = voted[j], voted[i] })
	if l == quiz.Phone {
		best := slices.MinFunc(voted, func(x, y class.Ballot) int { return cmp.Compare(x.Rank, y.Rank) })
		voted, advice.Confidence = []class.Ballot{best}, a.percentRight(best)
	}
	for _, b := range voted[:min(len(voted), students)] {
		advice.Answers, advice.Names = append(advice.Answers, quiz.Letter(b.Option)), append(advice.Names, b.Name)
	}
	return advice
}

// percentRight is of the questions revealed since a player joined, or nil if there is none.
func (a *Audience) percentRight(b class.Ballot) *int {
	present := slices.DeleteFunc(a.host.class.Attempt(b.Name).Entries, func(e quiz.Entry) bool { return e.Absent })
	if revealed := len(present) - 1; revealed > 0 {
		return new((100*b.Right + revealed/2) / revealed)
	}
	return nil
}

// percentages rounds the largest remainders up, so that the sum is 100.
func percentages(voted []class.Ballot, options int) []int {
	hundredths, shares, order, left := make([]int, options), make([]int, options), make([]int, options), 100
	for _, b := range voted {
		hundredths[b.Option] += 100
	}
	for i := range shares {
		shares[i], order[i] = hundredths[i]/len(voted), i
		left -= shares[i]
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(hundredths[b]%len(voted), hundredths[a]%len(voted)) })
	for _, i := range order[:left] {
		shares[i]++
	}
	return shares
}
