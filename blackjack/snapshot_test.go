package blackjack

import (
	"bytes"
	"encoding/gob"
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestASnapshotSurvivesGob(t *testing.T) {
	for name, s := range situations(t) {
		var wire bytes.Buffer
		var got Snapshot
		if err := errors.Join(gob.NewEncoder(&wire).Encode(s.c.Snapshot()), gob.NewDecoder(&wire).Decode(&got)); err != nil {
			t.Fatal(err)
		}
		c, err := Restore(got, names(2))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if diff := cmp.Diff(s.c.View(0), c.View(0)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestASnapshotSharesNothing(t *testing.T) {
	c := round(t, CasinoRules(), 1, "8 5 8 5 2")
	kept, want := c.Snapshot(), round(t, CasinoRules(), 1, "8 5 8 5 2").Snapshot()
	play(t, c, Split, Stand)
	if diff := cmp.Diff(want, kept); diff != "" {
		t.Error(diff)
	}
}

func TestRestoreRefuses(t *testing.T) {
	for name, damage := range map[string]func(g *state){
		"bad rules":        func(g *state) { g.Rules.Decks = 1 << 30 },
		"no seats":         func(g *state) { g.Seats = nil },
		"a stranger":       func(g *state) { g.Seats[1].Account.Name = "stranger" },
		"a name twice":     func(g *state) { g.Bench = []Account{{Name: "P0"}} },
		"no such holder":   func(g *state) { g.Holder = 2 },
		"a card missing":   func(g *state) { g.Deck = g.Deck[1:] },
		"a card twice":     func(g *state) { g.Deck[0] = g.Dealer[0] },
		"no card":          func(g *state) { g.Deck = append(g.Deck, 99) },
		"no such phase":    func(g *state) { g.Phase = 9 },
		"over too soon":    func(g *state) { g.Phase = Over },
		"insuring a five":  func(g *state) { g.Phase = Insuring },
		"a bet too large":  func(g *state) { g.Seats[0].Hands[0].Bet = 1001 * Chip },
		"a part of a chip": func(g *state) { g.Seats[0].Hands[0].Bet++ },
		"negative chips":   func(g *state) { g.Seats[0].Account.Chips = -1 },
		"a free double":    func(g *state) { g.Seats[1].Hands[0].Doubled = true },
		"a stalled turn":   func(g *state) { g.Seats[0].Hands[0].Done = true },
		"bust and playing": func(g *state) { g.draw(&g.Seats[0].Hands[0].Cards) },
	} {
		s := round(t, CasinoRules(), 2, "8 8 5 8 8 5 K").Snapshot()
		damage(&s.Game)
		if _, err := Restore(s, names(2)); !errors.Is(err, ErrSnapshot) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, err := Restore(Snapshot{Version: snapshotVersion + 1}, nil); !errors.Is(err, ErrVersion) {
		t.Errorf("a newer version: %v", err)
	}
}

// FuzzRestore damages a game in progress. Whatever is still accepted must play to its end.
func FuzzRestore(f *testing.F) {
	for seed := range uint64(16) {
		f.Add(seed, uint8(seed), []byte{byte(seed * 3), 1})
	}
	f.Fuzz(func(t *testing.T, seed uint64, moves uint8, edits []byte) {
		rng := rand.New(rand.NewPCG(seed, 0))
		c, err := New(Setup{Rules: []Rules{SimpleRules(), oneDeck}[seed%2], Players: names(3)}, rng)
		if err != nil {
			t.Fatal(err)
		}
		playAtRandom(t, c, rng, int(moves%16))
		s := c.Snapshot()
		for ; len(edits) >= 2; edits = edits[2:] {
			all := fields(reflect.ValueOf(&s.Game).Elem())
			edit(all[int(edits[0])%len(all)], edits[1])
		}
		if c, err = Restore(s, names(3)); err != nil {
			return
		}
		c.SetAway()
		playAtRandom(t, c, rng, 1000)
		if !c.Over() {
			t.Fatalf("no end to %+v", s)
		}
		next(t, c, s.Game.Rules, names(3)...)
	})
}

func playAtRandom(t *testing.T, c *Croupier, rng *rand.Rand, limit int) {
	t.Helper()
	for ; limit > 0 && !c.Over(); limit-- {
		moves := c.View(c.Holder()).Moves
		if len(moves) == 0 {
			t.Fatalf("no move in %+v", c.game)
		}
		if err := attempt(c, moves[rng.IntN(len(moves))]); err != nil {
			t.Fatal(err)
		}
	}
}

// fields lists the slices and scalars in v, leaving out the depths of the deck.
func fields(v reflect.Value) []reflect.Value {
	var all []reflect.Value
	if v.Kind() == reflect.Struct {
		for _, field := range v.Fields() {
			all = append(all, fields(field)...)
		}
		return all
	}
	if v.Kind() == reflect.Slice {
		for i := range min(v.Len(), 4) {
			all = append(all, fields(v.Index(i))...)
		}
	}
	return append(all, v)
}

func edit(v reflect.Value, b byte) {
	switch {
	case v.Kind() == reflect.Bool:
		v.SetBool(!v.Bool())
	case v.CanInt():
		v.SetInt(int64(int8(b)))
	case v.CanUint():
		v.SetUint(uint64(b))
	case v.Kind() == reflect.Slice && int(b) < v.Len():
		v.SetLen(int(b))
	case v.Kind() == reflect.Slice:
		v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
	default:
		v.SetZero()
	}
}
