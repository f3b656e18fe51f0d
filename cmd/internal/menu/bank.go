package menu

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/findings"
	"github.com/games/games/cmd/internal/quiz/library"
	"github.com/games/games/quiz/bank"
)

// builtIn is the value of the item that closes the user's bank. No path is like it.
const builtIn = "\x00"

// maxFiles bounds the list of a crowded folder. The others can be typed.
const maxFiles = 200

// openBank shows what validation finds in a bank, and plays it from then on if
// any of it can be played. It reports whether the user now has the questions that they chose.
func (m *menu) openBank(ctx context.Context, e entry) (chosen bool, err error) {
	path, err := m.askBank(ctx, e)
	if path == builtIn {
		m.banks = nil
	}
	if err != nil || path == "" || path == builtIn {
		return path == builtIn, err
	}
	v := m.con.Reset(m.printer)
	if err := m.showWorking(ctx, e); err != nil {
		return false, err
	}
	b, err := m.load(path)
	if err != nil {
		return false, m.show(ctx, e, outcome{failure: v.T("menu.unreadable", console.Clean(path))}, "")
	}
	var report strings.Builder
	_ = findings.Text(&report, v, b) // a Builder takes everything
	closing := "\n\n"
	if len(b.Questions) > 0 {
		m.banks = []string{path}
		closing += v.Paint(console.Good, v.T("menu.opened", console.Clean(filepath.Base(path))))
	}
	// The page opens at its end, where the findings are summed up.
	return len(b.Questions) > 0, m.show(ctx, e, outcome{output: report.String()}, closing+console.InSight)
}

// load reads some banks, or else the built-in one.
func (m *menu) load(paths ...string) (*bank.Bank, error) {
	return library.Load(library.Request{Paths: paths, Options: bank.Options{Lang: string(m.printer.Lang())}})
}

// askBank asks again after a mistyped path.
func (m *menu) askBank(ctx context.Context, e entry) (string, error) {
	items := plainItems(filesHere(library.MayBeBank))
	if len(m.banks) > 0 || e.traits&asksBank != 0 {
		items = append(items, item{builtIn, m.printer.T("menu.entry.built-in")})
	}
	for {
		typed, err := m.pick(ctx, e, bankWord, items)
		if err != nil || typed == "" || typed == builtIn {
			return typed, err
		}
		path := typedPath(typed)
		if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
			return path, nil
		}
		m.con.Refuse("missing", m.printer.T("menu.no-file", console.Clean(path)))
	}
}

// filesHere lists the files of the current folder whose names are wanted.
func filesHere(wanted func(name string) bool) []string {
	all, _ := os.ReadDir(".") // a folder that cannot be read offers nothing
	var names []string
	for _, file := range all {
		if !file.IsDir() && wanted(file.Name()) && len(names) < maxFiles {
			names = append(names, file.Name())
		}
	}
	return names
}

// typedPath reads a path as a shell would, since a terminal quotes or escapes
// that of a file dropped on it.
func typedPath(typed string) string {
	if _, err := os.Stat(typed); err == nil {
		return typed
	}
	if n := len(typed); n > 1 && typed[0] == typed[n-1] && (typed[0] == '"' || typed[0] == '\'') {
		typed = typed[1 : n-1]
	} else if runtime.GOOS != "windows" {
		typed = strings.NewReplacer(`\\`, `\`, `\`, "").Replace(typed)
	}
	if rest, ok := strings.CutPrefix(typed, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return typed
}
