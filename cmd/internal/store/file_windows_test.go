package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"
)

func TestWindowsReplacesAFileThatIsBeingRead(t *testing.T) {
	dir, err := os.MkdirTemp("", "store") //nolint:usetesting // under wine, t.TempDir cannot clean up, and fails the test
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	must(t, os.WriteFile(filepath.Join(dir, seenName), []byte("junk"), 0o600))
	synctest.Test(t, func(t *testing.T) {
		reader, err := os.Open(filepath.Join(dir, seenName))
		must(t, err)
		time.AfterFunc(time.Second, func() { _ = reader.Close() })
		if err := Seen(dir, questions, nil); !errors.Is(err, ErrDamaged) || content(t, dir, seenName) != seenHeader {
			t.Errorf("got %v, and a file of %q", err, content(t, dir, seenName))
		}
	})
}
