package ringnet

import (
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/games/games/ringnet/internal/mesh"
)

func TestBothSidesAreToldWhyTheyCannotMeet(t *testing.T) {
	t.Parallel()
	for name, differ := range map[string]func(a, b *Config) (toldA, toldB Problem){
		"secret": func(a, b *Config) (Problem, Problem) {
			a.Secret, b.Secret = []byte("one"), []byte("two")
			return Problem{Cause: mesh.CauseWrongSecret}, Problem{Cause: mesh.CauseWrongSecret}
		},
		"format": func(a, b *Config) (Problem, Problem) {
			a.Format, b.Format = "x/1", "x/2"
			return Problem{Cause: mesh.CauseVersion, Detail: "ring/2 x/2"}, Problem{Cause: mesh.CauseVersion, Detail: "ring/2 x/1"}
		},
		"a name": func(a, b *Config) (Problem, Problem) {
			b.Seats[2].Name = "Z"
			return Problem{Cause: CauseRingMismatch, Differs: 2, Ours: a.Seats[2], Theirs: b.Seats[2]}, Problem{Cause: CauseRingMismatch, Differs: 2, Ours: b.Seats[2], Theirs: a.Seats[2]}
		},
		"a seat too few": func(a, b *Config) (Problem, Problem) {
			b.Seats = b.Seats[:2]
			return Problem{Cause: CauseRingMismatch, Differs: 2, Ours: a.Seats[2]}, Problem{Cause: CauseRingMismatch, Differs: 2, Theirs: a.Seats[2]}
		},
	} {
		for _, oneWay := range []bool{false, true} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				synctest.Test(t, func(t *testing.T) {
					cfgA := newRing(t, 3)
					cfgB := cfgA
					cfgB.Seats = slices.Clone(cfgA.Seats)
					if oneWay {
						cfgB.Listen = "127.0.0.1:0"
					}
					toldA, toldB := differ(&cfgA, &cfgB)
					toldA.Seat, toldA.Name, toldB.Name = 1, "B", "A"
					a, b := join(t, cfgA, "A"), join(t, cfgB, "B")
					a.awaitProblem(toldA)
					b.awaitProblem(toldB)
					if kind := toldA.Cause.Kind(); kind != string(toldA.Cause) || len(a.Present) != 1 {
						t.Errorf("the problem is %s, and %v are present", kind, a.Present)
					}
				})
			})
		}
	}
}

func TestCallerWithASeatOfItsOwnIsReported(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		long := newRing(t, 3)
		short := long
		short.Seats = long.Seats[:2]
		join(t, long, "C")
		join(t, short, "A").awaitProblem(Problem{Seat: -1, Name: "C", Cause: CauseRingMismatch, Differs: 2, Theirs: long.Seats[2]})
	})
}

func TestSecondProcessForASeatIsTold(t *testing.T) {
	t.Parallel()
	for seat := range 2 {
		t.Run(strconv.Itoa(seat), func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) {
				cfg := newRing(t, 2)
				fill(t, cfg, nil)
				cfg.Dir, cfg.Listen = t.TempDir(), "127.0.0.1:0"
				join(t, cfg, cfg.Seats[seat].Name).awaitProblem(Problem{Seat: 1 - seat, Name: cfg.Seats[1-seat].Name, Cause: mesh.CauseDuplicate})
			})
		})
	}
}

func TestStuckSeatIsSilentUntilItMoves(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		var stuck atomic.Bool
		cfg := newRing(t, 2)
		a := join(t, cfg, "A")
		cfg.Stuck = stuck.Load
		join(t, cfg, "B")
		a.begin(nil)
		stuck.Store(true)
		a.awaitProblem(Problem{Seat: 1, Name: "B", Cause: mesh.CauseSilent})
		stuck.Store(false)
		a.awaitTurn()
	})
}

func TestSeatThatTakesNoCallsStillPlays(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, hidden := range []int{0, 1} {
			open := newRing(t, 2)
			open.Secret = []byte("shared")
			walled := open
			walled.Listen = "127.0.0.1:0"
			p, q := join(t, walled, open.Seats[hidden].Name), join(t, open, open.Seats[1-hidden].Name)
			p.begin(nil)
			p.pass(nil)
			q.awaitTurn()
		}
	})
}

func TestWhatAnswersAtASeatsAddress(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		cfg := newRing(t, 6)
		for seat, greeting := range map[int]string{2: "SSH-2.0-OpenSSH\r\n", 3: ""} {
			listener, err := cfg.Transport.Listen(t.Context(), cfg.Seats[seat].Address())
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _ = listener.Close() })
			go func() {
				for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
					_, _ = conn.Write([]byte(greeting))
					defer func() { _ = conn.Close() }()
				}
			}()
		}
		a := join(t, cfg, "A")
		cfg.Listen = cfg.Seats[4].Address()
		join(t, cfg, "F")
		a.awaitProblem(Problem{Seat: 1, Name: "B", Cause: mesh.CauseNotStarted})
		a.awaitProblem(Problem{Seat: 2, Name: "C", Cause: mesh.CauseOtherProgram})
		a.awaitProblem(Problem{Seat: 3, Name: "D", Cause: mesh.CauseSilent})
		a.awaitProblem(Problem{Seat: 4, Name: "E", Cause: mesh.CauseOtherSeat, Detail: "F"})
		if kind := mesh.CauseSilent.Kind(); kind != "unreachable" {
			t.Errorf("kind %s", kind)
		}
	})
}
