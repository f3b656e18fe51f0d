package main

import (
	"crypto/ed25519"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"math/big"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestStrangersNeitherStopNorBloatAGame(t *testing.T) {
	t.Parallel()
	ring := writeRingFile(t, "Ana", "Beto")
	text, err := os.ReadFile(ring)
	must(t, err)
	ana := startSeat(t, "--ring", ring, "--name", "Ana", "--cards", "2S,3S")
	// Beto takes no calls, so he can come back only through Ana's crowded port.
	beto := startSeat(t, "--ring", ring, "--name", "Beto", "--listen", "127.0.0.1:0")
	ana.meet(2)
	ana.say("new", "yes")
	ana.draw()

	noise, random := make([]byte, 1<<16), rand.NewChaCha8([32]byte{})
	for i := range 300 {
		conn, err := net.DialTimeout("tcp", strings.Fields(string(text))[0], patience)
		must(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		_, _ = random.Read(noise)
		must(t, conn.SetDeadline(time.Now().Add(time.Second)))
		_, _ = conn.Write([][]byte{ // being hung up on is the right answer
			nil,
			noise,
			[]byte("GET / HTTP/1.1\r\n\r\n"),
			append([]byte{0, 0, 1, 0}, noise[:256]...),    // a whole frame of noise
			append([]byte{0, 0, 64, 0}, noise[:16000]...), // the largest first frame, never finished
		}[i%5])
	}

	beto.kill()
	ana.next("paused")
	beto.restart()
	ana.standAndPass()
	beto.draw()
	beto.answer("turn", "stand")
	expectHands(t, sameResult(t, ana, beto), "2S", "3S")
	ana.expectMemoryUnder(64)
}

func (s *seatProcess) expectMemoryUnder(mebibytes int) {
	s.tb.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
	must(s.tb, err)
	var peak int
	_, after, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(after, &peak)
	must(s.tb, err)
	s.tb.Logf("peak memory: %.1f MiB", float64(peak)/1024)
	if peak >= mebibytes<<10 && !raceEnabled() {
		s.tb.Errorf("that is not under %d MiB", mebibytes)
	}
}

// flood makes so many calls to a table with a code, each stopping at another point short of
// a seat, and leaves them open.
func flood(t *testing.T, address string, calls int) {
	t.Helper()
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	template := &x509.Certificate{SerialNumber: big.NewInt(1)}
	der, err := x509.CreateCertificate(nil, template, template, key.Public(), key)
	must(t, err)
	config := &tls.Config{InsecureSkipVerify: true, Certificates: []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: key}}}
	record := append([]byte{22, 3, 1, 0x40, 0}, make([]byte, 1<<14)...) // of a TLS handshake, and full
	unfinishedHello := slices.Concat(record[:5], []byte{1, 0, 0xff, 0xff}, record[9:], record, record)
	for i := range calls {
		conn, err := net.DialTimeout("tcp", address, patience)
		must(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		must(t, conn.SetDeadline(time.Now().Add(time.Second)))
		switch i % 4 { // being hung up on is the right answer
		case 1:
			_, _ = conn.Write([]byte("GET / HTTP/1.1\r\n\r\n"))
		case 2:
			_, _ = conn.Write(unfinishedHello)
		case 3:
			_, _ = tls.Client(conn, config).Write(append([]byte{0, 0, 0x60, 0}, record...)) // the largest first frame, never finished
		}
	}
}

func TestAFloodNeitherStopsNorBloatsATableWithACode(t *testing.T) {
	t.Parallel()
	address := freeSeatAddress(t)
	ana, code := hostAt(t, address, "--cards", "2S,3S,4S")
	beto := runSeat(t, joinCommand(t, code, "Beto"))
	meetAll(ana, beto)
	ana.say("new", "yes")
	for range 2 {
		ana.until("prompt", func(e tableEvent) bool { return e.Kind == "turn" })
		flood(t, address, 200)
		ana.say("card")
		flood(t, address, 200)
		ana.next("card")
	}
	runSeat(t, joinCommand(t, code, "Carla")).meet(3)
	ana.standAndPass()
	beto.draw()
	beto.answer("turn", "stand")
	expectHands(t, sameResult(t, ana, beto), "2S,3S", "4S")
	ana.expectMemoryUnder(128)
}

// cpuTime adds up the time that the seats' threads have spent running.
func cpuTime(b *testing.B, seats []*seatProcess) (total time.Duration) {
	b.Helper()
	for _, s := range seats {
		threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", s.cmd.Process.Pid))
		if err != nil || len(threads) == 0 {
			b.Skip("this kernel has no schedstat")
		}
		for _, thread := range threads {
			var ran time.Duration
			text, err := os.ReadFile(thread)
			must(b, err)
			_, err = fmt.Sscan(string(text), &ran)
			must(b, err)
			total += ran
		}
	}
	return total
}

// BenchmarkTargetIdleSeat reports the share of a core that one process uses while
// the holder thinks. The target is under 1% at four seats.
func BenchmarkTargetIdleSeat(b *testing.B) {
	for b.Loop() {
		for _, size := range []int{4, 32} {
			seats := beginGame(b, numberedNames(size))
			for _, s := range seats {
				s.next("table")
			}
			time.Sleep(time.Second)
			start, before := time.Now(), cpuTime(b, seats)
			time.Sleep(10 * time.Second)
			used := cpuTime(b, seats) - before
			b.ReportMetric(100*used.Seconds()/time.Since(start).Seconds()/float64(size), fmt.Sprintf("%%-of-a-core-at-%d-seats", size))
			for _, s := range seats {
				s.kill()
			}
		}
	}
	b.ReportMetric(0, "ns/op")
}
