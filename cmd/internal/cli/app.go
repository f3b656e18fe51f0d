// Package cli is the command line: one file a command, each an options struct,
// a constructor and a run function over the shared [app].
package cli

import (
	"cmp"
	cryptorand "crypto/rand"
	"encoding/binary"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"sync/atomic"

	"golang.org/x/term"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/store"
)

// Env is the world that the program runs in.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Getenv         func(string) string
	Version        string
}

// app is what all commands share: the world, the language and the flags of
// every command.
type app struct {
	Env
	*i18n.Printer

	plain, json bool
	color       string
	seed        uint64
	seeded      bool

	// typedName is what a quiz's player answered when asked, for the menu to keep.
	typedName string

	// forDesk is nil unless the desk has started this game.
	forDesk *deskGame

	con atomic.Pointer[console.Console]
	// playing is set once a console is open: the command then has things to
	// put back, and is given time for it after a signal.
	playing atomic.Bool
}

// mode is the one place that decides how a game is rendered.
func (a *app) mode() console.Mode {
	switch {
	case a.json:
		return console.JSON
	case a.fromMenu(), a.atKeyboard() && a.redraws(a.Stdout):
		return console.Terminal
	default:
		return console.Plain
	}
}

func (a *app) atKeyboard() bool {
	keyboard, _ := a.Stdin.(*os.File)
	return isTerminal(keyboard)
}

func (a *app) printsToTerminal() bool {
	screen, _ := a.Stdout.(*os.File)
	return isTerminal(screen)
}

// redraws reports whether what is written to w may be drawn over, as menus
// and progress bars are.
func (a *app) redraws(w io.Writer) bool {
	return !a.plain && a.smartTerminal(w)
}

func (a *app) smartTerminal(w io.Writer) bool {
	screen, _ := w.(*os.File)
	return isTerminal(screen) && a.Getenv("TERM") != "dumb" && console.ObeysEscapes(screen)
}

func isTerminal(f *os.File) bool { return f != nil && term.IsTerminal(int(f.Fd())) }

// view returns the language, style and size for what is written to w.
func (a *app) view(w io.Writer) console.View {
	if page, ok := w.(*menuPage); ok {
		return page.view
	}
	v := console.View{Printer: a.Printer}
	v.Color = a.color == "always" || a.color == "auto" && a.Getenv("NO_COLOR") == "" && a.smartTerminal(w)
	v.Color = v.Color && (!a.json || w != a.Stdout)

	locale := strings.ToLower(cmp.Or(a.Getenv("LC_ALL"), a.Getenv("LC_CTYPE"), a.Getenv("LANG")))
	v.Unicode = a.json || runtime.GOOS == "windows" || strings.Contains(strings.ReplaceAll(locale, "-", ""), "utf8")

	if screen, ok := w.(*os.File); ok && a.redraws(w) {
		v.Width, v.Height, _ = term.GetSize(int(screen.Fd())) // an unknown size is zero
	}
	return v
}

// console returns the player's console, which [Run] closes. Stdin is left
// alone unless takesInput is set.
func (a *app) console(takesInput bool) (*console.Console, error) {
	if con := a.con.Load(); con != nil {
		return con, nil
	}
	cfg := console.Config{Mode: a.mode(), Out: a.Stdout, Err: a.Stderr, View: a.view(a.Stdout)}
	cfg.View.Width, cfg.View.Height = 0, 0
	if takesInput {
		cfg.In, cfg.Keyboard = a.Stdin, a.atKeyboard()
	}
	a.playing.Store(true)
	con, err := console.Open(cfg)
	a.con.Store(con)
	return con, err
}

// random returns the source of all shuffles: from --seed, or else from the
// operating system.
func (a *app) random() *rand.Rand {
	var key [32]byte
	if a.seeded {
		binary.LittleEndian.PutUint64(key[:], a.seed)
	} else {
		_, _ = cryptorand.Read(key[:]) // documented never to fail
	}
	return rand.New(rand.NewChaCha8(key))
}

// dataDir returns the folder of stored data, which may not exist yet.
func (a *app) dataDir() string { return store.Dir(a.Getenv) }
