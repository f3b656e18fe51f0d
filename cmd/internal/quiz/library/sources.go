package library

import (
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/games/games/assets"
	"github.com/games/games/quiz/bank"
)

// stdinName is what findings call the file "-".
const stdinName = "<stdin>"

// MayBeBank reports whether a file's name is that of a bank.
func MayBeBank(name string) bool {
	return !isClutter(name) && slices.Contains(bank.Endings(), strings.ToLower(strings.TrimPrefix(filepath.Ext(name), ".")))
}

func (r Request) sources() ([]bank.Source, error) {
	if len(r.Paths) == 0 {
		lang := r.Options.Lang
		return folderSources(assets.Questions(lang), func(name string) string { return path.Join("questions", lang, name) })
	}
	var sources []bank.Source
	for _, name := range expandWildcards(r.Paths, runtime.GOOS) {
		found, err := r.pathSources(name)
		if err != nil {
			return nil, &fs.PathError{Op: "read", Path: name, Err: err}
		}
		sources = append(sources, found...)
	}
	return sources, nil
}

// expandWildcards does what a shell does everywhere but on Windows. A pattern
// that matches nothing is kept, and then reported as a missing file.
func expandWildcards(paths []string, system string) []string {
	if system != "windows" {
		return paths
	}
	var expanded []string
	for _, pattern := range paths {
		var names []string
		if strings.ContainsAny(pattern, "*?") {
			// On Windows a bracket is only ever part of a name.
			names, _ = filepath.Glob(strings.ReplaceAll(pattern, "[", "[[]")) // so no pattern is malformed
			names = slices.DeleteFunc(names, func(name string) bool { return strings.HasPrefix(filepath.Base(name), "~$") })
		}
		if len(names) == 0 {
			names = []string{pattern}
		}
		expanded = append(expanded, names...)
	}
	return expanded
}

func (r Request) pathSources(name string) ([]bank.Source, error) {
	if name == "-" {
		return []bank.Source{{Name: stdinName, Open: func() (io.ReadCloser, error) { return io.NopCloser(r.Stdin), nil }}}, nil
	}
	info, err := os.Stat(name)
	if err != nil && strings.ContainsAny(name, "*?") && runtime.GOOS == "windows" {
		return nil, fs.ErrNotExist // rather than "invalid name"
	}
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return folderSources(os.DirFS(name), func(inner string) string { return filepath.Join(name, inner) })
	}
	return []bank.Source{{Name: name, Folder: filepath.Dir(name), Open: func() (io.ReadCloser, error) { return os.Open(name) }}}, nil
}

// folderSources lists what may be banks in a folder and below it, by name.
func folderSources(folder fs.FS, fullName func(string) string) ([]bank.Source, error) {
	var sources []bank.Source
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && isClutter(entry.Name()):
			return fs.SkipDir
		case isClutter(entry.Name()) || !bank.MayHoldQuestions(name) || !isFile(folder, name, entry):
			return nil
		}
		s := bank.Source{Name: fullName(name), Folder: filepath.Dir(fullName(name)), Open: func() (io.ReadCloser, error) { return folder.Open(name) }, Incidental: true}
		sources = append(sources, s)
		return nil
	})
	return sources, err
}

// isFile follows a link, and is false for a pipe, which would wait for ever.
func isFile(folder fs.FS, name string, entry fs.DirEntry) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return entry.Type().IsRegular()
	}
	info, err := fs.Stat(folder, name)
	return err == nil && info.Mode().IsRegular()
}

// isClutter recognises hidden files, an editor's lock files, a schema, and the
// papers that come with a download.
func isClutter(name string) bool {
	name = strings.ToLower(name)
	stem, _, _ := strings.Cut(name, ".")
	return strings.HasPrefix(name, "~$") || strings.HasSuffix(name, ".schema.json") ||
		slices.Contains([]string{"", "readme", "leiame", "license", "licence", "copying", "changelog", "__macosx", "node_modules"}, stem)
}
