package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"
)

// patience bounds every wait. It is long, because it only ends a test that has
// already failed.
const patience = 60 * time.Second

// binary is the program under test.
var binary string

func TestMain(m *testing.M) {
	flag.StringVar(&binary, "games", "", "test this installed program instead of building one")
	// Without the race detector these tests mostly wait, so more can run at once than there are cores.
	if !raceEnabled() {
		_ = flag.Set("test.parallel", "5") // the testing package defines it
	}
	flag.Parse()
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	if binary == "" {
		dir, err := os.MkdirTemp("", "games-test")
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(dir) }()
		if binary, err = build(dir, "games", "."); err != nil {
			return err
		}
	}
	m.Run()
	return nil
}

// build compiles a package, with the race detector if the tests have it.
func build(dir, name, pkg string) (string, error) {
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	path := filepath.Join(dir, name)
	cmd := exec.Command("go", "build", "-o", path, fmt.Sprint("-race=", raceEnabled()), pkg)
	if !raceEnabled() {
		cmd.Env = append(os.Environ(), "CGO_ENABLED=0") // as released
	}
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", pkg, err, out)
	}
	return path, nil
}

func raceEnabled() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// environment is all that the program inherits, with its stored data in home.
func environment(home string) []string {
	return []string{
		"GAMES_HOME=" + home,
		"LANG=en_US.UTF-8",
		"TERM=xterm-256color",
		"GORACE=halt_on_error=1 atexit_sleep_ms=0",
	}
}

// command prepares a run with a fresh GAMES_HOME, which is killed when the
// test ends. A variable appended to its Env overrides the one there.
func command(tb testing.TB, args ...string) *exec.Cmd {
	tb.Helper()
	ctx, cancel := context.WithTimeout(tb.Context(), 10*patience)
	tb.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, binary, args...)
	cmd.Env = environment(tb.TempDir())
	return cmd
}

// An outcome is how a run ended.
type outcome struct {
	stdout, stderr string
	status         int
}

// finish runs cmd to its end with the given input.
func finish(tb testing.TB, cmd *exec.Cmd, stdin string) outcome {
	tb.Helper()
	var stdout, stderr bytes.Buffer
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	var exit *exec.ExitError
	if err := cmd.Run(); err != nil && !errors.As(err, &exit) {
		tb.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}
