package class

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/cmd/internal/store"
	"github.com/games/games/quiz"
)

// A sitting's marks are lines like its journal's, and are only ever added to. They
// have a file beside it, so that a teacher can mark while the host still has the
// journal, and a journal of version 1 need not be touched.
const (
	marksExt     = ".marks"
	marksVersion = 1
)

func marksPath(dataDir, id string) string { return filepath.Join(Folder(dataDir), id+marksExt) }

// A MarkKind says what a [Mark] does.
type MarkKind string

// The kinds of mark, with the fields that each uses.
const (
	// MarkAnnul leaves the question of a Number uncounted, and MarkRestore counts it again.
	MarkAnnul   MarkKind = "annul"
	MarkRestore MarkKind = "restore"
	// MarkKey makes any of Keys right in place of a question's own. With none, its own is back.
	MarkKey MarkKind = "key"
	// MarkAccept makes Keys right as well.
	MarkAccept MarkKind = "accept"
	// MarkCredit gives a Pupil's answer to a question a Credit or, with nil, takes that back.
	MarkCredit MarkKind = "credit"
	// MarkMove gives a Pupil's work To another, and the other's, if there is any, to her.
	MarkMove MarkKind = "move"
	// MarkPaper enters a Pupil's Answers to a Version, in place of any before.
	MarkPaper MarkKind = "paper"
	// MarkRemovePaper takes back a Pupil's paper. One that it replaced counts again.
	MarkRemovePaper MarkKind = "remove-paper"
	// MarkExclude leaves the sitting out of the term, and MarkInclude puts it back.
	MarkExclude MarkKind = "exclude"
	MarkInclude MarkKind = "include"
	// MarkTitle gives the sitting another Title.
	MarkTitle MarkKind = "title"
)

// A Mark is something that a teacher has decided after a sitting.
type Mark struct {
	Format int       `json:"version"`
	Date   time.Time `json:"date"`
	Do     MarkKind  `json:"do"`
	// Number is that of a question among the [Saved.Items], from 1.
	Number int             `json:"number,omitzero"`
	Keys   []quiz.Response `json:"keys,omitempty"`
	// Pupil and To have only a Name in a sitting with no class.
	Pupil   roll.Pupil    `json:"pupil,omitzero"`
	To      roll.Pupil    `json:"to,omitzero"`
	Credit  *float64      `json:"credit,omitzero"`
	Version int           `json:"paper,omitzero"`
	Answers []PaperAnswer `json:"answers,omitempty"`
	Title   string        `json:"title,omitzero"`
}

// A PaperAnswer is what a paper has for one of the plan's questions.
type PaperAnswer struct {
	Response quiz.Response `json:"response,omitzero"`
	// Credit, unless nil, is what the teacher gave it.
	Credit *float64 `json:"credit,omitzero"`
	// Unmarked is an answer that she has yet to read.
	Unmarked bool `json:"unmarked,omitzero"`
}

// AddMarks stores all of some marks, or none.
func AddMarks(dataDir, id string, marks ...Mark) error {
	if !isStored(dataDir, id) {
		return ErrNoGame
	}
	path := marksPath(dataDir, id)
	return store.Locked(path, func() error {
		data, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if len(data) > 0 && !bytes.HasSuffix(data, []byte("\n")) {
			data = append(data, '\n')
		}
		for _, m := range marks {
			m.Format, m.Date = marksVersion, time.Now().Truncate(time.Second)
			if data, err = appendLine(data, m); err != nil {
				return err
			}
		}
		return store.Replace(path, data)
	})
}

func readMarks(dataDir, id string) (marks []Mark, damage Damage, err error) {
	data, err := os.ReadFile(marksPath(dataDir, id))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, damage, nil
	}
	lines, damage := checkedLines(data)
	for _, line := range lines {
		var m Mark
		if json.Unmarshal(line, &m) != nil || m.Format != marksVersion {
			return nil, damage, &UnreadableError{id}
		}
		marks = append(marks, m)
	}
	return marks, damage, err
}

// MarksSize grows with each mark that the sitting gets, from any process.
func (c *Class) MarksSize() int64 {
	info, err := os.Stat(marksPath(c.DataDir, c.ID))
	if err != nil {
		return 0
	}
	return info.Size()
}
