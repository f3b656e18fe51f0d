package store

import (
	"bytes"
	"errors"
	"io/fs"
	"iter"
	"os"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// appendJSON adds a record to a file that has one a line.
func appendJSON[R scoreRecord | careerRecord](path string, record R) error {
	line, err := json.Marshal(record, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	return Locked(path, func() error {
		return edit(path, func(f *os.File, size int64) error { return appendLine(f, size, line) })
	})
}

// appendLine first ends a line that was cut short, which would otherwise spoil
// the new one too.
func appendLine(f *os.File, size int64, line []byte) error {
	if size > 0 {
		var last [1]byte
		if _, err := f.ReadAt(last[:], size-1); err != nil {
			return err
		}
		if last[0] != '\n' {
			line = append([]byte{'\n'}, line...)
		}
	}
	if _, err := f.WriteAt(append(line, '\n'), size); err != nil {
		return err
	}
	return f.Sync()
}

// readJSONL returns such a file as it is. A missing one is empty.
func readJSONL(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// jsonLines returns its lines, without the byte order mark that an editor may have added.
func jsonLines(data []byte) iter.Seq[[]byte] {
	return bytes.Lines(bytes.TrimPrefix(data, []byte("\ufeff")))
}
