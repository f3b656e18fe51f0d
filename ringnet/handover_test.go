package ringnet

import (
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// handOverPayload is about the size of a croupier.
const handOverPayload = 1 << 10

// A ringKind seats four players on a transport, in a game. Nil is TCP on loopback.
type ringKind struct {
	name string
	seat func(tb testing.TB, transport Transport, payload []byte) []*player
}

var ringKinds = []ringKind{
	{"file", func(tb testing.TB, transport Transport, payload []byte) []*player {
		tb.Helper()
		cfg := newRing(tb, 4)
		for i := range cfg.Seats {
			cfg.Seats[i].Port = 30031 + i // below those that systems give to outgoing calls
		}
		cfg.Transport = transport
		return fill(tb, cfg, payload)
	}},
	{"code", func(tb testing.TB, transport Transport, payload []byte) []*player {
		tb.Helper()
		r := newRoom(tb)
		r.cfg.Transport, r.cfg.Listen = transport, "127.0.0.1:0"
		ana, beto, carla := r.trio()
		return deal(payload, ana, beto, carla, r.join("Dulce", ana.Code()))
	}},
}

// BenchmarkTargetHandOver times the token's way round four seats. One hand-over is all
// from one pass to the next: the move is committed, and the new holder wins its epoch.
// The baseline is one raw TCP round trip and one synced write, of the same payload.
// The two alternate, and the median ratio is reported. The target is at most 10.
func BenchmarkTargetHandOver(b *testing.B) {
	for _, kind := range ringKinds {
		b.Run(kind.name, func(b *testing.B) { timeHandOver(b, kind) })
	}
}

func timeHandOver(b *testing.B, kind ringKind) {
	b.Helper()
	const rounds, each = 21, 100
	payload := make([]byte, handOverPayload)
	players := kind.seat(b, nil, payload)
	baseline := newBaseline(b, payload)
	var ratios, times []float64
	for b.Loop() {
		for range rounds {
			start := time.Now()
			for range each {
				baseline()
			}
			base := time.Since(start)
			for i := range each {
				payload[0]++
				players[i%4].pass(payload)
			}
			players[0].awaitTurn()
			took := time.Since(start) - base
			ratios, times = append(ratios, float64(took)/float64(base)), append(times, took.Seconds()*1000/each)
		}
	}
	slices.Sort(ratios)
	slices.Sort(times)
	b.ReportMetric(ratios[len(ratios)/2], "x-baseline")
	b.ReportMetric(times[len(times)/2], "ms/hand-over")
	b.ReportMetric(0, "ns/op")
}

func newBaseline(b *testing.B, payload []byte) func() {
	b.Helper()
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(err)
	near, err := net.Dial("tcp", listener.Addr().String())
	must(err)
	far, err := listener.Accept()
	must(err)
	file, err := os.Create(filepath.Join(b.TempDir(), "baseline"))
	must(err)
	b.Cleanup(func() { must(errors.Join(listener.Close(), near.Close(), far.Close(), file.Close())) })
	go func() {
		buf := make([]byte, len(payload))
		for _, err := io.ReadFull(far, buf); err == nil; _, err = io.ReadFull(far, buf) {
			_, _ = far.Write(buf) // the other end notices
		}
	}()
	echo := make([]byte, len(payload))
	return func() {
		_, sent := near.Write(payload)
		_, read := io.ReadFull(near, echo)
		_, written := file.WriteAt(payload, 0)
		must(errors.Join(sent, read, written, file.Sync()))
	}
}
