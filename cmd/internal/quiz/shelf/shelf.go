// Package shelf keeps the banks that a teacher has brought to the desk, or written
// there. Her own files are only read. A bank here is a list of [Draft] questions,
// which need not be finished, and every change to it is whole or does not happen.
package shelf

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/games/games/cmd/internal/store"
)

const (
	version = 1
	// MaxQuestions is the most that one bank holds.
	MaxQuestions = 50_000
)

// The reasons for which a bank is not read or changed, beside [fs.ErrNotExist].
var (
	ErrUnreadable = errors.New("shelf: the bank is damaged, or of a newer version")
	ErrStale      = errors.New("shelf: the bank has been changed elsewhere")
	ErrBadEdit    = errors.New("shelf: the edit does not fit the bank")
)

// A Shelf is the banks in one folder of stored data.
type Shelf struct{ folder string }

// Open returns the shelf of a folder of stored data, which need not exist yet.
func Open(dataDir string) Shelf { return Shelf{filepath.Join(dataDir, "banks")} }

// A Bank is one file of the shelf.
type Bank struct {
	Version int    `json:"version"`
	ID      string `json:"-"`
	Name    string `json:"name"`
	// Revision counts the changes, so that an edit of an older one can be refused.
	Revision int       `json:"revision"`
	Changed  time.Time `json:"changed"`
	Drafts   []Draft   `json:"questions"`
	// Notes are what was found in its files outside any question.
	Notes []Note `json:"notes,omitempty"`
}

// A Note is a finding, as it was worded when the file was read.
type Note struct {
	Severity string `json:"severity"`
	Text     string `json:"text"`
	// Excerpt is the line of the file that it is about, if any.
	Excerpt string `json:"excerpt,omitzero"`
}

// isID keeps a name that came from a page inside the folder.
func isID(s string) bool {
	return s != "" && len(s) <= 64 && strings.Trim(s, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

func newID() string { return strings.ToLower(rand.Text()[:12]) }

func (s Shelf) path(id string) string { return filepath.Join(s.folder, id+".json") }

// Load reads a bank.
func (s Shelf) Load(id string) (b Bank, err error) {
	if !isID(id) {
		return b, fs.ErrNotExist
	}
	data, err := os.ReadFile(s.path(id))
	if err == nil && (json.Unmarshal(data, &b) != nil || b.Version != version) {
		err = ErrUnreadable
	}
	b.ID = id
	return b, err
}

// A Summary is a bank in a list.
type Summary struct {
	ID        string    `json:"id"`
	Name      string    `json:"name"`
	Changed   time.Time `json:"changed"`
	Questions int       `json:"questions"`
}

// List returns every bank, the last changed first, and the paths of those that it
// cannot read, which it leaves as they are.
func (s Shelf) List() (banks []Summary, unreadable []string) {
	paths, _ := fs.Glob(os.DirFS(s.folder), "*.json") // the pattern is valid
	for _, path := range paths {
		if b, err := s.Load(strings.TrimSuffix(path, ".json")); err == nil {
			banks = append(banks, Summary{b.ID, b.Name, b.Changed, len(b.Drafts)})
		} else {
			unreadable = append(unreadable, filepath.Join(s.folder, path))
		}
	}
	slices.SortFunc(banks, func(a, b Summary) int { return b.Changed.Compare(a.Changed) })
	return banks, unreadable
}

// Create adds a bank, and returns its ID.
func (s Shelf) Create(b Bank) (string, error) {
	if len(b.Drafts) > MaxQuestions {
		return "", ErrBadEdit
	}
	b.ID = newID()
	return b.ID, store.Locked(s.path(b.ID), func() error { return s.save(&b) })
}

func (s Shelf) save(b *Bank) error {
	b.Version, b.Revision, b.Changed = version, b.Revision+1, time.Now().Truncate(time.Millisecond)
	data, err := json.Marshal(b, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	return store.Replace(s.path(b.ID), data)
}

// An Edit is all that has changed in a bank since one of its revisions.
type Edit struct {
	Revision int    `json:"revision"`
	Name     string `json:"name"`
	// Order has the Key of every question, and Put those that are new or changed.
	Order []string `json:"order"`
	Put   []Draft  `json:"put"`
}

// Change makes an edit, unless another has come first. It returns the new revision
// once that is on disk.
func (s Shelf) Change(id string, e Edit) (revision int, err error) {
	if !isID(id) {
		return 0, fs.ErrNotExist
	}
	err = store.Locked(s.path(id), func() error {
		b, err := s.Load(id)
		if err == nil {
			err = b.apply(e)
		}
		if err == nil {
			err = s.save(&b)
		}
		revision = b.Revision
		return err
	})
	return revision, err
}

func (b *Bank) apply(e Edit) error {
	if e.Revision != b.Revision {
		return ErrStale
	}
	known := map[string]Draft{}
	for _, d := range slices.Concat(b.Drafts, e.Put) {
		known[d.Key] = d
	}
	b.Name, b.Drafts = cmp.Or(strings.TrimSpace(e.Name), b.Name), nil
	for _, key := range e.Order {
		d, ok := known[key]
		if !ok || len(b.Drafts) == MaxQuestions {
			return ErrBadEdit
		}
		delete(known, key)
		b.Drafts = append(b.Drafts, d)
	}
	return nil
}

// Delete removes a bank. Its pictures stay, as other banks may have them too.
func (s Shelf) Delete(id string) error {
	if !isID(id) {
		return fs.ErrNotExist
	}
	return os.Remove(s.path(id))
}
