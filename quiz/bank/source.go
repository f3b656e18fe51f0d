package bank

import (
	"io"
	"io/fs"
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
)

// A Source is one file of questions.
type Source struct {
	// Name appears in findings. Its extension is only a hint of the format.
	Name string
	Open func() (io.ReadCloser, error)
	// Folder is where the pictures that the file names must be, in it or below. It
	// is "" if the file is in no folder.
	Folder string
	// Incidental marks a file that nobody asked for by name, such as one found
	// in a folder. If it turns out not to be a bank, that is only a note.
	Incidental bool
}

// content reads no more of s than it takes to know that it is too large.
func (s Source) content() (content string, fits bool, err error) {
	r, err := s.Open()
	if err != nil {
		return "", false, err
	}
	defer func() { _ = r.Close() }() // it was only read
	chunk := int64(64 << 10)
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			chunk = info.Size() + 1
		}
	}
	// Pieces are joined once at the end: growing one buffer would cost a stream
	// several times the limit.
	var pieces []string
	buffer := make([]byte, 8<<10)
	for total := int64(0); total <= record.MaxFileSize && chunk <= record.MaxFileSize+1; chunk = 1 << 20 {
		var piece strings.Builder
		piece.Grow(int(chunk))
		n, err := io.CopyBuffer(&piece, io.LimitReader(r, chunk), buffer)
		pieces, total = append(pieces, piece.String()), total+n
		if err != nil || n < chunk {
			return strings.Join(pieces, ""), total <= record.MaxFileSize, err
		}
	}
	return "", false, nil
}
