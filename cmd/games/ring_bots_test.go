package main

import (
	"bytes"
	"os/exec"
	"strconv"
	"testing"
	"time"
)

// playBots runs bots on a ring file to the end of so many games. It returns their outputs, and the processor time of each.
func playBots(tb testing.TB, seats, games int, args ...string) (outputs []*bytes.Buffer, times []time.Duration) {
	tb.Helper()
	names := numberedNames(seats)
	ring := writeRingFile(tb, names...)
	var bots []*exec.Cmd
	for _, name := range names {
		cmd := command(tb, append([]string{"blackjack", "--json", "--ring", ring, "--name", name, "--bot", "--games", strconv.Itoa(games)}, args...)...)
		out := &bytes.Buffer{}
		cmd.Stdout, cmd.Stderr = out, tb.Output()
		must(tb, cmd.Start())
		bots, outputs = append(bots, cmd), append(outputs, out)
	}
	for _, cmd := range bots {
		must(tb, cmd.Wait())
		times = append(times, cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
	}
	return outputs, times
}

func TestBotsGiveUpNoGame(t *testing.T) {
	t.Parallel()
	games := 30
	if *long {
		games = 600
	}
	outputs, _ := playBots(t, 2, games, "--rules", "casino")
	for _, out := range outputs {
		if n := bytes.Count(out.Bytes(), []byte(`"abandoned"`)); n > 0 {
			t.Errorf("%d of %d games were given up", n, games)
		}
	}
}

// BenchmarkFullRing times a game of 32 bots, from the first process's start to the last one's exit.
func BenchmarkFullRing(b *testing.B) {
	for b.Loop() {
		playBots(b, 32, 1, "--seed", "1")
	}
}
