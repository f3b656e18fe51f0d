package class

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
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

// A Work is what one pupil did in a sitting.
type Work struct {
	Standing quiz.Standing
	// Entries has one for each of the sitting's items.
	Entries []quiz.Entry
}

// worksIn returns the questions that a room counted, and each player's answers to them.
func worksIn(room *quiz.Room) (items []quiz.Item, works []Work) {
	for _, poll := range room.Polls() {
		items = append(items, poll.Item)
	}
	for _, standing := range room.Players() {
		works = append(works, Work{standing, room.Attempt(standing.Name).Entries})
	}
	return items, works
}

// Print stores a test on paper, and returns its ID. Its papers are [Mark] records.
func Print(dataDir string, plan Plan) (id string, err error) {
	plan.Date, plan.PIN = time.Now(), newPIN()
	j, err := createJournal(dataDir, plan)
	if err != nil {
		return "", err
	}
	return j.id(), j.close()
}

// Delete removes a sitting for good, unless it is being hosted.
func Delete(dataDir, id string) error {
	if !isStored(dataDir, id) {
		return ErrNoGame
	}
	j, err := lockJournal(journalPath(dataDir, id))
	if err != nil {
		return err
	}
	defer j.unlock()
	// The marks go first: a later sitting could take the ID, and them with it.
	for _, path := range []string{marksPath(dataDir, id), marksPath(dataDir, id) + ".lock", j.path + ".damaged", j.path} {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
