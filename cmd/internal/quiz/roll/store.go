package roll

import (
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/games/games/cmd/internal/store"
	"github.com/games/games/quiz"
)

const (
	version      = 1
	maxClassName = 40
)

// The reasons for which a class is not read or stored.
var (
	ErrNoClass    = errors.New("roll: there is no such class")
	ErrUnreadable = errors.New("roll: the class's file is damaged, or of a newer version")
	ErrBadName    = errors.New("roll: a class's name has from 1 to 40 characters")
)

type classFile struct {
	Version int   `json:"version"`
	Class   Class `json:",embed"`
}

// Folder returns where class lists are kept, inside the folder of stored data.
func Folder(dataDir string) string { return filepath.Join(dataDir, "lists") }

// Key is the same for all spellings of a class's name, such as "9A" and "9 a".
func Key(name string) string { return strings.ReplaceAll(quiz.NameKey(name), " ", "") }

// path spells the key in hexadecimal, since a class may be called "9/A".
func path(dataDir, name string) string {
	return filepath.Join(Folder(dataDir), hex.EncodeToString([]byte(Key(name)))+".json")
}

// Load reads a class.
func Load(dataDir, name string) (*Class, error) { return load(path(dataDir, name)) }

func load(path string) (*Class, error) {
	var f classFile
	data, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, ErrNoClass
	case err != nil:
		return nil, err
	case json.Unmarshal(data, &f) != nil, f.Version != version, Check(f.Class.Pupils) != nil:
		return nil, ErrUnreadable
	}
	return &f.Class, nil
}

// List returns every class, by name, and the paths of those that it cannot read.
func List(dataDir string) (classes []*Class, unreadable []string) {
	names, _ := fs.Glob(os.DirFS(Folder(dataDir)), "*.json") // the pattern is valid
	for _, name := range names {
		path := filepath.Join(Folder(dataDir), name)
		if c, err := load(path); err == nil {
			classes = append(classes, c)
		} else {
			unreadable = append(unreadable, path)
		}
	}
	order := collate.New(language.Und, collate.Numeric)
	slices.SortFunc(classes, func(a, b *Class) int { return order.CompareString(a.Name, b.Name) })
	return classes, unreadable
}

// Change edits a class, or a new one of that name, while no other process does.
// Nothing is stored if edit fails, or leaves a list that [Check] refuses.
func Change(dataDir, name string, edit func(*Class) error) (c *Class, err error) {
	name = strings.Join(strings.Fields(name), " ")
	if key := Key(name); key == "" || len([]rune(name)) > maxClassName || len(key) > 3*maxClassName {
		return nil, ErrBadName
	}
	err = store.Locked(path(dataDir, name), func() error {
		if c, err = Load(dataDir, name); errors.Is(err, ErrNoClass) {
			c = &Class{Name: name}
		} else if err != nil {
			return err
		}
		if err := edit(c); err != nil {
			return err
		}
		if err := Check(c.Pupils); err != nil {
			return err
		}
		data, err := json.Marshal(classFile{version, *c}, jsontext.AllowInvalidUTF8(true), jsontext.WithIndent(" "))
		if err != nil {
			return err
		}
		return store.Replace(path(dataDir, name), data)
	})
	return c, err
}

// Remove deletes a class's list. Its sittings keep their own copies.
func Remove(dataDir, name string) error {
	err := os.Remove(path(dataDir, name))
	if errors.Is(err, fs.ErrNotExist) {
		return ErrNoClass
	}
	return err
}

// Restore adds a class from a copy of its file. To a class that is there it adds
// only the pupils whom that has never had.
func Restore(dataDir, copyPath string) (isNew bool, err error) {
	saved, err := load(copyPath)
	if err != nil {
		return false, err
	}
	_, err = Change(dataDir, saved.Name, func(c *Class) error {
		if len(c.Pupils) == 0 {
			*c, isNew = *saved, true
			return nil
		}
		known, list := slices.Concat(c.Pupils, c.Former), c.Pupils
		for _, p := range saved.Pupils {
			if !slices.ContainsFunc(known, func(other Pupil) bool { return other.ID == p.ID || sameName(other.Name, p.Name) }) {
				list, isNew = append(list, Pupil{ID: p.ID, Name: p.Name}), true
			}
		}
		c.Update(list)
		return nil
	})
	return isNew, err
}
