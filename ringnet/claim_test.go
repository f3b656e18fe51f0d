package ringnet

import (
	"errors"
	"testing"
	"testing/synctest"

	"github.com/games/games/ringnet/internal/mesh"
)

// elsewhere is reserved for documentation. No test that uses it gets as far as dialling.
const elsewhere = "192.0.2.77"

func wantNoSeat(t *testing.T, cfg Config, want mesh.Reason, address string) {
	t.Helper()
	_, err := Join(t.Context(), cfg)
	if e, ok := errors.AsType[*JoinError](err); !ok || e.Reason != want || e.Address != address {
		t.Errorf("got %+v; want %s at %q", e, want, address)
	}
}

func TestEachProcessTakesTheNextFreeSeat(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		cfg := newRing(t, 3)
		for want := range 3 {
			if got := join(t, cfg, "").Me(); got != want {
				t.Fatalf("took seat %d, want %d", got, want)
			}
		}
		wantNoSeat(t, cfg, mesh.AllTaken, "127.0.0.1:21023") // by the lock
		cfg.Dir = t.TempDir()
		wantNoSeat(t, cfg, mesh.AllTaken, "127.0.0.1:21023") // by the port
		cfg.Name = " b "
		wantNoSeat(t, cfg, mesh.Taken, "127.0.0.1:21022")
	})
}

func TestSeatsShareAPortAcrossLoopbackAddresses(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		cfg := newRing(t, 2)
		cfg.Seats[0].Host, cfg.Seats[1].Host, cfg.Seats[1].Port = "127.0.0.2", "127.0.0.3", cfg.Seats[0].Port
		fill(t, cfg, nil)[0].awaitTurn()
	})
}

func TestNoSeat(t *testing.T) {
	cfg := newRing(t, 2)
	cfg.Name = "Z"
	wantNoSeat(t, cfg, mesh.UnknownName, "")
	cfg.Name, cfg.Listen = "A", "127.0.0.1:70000"
	wantNoSeat(t, cfg, mesh.CannotListen, cfg.Listen)
	cfg.Listen, cfg.Seats[0].Host, cfg.Seats[1].Host = "", elsewhere, elsewhere
	wantNoSeat(t, cfg, mesh.NotLocal, elsewhere+":21021")
	cfg.Name = ""
	wantNoSeat(t, cfg, mesh.NoSeat, "")
	if _, err := Join(t.Context(), Config{}); err == nil {
		t.Error("joined a ring of no seats")
	}
}
