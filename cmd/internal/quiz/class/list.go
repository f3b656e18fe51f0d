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
)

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

// readPlan gives only a plan's date and sitting, for which it reads no more than the
// journal's first line, unless that is damaged or of version 1.
func readPlan(dataDir, id string) (Plan, error) {
	file, err := os.Open(journalPath(dataDir, id))
	if err != nil {
		return Plan{}, err
	}
	line, _ := bufio.NewReader(file).ReadBytes('\n') // what is cut short is not intact
	_ = file.Close()                                 // it was only read
	var h header
	line = bytes.TrimSpace(line)
	if isIntact(line) && json.Unmarshal(line, &h) == nil && h.isValid(journalVersion) {
		return Plan{Date: h.Date, Sitting: h.Sitting}, nil
	}
	saved, err := load(dataDir, id)
	return saved.Plan, err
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
