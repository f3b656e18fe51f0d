package play

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/fair"
	"github.com/games/games/ringnet"
)

// fairSeats returns the seats of a new fair game, and the game.
func fairSeats(tb testing.TB, setup blackjack.Setup) ([]*fair.Seat, deal) {
	tb.Helper()
	table, seats := fair.Table{ID: "game"}, make([]*fair.Seat, len(setup.Players))
	for i := range seats {
		seats[i] = &fair.Seat{Me: i, Secret: ed25519.NewKeyFromSeed(bytes.Repeat([]byte{byte(i)}, ed25519.SeedSize))}
		table.Keys = append(table.Keys, ed25519.PublicKey(seats[i].Secret[ed25519.SeedSize:]))
	}
	for _, s := range seats {
		s.Table = table
	}
	setup.Fair = true
	c, err := blackjack.New(setup, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return seats, deal{Croupier: c}
}

func payloadOf(tb testing.TB, d deal) []byte {
	tb.Helper()
	if d.Croupier == nil {
		return nil
	}
	data, err := d.pack()
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func afterDuty(s *fair.Seat, d deal) deal {
	next, _ := s.Duty(d.fairGame(), fair.Room{})
	return d.with(next)
}

func TestReferee(t *testing.T) {
	setup := blackjack.Setup{Rules: blackjack.CasinoRules(), Players: []string{"Ana", "Beto"}}
	seats, opening := fairSeats(t, setup)
	open := func(seeded bool) deal {
		setup.Seeded = seeded
		c, _ := blackjack.New(setup, rand.New(rand.NewPCG(1, 2)))
		return deal{Croupier: c}
	}
	timed := func(limits ...time.Duration) deal {
		d := opening
		d.OwnTimes = limits
		return d
	}
	cheat := *seats[0]
	cheat.Keys = []ed25519.PublicKey{cheat.Keys[0], cheat.Keys[0]}
	keyed := afterDuty(seats[0], opening)
	for name, c := range map[string]struct {
		before, after deal
		over          bool
		want          error
	}{
		"a fair opening":             {after: opening},
		"an announced one":           {after: open(true)},
		"an unannounced one":         {after: open(false), want: errUnannounced},
		"an opening with a key":      {after: keyed, want: fair.ErrOutcome},
		"an act":                     {before: opening, after: keyed},
		"an act that ends the game":  {before: opening, after: keyed, over: true, want: fair.ErrOutcome},
		"another's act":              {before: opening, after: afterDuty(seats[1], opening), want: fair.ErrNotNow},
		"a false share":              {before: opening, after: afterDuty(&cheat, opening), want: ringnet.ErrWronged},
		"a fair game turned open":    {before: opening, after: open(true), want: errTerms},
		"an announcement taken back": {before: open(true), after: open(false), want: errUnannounced},
		"a limit on one's own turn":  {before: opening, after: timed(time.Second, 0)},
		"a limit on another's":       {before: opening, after: timed(0, time.Nanosecond), want: errTerms},
	} {
		beto := seats[1]
		p := ringnet.Proposal{Game: beto.ID, Keys: beto.Keys, Me: 1, Secret: beto.Secret, Before: payloadOf(t, c.before), After: payloadOf(t, c.after), Over: c.over}
		if err := referee(p); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestTheLargestShuffleFitsAPayload(t *testing.T) {
	setup := blackjack.Setup{Rules: blackjack.SimpleRules()}
	for i := range 96 { // as many as are seated, and as are kept on the bench
		setup.Accounts = append(setup.Accounts, blackjack.Account{
			Name: strings.Repeat("🂡", ringnet.MaxName-1) + string(rune(0x1F600+i)), Wins: 1 << 20, Chips: 1 << 50, Bought: 1 << 50,
			AsOf: blackjack.Moment{Game: 1 << 60, Nonce: 1 << 60, Step: 1000}, Last: blackjack.Ending{Points: 21, Dealer: 21, Retired: true},
		})
	}
	for _, a := range setup.Accounts[:ringnet.MaxSeats] {
		setup.Players = append(setup.Players, a.Name)
	}
	seats, d := fairSeats(t, setup)
	for _, s := range seats[:18] {
		d = afterDuty(s, d)
	}
	if size := len(payloadOf(t, d)); d.Fairness.Last.Kind != fair.Shuffle || size > ringnet.MaxPayload {
		t.Errorf("an act of kind %d takes %d bytes", d.Fairness.Last.Kind, size)
	}
}

// FuzzFairPayload gives any bytes to all that a seat does with a payload before, or without, its referee.
func FuzzFairPayload(f *testing.F) {
	seats, d := fairSeats(f, blackjack.Setup{Rules: blackjack.SimpleRules(), Players: []string{"Ana", "Beto"}})
	opening := payloadOf(f, d)
	for i := range 4 {
		d = afterDuty(seats[i%2], d)
		f.Add(payloadOf(f, d))
	}
	asking, _ := seats[0].Play(d.fairGame(), blackjack.Hit, 0)
	drawn, _ := seats[0].Duty(asking, fair.Room{Notes: [][]byte{nil, seats[1].Note(asking, fair.Room{})}})
	f.Add(payloadOf(f, d.with(asking)))
	f.Add(payloadOf(f, d.with(drawn)))
	f.Fuzz(func(t *testing.T, data []byte) {
		me := seats[0]
		err := referee(ringnet.Proposal{Game: me.ID, Keys: me.Keys, Mover: 1, Secret: me.Secret, Before: opening, After: data})
		d, bad := unpack(data)
		if bad != nil && err == nil {
			t.Fatal("the referee allows what cannot be unpacked")
		}
		if bad == nil && d.Fair() {
			me.Wronged(d.fairGame())
			me.Look(d.fairGame()).View(0)
		}
	})
}
