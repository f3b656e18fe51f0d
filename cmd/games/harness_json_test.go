package main

import (
	"bufio"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
)

// A conversation plays one process through --json, reading its events as E.
type conversation[E any] struct {
	tb     testing.TB
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	stdout *bufio.Scanner
	stderr strings.Builder
}

func converse[E any](tb testing.TB, cmd *exec.Cmd) *conversation[E] {
	tb.Helper()
	c := &conversation[E]{tb: tb, cmd: cmd}
	cmd.Args, cmd.Stderr = append(cmd.Args, "--json"), &c.stderr
	var err error
	c.stdin, err = cmd.StdinPipe()
	must(tb, err)
	stdout, err := cmd.StdoutPipe()
	must(tb, err)
	c.stdout = bufio.NewScanner(stdout)
	must(tb, cmd.Start())
	return c
}

// next returns the next event, which must be of the given name.
func (c *conversation[E]) next(name string) E {
	c.tb.Helper()
	if !c.stdout.Scan() {
		c.tb.Fatalf("waiting for %s, the program ended: %v\n%s", name, c.cmd.Wait(), &c.stderr)
	}
	if !strings.HasPrefix(c.stdout.Text(), fmt.Sprintf(`{"event":%q`, name)) {
		c.tb.Fatalf("waiting for %s, got %s", name, c.stdout.Text())
	}
	return c.decode()
}

func (c *conversation[E]) decode() (event E) {
	c.tb.Helper()
	must(c.tb, json.Unmarshal(c.stdout.Bytes(), &event))
	return event
}

func (c *conversation[E]) say(line string) {
	c.tb.Helper()
	_, err := fmt.Fprintln(c.stdin, line)
	must(c.tb, err)
}

// hangUp ends the input, expects a clean exit, and returns stderr.
func (c *conversation[E]) hangUp() string {
	c.tb.Helper()
	_ = c.stdin.Close() // the test may have closed it already
	for c.stdout.Scan() {
	}
	must(c.tb, c.cmd.Wait())
	return c.stderr.String()
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
