package ringnet

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/games/games/ringnet/internal/memnet"
)

// idleTraffic returns the bytes a second that each of four seats sends while the holder thinks.
func idleTraffic(tb testing.TB, kind ringKind, payloadSize int, period time.Duration) float64 {
	tb.Helper()
	var sent atomic.Int64
	players := kind.seat(tb, &memnet.Network{Tap: func(data []byte) { sent.Add(int64(len(data))) }}, make([]byte, payloadSize))
	time.Sleep(1250 * time.Millisecond) // to a point between two heartbeats
	before := sent.Load()
	time.Sleep(period)
	rate := float64(sent.Load()-before) / period.Seconds() / float64(len(players))
	for _, p := range players {
		p.must(p.Close())
	}
	return rate
}

func TestIdleTrafficDoesNotGrowWithThePayload(t *testing.T) {
	for _, kind := range ringKinds {
		t.Run(kind.name, func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) {
				small, large := idleTraffic(t, kind, 1, time.Minute), idleTraffic(t, kind, MaxPayload, time.Minute)
				if small == 0 || large > 1.05*small { // random ids differ in length
					t.Errorf("%.0f bytes a second with the least payload, and %.0f with the largest", small, large)
				}
			})
		})
	}
}

// BenchmarkTargetIdleTraffic sets an idle seat's traffic with a payload of 48 KiB against
// that with one byte. The target is 1.
func BenchmarkTargetIdleTraffic(b *testing.B) {
	for _, kind := range ringKinds {
		b.Run(kind.name, func(b *testing.B) {
			for b.Loop() {
				small, large := idleTraffic(b, kind, 1, 3*time.Second), idleTraffic(b, kind, MaxPayload, 3*time.Second)
				b.ReportMetric(large/small, "x-smallest-payload")
				b.ReportMetric(large, "B/s")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
