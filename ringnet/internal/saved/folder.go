package saved

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// makeFolder creates dir and any missing folders above it, so that they outlive a power cut.
func makeFolder(dir string) error {
	parent := filepath.Dir(dir)
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || parent == dir {
		return err
	}
	if err := makeFolder(parent); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil { // another seat may just have made it
		return err
	}
	syncFolder(parent)
	return nil
}

// syncFolder puts a folder's list of names on the disk: to sync a new file does not keep
// its name. Windows and some file systems cannot do it, and there is then no more to be done.
// It is a variable so that a test can see it called.
var syncFolder = func(dir string) {
	if f, err := os.Open(dir); err == nil {
		_ = f.Sync()
		_ = f.Close()
	}
}
