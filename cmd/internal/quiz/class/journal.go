package class

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

const journalExt = ".jsonl"

// ErrRunning is a game that another process is hosting.
var ErrRunning = errors.New("class: the game is running")

// Folder returns where the journals are kept, inside the folder of stored data.
func Folder(dataDir string) string { return filepath.Join(dataDir, "classes") }

func journalPath(dataDir, id string) string { return filepath.Join(Folder(dataDir), id+journalExt) }

// A disk is the part of a file that a journal uses.
type disk interface {
	io.WriterAt
	io.Closer
	Sync() error
	Truncate(size int64) error
}

// A journal is a game's file, which one process at a time may add to.
type journal struct {
	contents
	path string
	file disk
	// lock is a file of its own, since on Windows a lock keeps readers out too.
	lock *flock.Flock
	// hasTail is set while the file may hold bytes past size.
	hasTail bool
}

// createJournal names the file after the minute in which the game began.
func createJournal(dataDir string, plan Plan) (*journal, error) {
	if err := os.MkdirAll(Folder(dataDir), 0o700); err != nil {
		return nil, err
	}
	minute := plan.Date.Format("20060102-1504")
	j, err := openJournal(journalPath(dataDir, minute), os.O_CREATE|os.O_EXCL)
	for n := 2; errors.Is(err, fs.ErrExist) || errors.Is(err, ErrRunning); n++ {
		j, err = openJournal(journalPath(dataDir, fmt.Sprint(minute, "-", n)), os.O_CREATE|os.O_EXCL)
	}
	if err != nil {
		return nil, err
	}
	j.plan = plan
	line, err := encodeLines(newHeader(plan))
	if err == nil {
		err = j.write(line)
	}
	if err != nil {
		return nil, errors.Join(err, j.discard())
	}
	syncFolder(Folder(dataDir))
	return j, nil
}

// syncFolder makes a new file's name outlast a power cut. Windows neither
// allows it nor needs it.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

func reopenJournal(path string) (*journal, error) {
	j, err := openJournal(path, 0)
	if err != nil {
		return nil, err
	}
	if j.contents, err = readJournal(path); err != nil {
		return nil, errors.Join(err, j.close())
	}
	j.hasTail = true
	return j, nil
}

func readJournal(path string) (contents, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return contents{}, err
	}
	return decode(data)
}

func openJournal(path string, flags int) (*journal, error) {
	j := &journal{path: path, lock: flock.New(path + ".lock")}
	if locked, err := j.lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, ErrRunning
	}
	file, err := os.OpenFile(path, os.O_WRONLY|flags, 0o600)
	if err != nil {
		j.unlock()
		return nil, err
	}
	j.file = file
	return j, nil
}

func (j *journal) id() string { return strings.TrimSuffix(filepath.Base(j.path), journalExt) }

// add returns once the records are on disk. If it fails, none of them counts.
func (j *journal) add(records []record) error {
	lines, err := encodeLines(records...)
	if err == nil {
		err = j.write(lines)
	}
	if err == nil {
		j.records = append(j.records, records...)
	}
	return err
}

func (j *journal) write(lines []byte) error {
	if j.hasTail {
		if err := j.file.Truncate(j.size); err != nil {
			return err
		}
	}
	if j.noNewline {
		lines = append([]byte("\n"), lines...)
	}
	_, err := j.file.WriteAt(lines, j.size)
	if err == nil {
		err = j.file.Sync()
	}
	if err != nil {
		j.hasTail = j.file.Truncate(j.size) != nil
		return err
	}
	j.size, j.hasTail, j.noNewline = j.size+int64(len(lines)), false, false
	return nil
}

func (j *journal) close() error {
	defer j.unlock()
	return j.file.Close()
}

// discard closes the file first, as Windows removes none that is open.
func (j *journal) discard() error {
	defer j.unlock()
	return errors.Join(j.file.Close(), os.Remove(j.path))
}

func (j *journal) unlock() {
	_ = j.lock.Unlock()          // it ends with the process in any case
	_ = os.Remove(j.lock.Path()) // one that is left behind does no harm
}
