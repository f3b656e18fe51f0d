package class

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/games/games/quiz"
)

// ErrNoGame says that no stored game is of the sort that was asked for.
var ErrNoGame = errors.New("class: there is no such game")

// An UnreadableError names a game whose journal cannot be read.
type UnreadableError struct{ ID string }

func (e *UnreadableError) Error() string { return "class: cannot read " + e.ID }

// A Saved is a game as its journal has it.
type Saved struct {
	ID   string
	Plan Plan
	// Room has been ended, so that every answer in it counts.
	Room *quiz.Room
	// Items are the questions that count, and Works has each pupil's answers to
	// them. Marks, in their order, say what the teacher has made of those since.
	Items []quiz.Item
	Works []Work
	Marks []Mark
	// Resumable is set for a class game that did not reach its end, and
	// MidQuestion for any game whose last question never closed.
	Resumable, MidQuestion bool
	Damage                 Damage
}

// hasPlayers includes those who were kicked, any that damage may hide, and those
// whom a test was printed for.
func (s Saved) hasPlayers() bool {
	_, asked := s.Room.Phase()
	return len(s.Works) > 0 || s.Plan.IsPrinted() || asked > 0 && len(s.Room.Kicked()) > 0 || s.Damage.Lost > 0
}

// hasJoined also holds for a self-paced test that nobody has begun yet.
func (s Saved) hasJoined() bool { return s.hasPlayers() || len(s.Room.Players()) > 0 }

// Load reads a game, which may be running. An id that names none gives [ErrNoGame].
func Load(dataDir, id string) (Saved, error) {
	if !isStored(dataDir, id) {
		return Saved{}, ErrNoGame
	}
	return load(dataDir, id)
}

func load(dataDir, id string) (Saved, error) {
	data, err := os.ReadFile(journalPath(dataDir, id))
	if err != nil {
		return Saved{}, err
	}
	c, err := decode(data)
	if err != nil {
		return Saved{}, &UnreadableError{id}
	}
	g, skipped := replay(c.plan, c.records)
	c.damage.Lost += skipped
	phase, _ := g.Phase()
	g.End()
	s := Saved{
		ID: id, Plan: c.plan, Room: g.Room,
		Resumable: phase != quiz.PhaseEnd && !c.plan.isShow() && !c.plan.IsPrinted(), MidQuestion: phase == quiz.PhaseQuestion,
	}
	s.Items, s.Works = worksIn(g.Room)
	if g.exam != nil {
		s.Items, s.Works = g.exam.items, g.exam.works(g.Players())
	}
	if c.plan.IsPrinted() {
		s.Items = c.plan.Questions
	}
	s.Marks, s.Damage, err = readMarks(dataDir, id)
	s.Damage.Lost, s.Damage.Repaired = s.Damage.Lost+c.damage.Lost, s.Damage.Repaired+c.damage.Repaired
	return s, err
}

// isStored also keeps an ID that a user gave inside the folder.
func isStored(dataDir, id string) bool {
	if name := id + journalExt; !filepath.IsLocal(name) || filepath.Base(name) != name {
		return false
	}
	_, err := os.Lstat(journalPath(dataDir, id))
	return err == nil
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

// List reads every game, newest first, and gives the IDs of those that it cannot read.
func List(dataDir string) (games []Saved, unreadable []string, err error) {
	ids, err := listIDs(dataDir)
	for _, id := range ids {
		if saved, err := load(dataDir, id); err == nil {
			games = append(games, saved)
		} else {
			unreadable = append(unreadable, id)
		}
	}
	slices.SortFunc(games, func(a, b Saved) int { return b.Plan.Date.Compare(a.Plan.Date) })
	return games, unreadable, err
}

// Last returns the newest game that has players.
func Last(dataDir string) (Saved, error) { return newest(dataDir, Saved.hasPlayers) }

// newest returns the newest game of a sort. If a game that cannot be read may be
// newer, that is an [UnreadableError]: an older one would be another class's.
func newest(dataDir string, wanted func(Saved) bool) (saved Saved, err error) {
	heads, unreadable, err := Heads(dataDir)
	for i := 0; i < len(heads) && saved.ID == ""; i++ {
		if s, err := load(dataDir, heads[i].ID); err != nil {
			unreadable = append(unreadable, heads[i].ID)
		} else if wanted(s) {
			saved = s
		}
	}
	if saved.ID == "" && (err != nil || len(unreadable) == 0) {
		return Saved{}, cmp.Or(err, ErrNoGame)
	}
	for _, id := range unreadable {
		if saved.ID == "" || mayBeNewer(dataDir, id, saved) {
			return Saved{}, &UnreadableError{id}
		}
	}
	return saved, nil
}

// mayBeNewer goes by the minute and the count in an ID. For a file that was
// renamed, it goes by when that was last written.
func mayBeNewer(dataDir, id string, than Saved) bool {
	minute := func(id string) string { return id[:min(len(id), len(idLayout))] }
	isDated := func(id string) bool {
		_, err := time.Parse(idLayout, minute(id))
		return err == nil
	}
	if isDated(id) && isDated(than.ID) {
		return cmp.Or(cmp.Compare(minute(id), minute(than.ID)), cmp.Compare(len(id), len(than.ID)), cmp.Compare(id, than.ID)) > 0
	}
	info, err := os.Stat(journalPath(dataDir, id))
	return err != nil || info.ModTime().After(than.Plan.Date)
}

func isRunning(dataDir, id string) bool {
	j, err := lockJournal(journalPath(dataDir, id))
	if err == nil {
		j.unlock()
	}
	return errors.Is(err, ErrRunning)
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
