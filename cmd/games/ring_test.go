package main

import (
	"bufio"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var long = flag.Bool("long", false, "have the sixteen bots play ten games and not one, and other ring tests go on for longer")

var trio = []string{"Ana", "Beto", "Carla"}

// restart kills the process, and runs it again with the same saved state.
func (s *seatProcess) restart() {
	s.tb.Helper()
	s.kill()
	cmd := command(s.tb, s.cmd.Args[1:]...)
	cmd.Env = s.cmd.Env
	*s = *runSeat(s.tb, cmd)
}

// draw takes a card on the seat's turn, and waits until it is committed.
func (s *seatProcess) draw() string {
	s.tb.Helper()
	s.answer("turn", "card")
	return s.next("card").Card
}

func (s *seatProcess) standAndPass() {
	s.tb.Helper()
	s.answer("turn", "stand")
	s.answer("turn", "next")
}

// passOnceBack stands, and passes when the table shows that a player is no longer away.
func (s *seatProcess) passOnceBack(player int) {
	s.tb.Helper()
	s.answer("turn", "stand")
	s.until("table", func(e tableEvent) bool { return !e.Players[player].Away })
	s.say("next") // the prompt may have opened before that table
}

// beginGame seats the names, and has the first start a game with 2S, 3S, 4S and 5S on top.
func beginGame(tb testing.TB, names []string, args ...string) []*seatProcess {
	tb.Helper()
	seats := sitDown(tb, writeRingFile(tb, names...), names, append(args, "--cards", "2S,3S,4S,5S")...)
	seats[0].say("new")
	seats[0].answer("confirm", "yes")
	return seats
}

// sameResult reads each seat's next result, and returns it if they all agree.
func sameResult(t *testing.T, seats ...*seatProcess) tableEvent {
	t.Helper()
	want := seats[0].next("result")
	for _, s := range seats[1:] {
		if diff := cmp.Diff(want, s.next("result")); diff != "" {
			t.Fatalf("%v has another result:\n%s", s.cmd.Args, diff)
		}
	}
	oneHistory(t, want.Game, seats)
	return want
}

// oneHistory checks that the seats' tables of a game never go back, and agree on all
// that every player can see.
func oneHistory(t *testing.T, game string, seats []*seatProcess) {
	t.Helper()
	history := map[int]string{}
	for _, s := range seats {
		step := 0
		for _, e := range s.seen {
			if e.Event != "table" || e.Game != game {
				continue
			}
			public := fmt.Sprint(e.Holder, e.Deck)
			for _, p := range e.Players {
				public += fmt.Sprint(" ", p.Name, p.Status, p.Away, len(p.Cards), p.Chips)
			}
			if other, ok := history[e.Step]; e.Step <= step || ok && other != public {
				t.Fatalf("%v showed step %d after %d, as %q; another showed %q", s.cmd.Args, e.Step, step, public, other)
			}
			history[e.Step], step = public, e.Step
		}
	}
}

func expectHands(t *testing.T, result tableEvent, want ...string) {
	t.Helper()
	var got []string
	for _, p := range result.Players {
		got = append(got, strings.Join(p.Cards, ","))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the hands are %q, want %q", got, want)
	}
}

// TestRingOfFour is four terminals on one machine: one command, one home, and no names.
func TestRingOfFour(t *testing.T) {
	t.Parallel()
	names := []string{"Ana", "Beto", "Carla", "Dulce Maria"}
	ring, home := writeRingFile(t, names...), t.TempDir()
	var racing []*seatProcess
	for range names {
		cmd := command(t, "blackjack", "--json", "--ring", ring, "--cards", "2S,3S,4S,5S,6S,7S,8S,9S")
		cmd.Env = environment(home)
		racing = append(racing, runSeat(t, cmd))
	}
	seats := make([]*seatProcess, len(names))
	for _, s := range racing {
		s.meet(len(names))
		seats[slices.Index(names, s.seen[0].Me)] = s
	}
	for _, starter := range []int{3, 1} {
		seats[starter].say("new")
		seats[starter].answer("confirm", "yes")
		for turn := range 2 * len(seats) { // two laps
			s := seats[(starter+turn)%len(seats)]
			s.draw()
			if turn >= len(seats) {
				s.answer("turn", "stand")
			}
			if turn < 2*len(seats)-1 {
				s.answer("turn", "next")
			}
		}
		hands := []string{"2S,6S", "3S,7S", "4S,8S", "5S,9S"}
		result := sameResult(t, seats...)
		expectHands(t, result, slices.Concat(hands[4-starter:], hands[:4-starter])...)
		if winner := names[starter-1]; !slices.Equal(result.Winners, []string{winner}) {
			t.Errorf("%v won, not %s", result.Winners, winner)
		}
	}
}

func TestKilledHolderIsReplacedAndStoodInTheEnd(t *testing.T) {
	t.Parallel()
	seats := beginGame(t, trio, "--away", "1s")
	ana, beto, carla := seats[0], seats[1], seats[2]
	ana.draw()
	ana.kill()
	beto.draw()
	beto.standAndPass()
	carla.answer("turn", "stand")
	result := sameResult(t, beto, carla)
	expectHands(t, result, "2S", "3S", "")
	if p := result.Players[0]; p.Status != "stood" || !p.Away {
		t.Errorf("the killed player ended as %+v", p)
	}
}

func TestRestartedPlayerHasTheirHand(t *testing.T) {
	t.Parallel()
	seats := beginGame(t, trio)
	ana, beto, carla := seats[0], seats[1], seats[2]
	ana.draw()
	ana.kill()
	beto.draw()
	ana.restart()
	if table := ana.next("table"); !slices.Equal(table.Players[0].Cards, []string{"2S"}) {
		t.Errorf("the restarted player sees %+v", table)
	}
	beto.standAndPass()
	carla.passOnceBack(0)
	ana.draw()
	ana.answer("turn", "stand")
	expectHands(t, sameResult(t, seats...), "2S,4S", "3S", "")
}

func TestGameOutlivesEveryProcess(t *testing.T) {
	t.Parallel()
	seats := beginGame(t, trio)
	ana, beto, carla := seats[0], seats[1], seats[2]
	ana.draw()
	ana.standAndPass()
	beto.draw()
	game := beto.next("table").Game
	for _, s := range seats {
		s.kill()
	}
	beto.restart()
	if e := beto.next("paused"); e.Game != game || !slices.Equal(e.Waiting, []string{"Ana", "Carla"}) {
		t.Errorf("alone: %+v", e)
	}
	carla.restart()
	beto.draw()
	ana.restart()
	beto.standAndPass()
	carla.answer("turn", "stand")
	result := sameResult(t, seats...)
	expectHands(t, result, "2S", "3S,4S", "")
	if result.Game != game {
		t.Errorf("game %s became %s", game, result.Game)
	}
}

func TestTableOfTwoWaitsForBoth(t *testing.T) {
	t.Parallel()
	seats := beginGame(t, trio[:2], "--away", "300ms") // a pause does not count towards it
	ana, beto := seats[0], seats[1]
	ana.draw()
	ana.kill()
	if e := beto.next("paused"); !slices.Equal(e.Waiting, []string{"Ana"}) {
		t.Errorf("%+v", e)
	}
	if e := beto.next("prompt"); e.Kind != "lobby" || !slices.Contains(e.Choices, "new") {
		t.Errorf("%+v", e)
	}
	ana.restart()
	ana.draw()
	ana.standAndPass()
	beto.answer("turn", "stand")
	expectHands(t, sameResult(t, seats...), "2S,3S", "")
}

// problemWith waits until the lobby has that problem with a seat, and returns its message.
func (s *seatProcess) problemWith(seat int, problem string) string {
	s.tb.Helper()
	return s.until("lobby", func(e tableEvent) bool { return e.Seats[seat].Problem == problem }).Seats[seat].Message
}

func TestDifferingRingFilesAreNamedOnBothSides(t *testing.T) {
	t.Parallel()
	ring := writeRingFile(t, trio...)
	text, err := os.ReadFile(ring)
	must(t, err)
	must(t, os.WriteFile(ring+"2", []byte(strings.Replace(string(text), "Carla", "Carlos", 1)), 0o600))
	ana, beto := startSeat(t, "--ring", ring, "--name", "Ana"), startSeat(t, "--ring", ring+"2", "--name", "Beto")
	for other, message := range map[string]string{"Beto": ana.problemWith(1, "ring-mismatch"), "Ana": beto.problemWith(0, "ring-mismatch")} {
		for _, want := range []string{other, " 3 ", "Carla", "Carlos"} {
			if !strings.Contains(message, want) {
				t.Errorf("%q lacks %q", message, want)
			}
		}
	}
	startSeat(t, "--ring", ring, "--name", "Carla")
	ana.meet(2) // she kept waiting
}

func TestWrongSecretIsKeptOut(t *testing.T) {
	t.Parallel()
	ring := writeRingFile(t, trio...)
	var seats []*seatProcess
	for i, secret := range []string{"right", "wrong", "right"} {
		cmd := command(t, "blackjack", "--json", "--ring", ring, "--name", trio[i])
		cmd.Env = append(cmd.Env, "GAMES_RING_SECRET="+secret)
		seats = append(seats, runSeat(t, cmd))
	}
	ana, beto, carla := seats[0], seats[1], seats[2]
	ana.until("lobby", func(e tableEvent) bool { return e.Seats[1].Problem == "wrong-secret" && e.Seats[2].Present })
	ana.say("new")
	ana.answer("confirm", "yes")
	ana.standAndPass()
	carla.answer("turn", "stand")
	expectHands(t, sameResult(t, ana, carla), "", "")
	beto.problemWith(0, "wrong-secret")
	beto.say("new")
	if e := beto.next("refused"); e.Reason != "too-few" || len(eventsNamed("table", beto.seen)) > 0 {
		t.Errorf("the outsider got %+v", beto.seen)
	}
}

func numberedNames(n int) []string {
	names := make([]string, n)
	for i := range names {
		names[i] = fmt.Sprint("P", i+1)
	}
	return names
}

func TestSixteenBots(t *testing.T) {
	games := 1
	if *long {
		games = 10
	}
	names := numberedNames(16)
	ring := writeRingFile(t, names...)
	results := make([][]string, len(names))
	var bots sync.WaitGroup
	for i, name := range names {
		cmd := command(t, "blackjack", "--json", "--ring", ring, "--name", name, "--bot", "--games", fmt.Sprint(games))
		cmd.Stderr = t.Output()
		stdout, err := cmd.StdoutPipe()
		must(t, err)
		must(t, cmd.Start())
		bots.Go(func() {
			for lines := bufio.NewScanner(stdout); lines.Scan(); {
				if strings.HasPrefix(lines.Text(), `{"event":"result"`) {
					results[i] = append(results[i], lines.Text())
				}
			}
			if err := cmd.Wait(); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		})
	}
	bots.Wait()
	for i := range results {
		if len(results[i]) != games || !slices.Equal(results[i], results[0]) {
			t.Fatalf("%s has %d results:\n%s", names[i], len(results[i]), cmp.Diff(results[0], results[i]))
		}
	}
	for _, line := range results[0] {
		var cards []string
		result := parseTableEvent(t, line)
		for _, p := range result.Players {
			cards = append(cards, p.Cards...)
		}
		slices.Sort(cards)
		if dealt := len(cards); len(result.Players) != len(names) || dealt < len(names) || len(slices.Compact(cards)) != dealt {
			t.Errorf("a seat was left out, or a card dealt twice: %s", line)
		}
	}
}
