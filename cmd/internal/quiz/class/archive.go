package class

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/games/games/quiz"
)

// A Saved is a game as its journal has it.
type Saved struct {
	ID   string
	Plan Plan
	// Room has been ended, so that every answer in it counts.
	Room *quiz.Room
	// Resumable is set for a class game that did not reach its end.
	Resumable bool
	// Damaged counts the journal's lines that had to be skipped.
	Damaged int
}

// Load reads a game, which may be running. An id that names no game gives
// [fs.ErrNotExist].
func Load(dataDir, id string) (Saved, error) {
	if !slices.Contains(IDs(dataDir), id) {
		return Saved{}, fs.ErrNotExist
	}
	return load(dataDir, id)
}

func load(dataDir, id string) (Saved, error) {
	c, err := readJournal(journalPath(dataDir, id))
	if err != nil {
		return Saved{}, err
	}
	g, skipped := replay(c.plan, c.records)
	phase, _ := g.Phase()
	g.End()
	return Saved{id, c.plan, g.Room, phase != quiz.PhaseEnd && !c.plan.isShow(), c.damaged + skipped}, nil
}

// LastIsResumable reports whether the newest game was left unfinished. It reads
// that game alone, since IDs sort by date.
func LastIsResumable(dataDir string) bool {
	saved, err := load(dataDir, slices.Max(append(IDs(dataDir), "")))
	return err == nil && saved.Resumable
}

// IDs lists the games without reading them.
func IDs(dataDir string) []string {
	ids, _ := listIDs(dataDir) // [List] reports a folder that cannot be read
	return ids
}

func listIDs(dataDir string) ([]string, error) {
	entries, err := os.ReadDir(Folder(dataDir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var ids []string
	for _, entry := range entries {
		if id, ok := strings.CutSuffix(entry.Name(), journalExt); ok {
			ids = append(ids, id)
		}
	}
	return ids, nil
}

// List reads every game, newest first, and names the files that it cannot read.
func List(dataDir string) (games []Saved, unreadable []string, err error) {
	ids, err := listIDs(dataDir)
	for _, id := range ids {
		if saved, err := load(dataDir, id); err == nil {
			games = append(games, saved)
		} else {
			unreadable = append(unreadable, journalPath(dataDir, id))
		}
	}
	slices.SortFunc(games, func(a, b Saved) int { return b.Plan.Date.Compare(a.Plan.Date) })
	return games, unreadable, err
}
