// Package rulesfile reads the quiz's rules files: the built-in ones, and users' own
// in the same form.
package rulesfile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/games/games/assets"
	"github.com/games/games/quiz"
)

// Default names the rules that are played unless others are asked for.
const Default = "classic"

const maxFileSize = 64 << 10

// Names lists the built-in rule sets.
func Names() []string {
	names, _ := fs.Glob(assets.Rules(), "*.json") // the pattern is sound
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, ".json")
	}
	return names
}

// Load returns the built-in rules of that name, or else reads it as a file.
// The error is an [*InvalidError] if the file could be read.
func Load(name string) (quiz.Rules, error) {
	if data, err := fs.ReadFile(assets.Rules(), name+".json"); err == nil {
		return parse(name, data)
	}
	data, err := readStart(name, maxFileSize+1)
	if err != nil {
		return quiz.Rules{}, err
	}
	rules, err := parse(name, data)
	if slices.Contains(Names(), rules.Name) {
		// An edited copy must not share the scores of the rules that it came from.
		rules.Name += " (" + filepath.Base(name) + ")"
	}
	return rules, err
}

func readStart(path string, size int64) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() { // Windows would only say "Invalid function"
		return nil, &fs.PathError{Op: "read", Path: path, Err: syscall.EISDIR}
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(f, size))
	return data, errors.Join(err, f.Close())
}

func parse(file string, data []byte) (quiz.Rules, error) {
	r := reader{text: toUTF8(data)}
	r.rules.Name = strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	if len(data) > maxFileSize {
		r.fail(node{}, "rules.too-large")
	} else if root, ok := r.parse(); ok {
		r.readRules(root)
	}
	if r.faults != nil {
		return quiz.Rules{}, &InvalidError{file, r.text, r.faults}
	}
	return r.rules, nil
}

// toUTF8 undoes what editors on Windows do to a text file.
func toUTF8(data []byte) []byte {
	fallback := encoding.Nop
	if !utf8.Valid(data) {
		fallback = charmap.Windows1252
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(fallback.NewDecoder()), data) // these replace what is bad
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
}
