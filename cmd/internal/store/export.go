package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"

	"github.com/natefinch/atomic"
)

// The reasons for which [Export] leaves a file alone, beside those of package fs.
var (
	ErrReadOnly = errors.New("store: the file is read-only")
	ErrHeldOpen = errors.New("store: another program has the file open")
)

// Export writes a file that the user named, which ends up either as it was or
// complete. A new file gets perm. An existing one keeps those of its permissions
// that perm allows, and a link stays a link. With backUp, Export first copies a
// file that would change to NAME.bak, or NAME.bak2 and so on, and returns that name.
func Export(name string, content []byte, perm fs.FileMode, backUp bool) (backup string, err error) {
	old, err := os.Stat(name)
	isNew := errors.Is(err, fs.ErrNotExist)
	switch {
	case isNew:
	case err != nil:
		return "", err
	case !old.Mode().IsRegular() || name == "/dev/stdout" || name == "/dev/stderr" || strings.HasPrefix(name, "/dev/fd/"):
		// A device or a pipe cannot be replaced, only written to.
		return "", writeFile(name, os.O_APPEND, perm, content)
	case old.Mode().Perm()&0o222 == 0:
		return "", ErrReadOnly
	default:
		perm &= old.Mode().Perm()
	}
	// Renaming alone would get round the file's own permissions and its locks.
	switch err := writeFile(name, os.O_CREATE, perm, nil); {
	case isHeldOpen(err, runtime.GOOS):
		return "", ErrHeldOpen
	case err != nil:
		return "", err
	}
	target, err := filepath.EvalSymlinks(name)
	if err == nil && !isNew {
		_ = os.Chmod(target, perm) // some file systems have no permissions
		if backUp {
			backup, err = keepOriginal(name, content, perm)
		}
	}
	if err == nil {
		err = atomic.WriteFile(target, bytes.NewReader(content))
	}
	if err != nil && isNew {
		_ = os.Remove(target) // the first error is the one to tell
	}
	return backup, err
}

// isHeldOpen recognises how Windows refuses a file that Excel has open.
func isHeldOpen(err error, system string) bool {
	const sharingViolation, lockViolation = 32, 33
	code, ok := errors.AsType[syscall.Errno](err)
	return ok && system == "windows" && (code == sharingViolation || code == lockViolation)
}

func keepOriginal(name string, replacement []byte, perm fs.FileMode) (backup string, err error) {
	original, err := os.ReadFile(name)
	if err != nil || bytes.Equal(original, replacement) {
		return "", err
	}
	backup = name + ".bak"
	for n := 2; ; n++ {
		if err := writeFile(backup, os.O_CREATE|os.O_EXCL, perm, original); !errors.Is(err, fs.ErrExist) {
			return backup, err
		}
		backup = name + ".bak" + strconv.Itoa(n)
	}
}

func writeFile(name string, flags int, perm fs.FileMode, content []byte) error {
	f, err := os.OpenFile(name, os.O_WRONLY|flags, perm)
	if err != nil {
		return err
	}
	_, err = f.Write(content)
	if err == nil && flags&os.O_EXCL != 0 {
		err = f.Sync()
	}
	return errors.Join(err, f.Close())
}
