package console

import (
	"io"
	"os"
	"testing"
)

// reads gives a result for each read, as a console does: the end of the input for Ctrl-Z.
type reads []string

func (r *reads) Read(p []byte) (int, error) {
	if len(*r) == 0 {
		return 0, os.ErrClosed
	}
	next := (*r)[0]
	*r = (*r)[1:]
	if next == "\x1a" {
		return 0, io.EOF
	}
	return copy(p, next), nil
}

func TestCtrlZDoesNotEndTheInput(t *testing.T) {
	if got, _ := io.ReadAll(keyReader(&reads{"a", "\x1a", "\x1a", "b"})); string(got) != "ab" {
		t.Errorf("read %q", got)
	}
}
