package store

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/games/games/cmd/internal/console"
)

// Warner returns a function that tells a player of this package's errors, each
// kind once, so that play can go on. It ignores nil.
func Warner(con *console.Console) func(error) {
	var told []string
	return func(err error) {
		if err == nil {
			return
		}
		key, detail := "store.failed", err.Error()
		switch file, _ := errors.AsType[*fs.PathError](err); {
		case errors.Is(err, ErrNewer):
			key, detail = "store.newer", file.Path
		case errors.Is(err, ErrDamaged) && filepath.Base(file.Path) == seenName:
			key, detail = "store.seen-damaged", file.Path
		case errors.Is(err, ErrDamaged) && filepath.Base(file.Path) == careersName:
			key, detail = "store.career-damaged", file.Path
		case errors.Is(err, ErrDamaged):
			key, detail = "store.history-damaged", file.Path
		case errors.Is(err, ErrBusy):
			key, detail = "store.busy", file.Path
		}
		if !slices.Contains(told, key) {
			told = append(told, key)
			con.Warn(con.View().T(key, console.Clean(detail), damagedSuffix))
		}
	}
}
