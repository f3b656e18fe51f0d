// Package library finds, loads, filters and saves question banks. The command
// line and the menu both call it, and put its errors into words themselves.
//
// [Load] reads what the user named, [Filter.Apply] picks the questions for a
// game, and [Save] writes a bank to a file.
package library

import (
	"io"
	"path/filepath"
	"strings"

	"github.com/games/games/quiz/bank"
)

// A Request says which banks to read, and how.
type Request struct {
	// Paths are files, folders, and "-" for Stdin. With none, it is the built-in
	// bank of the Options' language.
	Paths   []string
	Stdin   io.Reader
	Options bank.Options
}

// Load merges the banks into one. What is wrong inside them is in its findings;
// the error is an [*io/fs.PathError] for a file that could not be read at all.
func Load(r Request) (*bank.Bank, error) {
	sources, err := r.sources()
	if err != nil {
		return nil, err
	}
	return bank.Read(sources, r.Options)
}

// Name is how scores and results record where their questions came from.
func (r Request) Name() string {
	if len(r.Paths) == 0 {
		return "built-in (" + r.Options.Lang + ")"
	}
	names := make([]string, len(r.Paths))
	for i, path := range r.Paths {
		names[i] = filepath.Base(path)
	}
	return strings.Join(names, ", ")
}
