package bank

import (
	"errors"
	"fmt"
	"io"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/anki"
	"github.com/games/games/quiz/bank/internal/layout"
	"github.com/games/games/quiz/bank/internal/markup"
)

// WriteOptions adjust [Write].
type WriteOptions struct {
	// Lang is as in [Options]. It gives Anki's cards, which only people read, their decimal mark.
	Lang string
	// Link, unless nil, keeps the pictures of Markdown out of its text. It is given the
	// name and the content of each one's file, and returns the address to link to.
	Link func(name string, data []byte) string
}

// Write writes questions in the format with this name, so that they read back
// the same but for their [Losses].
func Write(w io.Writer, format string, questions []quiz.Question, opts WriteOptions) error {
	f := formatNamed(format)
	if !f.Writable() {
		return fmt.Errorf("bank: cannot write %q: %w", format, errors.ErrUnsupported)
	}
	return f.write(w, questions, opts)
}

type writer func(io.Writer, []quiz.Question, WriteOptions) error

func withoutOptions(write func(io.Writer, []quiz.Question) error) writer {
	return func(w io.Writer, questions []quiz.Question, _ WriteOptions) error { return write(w, questions) }
}

func writeAnki(w io.Writer, questions []quiz.Question, opts WriteOptions) error {
	return anki.Write(w, questions, quiz.DecimalOf(opts.Lang))
}

func writeMarkdown(w io.Writer, questions []quiz.Question, opts WriteOptions) error {
	if opts.Link == nil {
		return layout.Write(w, questions, (*quiz.Picture).DataURL)
	}
	return layout.Write(w, questions, func(p *quiz.Picture) string { return opts.Link(markup.PictureName(p), p.Data) })
}
