// Package store keeps what outlasts a run: quiz scores, seen questions, practice
// history with its schedule, and solo blackjack's chips. Many processes may use it at once.
// Each file or record carries a format version, and what a newer version wrote is left as it is.
package store

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
)

// Dir returns the folder of stored data: $GAMES_HOME, or else a folder named
// games in the platform's usual place for state.
func Dir(getenv func(string) string) string {
	if dir := getenv("GAMES_HOME"); dir != "" {
		return dir
	}
	state := getenv("XDG_STATE_HOME")
	if !filepath.IsAbs(state) { // the XDG specification says to ignore it
		state = platformState(getenv)
	}
	return filepath.Join(state, "games")
}

func platformState(getenv func(string) string) string {
	switch home := getenv("HOME"); {
	case runtime.GOOS == "windows":
		return cmp.Or(getenv("LOCALAPPDATA"), os.TempDir())
	case home == "":
		return os.TempDir()
	case runtime.GOOS == "darwin":
		return filepath.Join(home, "Library", "Application Support")
	default:
		return filepath.Join(home, ".local", "state")
	}
}
