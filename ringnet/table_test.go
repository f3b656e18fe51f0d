package ringnet

import (
	"errors"
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/games/games/ringnet/internal/invite"
	"github.com/games/games/ringnet/internal/memnet"
	"github.com/games/games/ringnet/internal/mesh"
)

// A room is a network on which each name has a machine of its own.
type room struct {
	tb  testing.TB
	cfg Config // what all have in common
	dir string
}

func newRoom(tb testing.TB) *room {
	tb.Helper()
	return &room{tb: tb, dir: tb.TempDir(), cfg: Config{Away: time.Hour, Listen: "127.0.0.1", Transport: &memnet.Network{}}}
}

// config gives "Ana" and "Ana@2" the same name, on two machines.
func (r *room) config(who string) Config {
	cfg := r.cfg
	cfg.Name, _, _ = strings.Cut(who, "@")
	cfg.Dir = filepath.Join(r.dir, who)
	return cfg
}

func (r *room) host(who string) *player {
	r.tb.Helper()
	node, err := Host(r.tb.Context(), r.config(who))
	return newPlayer(r.tb, node, err)
}

func (r *room) join(who string, code Code) *player {
	r.tb.Helper()
	node, err := JoinCode(r.tb.Context(), code, r.config(who))
	return newPlayer(r.tb, node, err)
}

func (r *room) refuses(who string, code Code, want mesh.Reason) {
	r.tb.Helper()
	start := time.Now()
	_, err := JoinCode(r.tb.Context(), code, r.config(who))
	if mesh.ReasonOf(err) != want || time.Since(start) >= 15*time.Second {
		r.tb.Fatalf("%s got %v after %v, want %s", who, err, time.Since(start), want)
	}
}

// trio seats Ana, Beto and Carla, who has come by Beto's code.
func (r *room) trio() (ana, beto, carla *player) {
	r.tb.Helper()
	ana = r.host("Ana")
	beto = r.join("Beto", ana.Code())
	carla = r.join("Carla", beto.Code())
	gather(ana, beto, carla)
	return ana, beto, carla
}

func (p *player) names(seats []int) string {
	var names []string
	for _, seat := range seats {
		names = append(names, p.Seats[seat].Name)
	}
	return strings.Join(names, " ")
}

func TestHostLeavesAndANewcomerIsDealtIn(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t)
		r.cfg.Terms = []byte("casino")
		r.cfg.Check = func(payload []byte, names []string) error {
			if !strings.HasPrefix(string(payload), strings.Join(names, " ")) {
				return fmt.Errorf("%q is not for %q", payload, names)
			}
			return nil
		}
		ana, beto, carla := r.trio()
		r.cfg.Terms = nil
		deal([]byte("Ana Beto Carla"), ana, beto, carla)
		ana.must(ana.Close())
		beto.pass([]byte("Ana Beto Carla, later"))
		dulce := r.join("Dulce", carla.Code())
		dulce.await("a game to watch", func() bool { return dulce.Phase == Watching && dulce.Step.Number == 3 })
		carla.awaitTurn()
		carla.must(carla.Finish(carla.Step, []byte("Ana Beto Carla, done")))
		dulce.await("the result", func() bool { return dulce.newest() == "Ana Beto Carla, done" })
		deal([]byte("Beto Carla Dulce"), dulce, beto, carla)
		dulce.pass([]byte("Beto Carla Dulce"))
		beto.awaitTurn()
		beto.awaitProblem(Problem{Seat: 0, Name: "Ana", Cause: mesh.CauseGone})
		if code := ana.Code().String(); len(code) != 19 || string(dulce.Terms()) != "casino" || dulce.Resumed() {
			t.Errorf("the code was %s; Dulce has the terms %q, resumed %v", code, dulce.Terms(), dulce.Resumed())
		}
	})
}

func TestSeatReturnsFromANewAddressWhileTheHostIsAway(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t)
		ana, beto, carla := r.trio()
		deal([]byte("hand"), beto, ana, carla)
		ana.must(ana.Close())
		beto.must(beto.Close())
		carla.await("a pause", func() bool { return carla.Phase == Paused })
		r.cfg.Listen = "127.0.0.2"
		beto = r.join("Beto", ana.Code())
		beto.awaitTurn()
		if !beto.Resumed() || string(beto.Step.Payload) != "hand" {
			t.Errorf("Beto has %+v", beto.Step)
		}
		carla.await("Beto's address", func() bool { return carla.Seats[1].Host == "127.0.0.2" })

		r.cfg.Listen = "127.0.0.1"
		back := r.host("Ana")
		gather(back, beto, carla)
		if back.Code() != ana.Code() || back.Phase != Playing {
			t.Errorf("the host has the code %v, and %+v", back.Code(), back.State)
		}
	})
}

func TestAnotherCodeOfTheTableGivesTheSameSeat(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t)
		ana, beto, carla := r.trio()
		deal(nil, ana, beto, carla)
		ana.must(ana.Node.Quit())
		ana = r.join("Ana", carla.Code())
		beto.pass(nil)
		carla.await("Ana", func() bool { return len(carla.Present) == 3 && len(carla.Absent) == 0 })
		carla.pass(nil)
		ana.awaitTurn()
		if len(ana.Seats) != 3 || !ana.Resumed() {
			t.Errorf("the table has %v", ana.Seats)
		}
	})
}

func TestTableLastsUntilAFreshOneIsAskedFor(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t)
		first := r.host("Ana")
		beto := r.join("Beto", first.Code())
		deal([]byte("chips"), first, beto)
		first.must(errors.Join(first.Close(), beto.Close()))
		files, err := filepath.Glob(filepath.Join(r.dir, "*", "*"))
		for _, file := range files {
			err = errors.Join(err, os.Chtimes(file, time.Time{}, time.Now().Add(-1000*time.Hour)))
		}
		first.must(err)
		node, err := Return(t.Context(), r.config("Beto"))
		beto = newPlayer(t, node, err)
		again := r.host("Ana")
		gather(again, beto)
		if _, lapsed := again.Last(); !lapsed || again.Code() != first.Code() || beto.Phase != Lobby || beto.newest() != "chips" {
			t.Errorf("weeks later: lapsed %v, with the code %v and %+v", lapsed, again.Code(), beto.State)
		}
		again.must(again.Close())

		r.cfg.Fresh = true
		r.host("Ana")
		r.refuses("Carla", first.Code(), mesh.WrongSecret)
		beto.awaitProblem(Problem{Seat: 0, Name: "Ana", Cause: mesh.CauseGone})
		if _, err := Return(t.Context(), r.config("Carla")); mesh.ReasonOf(err) != mesh.NoTable {
			t.Errorf("with no table to return to: %v", err)
		}
	})
}

func TestHostWhoseTableIsLostOpensNoOther(t *testing.T) {
	for _, c := range []struct{ file, content string }{{"table", "rubbish"}, {"table", ""}, {"player", "rubbish"}, {"player", ""}} {
		t.Run(c.file+" "+c.content, func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) {
				r := newRoom(t)
				ana := r.host("Ana")
				beto := r.join("Beto", ana.Code())
				gather(ana, beto)
				ana.must(ana.Node.Quit())
				files, err := filepath.Glob(filepath.Join(r.dir, "Ana", c.file+"-*.state"))
				ana.must(errors.Join(err, os.WriteFile(files[0], []byte(c.content), 0o600)))
				for range 2 {
					if _, err := Host(t.Context(), r.config("Ana")); mesh.ReasonOf(err) != mesh.Lost {
						t.Fatalf("got %v", err)
					}
				}
				gather(r.join("Ana", beto.Code()), beto)
			})
		})
	}
}

func TestDamagedStateIsToldOfOnceAndSetAside(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t)
		ana := r.host("Ana")
		for _, kind := range []string{"table", "player"} {
			beto := r.join("Beto", ana.Code())
			gather(ana, beto)
			beto.must(beto.Node.Quit())
			files, err := filepath.Glob(filepath.Join(r.dir, "Beto", kind+"-*.state"))
			beto.must(errors.Join(err, os.WriteFile(files[0], []byte("rubbish"), 0o600)))
			r.refuses("Beto", ana.Code(), mesh.Damaged)
			if kept, err := os.ReadFile(files[0] + ".damaged"); string(kept) != "rubbish" {
				t.Errorf("the %s's file was kept as %q: %v", kind, kept, err)
			}
		}
		gather(ana, r.join("Beto", ana.Code()))
	})
}

func TestNameThatNeverPlayedIsFreeOnceItsSeatHasQuit(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t)
		ana, beto, carla := r.trio()
		r.refuses("Beto", ana.Code(), mesh.Seated)
		r.refuses("beto@2", ana.Code(), mesh.NameTaken)
		r.refuses("Beto\u200b@2", ana.Code(), mesh.NameTaken)
		r.refuses(" @2", ana.Code(), mesh.BadName)
		beto.must(beto.Close())
		r.refuses("Beto@2", carla.Code(), mesh.NameTaken)

		beto = r.join("Beto", ana.Code())
		gather(ana, beto, carla)
		beto.must(beto.Node.Quit())
		ana.awaitProblem(Problem{Seat: 1, Name: "Beto", Cause: CauseQuit})
		other := r.join("Beto@2", ana.Code())
		beto = r.join("Beto", ana.Code())
		beto.await("to be told", func() bool { return mesh.ReasonOf(beto.Err) == mesh.NameTaken })
		deal(nil, other, ana, carla)
	})
}

func TestNameGivenTwiceInAPartitionStaysWithOne(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t)
		ana := r.host("Ana")
		beto := r.join("Beto", ana.Code())
		gather(ana, beto)
		beto.must(beto.Close())
		one := r.join("Zé@1", ana.Code())
		one.must(errors.Join(ana.Close(), one.Close()))
		beto = r.join("Beto", ana.Code())
		two := r.join("Zé@2", beto.Code())
		ana, one = r.host("Ana"), r.join("Zé@1", ana.Code())
		time.Sleep(5 * time.Second)
		if one.poll().Err != nil {
			one, two = two, one
		}
		if mesh.ReasonOf(two.poll().Err) != mesh.NameTaken {
			t.Fatalf("they have %v and %v", one.Err, two.Err)
		}
		deal(nil, beto, ana, one)
		if order := beto.names(beto.Step.Members); order != ana.names(ana.Step.Members) || order != "Ana Beto Zé" {
			t.Errorf("the order of play is %s", order)
		}
	})
}

func TestTableOf32IsFull(t *testing.T) {
	if testing.Short() {
		t.Skip("it stretches 33 secrets")
	}
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t)
		players := []*player{r.host("P0")}
		for i := 1; i < MaxSeats; i++ {
			players = append(players, r.join(fmt.Sprint("P", i), players[0].Code()))
		}
		r.refuses("Late", players[0].Code(), mesh.Full)
		deal(nil, players...)
	})
}

func TestCodeThatLeadsNowhereSaysWhy(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t)
		code := r.host("Ana").Code()
		r.cfg.Format = "poker/1"
		r.refuses("Beto", code, mesh.OtherVersion)
		r.cfg.Format = ""
		r.refuses("Beto", invite.NewCode(netip.MustParseAddrPort("127.0.0.1:9"), []byte{1}), mesh.Closed)
		r.cfg.Transport.(*memnet.Network).Wall(code.Address())
		r.refuses("Beto", code, mesh.Unreachable)
	})
}
