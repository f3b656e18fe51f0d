package cli

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/games/games/cmd/internal/blackjack/play"
	"github.com/games/games/cmd/internal/blackjack/seat"
	"github.com/games/games/ringnet"
)

// maxSmallFile is far more than any ring file or secret, and stops a wrong path
// from filling the memory.
const maxSmallFile = 1 << 20

var errTooLarge = errors.New("file too large")

type ringFlags struct{ file, secretFile string }

func (a *app) addRingFlags(cmd *cobra.Command) *ringFlags {
	f, flags := &ringFlags{}, cmd.Flags()
	flags.StringVar(&f.file, "ring", "", a.T("ring.flag.ring"))
	flags.StringVar(&f.secretFile, "secret-file", "", a.T("ring.flag.secret-file"))
	complete(cmd, "ring", filesEnding("txt"))
	complete(cmd, "secret-file", cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault))
	return f
}

// completeSeats offers the names in the ring file that the command line names.
func (f *ringFlags) completeSeats(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	seats, _ := parseRingFile(f.file) // a file that will not do has no names to offer
	var names []cobra.Completion
	for _, s := range seats {
		names = append(names, cobra.CompletionWithDesc(s.Name, s.Address()))
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func (a *app) playRing(ctx context.Context, o *blackjackOptions) error {
	read := func() ([]ringnet.Seat, error) {
		seats, err := parseRingFile(o.ring.file)
		if err != nil {
			return nil, a.ringFileError(o.ring.file, err)
		}
		if most := o.game.Rules.MaxPlayers(); len(seats) > most {
			return nil, errors.New(a.T("blackjack.usage.seats", o.ring.file, a.Int(len(seats)), a.Int(most)))
		}
		return seats, nil
	}
	seats, err := read()
	if err != nil {
		return err
	}
	secret, err := a.ringSecret(o.ring.secretFile)
	if err != nil {
		return err
	}
	con, err := a.console(!o.game.Bot)
	if err != nil {
		return err
	}
	cfg := a.ringConfig(o)
	cfg.Seats, cfg.Secret = seats, secret
	return play.AtRingFile(ctx, con, o.game, seat.RingFile{Config: cfg, Reread: read})
}

func parseRingFile(path string) ([]ringnet.Seat, error) {
	data, err := readSmallFile(path)
	switch {
	case errors.Is(err, errTooLarge):
		return nil, &ringnet.FileError{Faults: []ringnet.Fault{{Code: ringnet.FaultNotText}}}
	case err != nil:
		return nil, err
	}
	return ringnet.Parse(data)
}

// ringFileError words an error of parseRingFile.
func (a *app) ringFileError(path string, err error) error {
	if bad, ok := errors.AsType[*ringnet.FileError](err); ok {
		return badDataError(seat.Faults(a.Printer, path, bad.Faults))
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return a.fileError(path, err)
	}
	if _, err := os.Stat(path + ".txt"); err == nil {
		return errors.New(a.T("ring.missing-txt", path, path+".txt"))
	}
	return errors.New(a.T("ring.missing", path, seat.Template(a.Printer, ringnet.LocalAddresses())))
}

// ringSecret drops what an editor adds to a secret, so that the same phrase is
// the same secret from any file or from the environment.
func (a *app) ringSecret(path string) ([]byte, error) {
	if path == "" {
		return bytes.TrimSpace([]byte(a.Getenv("GAMES_RING_SECRET"))), nil
	}
	data, err := readSmallFile(path)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	switch data = bytes.TrimSpace(data); {
	case errors.Is(err, errTooLarge):
		return nil, errors.New(a.T("ring.secret.large", path))
	case err != nil:
		return nil, a.fileError(path, err)
	case len(data) == 0:
		return nil, errors.New(a.T("ring.secret.empty", path))
	}
	return data, nil
}

func readSmallFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // it was only read
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return nil, &fs.PathError{Op: "read", Path: path, Err: syscall.EISDIR} // Windows would say "Invalid function"
	}
	data, err := io.ReadAll(io.LimitReader(f, maxSmallFile+1))
	if len(data) > maxSmallFile {
		return nil, errTooLarge
	}
	return data, err
}
