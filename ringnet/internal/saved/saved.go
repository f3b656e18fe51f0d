// Package saved keeps a seat's record, and a player's key, on disk under a lock.
//
// A seat writes before every vote, so the file is overwritten in place: one sync,
// where a rename would need two. It holds the record twice, at fixed offsets, each
// copy one line:
//
//	games-ring-state 1 CRC32 JSON
//
// The first copy is written first and read first. The second stands in if the first
// is torn or damaged, and it never lacks a promise or a vote that has been sent.
package saved

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"github.com/games/games/ringnet/internal/protocol"
)

const (
	header = "games-ring-state 1"
	// copySize leaves room for two full payloads in base64, their signatures and a full roster.
	copySize = 256 << 10
	// Earlier releases put the second copy at these offsets, on a ring file and at a table with a code.
	oldRingCopy, oldTableCopy = 96 << 10, 128 << 10
	// maxAge is the age at which an unfinished game is taken to be last night's, and is given up.
	maxAge = 12 * time.Hour
)

// Errors of opening and loading.
var (
	ErrLocked  = errors.New("the saved state is in use by another process")
	ErrDamaged = errors.New("the saved state is damaged, of another version or another seat's")
)

// A File holds one saved value.
type File[T protocol.Record | Player] struct {
	file     *os.File
	lock     *flock.Flock
	owner    string
	copySize int64
	oldCopy  int64 // where the second copy is in a file too short to have it at copySize
	created  bool  // by this process
}

// contents is the JSON of one copy. Owner keeps a renamed file from serving another seat.
type contents[T any] struct {
	Owner  string
	Record T
}

// Open locks and opens the state in dir of owner, a file name that stands for one
// seat of one ring. It creates whatever is missing.
func Open(dir, owner string) (*File[protocol.Record], error) {
	return open[protocol.Record](dir, owner, copySize, oldRingCopy)
}

// OpenTable is [Open] for a record that has a roster.
func OpenTable(dir, owner string) (*File[protocol.Record], error) {
	return open[protocol.Record](dir, owner, copySize, oldTableCopy)
}

func open[T protocol.Record | Player](dir, owner string, copySize, oldCopy int64) (*File[T], error) {
	if err := makeFolder(dir); err != nil {
		return nil, err
	}
	// The lock has a file of its own because on Windows it would bar our writes too.
	lock := flock.New(filepath.Join(dir, owner+".lock"))
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, ErrLocked
	}
	path := filepath.Join(dir, owner+".state")
	_, err := os.Stat(path)
	created := errors.Is(err, fs.ErrNotExist)
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	if created {
		syncFolder(dir)
	}
	return &File[T]{file: file, lock: lock, owner: owner, copySize: copySize, oldCopy: oldCopy, created: created}, nil
}

// Load returns the record, which is zero for state that is missing.
// If neither copy will do, the error is [ErrDamaged].
func (f *File[T]) Load() (T, error) {
	var none T
	info, err := f.file.Stat()
	if err != nil || info.Size() == 0 {
		return none, err
	}
	buf, second := make([]byte, f.copySize), f.copySize
	if info.Size() <= second {
		second = f.oldCopy
	}
	for _, offset := range []int64{0, second} {
		n, err := f.file.ReadAt(buf, offset)
		if err != nil && !errors.Is(err, io.EOF) {
			return none, err
		}
		if c, ok := parse[T](buf[:n]); ok && c.Owner == f.owner {
			return c.Record, nil
		}
	}
	return none, ErrDamaged
}

// LoadValid is [File.Load] for a value that must also pass a test. A file that is damaged,
// or whose value fails, is emptied; aside is then the path at which its bytes are kept.
func (f *File[T]) LoadValid(valid func(*T) bool) (value T, aside string, err error) {
	value, err = f.Load()
	if errors.Is(err, ErrDamaged) || err == nil && !valid(&value) {
		var none T
		aside = f.file.Name() + ".damaged"
		return none, aside, f.setAside(aside)
	}
	return value, "", err
}

// LoadRecord is [File.LoadValid], but resigns from a game that has lain unfinished for
// twelve hours, and reports whether it did. All else in a record lasts for good.
func LoadRecord(f *File[protocol.Record], valid func(*protocol.Record) bool) (rec protocol.Record, lapsed bool, aside string, err error) {
	rec, aside, err = f.LoadValid(valid)
	if err != nil || !rec.Live() {
		return rec, false, aside, err
	}
	info, err := f.file.Stat()
	if err != nil || time.Since(info.ModTime()) < maxAge {
		return rec, false, "", err
	}
	return rec.Resign(), true, "", nil
}

func (f *File[T]) setAside(path string) error {
	data, err := io.ReadAll(io.NewSectionReader(f.file, 0, 2*f.copySize))
	if err != nil {
		return err
	}
	if err := os.WriteFile(path, data, 0o600); err != nil {
		return err
	}
	return f.file.Truncate(0)
}

func parse[T any](data []byte) (c contents[T], ok bool) {
	line, _, _ := bytes.Cut(data, []byte("\n"))
	start := bytes.IndexByte(line, '{')
	if start < 0 || !bytes.Equal(line[:start], prefix(line[start:])) {
		return c, false
	}
	ok = json.Unmarshal(line[start:], &c) == nil
	return c, ok
}

func prefix(body []byte) []byte {
	return fmt.Appendf(nil, "%s %08x ", header, crc32.ChecksumIEEE(body))
}

// Store writes the record. With sync, it returns only when the record would outlive a
// power cut. Without, the second copy is left alone, so a cut can cost only this write.
func (f *File[T]) Store(rec *T, sync bool) error {
	body, err := json.Marshal(&contents[T]{Owner: f.owner, Record: *rec})
	if err != nil {
		return err
	}
	line := slices.Concat(prefix(body), body, []byte("\n"))
	if _, err := f.file.WriteAt(line, 0); err != nil || !sync {
		return err
	}
	if _, err := f.file.WriteAt(line, f.copySize); err != nil {
		return err
	}
	return f.file.Sync()
}

// Close closes the file and gives up the lock.
func (f *File[T]) Close() error { return errors.Join(f.file.Close(), f.lock.Close()) }
