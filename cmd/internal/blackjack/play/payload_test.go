package play

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/games/games/blackjack"
	"github.com/games/games/cmd/internal/blackjack/seat"
	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/ringnet"
)

func packed(tb testing.TB, rules blackjack.Rules, last *blackjack.Croupier, players ...string) (deal, []byte) {
	tb.Helper()
	c, err := last.NextGame(blackjack.Setup{Rules: rules, Players: players}, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		tb.Fatal(err)
	}
	d := deal{Croupier: c}
	payload, err := d.pack()
	if err != nil {
		tb.Fatal(err)
	}
	return d, payload
}

func TestAPayloadMustSeatTheMembers(t *testing.T) {
	_, payload := packed(t, blackjack.SimpleRules(), new(blackjack.Croupier), "Ana", "Carla")
	if err := checkPayload(payload, []string{"Ana", "Carla"}); err != nil {
		t.Error(err)
	}
	for _, members := range [][]string{{"Ana", "Beto"}, {"Ana", "Beto", "Carla"}, {"Ana"}, {"Carla", "Ana"}} {
		if checkPayload(payload, members) == nil {
			t.Errorf("accepted for members %v", members)
		}
	}
	if checkPayload(payload[:len(payload)-1], []string{"Ana", "Carla"}) == nil {
		t.Error("accepted cut short")
	}
}

func TestTheLargestCroupierFitsAPayload(t *testing.T) {
	var names []string
	for i := range 2 * ringnet.MaxSeats {
		names = append(names, strings.Repeat(string('🂡'+rune(i)), ringnet.MaxName))
	}
	rules := blackjack.CasinoRules()
	rules.Decks = blackjack.MaxDecks
	everyone, _ := packed(t, blackjack.SimpleRules(), new(blackjack.Croupier), names[:ringnet.MaxSeats]...)
	everyone, _ = packed(t, blackjack.SimpleRules(), everyone.Croupier, names[ringnet.MaxSeats:]...)
	if _, payload := packed(t, rules, everyone.Croupier, names[:7]...); len(payload) > ringnet.MaxPayload/2 {
		t.Errorf("%d bytes", len(payload))
	}
}

// The files were saved by the first release, and must never be written again.
func TestVersionOnePayloadsStillOpen(t *testing.T) {
	if payloadFormat != "blackjack/1" {
		t.Error("saved state is filed under the format's name, so games of version 1 must be looked for too")
	}
	for file, want := range map[string]string{
		"simple": "1m30s playing, holder 1, deck 49, dealer []; Ana 1 wins, 0 chips, [KS 5D] 0 stood; Beto 0 wins, 0 chips, [9H] 0 playing",
		"casino": "1m30s playing, holder 0, deck 305, dealer [AD ??]; Ana 1 wins, 937.5 chips, [8S 3C] 25 playing, [8D] 25 playing; Beto 0 wins, 900 chips, [KH 9C] 100 playing",
	} {
		payload, err := os.ReadFile("testdata/version1-" + file + ".gob")
		if err != nil {
			t.Fatal(err)
		}
		d, err := unpack(payload)
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		table := d.View(d.Holder())
		got := fmt.Sprintf("%v %v, holder %d, deck %d, dealer %v", d.TurnTime, table.Phase, table.Holder, table.Deck, table.Dealer.Cards)
		for seat := range table.Players {
			p := d.View(seat).Players[seat]
			got += fmt.Sprintf("; %s %d wins, %v chips", p.Name, p.Wins, p.Chips)
			for _, h := range p.Hands {
				got += fmt.Sprintf(", %v %v %v", h.Cards, h.Bet, h.Status)
			}
		}
		if got != want {
			t.Errorf("%s:\ngot  %s\nwant %s", file, got, want)
		}
	}
}

// FuzzUnpack requires that whatever passes the ring's check can be drawn and played.
func FuzzUnpack(f *testing.F) {
	names, members := []string{"Ana", "Beto"}, []int{0, 1}
	casino := blackjack.CasinoRules()
	casino.Decks = 1
	for _, rules := range []blackjack.Rules{blackjack.SimpleRules(), casino} {
		d, payload := packed(f, rules, new(blackjack.Croupier), names...)
		for f.Add(payload); d.Bet(10) == nil || d.Play(blackjack.Hit) == nil; f.Add(payload) {
			var err error
			if payload, err = d.pack(); err != nil {
				f.Fatal(err)
			}
		}
	}
	v := console.View{Printer: i18n.New(i18n.Portuguese), Width: 79, Height: 18}
	f.Fuzz(func(t *testing.T, payload []byte) {
		if checkPayload(payload, names) != nil {
			return
		}
		d, err := unpack(payload)
		if err != nil {
			t.Fatal(err)
		}
		s := scene{Seat: &seat.Status{}}
		for number := 1; !s.Now.isOver(); number++ {
			if number > 10 {
				t.Fatalf("the game does not end: %+v", s.Now)
			}
			s.Show(v, newStepView(ringnet.Step{Number: number, Members: members}, d.Croupier, 0))
			if lines := s.Draw(console.Layout{View: v, FullWidth: v.Width}).Body; console.Widest(lines) > v.Width || len(lines) > v.Height {
				t.Fatalf("does not fit: %q", lines)
			}
			d.Retire(number % 2)
		}
	})
}
