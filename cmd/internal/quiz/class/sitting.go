package class

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/quiz"
)

// A Sitting says what a game or a test counts for. The zero Sitting is a game for fun.
type Sitting struct {
	// Title names the test. Sittings of one class with one title are the same test.
	Title string `json:"title,omitzero"`
	// Class is the list as it was at the start, or nil if anybody may join.
	Class *roll.Class `json:"class,omitzero"`
	// Scale is the top grade, or zero in a game from before there were grades.
	Scale float64 `json:"scale,omitzero"`
}

// NewSitting returns a sitting of the stored class of a name, or of none for "".
func NewSitting(dataDir, className, title, lang string) (s Sitting, err error) {
	s = Sitting{Title: strings.Join(strings.Fields(title), " "), Scale: roll.DefaultScale(lang)}
	if className == "" {
		return s, nil
	}
	if s.Class, err = roll.Load(dataDir, className); err == nil {
		s.Scale, s.Class.Former = cmp.Or(s.Class.Scale, s.Scale), nil
	}
	return s, err
}

// A Version is one printing of a test: its questions in their order.
type Version []Placed

// A Placed is one of a plan's questions in a [Version], with its options' order there.
type Placed struct {
	Index     int     `json:"index"`
	Order     []int   `json:"order,omitzero"`
	GapOrders [][]int `json:"gap_orders,omitempty"`
}

// Version returns the items of a printed version, from 0.
func (p Plan) Version(i int) (items []quiz.Item) {
	for _, placed := range p.Versions[i] {
		items = append(items, quiz.Item{Question: p.Questions[placed.Index].Question, Order: placed.Order, GapOrders: placed.GapOrders})
	}
	return items
}

// IsPrinted reports whether the plan is of a test on paper.
func (p Plan) IsPrinted() bool { return len(p.Versions) > 0 }

// isWhole reports whether no question of a printed test is lost. Without one, no
// paper's answers could be told apart.
func (p Plan) isWhole() bool {
	for i, version := range p.Versions {
		if slices.ContainsFunc(version, func(placed Placed) bool { return placed.Index < 0 || placed.Index >= len(p.Questions) }) ||
			slices.ContainsFunc(p.Version(i), func(item quiz.Item) bool { return item.Validate() != nil }) {
			return false
		}
	}
	return true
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

// A Head is what can be known of a sitting without reading its answers.
type Head struct {
	ID   string
	Date time.Time
	// Title is as the marks have left it, and Class is a name.
	Title, Class string
}

// Heads lists the sittings, newest first, and gives the IDs of those that it cannot read.
func Heads(dataDir string) (heads []Head, unreadable []string, err error) {
	ids, err := listIDs(dataDir)
	for _, id := range ids {
		plan, err := readPlan(dataDir, id)
		if err != nil {
			unreadable = append(unreadable, id)
			continue
		}
		head := Head{ID: id, Date: plan.Date, Title: plan.Title}
		if plan.Class != nil {
			head.Class = plan.Class.Name
		}
		marks, _, _ := readMarks(dataDir, id) // loading the sitting tells of any fault
		for _, m := range marks {
			if m.Do == MarkTitle {
				head.Title = m.Title
			}
		}
		heads = append(heads, head)
	}
	slices.SortFunc(heads, func(a, b Head) int { return b.Date.Compare(a.Date) })
	return heads, unreadable, err
}

// readPlan reads only a journal's first line, unless that is damaged or of version 1.
// The plan may lack its questions.
func readPlan(dataDir, id string) (Plan, error) {
	file, err := os.Open(journalPath(dataDir, id))
	if err != nil {
		return Plan{}, err
	}
	line, _ := bufio.NewReader(file).ReadBytes('\n') // what is cut short is not intact
	_ = file.Close()                                 // it was only read
	var h header
	if line = bytes.TrimSpace(line); isIntact(line) && json.Unmarshal(line, &h) == nil && h.isValid(journalVersion) {
		return Plan{Date: h.Date, Sitting: h.Sitting}, nil
	}
	saved, err := load(dataDir, id)
	return saved.Plan, err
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

// LastPrinted returns the ID of the newest test on paper, or "" if there is none.
func LastPrinted(dataDir string) string {
	heads, _, _ := Heads(dataDir) // what cannot be listed cannot be marked
	for _, head := range heads {
		if saved, err := load(dataDir, head.ID); err == nil && saved.Plan.IsPrinted() {
			return head.ID
		}
	}
	return ""
}
