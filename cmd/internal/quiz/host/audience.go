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
	"github.com/games/games/quiz"
)

// votingTime is how long a lifeline waits for the phones.
const votingTime = 10 * time.Second

// An Audience is the phones that play along with a ladder game.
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
	word, err := h.leadUntil(ctx, start)
	con.SetScene(console.Scene{})
	if word == start {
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
	line := either(s.Locked, v.T("class.locked"), s.wayIn())
	if turnout := s.turnout(v); s.Phase == quiz.PhaseQuestion && console.Width(turnout)+2+console.Width(line) <= v.Width {
		line = console.Spread(turnout, line, v.Width)
	} else {
		line = console.PadLeft(console.Cut(line, v.Width), v.Width)
	}
	return v.Paint(console.Faint, line)
}

// Asked puts a question on the phones. The show goes on if it cannot be saved.
func (a *Audience) Asked(item quiz.Item) {
	a.failed = a.host.class.Ask(item) != nil
	a.host.refresh()
}

// Revealed gives the phones their results.
func (a *Audience) Revealed() {
	_ = a.host.class.Reveal() // refresh tells of a journal that failed
	a.host.refresh()
}

// Advise waits for the votes that a lifeline needs, and puts them in place of
// the simulated ones. The names go with the first of the advice's Answers.
func (a *Audience) Advise(l quiz.Lifeline, turn quiz.Turn, simulated quiz.Advice,
	wait func(until time.Time, wake <-chan struct{}) error,
) (quiz.Advice, []string, error) {
	game, until := a.host.class, time.Now().Add(votingTime)
	defer time.AfterFunc(votingTime, game.Wake).Stop()
	for !a.failed {
		a.host.refresh()
		asked, wanted := advisers(l, game.Ballots(), simulated)
		voted := slices.DeleteFunc(slices.Clone(asked), func(b class.Ballot) bool { return b.Option == quiz.NoOption })
		if len(voted) >= min(wanted, len(asked)) || !time.Now().Before(until) {
			// Phones are not told which options are out, as that depends on the key.
			voted = slices.DeleteFunc(voted, func(b class.Ballot) bool { return slices.Contains(turn.Removed, b.Option) })
			advice, names := a.merge(l, simulated, voted, len(asked)-len(voted))
			return advice, names, nil
		}
		if err := wait(until, game.Changed()); err != nil {
			return simulated, nil, err
		}
	}
	return simulated, nil, nil
}

// advisers returns whom a lifeline may ask, and how many of them it needs.
func advisers(l quiz.Lifeline, all []class.Ballot, simulated quiz.Advice) (asked []class.Ballot, wanted int) {
	switch l {
	case quiz.Audience:
		return all, len(all)
	case quiz.Phone:
		all = slices.DeleteFunc(all, func(b class.Ballot) bool { return b.Rank > 1 })
	}
	return all, len(simulated.Answers)
}

func (a *Audience) merge(l quiz.Lifeline, advice quiz.Advice, voted []class.Ballot, missing int) (quiz.Advice, []string) {
	if len(voted) == 0 {
		return advice, nil
	}
	if l == quiz.Audience {
		return quiz.Advice{Votes: percentages(voted, missing, advice.Votes)}, nil
	}
	a.random.Shuffle(len(voted), func(i, j int) { voted[i], voted[j] = voted[j], voted[i] })
	advice.Answers = slices.Clone(advice.Answers)
	var names []string
	for i, b := range voted[:min(len(voted), len(advice.Answers))] {
		advice.Answers[i], names = b.Option, append(names, b.Name)
	}
	if revealed := a.host.stage.Number - 1; l == quiz.Phone && revealed > 0 {
		advice.Confidence = (100*voted[0].Right + revealed/2) / revealed
	}
	return advice, names
}

// percentages spreads each missing vote as the simulated audience spread its
// own, and rounds the largest remainders up, so that the sum is 100.
func percentages(voted []class.Ballot, missing int, simulated []int) []int {
	people, hundredths := len(voted)+missing, make([]int, len(simulated))
	for _, b := range voted {
		hundredths[b.Option] += 100
	}
	shares, order, left := make([]int, len(simulated)), make([]int, len(simulated)), 100
	for i := range shares {
		hundredths[i] += missing * simulated[i]
		shares[i], order[i] = hundredths[i]/people, i
		left -= shares[i]
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(hundredths[b]%people, hundredths[a]%people) })
	for _, i := range order[:left] {
		shares[i]++
	}
	return shares
}
