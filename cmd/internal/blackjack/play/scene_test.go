package play

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/games/games/blackjack"
	"github.com/games/games/cmd/internal/blackjack/seat"
	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/ringnet"
)

func awkwardNames(n int) []string {
	kinds := []string{"Ana", "Conceição Gonçalves de Araújo e Melo", "山田太郎左衛門尉景元", "\x1b]0;x\a🎉"}
	var names []string
	for i := range n {
		names = append(names, fmt.Sprint(i, kinds[i%len(kinds)]))
	}
	return names
}

// randomGame returns each stepView of a game of random moves, as the last seat sees it.
func randomGame(t *testing.T, rules blackjack.Rules, players int, rng *rand.Rand) []stepView {
	t.Helper()
	c, err := blackjack.New(blackjack.Setup{Rules: rules, Players: awkwardNames(players), Seeded: true}, rng)
	step := ringnet.Step{Game: "1", Members: rng.Perm(players), Absent: []int{1}}
	slices.Sort(step.Members)
	var steps []stepView
	for err == nil {
		step.Number, step.Holder = step.Number+1, c.Holder()
		steps = append(steps, newStepView(step, c, players-1))
		if c.Over() {
			return steps
		}
		switch moves := c.Moves(); {
		case moves[0] == blackjack.Bet:
			err = c.Bet(1 + rng.IntN(200))
		case slices.Contains(moves, blackjack.Split):
			err = c.Play(blackjack.Split)
		default:
			err = c.Play(moves[rng.IntN(len(moves))])
		}
	}
	t.Fatal(err)
	return nil
}

// drawn returns the body of a scene.
func drawn(s *scene, v console.View) string {
	return strings.Join(s.Draw(console.Layout{View: v, FullWidth: v.Width}).Body, "\n")
}

// views returns the room for a body on terminals of the usual sizes.
func views() []console.View {
	en, pt := i18n.New(i18n.English), i18n.New(i18n.Portuguese)
	fancy := console.Style{Color: true, Unicode: true}
	return []console.View{
		{Printer: pt, Style: fancy, Width: 39, Height: 7},
		{Printer: en, Width: 39, Height: 18},
		{Printer: pt, Style: fancy, Width: 79, Height: 18},
		{Printer: en, Style: fancy, Width: 199, Height: 44},
	}
}

var messageKey = regexp.MustCompile(`(blackjack|seat)\.\w`)

// checkFrame requires lines that fit the width, and also the height unless there are more rows than lines.
func checkFrame(t *testing.T, v console.View, frame string, crowded bool) {
	t.Helper()
	lines := strings.Split(frame, "\n")
	if console.Widest(lines) > v.Width || len(lines) > v.Height && !crowded || strings.ContainsAny(frame, "\a{") || messageKey.MatchString(frame) {
		t.Fatalf("at %dx%d:\n%s", v.Width, v.Height, frame)
	}
}

func TestEveryMomentFitsEveryScreen(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	casino := blackjack.CasinoRules()
	casino.Surrender = true
	for _, table := range []struct {
		rules          blackjack.Rules
		players, games int
	}{{blackjack.SimpleRules(), 1, 2}, {blackjack.SimpleRules(), 4, 3}, {blackjack.SimpleRules(), 32, 1}, {casino, 2, 10}, {casino, 7, 3}} {
		for range table.games {
			s := scene{Seat: &seat.Status{}}
			for _, m := range randomGame(t, table.rules, table.players, rng) {
				s.Show(views()[0], m)
				if table.players > 7 && m.Step.Number%10 != 0 && !m.isOver() {
					continue
				}
				for _, v := range views() {
					frame := drawn(&s, v)
					checkFrame(t, v, frame, len(handRows(v, m))+len(s.headline(v)) > v.Height)
					if turns := strings.Count(frame, v.Glyph("▸ ", "> ")); (turns == 1) == m.isOver() {
						t.Fatalf("%d marks of the turn:\n%s", turns, frame)
					}
				}
			}
		}
	}
}

func TestOthersCardsAreNeverToldOrDrawn(t *testing.T) {
	v := views()[3]
	var s scene
	for _, m := range randomGame(t, blackjack.SimpleRules(), 5, rand.New(rand.NewPCG(3, 4))) {
		if m.isOver() || len(m.Players[m.Me].Hands[0].Cards) > 0 {
			break
		}
		text := newTableEvent(s.Now, m).Text(v)
		s.Show(views()[0], m)
		if shown := text + strings.Join(drawTable(v, handRows(v, m)), "\n"); strings.ContainsAny(shown, "♠♥♦♣") {
			t.Fatal(shown)
		}
	}
	if s.Now.Deck == 52 {
		t.Fatal("nobody drew a card, so this proves nothing")
	}
}

func TestTheLobbyFitsEveryScreen(t *testing.T) {
	for _, seats := range []int{2, 7, 32} {
		for _, v := range views() {
			lobby := &seat.Lobby{}
			for i, name := range awkwardNames(seats) {
				line := seat.LobbySeat{Name: name, Address: "[::1]:21021", Present: i%2 == 0}
				if !line.Present {
					line = line.Absent(v, ringnet.Problem{Cause: "no-answer"})
				}
				lobby.Seats, lobby.Me = append(lobby.Seats, line), awkwardNames(1)[0]
			}
			frame := drawn(&scene{Seat: &seat.Status{Lobby: lobby}}, v)
			checkFrame(t, v, frame, seats+8 > v.Height)
			if strings.Count(frame, "Wi-Fi") != 1 {
				t.Errorf("the cure is not given once:\n%s", frame)
			}
		}
	}
}
