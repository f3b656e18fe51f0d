package main

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"
)

var eveningSeed = flag.Uint64("evening", 1, "the seed of the mishaps in TestChipsAreStartAndBuyInsPlusResultsShown")

// stake is what a regular starts with, and buys in for. It is small, so that they must.
const stake = 97

// A regular plays by itself over many processes, and keeps count of what its screens have shown.
type regular struct {
	evening *evening
	name    string
	process *seatProcess
	done    chan struct{} // closed when that process's events have all been read

	mu      sync.Mutex
	rand    *rand.Rand
	results map[string]float64 // by game
	buyIns  int                // that it has said yes to
	lobby   int                // the id of the open prompt, if that is the lobby's
	checked int                // the most players in a round at which its chips were checked
	net     float64            // in the last standings
}

func (r *regular) sit() {
	if r.process == nil {
		r.process = r.evening.seat(r.name, "--rules", "casino", "--chips", fmt.Sprint(stake), "--away", "200ms", "--trace")
	} else {
		r.process.restart()
	}
	r.done = make(chan struct{})
	go func() {
		defer close(r.done)
		for line := range r.process.events {
			r.see(parseTableEvent(r.evening.t, line))
		}
	}()
}

// send ignores a process that has gone.
func (r *regular) send(format string, args ...any) {
	_, _ = fmt.Fprintf(r.process.stdin, format+"\n", args...)
}

func (r *regular) kill() {
	_ = r.process.cmd.Process.Kill() // it may have quit
	<-r.done
	r.process.kill()
}

// quit is typed when the next prompt opens, if one does soon.
func (r *regular) quit(wait time.Duration) {
	r.send("quit")
	select {
	case <-r.done:
	case <-time.After(wait):
	}
	r.kill()
}

func (r *regular) see(e tableEvent) {
	r.mu.Lock()
	defer r.mu.Unlock()
	me := slices.IndexFunc(e.Players, func(p tablePlayer) bool { return p.Name == r.name })
	switch {
	case e.Event == "prompt":
		r.answer(e)
	case e.Event == "account" && e.Game != "":
		r.results[e.Game] = e.Net
	case me < 0 || e.Watching:
	case e.Event == "result":
		r.results[e.Game] = e.Players[me].Net
	case e.Event == "standings":
		r.net = e.Players[me].Net
	case e.Event == "table" && e.Phase == "betting":
		r.check(e.Players[me])
		r.checked = max(r.checked, len(e.Players))
	}
}

func (r *regular) answer(prompt tableEvent) {
	r.lobby = 0
	word := "no"
	switch prompt.Kind {
	case "lobby":
		r.lobby = prompt.ID
		return
	case "bet":
		word = fmt.Sprint(1 + r.rand.IntN(1+r.rand.IntN(stake))) // one that is too high is asked for again
	case "turn":
		word = []string{"hit", "stand", "stand", "double"}[r.rand.IntN(4)]
	case "confirm":
		word, r.buyIns = "yes", r.buyIns+1
	}
	// Thinking leaves the mishaps time to fall in mid-round.
	stdin := r.process.stdin
	time.AfterFunc(time.Duration(r.rand.IntN(40))*time.Millisecond, func() { _, _ = fmt.Fprintf(stdin, "@%d %s\n", prompt.ID, word) })
}

func (r *regular) shown() (sum float64) {
	for _, net := range r.results {
		sum += net
	}
	return sum
}

func (r *regular) check(me tablePlayer) {
	chips := me.Chips
	for _, h := range me.Hands {
		chips += h.Bet
	}
	if buyIns := (chips-r.shown())/stake - 1; buyIns != math.Trunc(buyIns) || buyIns < 0 || buyIns > float64(r.buyIns) {
		r.evening.t.Errorf("%s has %v chips, after at most %d buy-ins and the results %v", r.name, chips, r.buyIns, r.results)
	}
}

// startRound asks for one, if the regular is in the lobby.
func (r *regular) startRound() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.lobby > 0 {
		r.send("@%d new", r.lobby)
		r.lobby = 0
	}
}

// mishap does one thing that might cost a player chips.
func mishap(e *evening, rng *rand.Rand, regulars []*regular, n int) {
	rng.Shuffle(len(regulars), func(i, j int) { regulars[i], regulars[j] = regulars[j], regulars[i] })
	links := func(word string) {
		for _, r := range regulars[:2] {
			for _, other := range regulars[2:] {
				r.send("%s %s", word, other.name)
				other.send("%s %s", word, r.name)
			}
		}
	}
	switch n % 5 {
	case 0, 3:
		links("cut")
		playRounds(regulars, 8)
		links("mend")
	case 1:
		regulars[0].kill()
		playRounds(regulars[1:], 4)
		regulars[0].sit()
	case 2:
		regulars[0].quit(time.Second)
		playRounds(regulars[1:], 3)
		regulars[0].sit()
	case 4:
		for _, r := range regulars {
			r.kill()
		}
		passANight(e.t, e.homes)
		for _, r := range regulars {
			r.sit()
		}
	}
}

func playRounds(regulars []*regular, tenths int) {
	for range tenths {
		for _, r := range regulars {
			r.startRound()
		}
		time.Sleep(100 * time.Millisecond)
	}
}

// The mishaps are seeded, but where each falls in a round is up to the machine. The
// property must hold wherever that is.
func TestChipsAreStartAndBuyInsPlusResultsShown(t *testing.T) {
	names := []string{"Ana", "Beto", "Carla", "Dulce", "Eva"}
	atBothTables(t, names, func(e *evening) {
		rng := rand.New(rand.NewPCG(*eveningSeed, 0))
		var regulars []*regular
		for i, name := range names {
			r := &regular{evening: e, name: name, rand: rand.New(rand.NewPCG(*eveningSeed, uint64(i+1))), results: map[string]float64{}}
			r.sit()
			defer r.kill()
			regulars = append(regulars, r)
		}
		playTogether(e.t, regulars)
		for n := range 10 {
			mishap(e, rng, regulars, n)
			playRounds(regulars, 3+rng.IntN(4))
		}
		playTogether(e.t, regulars)
		for _, r := range regulars {
			r.kill()
		}
		for _, r := range regulars {
			r.sit() // alone, so that no result can come between its last word and its standings
			r.quit(patience)
			e.t.Logf("%s: %d results, %v chips", r.name, len(r.results), r.net)
			if len(r.results) == 0 || r.net != r.shown() {
				e.t.Errorf("%s stands at %v, and was shown %v", r.name, r.net, r.results)
			}
		}
	})
}

// playTogether goes on until everyone's chips have been checked in a round that has them all.
func playTogether(t *testing.T, regulars []*regular) {
	t.Helper()
	waiting := func(r *regular) bool {
		r.mu.Lock()
		defer r.mu.Unlock()
		return r.checked < len(regulars)
	}
	for _, r := range regulars {
		r.mu.Lock()
		r.checked = 0
		r.mu.Unlock()
	}
	for start := time.Now(); slices.ContainsFunc(regulars, waiting); playRounds(regulars, 1) {
		if time.Since(start) > patience {
			t.Fatal("no round had everyone")
		}
	}
}
