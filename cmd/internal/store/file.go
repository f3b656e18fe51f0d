package store

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// Why a file could not be used as it was.
var (
	// ErrNewer is the cause given for a file that a later version wrote. It is
	// left as it is.
	ErrNewer = errors.New("written by a newer version")
	// ErrDamaged is the cause given, once, for a file that has been set aside
	// and replaced. The caller may go on using it.
	ErrDamaged = errors.New("damaged")
)

// damagedSuffix is added to the name of a damaged file.
const damagedSuffix = ".damaged"

// ErrBusy is the cause given when another process keeps a file locked, as one
// that is frozen would.
var ErrBusy = errors.New("locked by another process")

// How long to wait for a lock. A score is worth a longer wait than one question is.
const (
	longTimeout  = 10 * time.Second
	shortTimeout = 2 * time.Second
)

// withLock runs change while no other process changes the file at path. The
// lock is a file of its own, so it outlives the file's being replaced.
func withLock(path string, timeout time.Duration, change func() error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	lock := flock.New(path + ".lock")
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return &fs.PathError{Op: "lock", Path: path, Err: ErrBusy}
	} else if err != nil {
		return err
	}
	return errors.Join(change(), lock.Unlock())
}

// Locked makes path's folder, and runs change while no other process changes that file.
func Locked(path string, change func() error) error { return withLock(path, longTimeout, change) }

// edit opens the file at path, creating it if need be, and passes it on with
// its size.
func edit(path string, change func(f *os.File, size int64) error) error {
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	info, err := f.Stat()
	if err == nil {
		err = change(f, info.Size())
	}
	return errors.Join(err, f.Close())
}

// Replace writes a file whole, or leaves it as it was. Windows refuses to replace
// a file that any process has open, so there it waits for readers to finish.
func Replace(path string, data []byte) error {
	deadline := time.Now().Add(longTimeout)
	for {
		err := atomic.WriteFile(path, bytes.NewReader(data))
		if err == nil || runtime.GOOS != "windows" || time.Now().After(deadline) {
			return err
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// setAside keeps a copy of a damaged file's content, and replaces the file with what
// could be rescued. It returns [ErrDamaged] if all went well. The caller holds the lock.
func setAside(path string, damaged, rescued []byte) error {
	if err := Replace(path+damagedSuffix, damaged); err != nil {
		return err
	}
	if err := Replace(path, rescued); err != nil {
		return err
	}
	return &fs.PathError{Op: "read", Path: path, Err: ErrDamaged}
}
