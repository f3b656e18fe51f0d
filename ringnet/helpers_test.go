package ringnet

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/games/games/ringnet/internal/memnet"
	"github.com/games/games/ringnet/internal/mesh"
)

// patience bounds every wait. It only ends a test that has already failed.
const patience = 30 * time.Second

// newRing returns the configuration of a ring on a network in memory, with nobody in it yet.
func newRing(tb testing.TB, seats int) Config {
	tb.Helper()
	cfg := Config{Dir: tb.TempDir(), Away: time.Hour, Transport: &memnet.Network{}}
	for i := range seats {
		cfg.Seats = append(cfg.Seats, Seat{Name: string(rune('A' + i)), Host: "127.0.0.1", Port: mesh.DefaultPort + i})
	}
	return cfg
}

// A player is a node with all that it has been told.
type player struct {
	*Node
	tb    testing.TB
	steps []Step
	State
}

func join(tb testing.TB, cfg Config, name string) *player {
	tb.Helper()
	cfg.Name = name
	node, err := Join(tb.Context(), cfg)
	return newPlayer(tb, node, err)
}

func newPlayer(tb testing.TB, node *Node, err error) *player {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = node.Close() })
	return &player{Node: node, tb: tb}
}

// fill seats everyone, and has the first start a game.
func fill(tb testing.TB, cfg Config, payload []byte) []*player {
	tb.Helper()
	var players []*player
	for _, s := range cfg.Seats {
		players = append(players, join(tb, cfg, s.Name))
	}
	return deal(payload, players...)
}

func gather(players ...*player) {
	for _, p := range players {
		p.tb.Helper()
		p.await("everyone", func() bool { return len(p.Present) == len(players) })
	}
}

// deal has the first player start a game with the others.
func deal(payload []byte, players ...*player) []*player {
	players[0].tb.Helper()
	gather(players...)
	players[0].begin(payload)
	game := players[0].poll().Game
	for _, p := range players {
		p.await("the first step", func() bool { return p.Step.Game == game })
	}
	return players
}

func (p *player) poll() *player {
	var steps []Step
	steps, p.State = p.Poll()
	p.steps = append(p.steps, steps...)
	return p
}

func (p *player) await(what string, done func() bool) {
	p.tb.Helper()
	timeout := time.NewTimer(patience)
	defer timeout.Stop()
	for {
		p.poll()
		if done() {
			return
		}
		select {
		case <-p.Wake():
		case <-timeout.C:
			p.tb.Fatalf("seat %d is still waiting for %s: %+v", p.Me(), what, p.State)
		}
	}
}

func (p *player) awaitTurn() {
	p.tb.Helper()
	p.await("its turn", func() bool { return p.MyTurn })
}

func (p *player) awaitProblem(want Problem) {
	p.tb.Helper()
	p.await(fmt.Sprintf("%+v", want), func() bool { return slices.Contains(p.Problems, want) })
}

func (p *player) begin(payload []byte) {
	p.tb.Helper()
	p.await("a free table", func() bool { return p.CanStart || p.MyTurn })
	p.must(p.Start(p.tb.Context(), p.Present, payload))
}

func (p *player) pass(payload []byte) {
	p.tb.Helper()
	p.awaitTurn()
	members := p.Step.Members
	p.must(p.Pass(p.Step, payload, members[(slices.Index(members, p.Me())+1)%len(members)]))
}

func (p *player) must(err error) {
	p.tb.Helper()
	if err != nil {
		p.tb.Fatalf("seat %d: %v", p.Me(), err)
	}
}

func (p *player) mustFail(err, want error) {
	p.tb.Helper()
	if err == nil || want != nil && !errors.Is(err, want) {
		p.tb.Fatalf("seat %d: got %v, want the error %v", p.Me(), err, want)
	}
}

// version is what a node with no Format speaks.
var version = new(mesh.Options).Version()

// newest returns the payload of the newest game heard of.
func (p *player) newest() string {
	if len(p.Previous) == 0 {
		return ""
	}
	return string(p.Previous[0].Payload)
}
