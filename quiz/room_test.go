package quiz

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func keyed(answer int) Item {
	q := NewChoice("Which?", answer, "a", "b", "c")
	q.Explanation = Plain(fmt.Sprint("It is ", answer))
	return Item{Question: q}
}

func pick(option int) Response { return Response{Options: []int{option}} }

func roomOf(t *testing.T, rules RoomRules, names ...string) *Room {
	t.Helper()
	r := NewRoom(rules)
	for _, name := range names {
		if _, err := r.Join(name); err != nil {
			t.Fatal(name, err)
		}
	}
	return r
}

// playRound asks a question whose key is 0, and has each named player get it right.
func playRound(t *testing.T, r *Room, right ...string) {
	t.Helper()
	if err := r.Ask(keyed(0)); err != nil {
		t.Fatal(err)
	}
	_, number := r.Phase()
	for _, name := range right {
		if _, err := r.Answer(name, number, pick(0), 0); err != nil {
			t.Fatal(name, err)
		}
	}
	r.Reveal()
}

func TestRoomNames(t *testing.T) {
	r := roomOf(t, RoomRules{}, "João Luís")
	for _, c := range []struct {
		typed, shown string
		err          error
	}{
		{"JOAO  luis ", "", ErrNameTaken},
		{"Jo\u200bão Ｌuís", "", ErrNameTaken},
		{" Zoe\u0308\tB. ", "Zoë B.", nil},
		{"🦊", "🦊", nil},
		{"🐼", "🐼", nil},
		{"मीरा", "मीरा", nil},
		{"मारा", "मारा", nil},
		{strings.Repeat("é", 60), strings.Repeat("é", 60), nil},
		{strings.Repeat("x", 61), "", ErrBadName},
		{"", "", ErrBadName},
		{" \u200b\u3164", "", ErrBadName},
		{"\x1b[2J", "", ErrBadName},
		{"\u202eanA", "", ErrBadName},
		{"A\xff", "", ErrBadName},
	} {
		if shown, err := r.Join(c.typed); shown != c.shown || !errors.Is(err, c.err) {
			t.Errorf("%q: got %q, %v; want %q, %v", c.typed, shown, err, c.shown, c.err)
		}
	}
}

func TestRoomAdmission(t *testing.T) {
	r := roomOf(t, RoomRules{}, "Ana")
	join := func(name string, want error) {
		t.Helper()
		if _, err := r.Join(name); !errors.Is(err, want) {
			t.Fatalf("%s: got %v, want %v", name, err, want)
		}
	}
	playRound(t, r, "Ana")
	for i := 1; i < 2000; i++ {
		join(fmt.Sprint(i), nil)
	}
	join("Beto", ErrRoomFull)
	r.Lock(true)
	join("Beto", ErrRoomLocked)
	if name, err := r.Release("ANA"); name != "Ana" || err != nil {
		t.Fatal(name, err)
	}
	join("ana", nil)
	r.Lock(false)
	join("ana", ErrNameTaken)
	if v, _ := r.View("Ana"); v.Player != (Standing{Name: "Ana", Score: 1000, Rank: 1, Right: 1}) {
		t.Errorf("after the takeover: %+v", v.Player)
	}
	if v, _ := r.View("7"); v.Player.Rank != 2 {
		t.Errorf("a latecomer: %+v", v.Player)
	}
	_, _ = r.Kick("7")
	r.End()
	join("Beto", ErrRoomLocked)
	if err := r.Ask(keyed(0)); !errors.Is(err, ErrOver) {
		t.Errorf("asking after the end: %v", err)
	}
}

func TestRoomAnswers(t *testing.T) {
	r := roomOf(t, RoomRules{Time: time.Minute}, "Ana", "Beto")
	answer := func(name string, number, option int, after time.Duration, wantFresh bool, want error) {
		t.Helper()
		if fresh, err := r.Answer(name, number, pick(option), after); fresh != wantFresh || !errors.Is(err, want) {
			t.Errorf("got %v, %v; want %v, %v", fresh, err, wantFresh, want)
		}
	}
	answer("Ana", 1, 0, 0, false, ErrClosed)
	_ = r.Ask(keyed(0))
	answer("Caio", 1, 0, 0, false, ErrNoSuchPlayer)
	answer("Ana", 1, 3, 0, false, ErrBadResponse)
	answer("Ana", 1, NoOption, 0, false, ErrBadResponse)
	answer("Ana", 0, 0, 0, false, ErrClosed)
	answer("Ana", 2, 0, 0, false, ErrClosed)
	answer("Ana", 1, 1, time.Minute, true, nil)
	answer("Ana", 1, 1, 0, false, nil)
	answer("Ana", 1, 0, 0, false, ErrAnswered)
	answer("Beto", 1, 0, time.Minute+1, false, ErrClosed)
	r.Reveal()
	answer("Beto", 1, 0, 0, false, ErrClosed)
	_ = r.Ask(keyed(0))
	answer("Beto", 1, 0, 0, false, ErrClosed)
	answer("Ana", 1, 1, 0, false, nil)
	answer("Beto", 2, 0, 0, true, nil)
	r.End()
	answer("Ana", 2, 0, 0, false, ErrClosed)
	if players, _ := r.Standings(); players[0].Score != 1000 || !slices.Equal(r.Poll(1).Votes, []int{0, 1, 0}) {
		t.Errorf("got %+v, %v", players, r.Poll(1).Votes)
	}
}

func TestRoomSpeedScoring(t *testing.T) {
	for after, want := range map[time.Duration]int{0: 1000, 5 * time.Second: 875, 7010 * time.Millisecond: 825, 20 * time.Second: 500} {
		r := roomOf(t, RoomRules{Time: 20 * time.Second, Speed: true}, "Ana", "Beto")
		_ = r.Ask(keyed(0))
		_, _ = r.Answer("Ana", 1, pick(0), after)
		_, _ = r.Answer("Beto", 1, pick(1), after)
		r.Reveal()
		r.Reveal()
		ana, _ := r.View("Ana")
		beto, _ := r.View("Beto")
		if ana.Player.Score != want || ana.Gained != want || beto.Player.Score+beto.Gained != 0 {
			t.Errorf("after %v, want %d: got %+v and %+v", after, want, ana, beto)
		}
	}
}

func TestRoomStandings(t *testing.T) {
	r := roomOf(t, RoomRules{Teams: 2}, "A", "out", "C", "D", "E", "F")
	_, _ = r.Kick("out")
	_, _ = r.Kick("D") // which leaves three against one
	_, _ = r.Join("G")
	playRound(t, r, "A", "C", "F")
	_, _ = r.Join("rude")
	playRound(t, r, "C", "F", "rude")
	_, _ = r.Kick("RUDE")

	players, teams := r.Standings()
	want := []Standing{{"C", 1, 2000, 1, 2}, {"F", 2, 2000, 1, 2}, {"A", 1, 1000, 3, 1}, {"E", 2, 0, 4, 0}, {"G", 1, 0, 4, 0}}
	if diff := cmp.Diff(want, players); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]Standing{{Team: 1, Score: 1000, Rank: 1}, {Team: 2, Score: 1000, Rank: 1}}, teams); diff != "" {
		t.Error(diff)
	}
	if votes := r.Poll(2).Votes; votes[0] != 2 {
		t.Errorf("a kicked player's vote stays: %v", votes)
	}
}

func TestDeal(t *testing.T) {
	var bank []Question
	for i := range 20 {
		q := keyed(1).Question
		q.Stem = Plain(fmt.Sprint(i))
		bank = append(bank, q)
	}
	deck := NewDeck(bank, rand.New(rand.NewPCG(1, 1)))
	texts, keys := map[string]bool{}, map[int]bool{}
	for _, q := range deck.Deal(99) {
		texts[q.Question.Text()], keys[q.KeyPlace()] = true, true
		if q.Shown().Options[q.KeyPlace()] != "b" {
			t.Errorf("the key was lost: %+v", q)
		}
	}
	if len(texts) != 20 || len(keys) != 3 || len(deck.Deal(5)) != 5 {
		t.Errorf("got the questions %v, with keys at %v", texts, keys)
	}
}

func TestALatecomerBringsHerTeamNoZeros(t *testing.T) {
	r := roomOf(t, RoomRules{Teams: 2}, "A", "B")
	playRound(t, r, "A", "B")
	playRound(t, r, "A")
	_, _ = r.Join("late")
	want := []Standing{{Team: 1, Score: 2000, Rank: 1}, {Team: 2, Score: 1000, Rank: 2}}
	_, _ = r.Join("out")
	_, _ = r.Kick("out") // which counts everything again
	if _, teams := r.Standings(); !slices.Equal(teams, want) {
		t.Errorf("got %+v", teams)
	}
	playRound(t, r, "late")
	if _, teams := r.Standings(); teams[0].Score != 2500 {
		t.Errorf("once she is in, got %+v", teams)
	}
	if entries := r.Attempt("late").Entries; !entries[1].Absent || entries[2].Absent {
		t.Errorf("got %+v", entries)
	}
}

func TestAReleaseEnds(t *testing.T) {
	for how, end := range map[string]func(*Room){
		"used":     func(r *Room) { _, _ = r.Join("Ana") },
		"answered": func(r *Room) { playRound(t, r, "Ana") },
		"over":     (*Room).End,
	} {
		r := roomOf(t, RoomRules{}, "Ana")
		_, _ = r.Release("Ana")
		end(r)
		if _, err := r.Join("Ana"); err == nil {
			t.Errorf("%s, and still anyone can take her name", how)
		}
	}
}

func TestRestoringAPlayerWhoJoinedAgain(t *testing.T) {
	r := roomOf(t, RoomRules{}, "Ana")
	playRound(t, r, "Ana")
	_, _ = r.Kick("Ana")
	playRound(t, r)
	_, _ = r.Join("ana")
	playRound(t, r, "ana")
	if name, err := r.Restore("ANA"); name != "ana" || err != nil {
		t.Fatal(name, err)
	}
	if players := r.Players(); len(players) != 1 || players[0].Score != 2000 || r.Poll(1).Right != 1 || !r.Attempt("ana").Entries[1].Absent {
		t.Errorf("got %+v, %+v", players, r.Attempt("ana").Entries)
	}
}

func TestPartialCreditScoresItsShare(t *testing.T) {
	r := roomOf(t, RoomRules{}, "Ana")
	_ = r.Ask(Item{Question: Question{Answer: Matching{Prompts: PlainAll("x", "y", "z"), Options: PlainAll("a", "b"), Right: []int{0, 1, 0}}}})
	_, _ = r.Answer("Ana", 1, Response{Options: []int{0, NoOption, 0}}, 0)
	r.Reveal()
	v, _ := r.View("Ana")
	if verdict := v.Sheet[0].Verdict; v.Gained != 667 || verdict.Right || !slices.Equal(verdict.Parts, []bool{true, false, true}) || r.Poll(1).Partly != 1 {
		t.Errorf("got %+v, %+v", v, verdict)
	}
}
