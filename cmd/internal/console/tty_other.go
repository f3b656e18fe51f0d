//go:build !unix

package console

import (
	"errors"
	"io"
	"os"
	"time"

	"golang.org/x/term"
)

// There are no jobs to stop and resume.
func watchResume() <-chan os.Signal { return nil }
func (*tty) suspend()               {}

// keyReader reads past Ctrl-Z, which package os reports as the end of a Windows
// console's input. A console that has gone gives another error.
func keyReader(in io.Reader) io.Reader { return skipEOF{in} }

type skipEOF struct{ io.Reader }

func (e skipEOF) Read(p []byte) (n int, err error) {
	const maxEOFs = 1000 // so many in a row, with no key between them, are a real end
	for range maxEOFs {
		if n, err = e.Reader.Read(p); n > 0 || !errors.Is(err, io.EOF) {
			break
		}
	}
	return n, err
}

// watchSize reports each resize of the terminal. With no signal for it, it
// has to look.
func watchSize(screen *os.File) <-chan struct{} {
	resized := make(chan struct{})
	go func() {
		var width, height int
		for range time.Tick(250 * time.Millisecond) {
			if w, h, err := term.GetSize(int(screen.Fd())); err == nil && (w != width || h != height) {
				width, height = w, h
				resized <- struct{}{}
			}
		}
	}()
	return resized
}
