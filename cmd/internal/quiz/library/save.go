package library

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/store"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

// A CannotHoldError says why a format cannot hold some question.
type CannotHoldError struct {
	Format string
	Reason error
}

func (e *CannotHoldError) Error() string { return "library: " + e.Format + ": " + e.Reason.Error() }

// FormatFor returns the format that a path's ending stands for, which is JSON if
// it has none.
func FormatFor(path string) (name string, ok bool) {
	ending := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	for _, f := range bank.Formats() {
		if f.Writable() && f.Readable() && f.Endings[0] == cmp.Or(ending, "json") {
			return f.Name, true
		}
	}
	return "", false
}

// Encode returns the content of a file that holds the questions.
func Encode(format, lang string, questions []quiz.Question) ([]byte, error) {
	var content bytes.Buffer
	if err := bank.Write(&content, format, questions, bank.WriteOptions{Lang: lang}); err != nil {
		return nil, &CannotHoldError{format, err}
	}
	return content.Bytes(), nil
}

// Save writes a bank that r loaded, as [store.Export] does. If that replaces one
// of its own sources, which held more than the bank does, the source is kept
// under the name that Save returns.
func Save(r Request, b *bank.Bank, format, path string) (backup string, err error) {
	var content bytes.Buffer
	folder := strings.TrimSuffix(path, filepath.Ext(path)) + "_files"
	pictures := map[string][]byte{}
	link := func(name string, data []byte) string {
		pictures[name] = data
		return url.PathEscape(filepath.Base(folder)) + "/" + name
	}
	if err := bank.Write(&content, format, b.Questions, bank.WriteOptions{Lang: r.Options.Lang, Link: link}); err != nil {
		return "", &CannotHoldError{format, err}
	}
	if err := savePictures(folder, pictures); err != nil {
		return "", err
	}
	return store.Export(path, content.Bytes(), 0o666, r.isAmong(path, b.Partial))
}

// savePictures writes the files that a bank links to. They are named by their
// content, so none replaces a different picture.
func savePictures(folder string, pictures map[string][]byte) error {
	for name, data := range pictures {
		if err := os.Mkdir(folder, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
		if _, err := store.Export(filepath.Join(folder, name), data, 0o666, false); err != nil {
			return err
		}
	}
	return nil
}

// isAmong reports whether path is the same file as one of some sources.
func (r Request) isAmong(path string, sources []string) bool {
	file, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(sources, func(source string) bool {
		other, err := os.Stat(source)
		if stdin, ok := r.Stdin.(*os.File); ok && source == stdinName {
			other, err = stdin.Stat()
		}
		return err == nil && os.SameFile(file, other)
	})
}
