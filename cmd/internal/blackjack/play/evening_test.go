package play

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/games/games/blackjack"
	"github.com/games/games/cmd/internal/blackjack/seat"
	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/ringnet"
)

func TestStandingsShareAPlaceAndLeaveOutAGameNotPlayed(t *testing.T) {
	for want, standings := range map[string][]blackjack.Account{
		"Standings:\n  1. A: 2 wins\n  1. B: 2 wins\n  3. C: 0 wins":    {{Name: "A", Wins: 2}, {Name: "B", Wins: 2}, {Name: "C"}},
		"Standings:\n  1. A: +7.5 chips\n  2. B: -1 chip":               {{Name: "A", Chips: 75}, {Name: "B", Bought: 10}},
		"Standings:\n  1. A: 0 chips, 1 win\n  2. B: -20 chips, 3 wins": {{Name: "A", Wins: 1}, {Name: "B", Wins: 3, Bought: 200}},
		"Standings: nobody is ahead.":                                   {{Name: "A"}, {Name: "B"}},
	} {
		if got := newStandingsEvent(standings).Text(views()[1]); got != want {
			t.Errorf("got:\n%s\nwant:\n%s", got, want)
		}
	}
}

// anaHasStood is a simple game as Ana sees it, in which only Beto has yet to finish.
func anaHasStood(t *testing.T, holder int, absent ...int) stepView {
	t.Helper()
	c, err := blackjack.New(blackjack.Setup{Rules: blackjack.SimpleRules(), Players: []string{"Ana", "Beto"}}, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		t.Fatal(err)
	}
	c.Retire(0)
	return newStepView(ringnet.Step{Number: 2, Members: []int{0, 1}, Holder: holder, Absent: absent}, c, 0)
}

func TestEveryWaitForAnotherPlayerIsCountedDown(t *testing.T) {
	began, v := time.Unix(1000, 0), views()[1]
	status := &seat.Status{TurnBegan: began, Kept: map[string]time.Time{"Beto": began.Add(time.Minute)}}
	playing, away := anaHasStood(t, 1), anaHasStood(t, 0, 1)
	playing.Limit, away.Grace = 30*time.Second, time.Minute
	for _, tc := range []struct {
		now     stepView
		waiting string
		seconds time.Duration
	}{{playing, "Beto is playing.", 30}, {away, "Waiting for Beto, who is away.", 60}} {
		scene := scene{Now: tc.now, Seat: status}
		if f := scene.Draw(console.Layout{View: v}); f.Waiting != tc.waiting || f.Deadline.Sub(began) != tc.seconds*time.Second {
			t.Errorf("%q until %v", f.Waiting, f.Deadline.Sub(began))
		}
		if text := newTableEvent(stepView{}, tc.now).Text(v); !strings.HasSuffix(text, fmt.Sprintf("%s (%d seconds left)", tc.waiting, tc.seconds)) {
			t.Errorf("plain mode says:\n%s", text)
		}
	}
}

func TestAPlayerWhoQuitHasLeftAndIsNotAway(t *testing.T) {
	v, before, now := views()[1], anaHasStood(t, 0), anaHasStood(t, 0, 1)
	now.Step.Number, now.Quit = 3, []string{"Beto"}
	body := drawn(&scene{Now: now, Seat: &seat.Status{Quit: now.Quit}}, v)
	if news := (narrator{v, now}).changes(before); !slices.Equal(news, []string{"Beto left the table."}) || !strings.Contains(body, "  left") {
		t.Errorf("%q\n%s", news, body)
	}
}

func TestAPlayerIsToldHowAHandWasPlayedForHer(t *testing.T) {
	setup := blackjack.Setup{Rules: blackjack.CasinoRules(), Players: []string{"Ana"}}
	for text := range strings.FieldsSeq("3S KD 2S 9D 4H 8H") {
		card, _ := blackjack.ParseCard(text)
		setup.Stack = append(setup.Stack, card)
	}
	c, err := blackjack.New(setup, rand.New(rand.NewPCG(1, 2)))
	if err != nil || c.Bet(300) != nil {
		t.Fatal(err)
	}
	was, before := c.Opening(0), newStepView(ringnet.Step{Number: 2, Members: []int{0}}, c, 0)
	c.Retire(0)
	now, v := newStepView(ringnet.Step{Number: 3, Members: []int{0}}, c, 0), views()[1]
	const told = "Your hand was played for you: it ended on 17, and the dealer on 19. You lost 300 chips."
	for _, e := range []console.Event{newResultEvent(now), newAccountEvent(was, c.Accounts(blackjack.Moment{})[0])} {
		if !strings.Contains(e.Text(v), told) {
			t.Errorf("the %s says: %s", e.EventName(), e.Text(v))
		}
	}
	if draws := now.draws(before, 0); len(draws) != 2 || draws[0].hand.Points != 9 || draws[1].hand.Points != 17 {
		t.Errorf("the draws are %+v", draws)
	}
}
