package class

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"github.com/games/games/cmd/internal/store"
)

const (
	journalExt = ".jsonl"
	// idLayout names a game after the minute in which it began.
	idLayout = "20060102-1504"
)

// ErrRunning is a game that another process is hosting.
var ErrRunning = errors.New("class: the game is running")

// Folder returns where the journals are kept, inside the folder of stored data.
func Folder(dataDir string) string { return filepath.Join(dataDir, "classes") }

func journalPath(dataDir, id string) string { return filepath.Join(Folder(dataDir), id+journalExt) }

// A disk is the part of a file that a journal uses.
type disk interface {
	io.WriterAt
	io.Closer
	Stat() (os.FileInfo, error)
	Sync() error
	Truncate(size int64) error
}

// A journal is a game's file, which one process at a time may add to. It keeps
// its contents in memory too, so that it can write the file again.
type journal struct {
	contents
	path string
	// file is nil while it does not hold the contents.
	file disk
	// lock is a file of its own, since on Windows a lock keeps readers out too.
	lock *flock.Flock
}

func lockJournal(path string) (*journal, error) {
	j := &journal{path: path, lock: flock.New(path + ".lock")}
	locked, err := j.lock.TryLock()
	if err == nil && !locked {
		err = ErrRunning
	}
	return j, err
}

func createJournal(dataDir string, plan Plan) (*journal, error) {
	c, err := newContents(plan)
	if err == nil {
		err = os.MkdirAll(Folder(dataDir), 0o700)
	}
	if err != nil {
		return nil, err
	}
	j, err := lockNewJournal(dataDir, plan.Date.Format(idLayout))
	if err != nil {
		return nil, err
	}
	j.contents = c
	if err := j.rewrite(); err != nil {
		return nil, errors.Join(err, j.close())
	}
	return j, nil
}

// lockNewJournal takes the first of the IDs MINUTE, MINUTE-2 and so on that is free.
func lockNewJournal(dataDir, minute string) (*journal, error) {
	for id, n := minute, 2; ; id, n = fmt.Sprint(minute, "-", n), n+1 {
		j, err := lockJournal(journalPath(dataDir, id))
		if errors.Is(err, ErrRunning) {
			continue
		}
		if _, missing := os.Lstat(j.path); err != nil || missing != nil {
			return j, err
		}
		j.unlock()
	}
}

// reopenJournal repairs a journal that is damaged or of an older version. If it
// has lines that cannot be repaired, the file as it was is kept beside it.
func reopenJournal(path string) (*journal, error) {
	j, err := lockJournal(path)
	if err != nil {
		return nil, err
	}
	found, err := os.ReadFile(path)
	if err == nil {
		j.contents, err = decode(found)
	}
	if err == nil && j.damage.Lost > 0 {
		err = store.Replace(path+".damaged", found)
	}
	if err == nil && bytes.Equal(found, j.data) {
		err = j.open()
	} else if err == nil {
		err = j.rewrite()
	}
	if err != nil {
		return nil, errors.Join(err, j.close())
	}
	return j, nil
}

func (j *journal) id() string { return strings.TrimSuffix(filepath.Base(j.path), journalExt) }

func (j *journal) open() error {
	file, err := os.OpenFile(j.path, os.O_WRONLY, 0)
	if err == nil {
		j.file = file
	}
	return err
}

// add returns once the records are on disk. If it fails, none of them counts.
// With no records, it only makes sure that the file is still there.
func (j *journal) add(records []record) error {
	before := j.contents
	err := j.contents.add(records)
	j.records = nil // they take far more memory than their lines
	if err == nil && j.file != nil && len(records) > 0 {
		err = j.writeFrom(len(before.data))
	}
	if err == nil && !j.isInPlace() {
		err = j.rewrite()
	}
	if err != nil {
		j.contents = before
	}
	return err
}

func (j *journal) writeFrom(offset int) error {
	_, err := j.file.WriteAt(j.data[offset:], int64(offset))
	if err == nil {
		err = j.file.Sync()
	}
	if err != nil && j.file.Truncate(int64(offset)) != nil {
		_ = j.closeFile() // so that it is written afresh
	}
	return err
}

// isInPlace notices a file that was deleted, replaced or cut. Writing to a deleted
// file succeeds, and keeps nothing.
func (j *journal) isInPlace() bool {
	if j.file == nil {
		return false
	}
	open, err := j.file.Stat()
	named, missing := os.Stat(j.path)
	return err == nil && missing == nil && os.SameFile(open, named) && named.Size() == int64(len(j.data))
}

// rewrite replaces the file whole, or leaves it as it was.
func (j *journal) rewrite() error {
	_ = j.closeFile() // Windows replaces no file that is open
	folder := filepath.Dir(j.path)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	if _, missing := os.Stat(j.lock.Path()); missing != nil {
		_ = j.lock.Unlock()
		_, _ = j.lock.TryLock() // the answers matter more than the lock
	}
	if err := store.Replace(j.path, j.data); err != nil {
		return err
	}
	syncFolder(folder)
	return j.open()
}

// syncFolder makes a new file's name outlast a power cut. Windows neither
// allows it nor needs it.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

func (j *journal) closeFile() (err error) {
	if j.file != nil {
		err, j.file = j.file.Close(), nil
	}
	return err
}

func (j *journal) close() error {
	defer j.unlock()
	return j.closeFile()
}

// discard closes the file first, as Windows removes none that is open.
func (j *journal) discard() error {
	defer j.unlock()
	return errors.Join(j.closeFile(), os.Remove(j.path))
}

func (j *journal) unlock() {
	_ = j.lock.Unlock()          // it ends with the process in any case
	_ = os.Remove(j.lock.Path()) // one that is left behind does no harm
}
