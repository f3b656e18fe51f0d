package store

import (
	"io/fs"
	"syscall"
	"testing"
)

func TestFileHeldOpen(t *testing.T) {
	for code, want := range map[syscall.Errno]bool{32: true, 33: true, 5: false} {
		err := &fs.PathError{Err: code}
		if isHeldOpen(err, "windows") != want || isHeldOpen(err, "linux") {
			t.Errorf("error %d", code)
		}
	}
}
