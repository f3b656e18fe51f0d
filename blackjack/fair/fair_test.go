package fair

import (
	"bytes"
	"crypto/ed25519"
	"encoding/gob"
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/cryptotest"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/fair/internal/deal"
)

// A party plays one game with no network. Every act is checked as another seat would check it.
type party struct {
	tb testing.TB
	Table
	Game
	seats  []*Seat
	holder int // of the token
	room   Room
}

func newParty(tb testing.TB, rules blackjack.Rules, players int) *party {
	tb.Helper()
	return nextParty(tb, new(blackjack.Croupier), rules, players)
}

func nextParty(tb testing.TB, last *blackjack.Croupier, rules blackjack.Rules, players int) *party {
	tb.Helper()
	p, setup := &party{tb: tb, Table: Table{ID: "game"}}, blackjack.Setup{Rules: rules, Fair: true}
	for i := range players {
		secret := ed25519.NewKeyFromSeed(bytes.Repeat([]byte{byte(i)}, ed25519.SeedSize))
		setup.Players, p.Keys = append(setup.Players, fmt.Sprint("P", i)), append(p.Keys, ed25519.PublicKey(secret[ed25519.SeedSize:]))
		p.seats = append(p.seats, &Seat{Me: i, Secret: secret, Earlier: last})
	}
	for _, s := range p.seats {
		s.Table = p.Table
	}
	var err error
	p.Croupier, err = last.NextGame(setup, nil)
	p.must(errors.Join(err, CheckOpening(p.travel(p.Game))))
	return p
}

func (p *party) must(err error) {
	p.tb.Helper()
	if err != nil {
		p.tb.Fatal(err)
	}
}

func decode(data []byte) (Game, error) {
	var sent struct {
		Croupier blackjack.Snapshot
		Deal     Deal
	}
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&sent); err != nil {
		return Game{}, err
	}
	c, err := blackjack.Restore(sent.Croupier, sent.Croupier.Players())
	if err != nil {
		return Game{}, err
	}
	g := Game{c, sent.Deal}
	return g, g.Validate()
}

func (p *party) travel(g Game) Game {
	p.tb.Helper()
	g, err := decode(g.encode())
	p.must(err)
	return g
}

func (p *party) commit(next Game, err error) {
	p.tb.Helper()
	p.must(err)
	next = p.travel(next)
	p.must(p.Check(p.Game, next, p.holder))
	if !next.Continues(p.Deal) {
		p.tb.Fatal("a question was taken back")
	}
	p.Game = next
}

// listen collects the notes of those who are present.
func (p *party) listen() Room {
	p.room.Notes = make([][]byte, len(p.seats))
	for i, s := range p.seats {
		if !p.room.Absent.Has(i) {
			p.room.Notes[i] = s.Note(p.Game, p.room)
		}
	}
	return p.room
}

// step does one duty or passes the token, and reports whether there was either to do.
func (p *party) step() bool {
	p.tb.Helper()
	for p.room.Absent.Has(p.holder) {
		p.holder = (p.holder + 1) % len(p.seats)
	}
	s := p.seats[p.holder]
	next, due := s.Duty(p.Game, p.listen())
	if due {
		p.commit(next, nil)
	}
	p.holder = s.Successor(p.Game, p.room)
	return due || p.holder != s.Me
}

// settle goes on until a player has to move.
func (p *party) settle() *party {
	p.tb.Helper()
	for p.step() {
	}
	return p
}

func (p *party) move(move blackjack.Move) {
	p.tb.Helper()
	p.commit(p.seats[p.holder].Play(p.Game, move, 10))
}

func (p *party) play(moves ...blackjack.Move) *party {
	p.tb.Helper()
	for _, move := range moves {
		p.settle().move(move)
	}
	return p.settle()
}

// finish has everyone draw to 17, and decline what they may.
func (p *party) finish() blackjack.Table {
	p.tb.Helper()
	for p.settle().Stage() != Over {
		t := p.view(p.holder)
		move := t.Moves[len(t.Moves)-1]
		if t.Moves[0] == blackjack.Hit {
			me := t.Players[p.holder]
			move = blackjack.Stand
			if me.Hands[me.Active].Points < 17 {
				move = blackjack.Hit
			}
		}
		p.move(move)
	}
	return p.view(0)
}

func (p *party) view(seat int) blackjack.Table { return p.seats[seat].Look(p.Game).View(seat) }

func (p *party) cards(viewer, player int) []blackjack.Card {
	return p.view(viewer).Players[player].Hands[0].Cards
}

func TestAHandIsItsDrawersUntilTheShowdown(t *testing.T) {
	p := newParty(t, blackjack.SimpleRules(), 3).play(blackjack.Hit, blackjack.Hit)
	mine, hidden := p.cards(0, 0), []blackjack.Card{blackjack.FaceDown, blackjack.FaceDown}
	if slices.Contains(mine, blackjack.FaceDown) || !slices.Equal(p.cards(1, 0), hidden) {
		t.Fatalf("the drawer sees %v, and another %v", mine, p.cards(1, 0))
	}
	thief := &Seat{Table: p.Table, Me: 0, Secret: p.seats[1].Secret}
	if stolen := thief.hand(p.Game); !slices.Equal(stolen, hidden) {
		t.Errorf("another's secret reads %v", stolen)
	}
	p.play(blackjack.Stand).finish()
	if !slices.Equal(p.cards(1, 0), mine) {
		t.Errorf("%v became %v", mine, p.cards(1, 0))
	}
}

func TestABustIsOwnedUpToWithItsCard(t *testing.T) {
	p := newParty(t, blackjack.SimpleRules(), 2).settle()
	for p.view(0).Players[0].Status == blackjack.InPlay {
		p.play(blackjack.Hit)
	}
	if got := p.view(1).Players[0].Status; got != blackjack.Bust || p.Last.Kind != Answer {
		t.Errorf("the other sees %v after an act of kind %d", got, p.Last.Kind)
	}
}

func TestAConcealedBustLosesAndCannotDrawForEver(t *testing.T) {
	p := newParty(t, blackjack.SimpleRules(), 2).play(blackjack.Hit, blackjack.Stand, blackjack.Next)
	for p.Stage() == Playing {
		p.move(blackjack.Hit)
		if p.Stage() == Asking {
			notes, _ := p.seats[1].current(p.Game, p.listen())
			p.commit(p.seats[1].act(p.Game, Act{Kind: Answer, Notes: notes}))
		}
	}
	if end := p.finish(); !end.Players[0].Winner || end.Players[1].Status != blackjack.Bust || len(p.cards(0, 1)) != 12 {
		t.Errorf("%+v", end)
	}
}

func TestASealedDeckCanRunOut(t *testing.T) {
	p := newParty(t, blackjack.SimpleRules(), 5).settle()
	for p.Stage() == Playing {
		p.move(p.Croupier.Moves()[0])
		if p.Stage() == Asking {
			notes, _ := p.seats[p.holder].current(p.Game, p.listen())
			p.commit(p.seats[p.holder].act(p.Game, Act{Kind: Answer, Notes: notes}))
		}
		p.holder = p.Croupier.Holder()
	}
	if end := p.finish(); !end.RanOut || end.Deck != 0 || len(p.cards(0, 4)) != 4 {
		t.Errorf("%+v", end)
	}
}

func TestHelpIsForOneQuestionOfOneGame(t *testing.T) {
	p := newParty(t, blackjack.SimpleRules(), 3).settle()
	other := *p
	p.move(blackjack.Hit)
	if note := (&Seat{Table: Table{ID: "another"}, Me: 1, Secret: p.seats[1].Secret}).Note(p.Game, Room{}); note != nil {
		t.Error("a seat helps with another game's key")
	}
	blank := p.Game
	blank.Question = nil
	if len(p.seats[1].Note(blank, Room{})) != maxNote {
		t.Error("a blank question is given the share itself")
	}
	// On another history the same card is asked for, under another mask.
	stale := p.listen().Notes[1]
	other.commit(other.seats[0].act(other.Game, Act{Kind: Play, Move: blackjack.Hit, Data: p.Key.Ask(deal.Seat{Secret: p.seats[2].Secret}, 0)}))
	room := other.listen()
	room.Notes[1] = stale
	if next, err := other.seats[0].act(other.Game, Act{Kind: Answer, Notes: room.Notes}); err != nil || next.Caught != 0 {
		t.Errorf("true help from another history is called false: %b, %v", next.Caught, err)
	}
}

func TestEveryQuorumDealsTheSameCards(t *testing.T) {
	for _, rules := range []blackjack.Rules{blackjack.SimpleRules(), blackjack.CasinoRules()} {
		p := newParty(t, rules, 5).settle()
		for p.Stage() != Asking {
			p.settle().move(p.Croupier.Moves()[0])
		}
		var seen []string
		for _, absent := range []Seats{SeatsOf(0, 1), SeatsOf(3, 4), SeatsOf(0, 2)} {
			fork := *p
			fork.room.Absent = absent
			fork.step()
			seen = append(seen, fmt.Sprintf("%v %x", fork.view(0), fork.Deck))
		}
		if len(slices.Compact(seen)) != 1 || seen[0] == fmt.Sprintf("%v %x", p.view(0), p.Deck) {
			t.Errorf("%v: %q", rules.Variant, seen)
		}
		p.room.Absent = SeatsOf(0, 1, 2)
		if p.step() {
			t.Errorf("%v: a minority went on", rules.Variant)
		}
	}
}

func TestAnAbsentPlayerIsSkippedAndThenRetired(t *testing.T) {
	p := newParty(t, blackjack.SimpleRules(), 3).settle()
	p.move(blackjack.Hit)
	p.room.Absent = SeatsOf(0)
	p.play(blackjack.Stand, blackjack.Next, blackjack.Stand)
	if gone := p.view(1).Players[0]; p.Stage() != Playing || !gone.Away || len(gone.Hands[0].Cards) != 1 {
		t.Fatalf("in stage %d the drawer is %+v", p.Stage(), gone)
	}
	p.room.Overdue = SeatsOf(0)
	if p.settle().Stage() != Over {
		t.Errorf("the game is in stage %d", p.Stage())
	}
}

func TestTheTokenGoesRoundABrokenLink(t *testing.T) {
	p := newParty(t, blackjack.SimpleRules(), 3).settle()
	p.move(blackjack.Next)
	room := Room{Absent: SeatsOf(1), Overdue: SeatsOf(1), Notes: make([][]byte, 3)}
	if _, due := p.seats[0].Duty(p.Game, room); due || p.seats[0].Successor(p.Game, room) != 2 {
		t.Error("a seat that only the holder misses is skipped, or the token is stuck")
	}
}

func TestAShoeThatADealerDoesNotKnowIsReplaced(t *testing.T) {
	first := newParty(t, blackjack.CasinoRules(), 3)
	left := first.finish().Deck
	for knows, want := range map[*blackjack.Croupier]int{first.Croupier: left, nil: 6 * 52} {
		p := nextParty(t, first.Croupier, blackjack.CasinoRules(), 3)
		p.seats[1].Earlier = knows
		if got := p.settle().view(0).Deck; got != want {
			t.Errorf("the shoe has %d cards, not %d", got, want)
		}
	}
}

func TestFalseHelpIsPassedOverAndNamed(t *testing.T) {
	p := newParty(t, blackjack.SimpleRules(), 3).settle()
	p.move(blackjack.Hit)
	room := p.listen()
	lie := note{about: p.topic(), help: parseNote(room.Notes[2], p.topic()).help}
	for signer, want := range []Seats{0, SeatsOf(1)} { // the holder cannot frame a seat
		room.Notes[1] = append(lie.body(), ed25519.Sign(p.seats[signer].Secret, p.message(lie))...)
		next, due := p.seats[0].Duty(p.Game, room)
		p.must(p.Check(p.Game, next, 0))
		if !due || next.Caught != want || next.Helped != SeatsOf(0, 2) {
			t.Errorf("signed by %d: caught %b, helped %b", signer, next.Caught, next.Helped)
		}
	}
}

func TestAFalseShareIsNoticedByItsSeat(t *testing.T) {
	p := newParty(t, blackjack.CasinoRules(), 3)
	p.seats[0].Keys = []ed25519.PublicKey{p.Keys[0], p.Keys[0], p.Keys[2]}
	p.step()
	if !p.seats[1].Wronged(p.Game) || p.seats[2].Wronged(p.Game) {
		t.Error("the wrong seats feel wronged")
	}
	p.seats[0].Keys = p.Keys
	p.finish()
	if p.Caught != 0 {
		t.Errorf("%b are blamed", p.Caught)
	}
}

func TestATakenBackMoveIsNoticed(t *testing.T) {
	p := newParty(t, blackjack.CasinoRules(), 2).play(blackjack.Bet)
	low, _ := p.seats[1].Play(p.Game, blackjack.Bet, 1)
	high, _ := p.seats[1].Play(p.Game, blackjack.Bet, 500)
	if high.Continues(low.Deal) || p.Continues(low.Deal) || !bytes.Equal(low.Question, high.Question) {
		t.Error("two bets on one coin go unnoticed, or the bet chose the coin")
	}
}

func TestFalseOpeningsAreRefused(t *testing.T) {
	p := newParty(t, blackjack.CasinoRules(), 2)
	keyed, played := p.settle().Game, p.play(blackjack.Bet).Croupier
	for _, g := range []Game{keyed, {Croupier: played}} {
		if CheckOpening(g) == nil {
			t.Errorf("accepted: %+v", g)
		}
	}
}

func TestFalseActsAreRefused(t *testing.T) {
	p := newParty(t, blackjack.SimpleRules(), 3)
	// refuse has a seat claim an act, with a game as near to a true one as it can make.
	refuse := func(what string, want error, a Act) {
		t.Helper()
		next, _ := p.apply(p.Game, a)
		if err := p.Check(p.Game, next, a.By); !errors.Is(err, want) {
			t.Errorf("%s: %v", what, err)
		}
	}
	refuse("a move before the key", ErrNotNow, Act{Kind: Play, Move: blackjack.Stand})
	refuse("a false part", ErrProof, Act{Kind: AddKey, Data: p.key(p.Table).Deal(1, p.Keys)})
	p.step()
	refuse("a second part", ErrNotNow, Act{Kind: AddKey, Data: p.Key.Deal(0, p.Keys)})
	p.step()
	p.step()
	refuse("a second shuffle", ErrNotNow, Act{Kind: Shuffle, By: 1, Data: p.Key.Shuffle(1, p.Deck)})
	refuse("a shuffle of a new deck", ErrProof, Act{Kind: Shuffle, Data: p.Key.Shuffle(0, deal.NewDeck(52))})
	p.settle()
	refuse("a move out of turn", ErrNotNow, Act{Kind: Play, By: 1, Move: blackjack.Stand})
	refuse("an illegal move", blackjack.ErrIllegal, Act{Kind: Play, Move: blackjack.Double})
	refuse("no act", ErrNotNow, Act{})
	refuse("a mask for the next card", ErrProof, Act{Kind: Play, Move: blackjack.Hit, Data: p.Key.Ask(p.seats[0].self(), 1)})
	refuse("an answer to no question", ErrNotNow, Act{Kind: Answer})
	mine := p.seats[0].Note(p.Game, Room{Absent: SeatsOf(1), Overdue: SeatsOf(1)})
	patient := p.seats[2].Note(p.Game, Room{Absent: SeatsOf(1)})
	refuse("an absence on one word, twice", ErrQuorum, Act{Kind: Absences, Away: SeatsOf(1), Notes: [][]byte{mine, nil, mine}})
	refuse("a hand stood too soon", ErrQuorum, Act{Kind: Absences, Overdue: SeatsOf(1), Notes: [][]byte{mine, nil, patient}})

	stood, _ := p.seats[0].Play(p.Game, blackjack.Stand, 0)
	passed, _ := p.seats[0].Play(p.Game, blackjack.Next, 0)
	for what, err := range map[string]error{
		"another's act":        p.Check(p.Game, stood, 1),
		"another outcome":      p.Check(p.Game, Game{passed.Croupier, stood.Deal}, 0),
		"a change with no act": p.Check(p.Game, Game{stood.Croupier, p.Deal}, 0),
	} {
		if err == nil {
			t.Errorf("%s is accepted", what)
		}
	}

	p.move(blackjack.Hit)
	notes := p.listen().Notes
	refuse("a move taken back", ErrNotNow, Act{Kind: Play, Move: blackjack.Stand})
	refuse("an answer of one's own", ErrQuorum, Act{Kind: Answer, Notes: [][]byte{notes[0], notes[0]}})
	refuse("another's bust", ErrNotNow, Act{Kind: Answer, By: 1, Notes: notes, Bust: true})
	p.settle()
	refuse("an absence on stale notes", ErrQuorum, Act{Kind: Absences, Away: SeatsOf(1), Notes: [][]byte{mine, nil, patient}})
}

// TestCoinsDealEveryCardAlike counts the first cards of many rounds, by value.
func TestCoinsDealEveryCardAlike(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 1)
	const rounds, limit = 130, 32.91 // of chi-square with 12 degrees of freedom, passed by chance once in a thousand
	var counts [13]float64
	for range rounds {
		for _, player := range newParty(t, blackjack.CasinoRules(), 2).play(blackjack.Bet, blackjack.Bet).view(0).Players {
			for _, card := range player.Hands[0].Cards {
				counts[card.Rank()-1]++
			}
		}
	}
	chiSquare, each := 0.0, 4.0*rounds/13
	for _, n := range counts {
		chiSquare += (n - each) * (n - each) / each
	}
	if chiSquare > limit {
		t.Errorf("chi-square is %.1f for %v", chiSquare, counts)
	}
}

// FuzzAct tries any act, with any data and note, in every stage of both games.
func FuzzAct(f *testing.F) {
	var games []Game
	var p *party
	for _, rules := range []blackjack.Rules{blackjack.SimpleRules(), blackjack.CasinoRules()} {
		for p = newParty(f, rules, 2); p.Stage() != Over; {
			games = append(games, p.Game)
			if notes := p.listen().Notes; !p.step() {
				p.move(p.Croupier.Moves()[0])
			} else if a := p.Last; a.Kind != Shuffle {
				f.Add(uint8(len(games)-1), uint8(a.Kind), uint8(a.By), uint8(a.Move), a.Chips, uint32(0), a.Data, notes[0], notes[1])
			}
			if p.sealed() && len(p.Drawers) > 0 && p.Stage() == Playing {
				p.commit(p.seats[p.holder].Retire(p.Game))
				p.holder = p.Croupier.Holder()
			}
		}
	}
	f.Fuzz(func(t *testing.T, game, kind, by, move uint8, chips int, away uint32, data, first, second []byte) {
		next, err := p.apply(games[int(game)%len(games)], Act{
			Kind: Kind(kind), By: int(by % 2), Move: blackjack.Move(move), Chips: chips, Data: data,
			NewShoe: chips < 0, Bust: chips > 99, Away: Seats(away >> 8), Overdue: Seats(away & 255), Notes: [][]byte{first, second},
		})
		if err != nil {
			return
		}
		if _, err := decode(next.encode()); err != nil {
			t.Errorf("an act that was accepted made a game that is not: %v", err)
		}
	})
}
