package store

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"
)

// A recordFile is a header line that ends in a version, then records of one
// size, oldest first. A record that a kill cut short is known by
// the file's length.
type recordFile struct {
	path, header string
	size         int
}

// read returns the whole records, one after another. A missing file has none.
func (r recordFile) read() ([]byte, error) {
	data, err := robustio.ReadFile(r.path) // on Windows, waits while the file is being replaced
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	header := data[:min(len(data), len(r.header))]
	if err := r.checkHeader(string(header)); err != nil {
		return nil, err
	}
	records := data[len(header):]
	return records[:len(records)-len(records)%r.size], nil
}

// checkHeader accepts a header that was cut short, or not yet written.
func (r recordFile) checkHeader(start string) error {
	if strings.HasPrefix(r.header, start) {
		return nil
	}
	name := strings.TrimRight(r.header, "0123456789\n")
	version, _ := strconv.Atoi(strings.TrimSpace(strings.TrimPrefix(start, name)))
	if strings.HasPrefix(start, name) && version > 1 {
		return r.pathError(ErrNewer)
	}
	return r.pathError(ErrDamaged)
}

func (r recordFile) pathError(cause error) error {
	return &fs.PathError{Op: "read", Path: r.path, Err: cause}
}

// add appends a record and returns how many there now are. The caller holds the lock.
func (r recordFile) add(record []byte, sync bool) (count int64, err error) {
	err = edit(r.path, func(f *os.File, size int64) error {
		header, err := io.ReadAll(io.LimitReader(f, int64(len(r.header))))
		if err := cmp.Or(err, r.checkHeader(string(header))); err != nil {
			return err
		}
		data, at := append([]byte(r.header), record...), int64(0)
		if size >= int64(len(r.header)) {
			count = (size - int64(len(r.header))) / int64(r.size)
			data, at = record, int64(len(r.header))+count*int64(r.size)
		}
		if _, err := f.WriteAt(data, at); err != nil || !sync {
			return err
		}
		return f.Sync()
	})
	return count + 1, err
}

// rewrite replaces all the records at once. The caller holds the lock.
func (r recordFile) rewrite(records []byte) error {
	return Replace(r.path, append([]byte(r.header), records...))
}

// repair keeps a copy of a damaged file, and rewrites it with the records that
// rescue finds in it. It returns [ErrDamaged] if all went well, and nil if
// another process has repaired it meanwhile.
func (r recordFile) repair(damaged func() bool, rescue func(data []byte) []byte) error {
	return Locked(r.path, func() error {
		if !damaged() {
			return nil
		}
		data, err := os.ReadFile(r.path)
		if err != nil {
			return err
		}
		return setAside(r.path, data, append([]byte(r.header), rescue(data)...))
	})
}
