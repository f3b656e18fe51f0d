package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"syscall"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/store"
)

// The exit statuses.
const (
	exitOK          = 0
	exitBadData     = 1
	exitCannotRun   = 2
	exitInterrupted = 130
	exitTerminated  = 143
)

// ErrTerminated is the cause with which to cancel [Run] on SIGTERM. Any other
// cause counts as Ctrl-C.
var ErrTerminated = errors.New("terminated")

// A badDataError says, in the user's language, what is wrong with a bank, a
// rules file or a ring file. Every other error means "could not run".
type badDataError string

func (e badDataError) Error() string { return string(e) }

// errReported is bad data of which the command has already said everything.
const errReported = badDataError("")

// exit reports how a command ended and returns the status.
func (a *app) exit(ctx context.Context, err error) int {
	var bad badDataError
	switch {
	case errors.Is(context.Cause(ctx), ErrTerminated):
		return exitTerminated
	case ctx.Err() != nil, errors.Is(err, console.ErrInterrupted):
		return exitInterrupted
	case err == nil:
		return exitOK
	case errors.As(err, &bad):
		a.complain(err)
		return exitBadData
	default:
		a.complain(err)
		return exitCannotRun
	}
}

func (a *app) complain(err error) {
	message := console.CleanLines(err.Error())
	if message == "" {
		return
	}
	fmt.Fprintln(a.Stderr, a.view(a.Stderr).Paint(console.Bad, "games:"), message)
	if a.json {
		_ = console.WriteEvent(a.Stdout, errorEvent{message}) // stderr has it already
	}
}

type errorEvent struct {
	Message string `json:"message"`
}

func (errorEvent) EventName() string          { return "error" }
func (e errorEvent) Text(console.View) string { return e.Message }

// fileError words the failure to read or write a file.
func (a *app) fileError(path string, err error) error {
	path = cmp.Or(path, `""`)
	var pathErr *fs.PathError
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return errors.New(a.T("cli.file.missing", path))
	case errors.Is(err, fs.ErrPermission):
		return errors.New(a.T("cli.file.forbidden", path))
	case errors.Is(err, syscall.EISDIR):
		return errors.New(a.T("cli.file.folder", path))
	case errors.As(err, &pathErr):
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

// reportExport words the outcome of [store.Export].
func (a *app) reportExport(name, backup string, err error) error {
	switch {
	case errors.Is(err, store.ErrReadOnly):
		return errors.New(a.T("bank.convert.read-only", name))
	case errors.Is(err, store.ErrHeldOpen):
		return errors.New(a.T("bank.convert.held-open", name))
	case errors.Is(err, fs.ErrNotExist):
		return errors.New(a.T("bank.convert.no-folder", name, filepath.Dir(name)))
	case err != nil:
		return a.fileError(name, err)
	case backup != "":
		fmt.Fprintln(a.Stderr, a.T("bank.convert.kept", console.Clean(name), console.Clean(backup)))
	}
	return nil
}
