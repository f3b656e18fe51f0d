package class

import (
	"errors"
	"os"
	"time"
)

// Resume carries on with a game, or with no id the newest unfinished one that has
// players and is not running. An open question gets a fresh clock, and is left
// for the host or the clock to close.
func Resume(dataDir, id string) (*Class, error) {
	saved, err := toResume(dataDir, id)
	if err != nil {
		return nil, err
	}
	j, err := reopenJournal(journalPath(dataDir, saved.ID))
	if err != nil {
		return nil, err
	}
	return start(dataDir, j), nil
}

// toResume returns the game of an ID, or with none the newest unfinished game
// that has players and is not running.
func toResume(dataDir, id string) (Saved, error) {
	if id != "" {
		saved, err := Load(dataDir, id)
		if err == nil && !saved.Resumable {
			err = ErrFinished
		}
		return saved, err
	}
	running := false
	saved, err := newest(dataDir, func(s Saved) bool {
		if s.Resumable && isRunning(dataDir, s.ID) {
			running = true
			return false
		}
		return s.Resumable && s.hasJoined()
	})
	if running && errors.Is(err, ErrNoGame) {
		err = ErrRunning
	}
	return saved, err
}

// Interrupted returns the newest game that could be resumed, and was being
// played within the last hour.
func Interrupted(dataDir string) (newest Saved, ok bool) {
	for _, id := range IDs(dataDir) {
		info, err := os.Stat(journalPath(dataDir, id))
		if err != nil || time.Since(info.ModTime()) > time.Hour {
			continue
		}
		s, err := load(dataDir, id)
		if err == nil && s.Resumable && s.hasJoined() && !isRunning(dataDir, id) && (!ok || s.Plan.Date.After(newest.Plan.Date)) {
			newest, ok = s, true
		}
	}
	return newest, ok
}

func isRunning(dataDir, id string) bool {
	j, err := lockJournal(journalPath(dataDir, id))
	if err == nil {
		j.unlock()
	}
	return errors.Is(err, ErrRunning)
}
