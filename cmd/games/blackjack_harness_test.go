package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// A tableEvent has the fields of all of blackjack's events.
type tableEvent struct {
	Event, Game, Kind, Phase, Holder, Card, Status, Reason, Message, Me, Best string
	ID, Step, Deck, Points                                                    int
	Stacked, Seeded, Fair                                                     bool
	Bust, Cost, Hit, Stand                                                    float64
	Choices, Winners, Waiting, Names, Quit                                    []string
	Players                                                                   []tablePlayer
	Dealer                                                                    tableHand
	Code, Name, Text, What, Seat, Link, Rule, Rules                           string
	Epoch, Running, True, Decisions, Right                                    int
	Chips, Missed, Net                                                        float64
	Games, Planned                                                            int
	Watching                                                                  bool
	Correct                                                                   *bool
	Seats                                                                     []tableSeat
}

type tableSeat struct {
	Name, Problem, Message string
	AdmittedBy             string `json:"admitted_by"`
	Present, Quit          bool
}

type tablePlayer struct {
	Name, Status  string
	Away, Retired bool
	Cards         []string
	Points        *int
	Wins          int
	Chips, Net    float64
	Hands         []tableHand
}

type tableHand struct {
	Cards    []string
	Points   int
	Bet, Net float64
}

// A seatProcess is one "games blackjack --json", played a line at a time.
type seatProcess struct {
	tb     testing.TB
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	events chan string
	// seen is every event read so far.
	seen []tableEvent
}

func startSeat(tb testing.TB, args ...string) *seatProcess {
	tb.Helper()
	return runSeat(tb, command(tb, append([]string{"blackjack", "--json"}, args...)...))
}

func runSeat(tb testing.TB, cmd *exec.Cmd) *seatProcess {
	tb.Helper()
	cmd.Stderr = tb.Output()
	stdin, err := cmd.StdinPipe()
	if err != nil {
		tb.Fatal(err)
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		tb.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		tb.Fatal(err)
	}
	s := &seatProcess{tb: tb, cmd: cmd, stdin: stdin, events: make(chan string, 1<<14)}
	go func() {
		defer close(s.events)
		for lines := bufio.NewScanner(stdout); lines.Scan(); {
			s.events <- lines.Text()
		}
	}()
	tb.Cleanup(s.kill)
	return s
}

func (s *seatProcess) kill() {
	_ = s.cmd.Process.Kill() // it may have ended already
	_ = s.cmd.Wait()
}

func (s *seatProcess) say(lines ...string) {
	s.tb.Helper()
	if _, err := fmt.Fprintln(s.stdin, strings.Join(lines, "\n")); err != nil {
		s.tb.Fatal(err)
	}
}

// until reads events up to the first of the given name that satisfies ok. An empty name is any.
// It gives up on a silent process, not on a slow one: [command] bounds the whole run.
func (s *seatProcess) until(name string, ok func(tableEvent) bool) tableEvent {
	s.tb.Helper()
	for {
		select {
		case line, open := <-s.events:
			if !open {
				s.tb.Fatalf("%v ended with no such %s; it last wrote %+v", s.cmd.Args, name, s.latest())
			}
			e := parseTableEvent(s.tb, line)
			s.seen = append(s.seen, e)
			if (name == "" || e.Event == name) && ok(e) {
				return e
			}
		case <-time.After(patience):
			s.tb.Fatalf("%v wrote no such %s, but last %+v", s.cmd.Args, name, s.latest())
		}
	}
}

// latest returns enough events to explain a failure.
func (s *seatProcess) latest() []tableEvent { return s.seen[max(len(s.seen)-30, 0):] }

func (s *seatProcess) next(name string) tableEvent {
	s.tb.Helper()
	return s.until(name, func(tableEvent) bool { return true })
}

// answer waits for a prompt of the given kind, and says a word to it.
func (s *seatProcess) answer(kind, word string) {
	s.tb.Helper()
	s.until("prompt", func(e tableEvent) bool { return e.Kind == kind })
	s.say(word)
}

// meet waits until so many seats are present.
func (s *seatProcess) meet(seats int) {
	s.tb.Helper()
	s.until("lobby", func(e tableEvent) bool {
		present := 0
		for _, seat := range e.Seats {
			if seat.Present {
				present++
			}
		}
		return present == seats
	})
}

func parseTableEvent(tb testing.TB, line string) tableEvent {
	tb.Helper()
	var e tableEvent
	if err := json.Unmarshal([]byte(line), &e); err != nil || e.Event == "" {
		tb.Fatalf("not an event: %q: %v", line, err)
	}
	return e
}

// eventsNamed keeps the events of one name.
func eventsNamed(name string, events []tableEvent) []tableEvent {
	var kept []tableEvent
	for _, e := range events {
		if e.Event == name {
			kept = append(kept, e)
		}
	}
	return kept
}

var seatPorts atomic.Int32

// freeSeatAddress finds a free loopback port below those that systems give to
// outgoing connections, which could take it before the seat does.
func freeSeatAddress(tb testing.TB) string {
	tb.Helper()
	for range 100 {
		address := fmt.Sprint("127.0.0.1:", 10000+(os.Getpid()*200+int(seatPorts.Add(1)))%10000)
		if l, err := net.Listen("tcp", address); err == nil && l.Close() == nil {
			return address
		}
	}
	tb.Fatal("no free port")
	return ""
}

// writeRingFile returns the path of a ring file that seats the names on loopback.
func writeRingFile(tb testing.TB, names ...string) string {
	tb.Helper()
	var text strings.Builder
	for _, name := range names {
		fmt.Fprintln(&text, freeSeatAddress(tb), name)
	}
	path := filepath.Join(tb.TempDir(), "ring.txt")
	if err := os.WriteFile(path, []byte(text.String()), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

// String leaves out the fields that the event does not have, which would drown a failure's report.
func (e tableEvent) String() string {
	var text strings.Builder
	for field, value := range reflect.ValueOf(e).Fields() {
		if !value.IsZero() {
			fmt.Fprintf(&text, " %s:%+v", field.Name, value)
		}
	}
	return "\n" + text.String()
}
